"""The catalog: what a source has been taught, and who may use it."""
