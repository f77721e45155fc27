"""The manual holds together: its links lead somewhere, and the README lists every page."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
MANUAL = sorted(ROOT.glob("docs/*.md"))


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.DOTALL | re.MULTILINE)


def links(text):
    return [link for link in re.findall(r"\]\((\S+?)\)", text) if "://" not in link]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", [README, ROOT / "CHANGELOG.md", *MANUAL], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert [link for link in links(prose(page)) if not leads_somewhere(link, page)] == []


def test_the_readme_lists_every_page():
    table = prose(README).partition("## Manual")[2]
    assert {ROOT / link for link in links(table)} >= set(MANUAL)


@pytest.mark.parametrize("name", ["architecture.md", "contributing.md"])
def test_the_source_files_named_exist(name):
    """A path may be relative to the package that its section is about."""
    folders = ("analytics", "benchmarks", "knowledge", "portal", "sessions_store", "tests")
    present = [path.as_posix() for folder in folders for path in (ROOT / folder, *(ROOT / folder).rglob("*"))]
    named = re.findall(r"`(\w+/[\w/.]*|\w+\.py)`", prose(ROOT / "docs" / name))
    assert named
    assert [each for each in named if not any(path.endswith("/" + each.rstrip("/")) for path in present)] == []
