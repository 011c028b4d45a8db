"""A project's own tasks: how one is declared, and what one message does to it. No Rasa."""
