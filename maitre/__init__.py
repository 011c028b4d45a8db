"""A Rasa assistant that books restaurant tables.

The names in `__all__` are the public interface, with `maitre.components` and `import maitre.actions.built_in`.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from maitre.restaurant.system import BookingRequest, BookingSystem, NoTable
    from maitre.tasks.definition import Task, TaskRequest

__all__ = ["BookingRequest", "BookingSystem", "NoTable", "Task", "TaskRequest"]


def __getattr__(name: str) -> Any:
    """On first use, so that the commands start quickly, and start at all without the bot."""
    if name not in __all__:
        raise AttributeError(f"module 'maitre' has no attribute {name!r}")
    return getattr(import_module("maitre.tasks.definition" if "Task" in name else "maitre.restaurant.system"), name)
