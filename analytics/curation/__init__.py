"""Changes to knowledge and access that need SQL to be checked."""
