"""Wait for a bot's reply, but not for ever."""

from __future__ import annotations

import asyncio
import signal
import threading
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from evaluation.bots import Bot, Reply, TurnFailed

DEFAULT_SECONDS = 10.0
GRACE_SECONDS = 0.5

Answer = TypeVar("Answer")


class TimedOut(TurnFailed):
    pass


class Alarm(BaseException):
    """Not an Exception, which Rasa and the actions would catch and carry on from."""


def reply_within(seconds: float, bot: Bot, sender: str, text: str) -> Reply:
    return within(seconds, bot.reply(sender, text))


def within(seconds: float, answer: Awaitable[Answer]) -> Answer:
    try:
        with alarm(seconds + GRACE_SECONDS):
            return asyncio.run(asyncio.wait_for(answer, seconds))
    except (asyncio.TimeoutError, Alarm):
        raise TimedOut(f"Timed out: no reply within {seconds:g} s.") from None


@contextmanager
def alarm(seconds: float) -> Iterator[None]:
    """An action that blocks in this process never lets the event loop cancel it. Only a signal gets through."""
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return

    def ring(*_: object) -> None:
        raise Alarm

    before = signal.signal(signal.SIGALRM, ring)
    signal.setitimer(signal.ITIMER_REAL, seconds, GRACE_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
