"""The `portal` command, and the servers and processes that it runs."""
