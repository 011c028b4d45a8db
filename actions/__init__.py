"""What `rasa run actions` and `maitre serve` load. Put your own tasks and actions in modules beside this one."""

import maitre.actions.built_in  # noqa: F401
