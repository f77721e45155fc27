"""What an analysis leaves behind: summary templates, and the reports that run them."""
