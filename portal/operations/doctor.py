"""Each check returns what it found, or raises an error that says what to do."""

import stat
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import httpx2
from django.conf import settings
from django.db import connection

from portal.errors import PortalError
from portal.home import Home
from portal.operations.backup import missing_files
from portal.operations.database import check_database, check_keys, pending_migrations
from portal.operations.health import queue_health
from portal.tenancy.models import Tenant

LEAST_FREE_GB = 1
_UNPROTECTED_TABLES = """
    SELECT relname FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = current_schema()::regnamespace AND relkind IN ('r', 'p') AND attname = 'tenant_id'
        AND NOT (relrowsecurity AND relforcerowsecurity) AND relname <> ALL(%s)
"""


@dataclass(frozen=True)
class Finding:
    subject: str
    ok: bool
    text: str


def examine(*further_chains: dict[str, Callable[[], str]]) -> Iterator[Finding]:
    for chain in (*CHAINS, *further_chains):
        for subject, check in chain.items():
            try:
                yield Finding(subject, True, check())
            except PortalError as error:
                yield Finding(subject, False, error.message)
                break


def _home() -> str:
    home = Home(settings.PORTAL_HOME)
    if not home.keys_file.exists():
        raise PortalError("no_home", f"There is no portal in {home.path}. Run `portal up`, or set PORTAL_HOME.")
    if home.keys_file.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
        raise PortalError("open_keys", f"Other accounts can read the keys. Run: chmod 600 {home.keys_file}")
    return str(home.path)


def _disk() -> str:
    free_gb = Home(settings.PORTAL_HOME).free_bytes() / 1e9
    if free_gb < LEAST_FREE_GB:
        raise PortalError("disk_full", f"Only {free_gb:.2f} GB are free. Delete sources, or enlarge the disk.")
    return f"{free_gb:.0f} GB free"


def _database() -> str:
    check_database()
    if pending := pending_migrations():
        raise PortalError("unmigrated", f"{pending} migrations are waiting. Run `portal migrate`.")
    return f"PostgreSQL {connection.get_database_version()[0]} with pgvector, migrated"


def _isolation() -> str:
    # Memberships and invitations name a tenant, and are read before one is known.
    exempt = [relation.related_model._meta.db_table for relation in Tenant._meta.related_objects]
    with connection.cursor() as cursor:
        cursor.execute(_UNPROTECTED_TABLES, [exempt])
        if tables := ", ".join(name for (name,) in cursor.fetchall()):
            advice = "Run ALTER TABLE … ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY"
            raise PortalError("unprotected", f"Tenants can see each other's rows. {advice} on: {tables}")
    return "row-level security is forced on every tenant's table"


def _keys() -> str:
    check_keys()
    return "the master key opens every tenant's keys"


def _data_files() -> str:
    if missing := missing_files(settings.DATA_DIR):
        advice = "Mount the data volume, restore a backup, or delete the source."
        raise PortalError("files_missing", f"{len(missing)} are missing, such as {missing[0]}. {advice}")
    return "all present"


def _queues() -> str:
    if down := [part.replace("_", " ") for part, is_up in queue_health().items() if not is_up]:
        advice = f"Start `portal up`; if it is running, read the logs in {Home(settings.PORTAL_HOME).logs}."
        raise PortalError("queue_down", f"No answer from: {', '.join(down)}. {advice}")
    return "Redis answers, and both queues have a worker"


def _web() -> str:
    home = Home(settings.PORTAL_HOME)
    if not home.address_file.exists():
        return "not run by `portal up`, so not checked"
    address = home.address_file.read_text()
    try:
        httpx2.get(f"{address}/livez", trust_env=False, timeout=15).raise_for_status()
    except httpx2.HTTPError as error:
        raise PortalError("web_down", f"{address} does not answer. Read {home.logs / 'web.log'}.") from error
    return address


# Within a chain, each check needs those before it.
CHAINS: tuple[dict[str, Callable[[], str]], ...] = (
    {"Home": _home, "Disk": _disk},
    {"Database": _database, "Isolation": _isolation, "Keys": _keys, "Data files": _data_files},
    {"Queues": _queues, "Web": _web},
)
