"""Reads what a message says about actions, by rules over the schema's own words. It needs no model."""
