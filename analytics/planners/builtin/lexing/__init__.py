"""Text to symbols: tokens, the phrases that cover them, and the one meaning of each."""
