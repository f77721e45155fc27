"""The pages on which a team is run."""
