"""The analyst's workspace: sessions, the conversation, and what the portal remembers."""
