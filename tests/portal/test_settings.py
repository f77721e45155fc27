import re
import runpy
from pathlib import Path

import pytest

from portal.errors import PortalError

ROOT = Path(__file__).parents[2]
READ = re.compile(r'(?:\benv\.\w+\(|environ\.get\(|getenv\()\s*"((?!XDG_)[A-Z_]+)"')
DOCUMENTED = dict(re.findall(r"^\| `([A-Z_]+)` \| (.+?) \|", (ROOT / "docs/settings.md").read_text(), re.MULTILINE))


def loaded(monkeypatch, **environment):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    return runpy.run_path(str(ROOT / "portal/settings.py"))


def test_the_docs_list_exactly_the_settings_that_the_code_reads():
    files = [
        file
        for package in ("analytics", "knowledge", "portal", "sessions_store")
        for file in (ROOT / package).rglob("*.py")
    ]
    assert set(DOCUMENTED) == {name for file in files for name in READ.findall(file.read_text())}


def test_the_docs_give_the_real_numeric_defaults():
    defaults = re.findall(r'env\.(?:int|float)\("(\w+)", ([\d_.]+)\)', (ROOT / "portal/settings.py").read_text())
    assert defaults
    assert [(name, DOCUMENTED[name].strip("`")) for name, _ in defaults] == [
        (n, v.replace("_", "")) for n, v in defaults
    ]


def test_loading_creates_nothing_and_makes_up_no_key(monkeypatch, tmp_path):
    assert loaded(monkeypatch, PORTAL_HOME=str(tmp_path / "home"))["SECRET_KEY"] == ""
    assert not list(tmp_path.iterdir())


def test_values_are_read_as_people_write_them(monkeypatch):
    settings = loaded(
        monkeypatch,
        PORTAL_RETAIN_SECONDS="",
        OPENAI_API_KEY="$ecret ",
        PORTAL_ALLOWED_TARGETS="db.internal, llm.internal,",
    )
    assert (settings["PORTAL_RETAIN_SECONDS"], settings["OPENAI_API_KEY"]) == (604800, "$ecret")
    assert settings["PORTAL_ALLOWED_TARGETS"] == ["db.internal", "llm.internal"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORTAL_RETAIN_SECONDS", "7d"),
        ("PORTAL_RETAIN_SECONDS", "-1"),
        ("PORTAL_MODEL_TIMEOUT_SECONDS", "2m"),
        ("PORTAL_URL", "analytics.example.com"),
        ("DATABASE_URL", "sqlite:///portal.db"),
    ],
)
def test_a_bad_value_names_its_setting(monkeypatch, name, value):
    with pytest.raises(PortalError, match=name):
        loaded(monkeypatch, **{name: value})
