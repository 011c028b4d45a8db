"""Findings as plain sentences, JSON, terminal text and HTML."""
