"""Where things are kept, and the environment variables that say so to every process."""

from __future__ import annotations

import os
from pathlib import Path

DEFAULT_HOME = Path(".maitre")
DEFAULT_RESTAURANT = Path("restaurant.yml")


def home() -> Path:
    return Path(os.environ.get("MAITRE_HOME") or DEFAULT_HOME)


def restaurant_file() -> Path:
    return Path(os.environ.get("MAITRE_RESTAURANT") or DEFAULT_RESTAURANT)


def fixed_time() -> str | None:
    return os.environ.get("MAITRE_NOW") or None
