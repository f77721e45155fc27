"""The portal's own settings, over a new temporary home for each pytest process."""

import atexit
import os
import shutil
import tempfile

from portal.home import Home
from portal.launcher.servers import assign_ports

# A developer's own portal, servers and model stay out of the tests. Downloads are shared.
for _name in set(os.environ) - {"PORTAL_CACHE", "PORTAL_CONDA_CHANNEL"}:
    if _name.startswith(("PORTAL_", "OPENAI_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")):
        del os.environ[_name]

os.environ["PORTAL_HOME"] = tempfile.mkdtemp(prefix="portal-tests-")
atexit.register(shutil.rmtree, os.environ["PORTAL_HOME"], ignore_errors=True)
os.environ["PORTAL_EMBEDDING_MODEL"] = "none"  # It takes 0.5 GB. Tests that need an embedder bring their own.
Home.from_environment().create()
assign_ports(Home.from_environment())

from portal.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
