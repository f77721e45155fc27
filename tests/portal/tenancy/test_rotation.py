import pytest
from django.db import connection

from portal.home import Home
from portal.tenancy import keys, rotation
from portal.tenancy.models import ModelEndpoint, TenantKey


@pytest.fixture
def secret(tenant):
    ModelEndpoint.objects.create(model="m", base_url="https://models.example.com", api_key="sk-1")

    def read_afresh():
        keys._cipher.cache_clear()
        return ModelEndpoint.objects.get().api_key

    return read_afresh


def test_a_tenants_values_move_to_its_new_key(tenant, secret):
    assert rotation.rotate_tenant_key(tenant) == 1
    TenantKey.objects.filter(version=1).delete()
    assert secret() == "sk-1"
    with connection.cursor() as cursor:
        cursor.execute("SELECT api_key FROM tenancy_modelendpoint")
        assert keys.HEADER.unpack_from(cursor.fetchone()[0]) == (keys.FORMAT, 2)


def test_an_old_master_key_opens_nothing_and_is_forgotten(tenant, secret, settings):
    home = Home(settings.PORTAL_HOME)
    first = home.keys().master_keys[0]
    rotation.rotate_master_key()
    assert keys.master_of(bytes(TenantKey.objects.get().wrapped), tenant.id) != first
    rotation.rotate_master_key()
    assert first not in home.keys().master_keys
    assert secret() == "sk-1"


def test_interrupted_rotations_lose_nothing(secret, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(keys, "wrap", interrupt)
    for _ in range(3):
        with pytest.raises(KeyboardInterrupt):
            rotation.rotate_master_key()
    assert secret() == "sk-1"
