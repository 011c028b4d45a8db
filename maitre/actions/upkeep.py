"""What a house needs done between guests: following its file, sending notices, ending stuck queries, and erasing."""

from __future__ import annotations

import logging
import sys
import threading
from collections import Counter
from collections.abc import Callable

from maitre.actions.house import House
from maitre.database.failures import report_failure
from maitre.notices.courier import Courier
from maitre.privacy.erasing import in_words
from maitre.privacy.retention import BETWEEN_BATCHES_SECONDS, sweep
from maitre.restaurant.book import Book
from maitre.restaurant.outside.sending import ERRANDS
from maitre.restaurant.records import Booking, local_time
from maitre.restaurant.stranded import CAUSES, find_stranded, reseat
from maitre.restaurant.watching import Mistake

POLL_SECONDS = 0.25
AFTER_TROUBLE_SECONDS = 5
STOP_SECONDS = 2
SWEEP_SECONDS = 3600
SETTLE_SECONDS = 1

logger = logging.getLogger(__name__)


def _print(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


class Upkeep:
    """Each job has a thread, so that a webhook which hangs holds up neither the e-mail nor a guest."""

    def __init__(self, house: House, tell: Callable[[str], None] = _print, keep_days: int | None = None) -> None:
        self._house, self._tell, self._stopping = house, tell, threading.Event()
        self._unchecked = True  # The file may have been edited while nothing ran.
        couriers = [Courier(house.database, lambda: house.restaurant, channel) for channel in ("email", "webhook")]
        jobs = [self.follow_the_file, house.database.cut_off_the_stuck, *(courier.deliver for courier in couriers)]
        self._keep_days = keep_days
        rests = [*((job, POLL_SECONDS) for job in jobs), (self.erase_the_old, SWEEP_SECONDS)]
        if house.system:
            rests.append((self.settle_the_unanswered, SETTLE_SECONDS))
        self._threads = [threading.Thread(target=self._repeat, args=rest, daemon=True) for rest in rests]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._stopping.set()
        for thread in self._threads:
            thread.join(STOP_SECONDS)

    def follow_the_file(self) -> None:
        house = self._house
        edit = house.file.edited() if house.file else None
        if isinstance(edit, Mistake):
            house.mistake = edit
            lines = "".join(f"\n{number:>5} | {line}" for number, line in edit.lines)
            self._tell(f"{edit.message}{lines}\nThat edit is not in force. The file as it was before still is.")
        elif edit and house.file:
            house.adopt(edit)
            self._unchecked = True
            self._tell(f"{house.file.path}: the edit is in force.")
        if self._unchecked:
            self._check_the_book()
            self._unchecked = False

    def settle_the_unanswered(self) -> None:
        sender = self._house.sender
        for write, is_done in sender.settle_the_due() if sender else ():
            outcome = "taken" if is_done else "refused"
            self._tell(f"The booking system has now {outcome} a {ERRANDS[write.method]}, {write.reference}.")

    def erase_the_old(self) -> None:
        """Even with no `keep_days`, since a study may have its own."""
        house, erased = self._house, Counter[str]()
        for batch in sweep(house.database, self._keep_days, house.now()):
            erased += batch.counts
            if self._stopping.wait(BETWEEN_BATCHES_SECONDS):
                break
        if erased:
            house.database.wipe()
            self._tell(f"Erased, as kept for long enough: {in_words(erased)}.")

    def _check_the_book(self) -> None:
        house = self._house
        with house.database.write() as connection:
            book = Book(connection, house.restaurant)
            moved, stranded = reseat(book, house.now()), find_stranded(book, house.now())
        for booking in moved:
            self._tell(f"{_named(booking)}: its table is gone, so it now has {' + '.join(booking.tables)}.")
        for one in stranded:
            self._tell(f"{_named(one.booking)} is stranded: {CAUSES[one.cause]}. It is not cancelled.")

    def _repeat(self, job: Callable[[], object], rest: float) -> None:
        pause: float = 0
        while not self._stopping.wait(pause):
            try:
                pause = 0 if job() else rest
            except Exception as error:
                report_failure(logger, "The upkeep", error)
                pause = AFTER_TROUBLE_SECONDS


def _named(booking: Booking) -> str:
    return f"Booking {booking.reference} ({local_time(booking.start)}, party of {booking.party_size})"
