"""Rasa's events, from whatever holds them, to a Corpus."""
