"""Top-3 recall among 200 rules, and how its cost grows with the source: `python -m benchmarks.recall [--misses]`.

It runs on a temporary home with real PostgreSQL, pgvector and the default embedder. Its labels are model-labelled.
"""

import json
import os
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

from django.conf import settings  # noqa: E402
from django.core.management import call_command  # noqa: E402
from django.test import override_settings  # noqa: E402

from analytics.curation import teaching  # noqa: E402
from knowledge.dictionary import ColumnCard, Dictionary, TableCard  # noqa: E402
from knowledge.embedding import client, vectors  # noqa: E402
from knowledge.passages import TOP_RULES, rule_passages, texts_to_embed  # noqa: E402
from knowledge.recall import Recall, recall  # noqa: E402
from knowledge.versions import current_dictionary  # noqa: E402
from portal.catalog.models import DataSource  # noqa: E402
from portal.launcher import servers, services  # noqa: E402
from portal.tenancy.scope import tenant_scope  # noqa: E402
from tests.fixtures.members import new_member, new_tenant  # noqa: E402
from tests.fixtures.servers import HOME, running  # noqa: E402
from tests.fixtures.sources import make_source  # noqa: E402

METHODS = ("term matching", "vectors", "both")


@dataclass(frozen=True)
class Outcome:
    question: str
    rule: str
    groups: frozenset[str]
    found_by: frozenset[str]


def main() -> None:
    with ExitStack() as stack:
        embedder = next(service for service in services.background_services(HOME) if service.name == "embedder")
        os.environ["PORTAL_EMBEDDING_MODEL"] = settings.PORTAL_EMBEDDING_MODEL = ""
        for service in (servers.postgres(HOME, durable=False), servers.redis(HOME), embedder):
            stack.enter_context(running(service))
        call_command("migrate", verbosity=0)
        tenant = new_tenant()
        stack.enter_context(tenant_scope(tenant.id))
        source = make_source(new_member(tenant, "admin"), {"facts.csv": "x\n1\n"})
        teach_rules(source)
        report_accuracy(list(outcomes(source)))
        report_cost(source)


def load(name: str) -> dict[str, list[str]]:
    return yaml.safe_load(Path(__file__).with_name(f"recall_{name}.yaml").read_bytes())


def teach_rules(source: DataSource) -> None:
    rules = [{"name": name, "text": text, "synonyms": synonyms} for name, (text, *synonyms) in load("rules").items()]
    if not teaching.once_embedded(source, teaching.import_file(None, source, json.dumps({"rules": rules}))).embedded:
        sys.exit("The embedder could not be downloaded.")


def recalled(question: str, dictionary: Dictionary, source: DataSource) -> Recall:
    return recall(question, (), dictionary, source_id=source.id, knowledge_version=source.knowledge_version)


def outcomes(source: DataSource) -> list[Outcome]:
    dictionary, found = current_dictionary(source), []
    for at, (rule, questions) in enumerate(load("questions").items()):
        for language, question in zip(("English", "Chinese"), questions, strict=True):
            both = recalled(question, dictionary, source)
            with override_settings(PORTAL_EMBEDDING_MODEL="none"):
                by_terms = recalled(question, dictionary, source)
            nearest = Counter(rule_passages(dictionary).by_meaning(source.id, client.embed([question])[0]))
            rankings = (
                [r.name for r in by_terms.rules],
                [n for n, _ in nearest.most_common()],
                [r.name for r in both.rules],
            )
            methods = {method for method, names in zip(METHODS, rankings, strict=True) if rule in names[:TOP_RULES]}
            wording = "uses the rule's term" if dictionary.rule(rule) in both.named_rules else "paraphrased"
            groups = {"all", language, wording, "held-out half" if at % 2 else "tuning half"}
            found.append(Outcome(question, rule, frozenset(groups), frozenset(methods)))
    return found


def report_accuracy(found: list[Outcome]) -> None:
    print(f"{'Top-3 recall':22}{'n':>4}", *(f"{method:>14}" for method in METHODS))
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
        vectors.store(source.id, texts_to_embed(dictionary))
    seconds: dict[str, list[float]] = {size: [] for size in sizes}
    for questions in load("questions").values():
        for size, dictionary in sizes.items():  # Interleaved, so that a busy moment falls on all alike.
            started = time.perf_counter()
            recalled(questions[0], dictionary, source)
            seconds[size].append(time.perf_counter() - started)
    medians = [statistics.median(times) for times in seconds.values()]
    print("\nMedian time to recall, embedding the question included")
    for size, median in zip(sizes, medians, strict=True):
        print(f"{size:26}{median * 1000:7.1f} ms{median / medians[0]:7.2f}×")


def grown(dictionary: Dictionary, copies: int, table_count: int) -> Dictionary:
    names = [rule.name for rule in dictionary.rules]
    rules = [replace(rule, name=f"{rule.name}_{copy}") for rule in dictionary.rules for copy in range(1, copies)]
    tables = [
        TableCard(f"{names[at % len(names)]}_{at}", tuple(ColumnCard(name, "DOUBLE") for name in names[at % 7 :: 10]))
        for at in range(table_count)
    ]
    return Dictionary(tuple(tables), rules=(*dictionary.rules, *rules))


if __name__ == "__main__":
    main()
