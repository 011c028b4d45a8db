"""Replies to be scored: from JSON Lines, a table, Python's own records, or a log."""
