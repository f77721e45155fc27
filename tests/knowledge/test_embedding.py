import json
import random

import httpx2
import pytest
from tokenizers import Tokenizer, Truncation

from knowledge.embedding import client, jobs
from knowledge.embedding.address import Address, look_up, publish
from knowledge.embedding.bert import Unigram
from knowledge.embedding.model import LocalModel, NotReady
from knowledge.models import Embedding
from knowledge.recall import recall
from knowledge.versions import load_dictionary
from portal.errors import PortalError
from portal.launcher.up import background_services
from portal.tenancy.scope import tenant_scope
from tests.fixtures.knowledge import teach
from tests.fixtures.members import api_client
from tests.fixtures.model import Scripted
from tests.fixtures.servers import HOME, running
from tests.fixtures.sources import make_source

NOTES = {
    "lot": "Parking is free for two hours.",
    "winter": "We are closed for a week at New Year.",
    **{f"door_{n}": f"Badge colour {n} opens door {n}." for n in range(20)},
}
RULES = [{"name": name, "text": text} for name, text in NOTES.items()]


def best(question, source, version=None):
    version = version or source.knowledge_version
    dictionary = load_dictionary(source.current_version_id, version)
    return [
        rule.name for rule in recall(question, (), dictionary, source_id=source.id, knowledge_version=version).rules
    ]


def embed(source):
    return jobs.embed_now(source, source.knowledge_version, wait_seconds=200)


@pytest.fixture
def noted(clinic):
    teach(clinic, rules=RULES)
    return clinic


def test_rules_are_recalled_by_meaning_once_embedded(noted, embedder):
    assert best("哪里可以停车？", noted) == []
    assert not jobs.is_embedded(noted)
    assert embed(noted)
    assert jobs.is_embedded(noted)
    assert best("哪里可以停车？", noted)[0] == "lot"
    assert len(best("哪里可以停车？", noted)) < len(RULES)


def test_only_new_text_is_embedded_and_each_version_searches_its_own(noted, embedder):
    embed(noted)
    old, embedder.model.texts = noted.knowledge_version, []
    teach(noted, rules=[{"name": "lot", "text": "A refund takes a day."}, {"name": "long_wait", "unit": "min"}])
    embed(noted)
    assert embedder.model.texts == ["A refund takes a day.", "lot: A refund takes a day."]
    assert best("Do I get my money back?", noted)[0] == "lot"
    assert best("Where do I leave the car?", noted, old)[0] == "lot"
    assert best("Where do I leave the car?", noted)[0] != "lot"


def test_a_small_tenant_beside_a_large_one_gets_its_nearest_rules(noted, outsider, embedder):
    with tenant_scope(outsider.tenant_id):
        large = make_source(outsider, {"t.csv": "x\n1\n"})
        teach(large, rules=[{"name": f"bay_{n}", "text": f"Parking bay {n}."} for n in range(300)])
        embed(large)
    embed(noted)
    assert best("哪里可以停车？", noted)[0] == "lot"


def test_another_embedder_embeds_again(noted, embedder, settings, inline_tasks, django_capture_on_commit_callbacks):
    embed(noted)
    settings.PORTAL_EMBEDDING_MODEL = "another"
    settings.PORTAL_EMBEDDING_URL, settings.PORTAL_EMBEDDING_API_KEY = embedder.address.url, embedder.address.key
    with django_capture_on_commit_callbacks(execute=True):
        jobs.embed_pending()
    assert set(Embedding.objects.values_list("embedder", flat=True)) == {client.embedder_name()}
    assert client.embedder_name().startswith("another at 127.0.0.1:")
    assert best("什么时候放假？", noted)[0] == "winter"


@pytest.mark.parametrize(("not_ready", "status"), [([True], 200), ([True, False], 202)])
def test_saving_waits_for_a_download_and_survives_its_failure(noted, tenant_admin, embedder, not_ready, status):
    embedder.model.not_ready = list(not_ready)
    rule = {"name": "gift", "text": "Flowers are welcome."}
    response = api_client(tenant_admin).post(f"/api/v1/sources/{noted.id}/rules/", rule, format="json")
    assert (response.status_code, response.data["embedded"]) == (status, status == 200)
    noted.refresh_from_db()
    assert best("May I bring flowers?", noted)[0] == "gift"


