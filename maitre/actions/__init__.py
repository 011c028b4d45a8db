"""Rasa SDK actions: slots in, one call into the logic, events and responses out."""
