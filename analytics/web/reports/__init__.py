"""The pages of what outlives a session: templates, reports and findings."""
