"""The product. One question is followed from `turns.py`; docs/architecture.md lists the layers."""
