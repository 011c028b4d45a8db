"""Erasing people, and what has been kept for long enough."""
