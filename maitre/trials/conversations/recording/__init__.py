"""Turn a logged dialogue into a test."""
