"""`portal eval`: plays chains of questions through the real pipeline, and scores the answers against known ones."""
