"""A draft booking, and what one message does to it. Pure functions."""
