"""What an analysis leaves behind: templates, and the dashboards, write-ups, schedules and alerts that run them."""
