import pytest

from portal.errors import PortalError
from portal.tenancy.targets import check_url, checked_address


# Numeric addresses are judged without a look-up or a connection.
@pytest.mark.parametrize("host", ["127.0.0.1", "::1", "::ffff:127.0.0.1", "2130706433", "10.0.0.1", "fe80::1"])
def test_private_addresses_are_refused(settings, host):
    settings.PORTAL_ALLOWED_TARGETS = []
    with pytest.raises(PortalError, match="PORTAL_ALLOWED_TARGETS"):
        checked_address(host)


def test_the_operator_can_allow_one(settings):
    settings.PORTAL_ALLOWED_TARGETS = ["127.0.0.1"]
    assert checked_address("127.0.0.1") == "127.0.0.1"


@pytest.mark.parametrize("url", ["file:///notes", "127.0.0.1", "http://", "http://127.0.0.1:port/"])
def test_only_web_addresses_are_accepted(url):
    with pytest.raises(PortalError, match="http://"):
        check_url(url)
