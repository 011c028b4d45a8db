"""Logs and tables in, a Corpus out."""
