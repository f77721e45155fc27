"""A database's URL, taken apart. Drivers get these fields and never the URL, whose options could name files."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from urllib.parse import SplitResult, parse_qsl, quote, unquote, urlsplit

from django.utils.translation import gettext as _

from portal.errors import PortalError

MAX_URL_LENGTH = 4_000
DIALECTS = {"postgresql": "postgres", "postgres": "postgres", "mysql": "mysql", "mariadb": "mysql", "trino": "trino"}
PORTS = {"postgres": 5432, "mysql": 3306, "trino": 8080}
HTTPS_PORT = 443
HOST = re.compile(r"[\w.:-]+")  # libpq would read a comma as a list of hosts, and a slash as a socket.
TLS_OPTIONS = ("sslmode", "ssl-mode", "ssl_mode", "ssl", "usessl")  # The first that is given counts.
IGNORED_OPTIONS = (
    *("application_name", "channel_binding", "charset", "connect_timeout", "connection_limit", "pgbouncer"),
    *("allowpublickeyretrieval", "characterencoding", "servertimezone", "useunicode"),
)
KNOWN_OPTIONS = {*TLS_OPTIONS, *IGNORED_OPTIONS, "schema", "currentschema"}
ONLY_VALUES = {"sslrootcert": "system", "auth": "token"}
OPTION_NAME = re.compile(r"[a-z_-]{1,40}")  # Anything else might be a piece of a password.


class Tls(StrEnum):
    DISABLE = "disable"
    PREFER = "prefer"
    REQUIRE = "require"
    VERIFY = "verify-full"


OTHER_TLS_NAMES = {
    **dict.fromkeys(("disabled", "false"), Tls.DISABLE),
    **dict.fromkeys(("preferred", "allow"), Tls.PREFER),
    "required": Tls.REQUIRE,
    # A public authority vouches for any host, so its certificate proves nothing without the name.
    **dict.fromkeys(("verify_identity", "verify-ca", "verify_ca", "true"), Tls.VERIFY),
}


@dataclass(frozen=True)
class Address:
    dialect: str
    host: str
    port: int
    database: str  # On Trino, the catalog.
    schema: str  # Empty unless the URL names one.
    tls: Tls
    user: str = field(repr=False)
    password: str = field(repr=False)
    password_is_token: bool = False  # On Trino, to be sent as a bearer token.

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.dialect}://{host}:{self.port}/{self.database}"


def parse_url(url: str) -> Address:
    """No message quotes the URL: in a malformed one, any part might be the password."""
    parts, port = _split(url)
    dialect = DIALECTS.get(parts.scheme.partition("+")[0])
    if not dialect:
        raise _invalid(_("The URL must start with postgresql://, mysql://, mariadb:// or trino://."))
    if not parts.hostname or not HOST.fullmatch(parts.hostname):
        raise _invalid(_("The URL must name one host, which is reached over the network."))
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    database, _slash, schema = (unquote(part) for part in parts.path.strip("/").partition("/"))
    options = _options(parts.query)
    schema = schema or options.get("schema") or options.get("currentschema", "")
    if not user or not database:
        raise _invalid(_("The URL must name an account and a database: scheme://account:password@host/database."))
    if not (user + password + database + schema).isprintable():
        raise _invalid(_("The URL holds a control character."))
    tls = _tls(options)
    if dialect == "trino":
        tls = _trino_tls(tls, password, port)
    port = port or (HTTPS_PORT if dialect == "trino" and tls != Tls.DISABLE else PORTS[dialect])
    return Address(dialect, parts.hostname, port, database, schema, tls, user, password, "auth" in options)


def with_password(url: str, password: str) -> str:
    """The URL with this password, if one is given, in place of its own."""
    if not password:
        return url
    parts, _port = _split(url)
    host = parts.netloc.rpartition("@")[2]
    return parts._replace(netloc=f"{parts.username or ''}:{quote(password, safe='')}@{host}").geturl()


def _split(url: str) -> tuple[SplitResult, int | None]:
    if len(url) > MAX_URL_LENGTH:
        raise _invalid(_("The URL is longer than %(limit)s characters.") % {"limit": MAX_URL_LENGTH})
    malformed = _invalid(
        _("The URL is malformed. Check its port, and in a password write / as %2F, ? as %3F and # as %23.")
    )
    try:
        parts = urlsplit(url.strip().removeprefix("jdbc:"))
        port = parts.port
    except ValueError:
        raise malformed from None
    if "@" in parts.path + parts.query or parts.fragment or port == 0:
        raise malformed
    return parts, port


def _options(query: str) -> dict[str, str]:
    options = {name.lower(): value for name, value in parse_qsl(query, keep_blank_values=True)}
    for name, value in options.items():
        if name not in KNOWN_OPTIONS and ONLY_VALUES.get(name) != value:
            message = _("The URL's option %(name)s is not supported. Remove it.")
            raise _invalid(message % {"name": name if OPTION_NAME.fullmatch(name) else "…"})
    return options


def _tls(options: dict[str, str]) -> Tls:
    modes = (options[name].lower() for name in TLS_OPTIONS if name in options)
    mode = next(modes, Tls.VERIFY if "sslrootcert" in options else Tls.PREFER)
    try:
        return OTHER_TLS_NAMES.get(mode) or Tls(mode)
    except ValueError:
        raise _invalid(_("sslmode must be one of: %(modes)s.") % {"modes": ", ".join(Tls)}) from None


def _trino_tls(asked: Tls, password: str, port: int | None) -> Tls:
    """HTTP cannot negotiate TLS, so the URL has to settle it."""
    if asked == Tls.PREFER:
        return Tls.VERIFY if password or port == HTTPS_PORT else Tls.DISABLE
    if asked == Tls.DISABLE and password:
        raise _invalid(_("Trino takes a password only over TLS. Remove sslmode=disable, or the password."))
    return asked


def _invalid(message: str) -> PortalError:
    return PortalError("invalid_url", message)
