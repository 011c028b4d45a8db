"""The built-in bot's own files: its configuration, domain, data and sample restaurant."""

from pathlib import Path

_IN_A_WHEEL = Path(__file__).parent / "bundled"  # pyproject.toml copies them there from the checkout's root.
IS_A_CHECKOUT = not _IN_A_WHEEL.is_dir()
BUNDLE = Path(__file__).parents[1] if IS_A_CHECKOUT else _IN_A_WHEEL
FOR_TASKS = Path(__file__).parent / "tasks"  # has the domain and rules that a project gets with its first task
