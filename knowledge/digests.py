from django.utils.crypto import salted_hmac

from portal.tenancy.scope import current_tenant_id


def digest_of(text: str) -> int:
    """Equal for equal texts within a tenant. It is keyed, so a guess at the text cannot be tested against it."""
    return int.from_bytes(salted_hmac(str(current_tenant_id()), text, algorithm="sha256").digest()[:8], signed=True)
