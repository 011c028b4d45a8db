"""Studies, and the tables in which Maitre records them and its own chats."""
