"""The one way to a chat model. Every call is capped, timed and counted here."""
