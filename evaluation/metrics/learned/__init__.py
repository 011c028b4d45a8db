"""Metrics that are fitted to the user's own corpus, and the file that keeps their models."""
