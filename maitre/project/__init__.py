"""A restaurant's own Rasa project: writing a new one, and checking one."""
