"""The bodies that endpoints take and give. Each module is named after the endpoints that it serves."""
