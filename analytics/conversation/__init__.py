"""One turn of a conversation, from the words to the committed answer. Start at `analytics/turns.py`."""
