"""Agenda-based guests. They share no code with the bot's understanding, so that its mistakes can't cancel out."""
