import pytest
from cryptography.exceptions import InvalidTag
from django.core.exceptions import FieldError
from django.db import connection

from portal.tenancy.keys import seal, unseal
from portal.tenancy.models import ModelEndpoint
from portal.tenancy.scope import tenant_scope


def test_a_column_holds_no_clear_text(tenant):
    ModelEndpoint.objects.create(model="m", base_url="https://example.com", api_key="秘密 key")
    with connection.cursor() as cursor:
        cursor.execute("SELECT api_key FROM tenancy_modelendpoint")
        [(stored,)] = cursor.fetchall()
    assert b"key" not in stored
    assert ModelEndpoint.objects.get().api_key == "秘密 key"


def test_another_tenants_key_opens_nothing(tenant, outsider):
    sealed = seal(b"figures")
    assert unseal(sealed) == b"figures"
    with tenant_scope(outsider.tenant_id), pytest.raises(InvalidTag):
        unseal(sealed)


def test_filtering_on_an_encrypted_column_is_an_error(tenant):
    with pytest.raises(FieldError):
        ModelEndpoint.objects.filter(api_key="x")
