"""Importing this gives the SDK every built-in action. Projects do so, which makes this module's path public."""

from maitre.actions import form, hear, own_task, respond, tell, trouble, write  # noqa: F401  Found by subclass.
