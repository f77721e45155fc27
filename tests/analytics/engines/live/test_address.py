import pytest

from analytics.engines.live.address import Address, Tls, parse_url, with_password
from portal.errors import PortalError


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("postgresql://ann:pw@db.test/shop", Address("postgres", "db.test", 5432, "shop", "", Tls.PREFER, "ann", "pw")),
        (
            " postgres://ann%40x:p@ss%2F密@[::1]:6543/my%20shop?sslmode=require&channel_binding=require\n",
            Address("postgres", "::1", 6543, "my shop", "", Tls.REQUIRE, "ann@x", "p@ss/密"),
        ),
        (
            "mariadb+pymysql://ann@db.test/shop?ssl-mode=VERIFY_IDENTITY&charset=utf8",
            Address("mysql", "db.test", 3306, "shop", "", Tls.VERIFY, "ann", ""),
        ),
        *(
            (f"{start}://ann@db.test:1/shop?{options}", Address(dialect, "db.test", 1, "shop", schema, tls, "ann", ""))
            for start, dialect, options, schema, tls in [
                ("postgresql", "postgres", "pgbouncer=true&schema=Sales", "Sales", Tls.PREFER),
                ("postgresql", "postgres", "sslrootcert=system", "", Tls.VERIFY),
                ("postgresql", "postgres", "sslmode=verify-ca", "", Tls.VERIFY),
                ("jdbc:mysql", "mysql", "useSSL=false&serverTimezone=UTC", "", Tls.DISABLE),
            ]
        ),
        ("trino://ann@db.test/hive/web", Address("trino", "db.test", 8080, "hive", "web", Tls.DISABLE, "ann", "")),
        ("trino://ann:pw@db.test/hive", Address("trino", "db.test", 443, "hive", "", Tls.VERIFY, "ann", "pw")),
    ],
)
def test_urls_as_people_copy_them(url, expected):
    assert parse_url(url) == expected


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("sqlite://ann:hunter2@db.test/shop", "must start with"),
        ("hunter2", "must start with"),
        ("postgresql://ann:hunter2@/shop", "one host"),
        ("postgresql://ann:hunter2@%2Fsockets/shop", "one host"),
        ("postgresql://ann:hunter2@a.test,b.test/shop", "one host"),
        ("postgresql://:hunter2@db.test/shop", "an account"),
        ("postgresql://ann:hunter2@db.test", "a database"),
        ("postgresql://ann:hunter2/x@db.test/shop", "%2F"),
        ("postgresql://hunter2:12/x@db.test/shop", "%2F"),
        ("postgresql://ann:hunter2@db.test:99999/shop", "port"),
        ("postgresql://ann:hunter2%00@db.test/shop", "control character"),
        ("postgresql://ann:hunter2@db.test/shop?sslmode=maybe", "sslmode must be"),
        ("postgresql://ann:hunter2@db.test/shop?sslrootcert=/etc/ca.pem", "option sslrootcert"),
        ("trino://ann:hunter2@db.test/hive?sslmode=disable", "only over TLS"),
        ("postgresql://ann:hunter2@db.test/" + "s" * 5_000, "longer than"),
        *(
            (f"postgresql://ann:hunter2@db.test/shop?{option}=x", "not supported")
            for option in ("host", "hostaddr", "passfile", "service", "sslkey", "options", "local_infile", "hunter2")
        ),
    ],
)
def test_a_bad_url_is_refused_without_being_quoted(url, cause):
    with pytest.raises(PortalError, match=cause) as caught:
        parse_url(url)
    assert "hunter2" not in caught.value.message


def test_an_address_shows_no_credentials():
    address = parse_url("mysql://annette:hunter2@db.test/shop")
    assert str(address) == "mysql://db.test:3306/shop"
    assert "hunter2" not in repr(address)
    assert "annette" not in repr(address)


def test_a_password_given_apart_needs_no_escaping():
    address = parse_url(with_password("mysql://a%40b:old@db.test:1/shop?sslmode=require", "/?#@%41 密"))
    assert address == Address("mysql", "db.test", 1, "shop", "", Tls.REQUIRE, "a@b", "/?#@%41 密")
