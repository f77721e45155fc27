"""What is known of a source: its dictionary and rules, who may see what, and recall of all this for a question."""
