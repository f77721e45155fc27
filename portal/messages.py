"""Messages for the next page. One that is too long for a cookie waits in the login session, encrypted."""

from base64 import urlsafe_b64encode
from typing import Any

from cryptography.fernet import Fernet, InvalidToken
from django.contrib.messages.storage.cookie import CookieStorage
from django.contrib.messages.storage.fallback import FallbackStorage
from django.contrib.messages.storage.session import SessionStorage
from django.utils.crypto import salted_hmac


class EncryptedSessionStorage(SessionStorage):
    def serialize_messages(self, messages: Any) -> str:
        return _cipher().encrypt(super().serialize_messages(messages).encode()).decode()

    def deserialize_messages(self, data: Any) -> Any:
        try:
            return data and super().deserialize_messages(_cipher().decrypt(data).decode())
        except InvalidToken:
            return []


class MessageStorage(FallbackStorage):
    storage_classes = (CookieStorage, EncryptedSessionStorage)


def _cipher() -> Fernet:
    """Not a tenant's key, since a message can outlast a change of team or come before any."""
    return Fernet(urlsafe_b64encode(salted_hmac(__name__, "key", algorithm="sha256").digest()))
