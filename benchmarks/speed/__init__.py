"""Maitre's speed and endurance, against stock Rasa. The servers are black boxes, reached over HTTP on loopback."""