def test_a_failed_embedder_is_not_asked_on_every_turn(noted, embedder):
    embedder.model.not_ready = [False, False]
    assert best("Is parking free?", noted) == best("Is parking free?", noted) == ["lot"]
    assert embedder.model.not_ready == [False]


def test_the_local_embedder_needs_its_key(embedder):
    assert httpx2.post(f"{embedder.address.url}/embeddings", json={"input": ["a"]}, trust_env=False).status_code == 401


def test_an_address_left_behind_is_not_believed(settings):
    address = Address("http://embedder.invalid", "key")
    with publish(settings.PORTAL_HOME, address):
        assert look_up(settings.PORTAL_HOME) == address
    assert look_up(settings.PORTAL_HOME) is None


def test_a_failed_download_is_reported_and_tried_again_later(monkeypatch, tmp_path):
    monkeypatch.setenv("PORTAL_CACHE", str(tmp_path))
    monkeypatch.setattr("sys.executable", "false")
    model = LocalModel("any/model")

    def is_downloading():
        with pytest.raises(NotReady) as raised:
            model.embed(["a"])
        model._download.join()
        return raised.value.downloading

    assert [is_downloading(), is_downloading()] == [True, False]
    model._retry_at = 0
    assert is_downloading()


def test_the_default_model_finds_english_notes_from_chinese_questions(noted, settings, monkeypatch):
    settings.PORTAL_EMBEDDING_MODEL = ""
    monkeypatch.delenv("PORTAL_EMBEDDING_MODEL")
    with running(next(service for service in background_services(HOME) if service.name == "embedder")):
        assert embed(noted)
        assert best("停车要收费吗？", noted)[0] == "lot"
        assert "winter" in best("过年休息几天？", noted)


def test_texts_are_cut_into_the_pieces_that_the_library_would_give():
    chance, special = random.Random(1), ["<s>", "</s>", "<unk>"]
    pieces = {chance.choice(["▁", ""]) + "".join(chance.choices("ab停车", k=chance.randint(2, 4))) for _ in range(80)}
    vocabulary = [[piece, -chance.uniform(1, 9)] for piece in (*sorted(pieces), *special, *"▁ab停车")]
    numbers = [len(pieces) + at for at in range(3)]
    flags = dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized"), False) | {"special": True}
    described = {
        "version": "1.0",
        "added_tokens": [{"id": n, "content": text, **flags} for n, text in zip(numbers, special, strict=True)],
        "pre_tokenizer": {"type": "Metaspace", "replacement": "▁", "add_prefix_space": True},
        "post_processor": {"type": "BertProcessing", "cls": ["<s>", numbers[0]], "sep": ["</s>", numbers[1]]},
        "model": {"type": "Unigram", "unk_id": numbers[2], "vocab": vocabulary},
    }
    library, ours = Tokenizer.from_str(json.dumps(described)).compile(), Unigram(described, 16)
    for length in range(60):
        text = "".join(chance.choices([*"aabb停车 ?", "</s>"], k=length))
        assert ours.token_ids(text) == library.encode(text, truncation=Truncation(16)).ids, text


@pytest.mark.parametrize(("rules", "recalled", "is_embedded"), [(16, 16, False), (17, 6, True)])
def test_a_handful_of_rules_is_sent_whole_and_never_embedded(tenant_admin, embedder, rules, recalled, is_embedded):
    source = make_source(tenant_admin, {"t.csv": "x\n1\n"})
    teach(source, rules=RULES[:rules])
    embed(source)
    assert (len(best("哪里可以停车？", source)), bool(embedder.model.texts)) == (recalled, is_embedded)


def test_a_remote_embedder_may_leave_out_the_first_index_and_its_status_is_told(settings, model):
    settings.PORTAL_EMBEDDING_MODEL, settings.PORTAL_EMBEDDING_URL = "remote", model.url
    model.will_say(Scripted(body={"data": [{"embedding": [1]}, {"index": 1, "embedding": [2]}]}))
    assert client.embed(["a", "b"]) == [[1], [2]]
    model.will_say(Scripted(status=401))
    with pytest.raises(PortalError, match="HTTP status 401"):
        client.check_embedder()
