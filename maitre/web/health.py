"""Whether a message would be answered."""

from __future__ import annotations

import asyncio
import logging
from concurrent.futures import Future, ThreadPoolExecutor

from maitre.database.connection import Database
from maitre.database.failures import OUT_OF_REACH, cause_of
from maitre.database.shared import probe
from maitre.web.coordination import Coordinator

PATIENCE_SECONDS = 3

logger = logging.getLogger(__name__)


class Health:
    def __init__(self, database: Database, coordinator: Coordinator) -> None:
        self._database, self._coordinator = database, coordinator
        self._thread = ThreadPoolExecutor(1, "health")
        self._probing: Future[bool] | None = None

    async def parts(self) -> dict[str, bool]:
        """Those who ask meanwhile share one probe, so a database that hangs ties up one thread."""
        if self._probing is None or self._probing.done():
            self._probing = self._thread.submit(self._probe)
        probing = asyncio.wrap_future(self._probing)
        others, _ = await asyncio.gather(self._coordinator.check(), asyncio.wait([probing], timeout=PATIENCE_SECONDS))
        return {"database": probing.done() and probing.result(), **others}

    def _probe(self) -> bool:
        try:
            probe(self._database)
        except OUT_OF_REACH as error:
            logger.error("The database failed: %s", cause_of(error))
            return False
        return True
