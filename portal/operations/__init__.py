"""What the operator does and sees: health, metrics, diagnosis, backups."""
