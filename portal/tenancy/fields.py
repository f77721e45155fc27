"""Columns encrypted under the current tenant's key. They cannot be searched or sorted in SQL."""

import json
from typing import TYPE_CHECKING, Any

from django import forms
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models

from portal.tenancy import keys

if TYPE_CHECKING:
    Field = models.Field[Any, Any]
else:
    Field = models.Field


class EncryptedField(Field):
    """Bytes."""

    def dump(self, value: Any) -> bytes:
        return value

    def load(self, plain: bytes) -> Any:
        return plain

    def seal(self, plain: bytes) -> bytes:
        return keys.seal(plain)

    def unseal(self, sealed: bytes) -> bytes:
        return keys.unseal(sealed)

    def get_internal_type(self) -> str:
        return "BinaryField"

    def get_lookup(self, lookup_name: str) -> Any:
        # Equal values encrypt differently, so any other test would silently match nothing.
        return super().get_lookup(lookup_name) if lookup_name == "isnull" else None

    def get_db_prep_value(self, value: Any, connection: Any, prepared: bool = False) -> Any:
        return None if value is None else connection.Database.Binary(self.seal(self.dump(value)))

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Any:
        return None if value is None else self.load(self.unseal(bytes(value)))


class EncryptedTextField(EncryptedField):
    def dump(self, value: str) -> bytes:
        return value.encode()

    def load(self, plain: bytes) -> str:
        return plain.decode()


class EncryptedJSONField(EncryptedField):
    def dump(self, value: Any) -> bytes:
        return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False).encode()

    def load(self, plain: bytes) -> Any:
        return json.loads(plain)

    def formfield(self, *args: Any, **options: Any) -> Any:
        return super().formfield(**{"form_class": forms.JSONField, **options})
