"""Creates tenant-owned tables with their isolation, so that no migration can forget it."""

from typing import Any

from django.db.backends.postgresql.schema import DatabaseSchemaEditor
from django.db.models import Model

from portal.tenancy.backend.markers import TENANT_SETTING, HashPartitioned, RowSecured

PARTITIONS = 8
# The setting reads as '' once a transaction that set it has ended.
OWN_ROWS = f"tenant_id = NULLIF(current_setting('{TENANT_SETTING}', true), '')::uuid"


class TenantSchemaEditor(DatabaseSchemaEditor):
    # Without the inline form, every foreign key goes through _create_fk_sql.
    sql_create_column_inline_fk: Any = None

    def table_sql(self, model: type[Model]) -> tuple[str, list[Any]]:
        sql, params = super().table_sql(model)
        if issubclass(model, RowSecured):
            # Django is given the id alone as the key, because the admin refuses composite ones.
            sql = sql.replace(" PRIMARY KEY", "", 1).removesuffix(")") + ", PRIMARY KEY (id, tenant_id))"
        if issubclass(model, HashPartitioned):
            sql += " PARTITION BY HASH (tenant_id)"
        return sql, params

    def create_model(self, model: type[Model]) -> None:
        super().create_model(model)
        table = model._meta.db_table
        if issubclass(model, RowSecured):
            self._secure(table)
        if issubclass(model, HashPartitioned):
            for remainder in range(PARTITIONS):
                self._create_partition(table, remainder)

    def _create_partition(self, table: str, remainder: int) -> None:
        partition = f"{table}_p{remainder}"
        self.execute(
            f"CREATE TABLE {self.quote_name(partition)} PARTITION OF {self.quote_name(table)} "
            f"FOR VALUES WITH (MODULUS {PARTITIONS}, REMAINDER {remainder})"
        )
        # A partition that is queried directly does not use its parent's policy.
        self._secure(partition)

    def _secure(self, table: str) -> None:
        name = self.quote_name(table)
        self.execute(f"ALTER TABLE {name} ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY")
        self.execute(f"CREATE POLICY own_tenant ON {name} USING ({OWN_ROWS})")

    def _create_fk_sql(self, model: type[Model], field: Any, suffix: str) -> Any:
        statement = super()._create_fk_sql(model, field, suffix)  # type: ignore[misc]
        if issubclass(field.related_model, RowSecured):
            # With the tenant in the key, a row cannot refer to another tenant's.
            statement.parts["column"].columns.append("tenant_id")
            statement.parts["to_column"].columns.append("tenant_id")
        return statement
