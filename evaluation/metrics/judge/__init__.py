"""Judges of a reply or a dialogue, by aspect: the light one, and those that ask a language model."""
