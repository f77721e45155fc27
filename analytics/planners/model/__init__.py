"""Lets a model work as an analyst. Nothing that must hold depends on what it replies.

`briefing` gathers what a question needs, and `prompt` fits that into the budget. `loop` asks, reads each reply
(`replies`) and acts on it through a workbench, after `challenges` for a query and `figures` for prose.
"""
