"""Text to spans and calendar-free readings, and values back to text. Pure functions."""
