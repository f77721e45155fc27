"""The cards of actions in a session, and the pages of all actions."""
