"""The one database: the book, Rasa's events and the study tables."""
