"""Why a server gave no rows. A driver's words about a connection name the account, so they are never passed on."""

from django.utils.translation import gettext as _

from analytics.engines.interface import EngineError

MAX_REASON_LENGTH = 600


class Rejected(EngineError):
    """The server refused a statement, for the reason in the message."""

    def __init__(self, reason: str, *, names_missing: bool, from_rows: bool) -> None:
        super().__init__("source_rejected", reason[:MAX_REASON_LENGTH])
        self.names_missing = names_missing  # It knows no such table or column.
        self.from_rows = from_rows  # It may quote a value.


def stopped() -> EngineError:
    return EngineError("timeout", _("The database stopped the query, at a limit of its own or by hand."))


def unreachable() -> EngineError:
    message = _("The database cannot be reached. Check that it is running, and that the host and port are right.")
    return EngineError("source_unreachable", message)


def no_answer() -> EngineError:
    return EngineError(
        "timeout", _("The database did not answer in time. Check that it is running and not overloaded.")
    )


def connection_lost() -> EngineError:
    return EngineError("source_unreachable", _("The connection to the database was lost. Try again."))


def login_refused() -> EngineError:
    message = _("The database refused the login. Check the account, its password, and where it may connect from.")
    return EngineError("source_login_refused", message)


def unknown_database() -> EngineError:
    return EngineError("unknown_database", _("The server has no such database, or the account may not use it."))


def tls_failed() -> EngineError:
    message = _("No secure connection could be made: the server offers no TLS, or its certificate is not trusted.")
    return EngineError("source_tls_failed", message)


def overloaded() -> EngineError:
    return EngineError("busy", _("The database has no connection or memory to spare just now. Try again shortly."))


def table_locked() -> EngineError:
    return EngineError("busy", _("Other work in the database has locked a table. Try again shortly."))


def table_gone() -> EngineError:
    message = _(
        "A table or column is gone from the database, or the account may no longer read it. "
        "Ask an admin to refresh the source, then continue on the new data."
    )
    return EngineError("data_unavailable", message)


def superuser(statements: str) -> EngineError:
    message = _(
        "This account administers the server, and could read its files or run programs. "
        "Create a read-only account, with a password of your own, and connect with that:"
    )
    return EngineError("superuser_account", f"{message}\n{statements}")
