"""The tables in which Maitre records its own chats."""
