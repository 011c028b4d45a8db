"""A Rasa assistant that books restaurant tables. Only `maitre.components` is public."""
