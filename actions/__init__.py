"""What `rasa run actions` and `maitre serve` load. Put your own actions in modules beside this one."""

from maitre.actions import book_table, form, hear, respond, trouble  # noqa: F401  The SDK finds actions by subclass.
