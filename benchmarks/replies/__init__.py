"""How sensible the replies outside the form are, on messages that were written before the tuning."""
