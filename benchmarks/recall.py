"""How often the needed one of 200 rules is recalled, and what that costs: `python -m benchmarks.recall [--misses]`.

It runs on a temporary home with real PostgreSQL, pgvector and the default embedder. Its labels are model-labelled.
"""

# ruff: noqa: E402 (Django must be set up before its models are imported)
import json
import os
import random
import statistics
import sys
import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

import django
import yaml

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.conf import settings
from django.core.management import call_command
from django.test import override_settings

from analytics.curation import teaching
from knowledge.dictionary import ColumnCard, Dictionary, TableCard
from knowledge.embedding import client, vectors
from knowledge.models import Embedding
from knowledge.passages import TOP_RULES, rule_passages, texts_to_embed
from knowledge.recall import Recall, recall
from knowledge.terms import lexicon
from knowledge.versions import current_dictionary
from portal.catalog.models import DataSource
from portal.launcher import servers, up
from portal.tenancy.scope import tenant_scope
from tests.fixtures.members import new_member, new_tenant
from tests.fixtures.servers import HOME, running
from tests.fixtures.sources import make_source

METHODS = ("term matching", "vectors", "both")


@dataclass(frozen=True)
class Outcome:
    question: str
    rule: str
    groups: frozenset[str]
    found_by: frozenset[str]


def main() -> None:
    with ExitStack() as stack:
        embedder = next(service for service in up.background_services(HOME) if service.name == "embedder")
        os.environ["PORTAL_EMBEDDING_MODEL"] = settings.PORTAL_EMBEDDING_MODEL = ""
        for service in (servers.postgres(HOME, durable=False), servers.redis(HOME), embedder):
            stack.enter_context(running(service))
        call_command("migrate", verbosity=0)
        tenant = new_tenant()
        stack.enter_context(tenant_scope(tenant.id))
        source = make_source(new_member(tenant, "admin"), {"facts.csv": "x\n1\n"})
        teach_rules(source)
        report_accuracy(outcomes(source))
        report_cost(source)


def load(name: str) -> dict[str, list[str]]:
    return yaml.safe_load(Path(__file__).with_name(f"recall_{name}.yaml").read_bytes())


def teach_rules(source: DataSource) -> None:
    rules = [{"name": name, "text": text, "synonyms": synonyms} for name, (text, *synonyms) in load("rules").items()]
    if not teaching.once_embedded(source, teaching.import_file(None, source, json.dumps({"rules": rules}))).embedded:
        sys.exit("The embedder could not be downloaded.")


def recalled(question: str, dictionary: Dictionary, source: DataSource) -> Recall:
    return recall(question, (), dictionary, source_id=source.id, knowledge_version=source.knowledge_version)


def rankings(question: str, source: DataSource) -> dict[str, list[str]]:
    dictionary = current_dictionary(source)
    with override_settings(PORTAL_EMBEDDING_MODEL="none"):
        by_terms = recalled(question, dictionary, source).rules
    nearest = Counter(rule_passages(dictionary).by_meaning(source.id, client.embed([question])[0]))
    return {
        "term matching": [rule.name for rule in by_terms],
        "vectors": [name for name, _similarity in nearest.most_common()],
        "both": [rule.name for rule in recalled(question, dictionary, source).rules],
    }


def outcomes(source: DataSource) -> list[Outcome]:
    dictionary, found = current_dictionary(source), []
    for at, (rule, questions) in enumerate(load("questions").items()):
        for language, question in zip(("English", "Chinese"), questions, strict=True):
            named = [name for mention in lexicon(dictionary).mentions(question) for name in mention.rules]
            methods = {method for method, names in rankings(question, source).items() if rule in names[:TOP_RULES]}
            wording = "uses the rule's term" if rule in named else "paraphrased"
            groups = {"all", language, wording, "held-out half" if at % 2 else "tuning half"}
            found.append(Outcome(question, rule, frozenset(groups), frozenset(methods)))
    return found


def report_accuracy(found: list[Outcome]) -> None:
    print(f"{f'Top-{TOP_RULES} recall':22}{'n':>4}", *(f"{method:>14}" for method in METHODS))
    for group in ("all", "English", "Chinese", "uses the rule's term", "paraphrased", "tuning half", "held-out half"):
        within = [outcome for outcome in found if group in outcome.groups]
        shares = (sum(method in outcome.found_by for outcome in within) / len(within) for method in METHODS)
        print(f"{group:22}{len(within):4}", *(f"{share:14.1%}" for share in shares))
    if "--misses" in sys.argv:
        for outcome in found:
            if "both" not in outcome.found_by and "tuning half" in outcome.groups:
                print(f"  missed {outcome.rule}: {outcome.question}")


def report_cost(source: DataSource) -> None:
    base = grown(current_dictionary(source), 1, 100)
    sizes = {
        "200 rules, 100 tables": base,
        "2,000 rules, 100 tables": grown(base, 10, 100),
        "200 rules, 1,000 tables": grown(base, 1, 1000),
    }
    for dictionary in sizes.values():
        store_random_vectors(source, dictionary)
    seconds: dict[str, list[float]] = {size: [] for size in sizes}
    for questions in list(load("questions").values())[::2]:
        for size, dictionary in sizes.items():  # Interleaved, so that a busy moment falls on all alike.
            started = time.perf_counter()
            recalled(questions[0], dictionary, source)
            seconds[size].append(time.perf_counter() - started)
    medians = [statistics.median(times) for times in seconds.values()]
    print("\nMedian time to recall, given the question's vector")
    for size, median in zip(sizes, medians, strict=True):
        print(f"{size:26}{median * 1000:7.1f} ms{median / medians[0]:7.2f}×")


def store_random_vectors(source: DataSource, dictionary: Dictionary) -> None:
    """An exact search costs the same whatever the vectors hold, and embedding thousands would take minutes."""
    size, common = len(client.embed(["x"])[0]), {"source": source, "embedder": client.embedder_name()}
    digests = vectors.missing(source.id, texts_to_embed(dictionary))
    rows = (Embedding(digest=digest, vector=[random.random() for _ in range(size)], **common) for digest in digests)
    Embedding.objects.bulk_create(rows, batch_size=500)


def grown(dictionary: Dictionary, copies: int, table_count: int) -> Dictionary:
    names = [rule.name for rule in dictionary.rules]
    copied = ((rule, copy) for rule in dictionary.rules for copy in range(1, copies))
    rules = [replace(rule, name=f"{rule.name}_{copy}", text=f"{rule.text} {copy}") for rule, copy in copied]
    tables = [
        TableCard(f"{names[at % len(names)]}_{at}", tuple(ColumnCard(name, "DOUBLE") for name in names[at % 7 :: 10]))
        for at in range(table_count)
    ]
    return Dictionary(tuple(tables), rules=(*dictionary.rules, *rules))


if __name__ == "__main__":
    main()
