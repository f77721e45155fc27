"""Plain mixins, because migrations keep those among a model's bases and drop abstract models."""

TENANT_SETTING = "portal.tenant"


class RowSecured:
    """The table shows and accepts only the rows of the tenant that is set."""


class HashPartitioned(RowSecured):
    """The table is also split by tenant."""
