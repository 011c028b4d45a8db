"""Take notices from the outbox to one channel, in order, and try each until it goes."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable

from maitre.database.connection import Database
from maitre.notices.failure import NotSent
from maitre.notices.mail import send_mail
from maitre.notices.webhook import post_notice
from maitre.restaurant import outbox
from maitre.restaurant.description import Restaurant

SENDERS = {"email": send_mail, "webhook": post_notice}
LEASE_SECONDS = 120
SHORT_OUTAGE_TRIES = 40
SHORT_WAIT_SECONDS, LONG_WAIT_SECONDS = 10, 300

logger = logging.getLogger(__name__)


class Courier:
    def __init__(
        self,
        database: Database,
        restaurant: Callable[[], Restaurant],
        channel: outbox.Channel,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._database, self._restaurant, self._channel, self._clock = database, restaurant, channel, clock
        self._known: Restaurant | None = None
        self._trouble: str | None = None

    def deliver(self) -> bool:
        """Try the oldest notice that is due, and return whether there was one. No lock is held while it is sent."""
        restaurant = self._restaurant()
        if self._channel not in outbox.channels(restaurant):
            return False
        if restaurant is not self._known:  # A start or an edit may have mended the settings.
            with self._database.write() as connection:
                outbox.hurry(connection, self._channel)
            self._known = restaurant
        with self._database.read() as connection:
            notice = outbox.next_due(connection, self._channel, self._clock())
        if notice is None:
            return False
        with self._database.write() as connection:
            taken = outbox.take(connection, notice, self._clock() + LEASE_SECONDS)
        if taken:
            self._send(notice, restaurant)
        return True

    def _send(self, notice: outbox.Queued, restaurant: Restaurant) -> None:
        try:
            SENDERS[self._channel](notice, restaurant)
        except Exception as error:
            # A notice that can't even be worded must not hold up the others.
            failure = error if isinstance(error, NotSent) else NotSent(f"{type(error).__name__}: {error}", refused=True)
            if str(failure) != self._trouble:
                logger.warning("A notice was not sent, and will be tried again. %s", failure)
            self._trouble, due_at = str(failure), self._clock() + wait_after(notice.tries + 1)
            with self._database.write() as connection:
                outbox.mark_failed(connection, notice, str(failure), due_at, blocking=not failure.refused)
        else:
            self._trouble = None
            with self._database.write() as connection:
                outbox.mark_sent(connection, notice, self._clock())


def wait_after(tries: int) -> int:
    return min(2 ** (tries - 1), SHORT_WAIT_SECONDS) if tries <= SHORT_OUTAGE_TRIES else LONG_WAIT_SECONDS
