"""What `rasa run actions` and `maitre serve` load. Put your own actions in modules beside this one."""

from maitre.actions import form, hear, respond, tell, trouble, write  # noqa: F401  The SDK finds actions by subclass.
