"""Coordination through Redis. It holds nothing that matters after a minute, so it may restart empty."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import time
import uuid
from collections.abc import AsyncIterator, Awaitable
from typing import Any
from urllib.parse import urlsplit

import redis
import redis.asyncio
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from evaluation.errors import InputError
from maitre.web.coordination import LINE_SECONDS, POLL_SECONDS
from maitre.web.refusals import Busy, Unavailable

LEASE_SECONDS = 3  # how long a killed replica holds up the conversation that it was serving
PATIENCE = {"socket_timeout": 2, "socket_connect_timeout": 2}
FAILURES = (redis.RedisError, OSError, asyncio.TimeoutError)

# Redis's own clock, since those of the replicas may differ.
NOW = "local time = redis.call('TIME'); local now = time[1] + time[2] / 1e6"
# Join the line or renew one's lease, drop those at its head whose lease ran out, and say whether one is first.
STAND = f"""{NOW}
local line, leases, me, lease = KEYS[1], KEYS[2], ARGV[1], tonumber(ARGV[2])
if redis.call('HSET', leases, me, now + lease) == 1 then redis.call('RPUSH', line, me) end
local first = redis.call('LINDEX', line, 0)
while first and tonumber(redis.call('HGET', leases, first) or 0) < now do
  redis.call('HDEL', leases, redis.call('LPOP', line))
  first = redis.call('LINDEX', line, 0)
end
redis.call('EXPIRE', line, 2 * lease); redis.call('EXPIRE', leases, 2 * lease)
if not first then redis.call('HDEL', leases, me) end
return first == me
"""
LEAVE = "redis.call('LREM', KEYS[1], 1, ARGV[1]); redis.call('HDEL', KEYS[2], ARGV[1])"
DRAW = f"""{NOW}
local most, held = tonumber(ARGV[1]), redis.call('HMGET', KEYS[1], 'tokens', 'at')
local tokens = math.min(most, (held[1] or most) + math.max(0, now - (held[2] or now)) * most / 60)
redis.call('HSET', KEYS[1], 'tokens', tokens >= 1 and tokens - 1 or tokens, 'at', now)
redis.call('EXPIRE', KEYS[1], 60)
return tostring(tokens)
"""

logger = logging.getLogger(__name__)


class Replicas:
    """A lease can be lost, so nothing rests on it alone: the tracker store refuses a turn that was overtaken."""

    def __init__(self, url: str) -> None:
        try:
            with redis.Redis.from_url(url, **PATIENCE) as trial:
                trial.ping()
        except (ValueError, TypeError):
            raise InputError("--redis: that is not a Redis URL. Write it as in redis://host:6379/0.") from None
        except FAILURES as error:
            place = urlsplit(url).netloc.rpartition("@")[2] or urlsplit(url).path
            raise InputError(f"--redis: {place} can't be used ({error}). Check the URL, and that it runs.") from None
        # Once more, since a connection from before a restart is found dead only in use.
        again = {"retry": Retry(NoBackoff(), 1, (redis.ConnectionError,)), "retry_on_error": [redis.ConnectionError]}
        client = redis.asyncio.Redis.from_url(url, **PATIENCE, **again)
        self._stand, self._leave, self._draw = map(client.register_script, (STAND, LEAVE, DRAW))

    @contextlib.asynccontextmanager
    async def one_at_a_time(self, conversation: str) -> AsyncIterator[None]:
        keys, me = [f"maitre:{name}:{conversation}" for name in ("line", "leases")], uuid.uuid4().hex
        deadline, over, renewing = time.monotonic() + LINE_SECONDS, asyncio.Event(), None
        try:
            while not await _answer(self._stand(keys, [me, LEASE_SECONDS])):
                if time.monotonic() > deadline:
                    raise Busy
                await asyncio.sleep(POLL_SECONDS)
            renewing = asyncio.ensure_future(self._renew(keys, me, over))
            yield
        finally:
            # Not by cancelling, which Redis's client may swallow. A renewal after the leaving would join the line anew.
            over.set()
            if renewing:
                await renewing
            with contextlib.suppress(*FAILURES):  # The turn is stored, and the guest must hear of it.
                await self._leave(keys, [me])

    async def draw(self, bucket: str, a_minute: int) -> float:
        return float(await _answer(self._draw([f"maitre:rate:{bucket}"], [a_minute])))

    async def check(self) -> dict[str, bool]:
        """By a write, since a Redis that is full or read-only still answers a ping."""
        try:
            await self.draw("health", 1)
        except Unavailable:
            return {"redis": False}
        return {"redis": True}

    async def _renew(self, keys: list[str], me: str, over: asyncio.Event) -> None:
        while not over.is_set():
            try:
                await asyncio.wait_for(over.wait(), LEASE_SECONDS / 3)
            except asyncio.TimeoutError:
                with contextlib.suppress(*FAILURES):
                    await self._stand(keys, [me, LEASE_SECONDS])


async def _answer(call: Awaitable[Any]) -> Any:
    try:
        return await call
    except FAILURES as error:
        logger.error("Redis failed: %s", error)
        raise Unavailable from error
