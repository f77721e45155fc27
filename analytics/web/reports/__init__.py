"""The pages of what outlives a session: templates and reports."""
