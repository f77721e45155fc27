"""mypy holds each error to the list. This holds the list to the manual and to the source."""

import re
from pathlib import Path
from typing import get_args

from rest_framework import exceptions

from portal.error_codes import ErrorCode

ROOT = Path(__file__).parents[2]
CODES = get_args(ErrorCode)


def test_each_code_has_one_remedy():
    rows = re.findall(r"^\| (`.+?`) \| \w.+ \|$", (ROOT / "docs" / "errors.md").read_text(), re.MULTILINE)
    assert sorted(code for row in rows for code in re.findall(r"`(\w+)`", row)) == sorted(CODES)


def test_each_code_is_in_use():
    packages = ("analytics", "knowledge", "portal", "sessions_store")
    files = (path for name in packages for path in (ROOT / name).rglob("*.py") if path.name != "error_codes.py")
    written = {word for path in files for word in re.findall(r'"(\w+)"', path.read_text())}
    of_the_framework = {getattr(kind, "default_code", None) for kind in vars(exceptions).values()}
    assert set(CODES) - written - of_the_framework == set()
