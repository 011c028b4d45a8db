"""The PostgreSQL and Redis that replicas share."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import pytest

from benchmarks.speed.processes import BenchError
from tests.servers import Postgres, Redis, postgres, redis


@contextmanager
def shared_services() -> Iterator[tuple[Postgres, Redis]]:
    with ExitStack() as stack:
        try:
            services = stack.enter_context(postgres(durable=True)), stack.enter_context(redis())
        except (pytest.skip.Exception, pytest.fail.Exception) as missing:
            raise BenchError(str(missing)) from None
        yield services
