"""Where things are kept, and the environment variables that say so to every process."""

from __future__ import annotations

import os
from datetime import datetime
from pathlib import Path

from evaluation.errors import InputError

DEFAULT_HOME = Path(".maitre")
DEFAULT_RESTAURANT = Path("restaurant.yml")


def home() -> Path:
    return Path(os.environ.get("MAITRE_HOME") or DEFAULT_HOME)


def database_url() -> str | None:
    return os.environ.get("MAITRE_DATABASE") or None


def restaurant_file() -> Path:
    return Path(os.environ.get("MAITRE_RESTAURANT") or DEFAULT_RESTAURANT)


def fixed_time() -> str | None:
    return os.environ.get("MAITRE_NOW") or None


def read_clock(now: str | None) -> datetime | None:
    """`now` is as `fixed_time` gives it."""
    try:
        return datetime.fromisoformat(now.replace("Z", "+00:00")) if now else None
    except ValueError:
        raise InputError(f'MAITRE_NOW: "{now}" is not a time. Write it as in 2027-03-10T12:00.') from None
