"""Mistakes that a user can put right. Our own faults are ordinary exceptions, and are logged."""


class PortalError(Exception):
    """Invalid input. The message names the cause and, where there is one, the next step."""

    status = 400

    def __init__(self, code: str, message: str) -> None:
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
