"""The house that an action serves. Actions are singletons that the SDK creates, so it can't be passed to them."""

from __future__ import annotations

import functools
from contextvars import ContextVar
from pathlib import Path

from maitre import settings
from maitre.actions.house import House
from maitre.actions.upkeep import Upkeep
from maitre.restaurant.outside.endpoints import load_booking_system

# Set around each call by a bot that runs the actions in its own process.
serving: ContextVar[House | None] = ContextVar("serving", default=None)


def current_house() -> House:
    return serving.get() or _house_from_environment()


@functools.cache
def _house_from_environment() -> House:
    """For `rasa run actions`, where the upkeep lasts as long as the process."""
    system = load_booking_system(Path.cwd())
    house = House.open(settings.home(), settings.restaurant_file(), settings.fixed_time(), url=settings.database_url())
    house.opens_chats, house.system = True, system
    Upkeep(house).start()
    return house
