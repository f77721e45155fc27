"""The portal's tables as PostgreSQL knows them, for work that must not miss one."""

from dataclasses import dataclass

from django.db import connection

_TABLES = """
    SELECT quote_ident(relname), relrowsecurity, string_agg(quote_ident(attname), ', ' ORDER BY attnum)
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = current_schema()::regnamespace AND relkind IN ('r', 'p') AND NOT relispartition
        AND pg_has_role(relowner, 'USAGE') AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    GROUP BY relname, relrowsecurity ORDER BY relname
"""


@dataclass(frozen=True)
class Table:
    name: str  # Quoted for SQL, as are the columns.
    tenant_owned: bool
    columns: str


def all_tables() -> list[Table]:
    with connection.cursor() as cursor:
        cursor.execute(_TABLES)
        return [Table(*row) for row in cursor.fetchall()]
