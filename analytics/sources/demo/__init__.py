"""A simulated production line, so that a new portal has something to ask about."""
