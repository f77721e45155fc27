"""Settings from environment variables."""

import json
from contextlib import suppress
from typing import Any

import environ

from portal.errors import PortalError


class Environment(environ.Env):
    def get_value(self, var: str, cast: Any = None, default: Any = None, **_: Any) -> Any:
        """A blank is unset, as deployment templates mean it, and a leading `$` is part of a secret."""
        text = self.ENVIRON.get(var, "").strip()
        if not text:
            return default
        try:
            # The library's own float would read "soon" or "1m" as some number.
            value = float(text) if cast is float else self.parse_value(text, cast)
        except ValueError:
            value = -1
        if cast in (int, float) and not value >= 0:
            raise PortalError("bad_setting", f"{var} must be a number, 0 or more, and is {text!r}.")
        return value

    def json_object(self, var: str) -> dict[str, Any]:
        with suppress(ValueError):
            if isinstance(value := json.loads(self.str(var, "{}")), dict):
                return value
        raise PortalError("bad_setting", f'{var} must be a JSON object, such as {{"temperature": 0}}.')

    def address(self, var: str, *schemes: str) -> str:
        """The message leaves the value out, since it may hold a password."""
        text = self.str(var, "")
        if text and text.partition("://")[0] not in schemes:
            raise PortalError("bad_setting", f"{var} must start with {' or '.join(f'{s}://' for s in schemes)}")
        return text
