"""Automatic measures of text."""
