"""Guarded actions: from an analyst's words to one confirmed, signed call on another system."""
