from dataclasses import dataclass

import pytest
from pydantic import ValidationError

from portal.documents import Document, from_json, to_json
from portal.errors import PortalError


@dataclass(frozen=True)
class Note(Document):
    lines: tuple[str, ...]
    format: int = 3
    upgrades = {1: lambda old: {"body": old["text"]}, 2: lambda old: {"lines": old["body"].splitlines()}}


@dataclass(frozen=True)
class Folder(Document):
    notes: tuple[Note, ...]
    format: int = 1


def test_an_earlier_format_is_upgraded_step_by_step_even_inside_another_document():
    folder = from_json(Folder, r'{"format": 1, "notes": [{"format": 1, "text": "a\nb"}, {"format": 2, "body": "c"}]}')
    assert folder == Folder((Note(("a", "b")), Note(("c",))))
    assert from_json(Folder, to_json(folder)) == folder


def test_a_later_format_is_refused():
    with pytest.raises(PortalError, match="format 4"):
        from_json(Folder, '{"format": 1, "notes": [{"format": 4, "lines": []}]}')


def test_a_field_that_is_not_known_is_not_dropped():
    with pytest.raises(ValidationError, match="colour"):
        from_json(Note, '{"format": 3, "lines": [], "colour": "red"}')
