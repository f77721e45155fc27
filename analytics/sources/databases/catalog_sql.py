"""How each kind of server lists what an account may read. The three queries have the same columns on all."""

from dataclasses import dataclass


@dataclass(frozen=True)
class CatalogSql:
    tables: str  # Schema, table, comment, estimated rows, whether a snapshot covers it and policies hide rows.
    columns: str  # Schema, table, column, type, nullable, comment, collation, ordered values, a pattern to read it.
    keys: str  # Schema, table, constraint, column, and the parent's schema, table and column, if it has one.


_POSTGRES_TABLES = """
pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
  AND c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition AND c.relispopulated
  AND n.nspname !~ '^pg_' AND n.nspname <> 'information_schema' AND has_schema_privilege(n.oid, 'USAGE')
  AND NOT EXISTS (
    SELECT FROM pg_catalog.pg_depend d WHERE d.classid = c.tableoid AND d.objid = c.oid AND d.deptype = 'e')
"""
POSTGRES = CatalogSql(
    tables=f"""
        SELECT n.nspname, c.relname, obj_description(c.oid, 'pg_class'),
               CASE WHEN c.reltuples > 0 THEN c.reltuples::bigint END, (c.relkind <> 'f')::int,
               (row_security_active(c.oid) AND NOT coalesce((
                  SELECT bool_and(p.polpermissive) AND bool_or(pg_get_expr(p.polqual, c.oid) = 'true')
                  FROM pg_catalog.pg_policy p WHERE p.polrelid = c.oid AND p.polcmd IN ('r', '*') AND EXISTS (
                    SELECT FROM unnest(p.polroles) r WHERE CASE r WHEN 0 THEN true ELSE pg_has_role(r, 'USAGE') END)
                ), false))::int
        FROM {_POSTGRES_TABLES}""",
    # Enums, ranges, addresses and the like are read as text, so that they behave as their cards say.
    columns=f"""
        WITH RECURSIVE base (type, root) AS (
          SELECT oid, oid FROM pg_catalog.pg_type WHERE typtype <> 'd'
          UNION ALL SELECT d.oid, base.root FROM pg_catalog.pg_type d JOIN base ON d.typbasetype = base.type)
        SELECT n.nspname, c.relname, a.attname, t.typname, (NOT a.attnotnull)::int, col_description(c.oid, a.attnum),
               CASE WHEN t.typname = 'citext' THEN 'citext' END,
               (SELECT json_agg(enumlabel ORDER BY enumsortorder) FROM pg_catalog.pg_enum WHERE enumtypid = t.oid),
               CASE WHEN t.typname = 'money' THEN '{{}}::numeric'
                    WHEN t.typcategory IN ('B', 'D', 'N', 'S', 'T') THEN NULL
                    WHEN t.typname IN ('bytea', 'json', 'jsonb', 'uuid') THEN NULL
                    WHEN t.typcategory <> 'A' THEN '{{}}::text'
                    WHEN t.typnamespace <> 'pg_catalog'::regnamespace THEN '{{}}::text[]' END
        FROM {_POSTGRES_TABLES}
        JOIN pg_catalog.pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
        JOIN base ON base.type = a.atttypid JOIN pg_catalog.pg_type t ON t.oid = base.root
        WHERE has_column_privilege(c.oid, a.attnum, 'SELECT')
        ORDER BY a.attnum""",
    keys=f"""
        SELECT n.nspname, c.relname, k.conname, a.attname, pn.nspname, p.relname, pa.attname
        FROM {_POSTGRES_TABLES}
        JOIN pg_catalog.pg_constraint k ON k.conrelid = c.oid AND k.contype IN ('p', 'f') AND k.conparentid = 0
        CROSS JOIN unnest(k.conkey, k.confkey) WITH ORDINALITY AS part (own, parent, position)
        JOIN pg_catalog.pg_attribute a ON a.attrelid = c.oid AND a.attnum = part.own
        LEFT JOIN pg_catalog.pg_class p ON p.oid = k.confrelid
        LEFT JOIN pg_catalog.pg_namespace pn ON pn.oid = p.relnamespace
        LEFT JOIN pg_catalog.pg_attribute pa ON pa.attrelid = p.oid AND pa.attnum = part.parent
        ORDER BY k.conname, part.position""",
)

_MYSQL_SCHEMAS = "table_schema NOT IN ('information_schema', 'mysql', 'performance_schema', 'sys')"
MYSQL = CatalogSql(
    tables=f"""
        SELECT table_schema, table_name, IF(table_type = 'VIEW', '', table_comment), table_rows,
               COALESCE(engine, '') NOT IN ('MyISAM', 'Aria', 'MEMORY', 'CSV', 'ARCHIVE', 'FEDERATED'), 0
        FROM information_schema.tables WHERE {_MYSQL_SCHEMAS} AND table_type <> 'SEQUENCE'""",
    columns=f"""
        SELECT table_schema, table_name, column_name, data_type, is_nullable = 'YES', column_comment, collation_name,
               NULL, CASE WHEN data_type = 'bit' THEN 'CAST({{}} AS UNSIGNED)'
                    WHEN data_type REGEXP '^geom|point$|linestring$|polygon$' THEN 'ST_AsText({{}})' END
        FROM information_schema.columns WHERE {_MYSQL_SCHEMAS} AND privileges LIKE '%select%'
        ORDER BY ordinal_position""",
    keys=f"""
        SELECT table_schema, table_name, constraint_name, column_name,
               referenced_table_schema, referenced_table_name, referenced_column_name
        FROM information_schema.key_column_usage
        WHERE {_MYSQL_SCHEMAS} AND (constraint_name = 'PRIMARY' OR referenced_table_name IS NOT NULL)
        ORDER BY constraint_name, ordinal_position""",
)


def trino(schemas: str) -> CatalogSql:
    """Listing a whole catalog can take minutes, so only `schemas`, a list of literals, are read."""
    return CatalogSql(
        tables=f"""
            SELECT schema_name, table_name, comment, NULL, '1', '0' FROM system.metadata.table_comments
            WHERE catalog_name = current_catalog AND schema_name IN ({schemas})""",
        columns=f"""
            SELECT table_schema, table_name, column_name, data_type, IF(is_nullable = 'YES', '1'), comment,
                   NULL, NULL, NULL
            FROM information_schema.columns WHERE table_schema IN ({schemas}) ORDER BY ordinal_position""",
        keys="",
    )
