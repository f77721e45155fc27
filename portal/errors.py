"""Mistakes that a user can put right. Our own faults are ordinary exceptions, and are logged."""

import difflib
from collections.abc import Iterable

from django.utils.translation import gettext as _

from portal.error_codes import ErrorCode


class PortalError(Exception):
    """Invalid input. The message names the cause and, where there is one, the next step."""

    status = 400

    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class Forbidden(PortalError):
    """The member can see the object, but their role or policy does not allow this."""

    status = 403


class Conflict(PortalError):
    """The request is valid, but not in the object's present state."""

    status = 409


class Unavailable(PortalError):
    """The request is valid, but the portal cannot serve it until its operator has acted."""

    status = 503


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, if any known name is close."""
    spelled = {each.casefold(): each for each in known}
    close = difflib.get_close_matches(name.casefold()[:200], spelled, n=1)
    return " " + _("Did you mean “%(name)s”?") % {"name": spelled[close[0]]} if close else ""
