"""Conversations played against the bot: tests, and simulated guests."""
