"""The responder. Each call has a thread, so that no import, look-up or handshake holds up the other guests."""

from __future__ import annotations

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future

from maitre.responders.candidate import Candidate, Situation
from maitre.responders.generation.failure import FAILURES_IN_A_ROW, REST_SECONDS, Health, NoOffer
from maitre.responders.generation.prompt import messages_for
from maitre.responders.generation.tidying import tidied
from maitre.responders.lines import Line
from maitre.restaurant.replying import Generator

FIT = 0.5
AT_ONCE = 8

logger = logging.getLogger(__name__)


class Generation:
    """Keep one for the life of the server, since it remembers the endpoint's failures."""

    name = "generation"

    def __init__(self, *, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._places = threading.BoundedSemaphore(AT_ONCE)
        self._generator: Generator | None = None
        self._health = Health()

    async def offer(self, situation: Situation) -> Candidate | None:
        """Raise NoOffer if the generator is late or fails."""
        generator = situation.restaurant.replies.generator
        if generator is None or situation.in_task:
            return None
        if generator != self._generator:
            self._generator, self._health = generator, Health()
        health = self._health
        health.admit(self._clock())
        if not self._places.acquire(blocking=False):
            raise NoOffer("late", f"The generator wasn't asked, since it was busy with {AT_ONCE} other messages.")
        try:
            text = await self._in_time(generator, situation)
        except NoOffer as failure:
            health.failed(self._clock())
            resting = f" It rests for {REST_SECONDS} s." if health.failures >= FAILURES_IN_A_ROW else ""
            logger.warning("%s%s", failure.reason, resting)
            raise
        health.answered()
        if not text:
            raise NoOffer("failed", "The generator's answer held no whole sentence.")
        return Candidate((Line("generated", text=text),), fit=FIT)

    async def _in_time(self, generator: Generator, situation: Situation) -> str:
        reply: Future[str] = Future()
        reply.set_running_or_notify_cancel()  # So that it can still be settled once nobody waits for it.
        deadline = time.monotonic() + generator.seconds
        threading.Thread(target=self._call, args=(generator, situation, deadline, reply), daemon=True).start()
        try:
            return await asyncio.wait_for(asyncio.wrap_future(reply), generator.seconds)
        except asyncio.TimeoutError:
            raise NoOffer("late", f"The generator gave no answer within {generator.seconds:g} s.") from None

    def _call(self, generator: Generator, situation: Situation, deadline: float, reply: Future[str]) -> None:
        outcome: str | Exception
        try:
            from maitre.responders.generation.endpoint import complete  # httpx is slow to import.

            call = complete(generator, messages_for(situation))
            # Cancelling is the only limit that a server can't stretch by sending a byte at a time.
            completion = asyncio.run(asyncio.wait_for(call, deadline - time.monotonic()))
            outcome = tidied(completion.text, cut_short=completion.cut_short)
        except (NoOffer, asyncio.TimeoutError) as error:
            outcome = error
        except Exception as error:  # Its message may quote the address or a header.
            outcome = NoOffer("failed", f"The call to the generator failed ({type(error).__name__}).")
        self._places.release()
        if isinstance(outcome, str):
            reply.set_result(outcome)
        else:
            reply.set_exception(outcome)
