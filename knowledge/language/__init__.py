"""What every reader of English and Chinese shares: tokens, numbers, periods and word files."""
