"""Sessions as stored: encrypted checkpoints, turns and results, with one writer at a time."""
