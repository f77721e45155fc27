"""Encrypted columns that hold one frozen value each."""

from typing import Any, ClassVar

from portal.documents import from_json, to_json
from portal.tenancy.fields import EncryptedField
from sessions_store.memory import State
from sessions_store.messages import TurnRecord
from sessions_store.results import ResultInfo


class DocumentField(EncryptedField):
    document: ClassVar[type]

    def dump(self, value: object) -> bytes:
        return to_json(value)

    def load(self, plain: bytes) -> Any:
        return from_json(self.document, plain)


class StateField(DocumentField):
    document = State


class TurnRecordField(DocumentField):
    document = TurnRecord


class ResultInfoField(DocumentField):
    document = ResultInfo
