"""Usability questionnaires: their items and their scoring."""
