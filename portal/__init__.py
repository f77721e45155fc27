"""The platform: settings, tenancy, the catalog of sources, operations and the launcher."""
