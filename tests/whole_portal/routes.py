"""Every route of the URL conf, and its address for a furnished tenant."""

import re
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import connection, transaction
from django.urls import get_resolver, reverse

# What an API route's `pk` is, by the first part of its address.
KINDS = {
    "action-types": "type",
    "actions": "action",
    "alerts": "alert",
    "channels": "channel",
    "findings": "finding",
    "invitations": "invitation",
    "members": "member",
    "reports": "report",
    "sessions": "session",
    "sources": "source",
    "templates": "template",
    "tokens": "token",
}


@dataclass(frozen=True)
class Route:
    name: str
    pattern: str
    parameters: tuple[str, ...]
    view: object

    @property
    def is_api(self):
        return self.name.startswith("api:")

    @property
    def methods(self):
        actions = getattr(self.view, "actions", None)
        return [method.upper() for method in actions if method != "head"] if actions else ["GET", "POST"]

    def address(self, ids):
        return reverse(self.name, kwargs={name: value_for(name, self.pattern, ids) for name in self.parameters})


def routes(patterns=None, prefix="", namespace=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        pattern = prefix + str(each.pattern).lstrip("^")
        if hasattr(each, "url_patterns"):
            yield from routes(each.url_patterns, pattern, f"{each.namespace}:" if each.namespace else namespace)
        elif each.name:  # The others are redirects and "not found" answers.
            parameters = tuple(re.findall(r"<(?:\w+:)?(\w+)>", pattern))
            yield Route(namespace + each.name, pattern, parameters, each.callback)


def value_for(parameter, pattern, ids):
    kind = parameter.removesuffix("_id")
    if kind in ("pk", "id"):
        kind = KINDS[pattern.removeprefix("/").split("/")[2]]
    if kind == "source" and "/connection/" in pattern:
        kind = "database"
    if kind == "action" and re.search("/(delivery|send-again)/", pattern):
        kind = "committed"
    if kind == "item":
        kind = "feedback" if "/feedback/" in pattern else "word"
    if kind == "name":
        return "ctx_table_1" if "/results/" in pattern else "speed" if "rule" in pattern else "trips"
    return 1 if kind == "number" else ids[kind]


@contextmanager
def undone():
    """So that a request which deletes something leaves it for the next."""
    with transaction.atomic():
        yield
        connection.check_constraints()
        transaction.set_rollback(True)
