"""Limits of size and rate."""

from __future__ import annotations

import math
import time
from collections import OrderedDict
from collections.abc import Callable

from fastapi import HTTPException, Request
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BODY_BYTES = 16_384
MOST_TURNS = 1000
CHATS_A_MINUTE = 30
WRITES_A_MINUTE = 120
SIGN_INS_A_MINUTE = 10
MOST_ADDRESSES = 100_000


class BodyLimit:
    """Refuses a large body as it arrives, whatever length it declares."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        body, more = b"", True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body, more = body + message.get("body", b""), message.get("more_body", False)
            if len(body) > MOST_BODY_BYTES:
                detail = f"The request is over the limit of {MOST_BODY_BYTES} bytes. Send a shorter one."
                return await JSONResponse({"detail": detail}, 413)(scope, receive, send)
        waiting: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        return await self._app(scope, replay, send)


class RateLimit:
    """A token bucket for each client address."""

    def __init__(self, a_minute: int, what: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._a_minute, self._what, self._clock = a_minute, what, clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, address: str) -> None:
        now = self._clock()
        tokens, then = self._buckets.pop(address, (self._a_minute, now))
        tokens = min(self._a_minute, tokens + (now - then) * self._a_minute / 60)
        self._buckets[address] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > MOST_ADDRESSES:
            self._buckets.popitem(last=False)
        if tokens < 1:
            wait = math.ceil((1 - tokens) * 60 / self._a_minute)
            detail = f"The limit is {self._a_minute} {self._what} a minute. Please try again in a moment."
            raise HTTPException(429, detail, {"Retry-After": str(wait)})


def client_address(request: Request) -> str:
    return request.client.host if request.client else ""
