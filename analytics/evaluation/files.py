"""Chains and reports hold questions, SQL and rows in clear, so they go only where the user says, for them alone."""

import os
from pathlib import Path

from django.conf import settings

from portal.errors import PortalError


def require_outside_home(path: Path) -> None:
    if path.resolve().is_relative_to(settings.PORTAL_HOME.resolve()):
        message = f"{path} lies in PORTAL_HOME, where nothing that was asked is kept in clear. Choose another place."
        raise PortalError("inside_home", message)


def write_private(path: Path, content: bytes, mode: str = "wb") -> None:
    require_outside_home(path)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with open(path, mode, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(content)
