"""Conversation tests: YAML scripts played against a bot, with its real actions. See docs/testing.md."""
