"""Whether a message would be answered."""

from __future__ import annotations

import asyncio
import logging
from concurrent.futures import Future, ThreadPoolExecutor

from maitre.database.connection import Database
from maitre.database.failures import OUT_OF_REACH, cause_of
from maitre.database.shared import probe
from maitre.web.coordination import Coordinator
from maitre.web.worker import is_moving

PATIENCE_SECONDS = 3

logger = logging.getLogger(__name__)


class Health:
    def __init__(self, database: Database, coordinator: Coordinator) -> None:
        self._database, self._coordinator = database, coordinator
        self._thread = ThreadPoolExecutor(1, "health")
        self._probing: Future[bool] | None = None
        self._was_well = True

    async def parts(self) -> dict[str, bool]:
        """Those who ask meanwhile share one probe, so a database that hangs ties up one thread."""
        if self._probing is None or self._probing.done():
            self._probing = self._thread.submit(self._probe)
        probing = asyncio.wrap_future(self._probing)
        waiting = asyncio.wait([probing], timeout=PATIENCE_SECONDS)
        others, moving, _ = await asyncio.gather(self._coordinator.check(), is_moving(PATIENCE_SECONDS), waiting)
        if not probing.done():
            logger.error("The database has not answered in %d s.", PATIENCE_SECONDS)
        if not moving:
            logger.error("A turn has held up all others for over %d s.", PATIENCE_SECONDS)
        parts = {"database": probing.done() and probing.result(), **others, "turns": moving}
        if all(parts.values()) and not self._was_well:
            logger.info("All is well again.")
        self._was_well = all(parts.values())
        return parts

    def _probe(self) -> bool:
        try:
            probe(self._database)
        except OUT_OF_REACH as error:
            logger.error("The database failed: %s", cause_of(error))
            return False
        return True
