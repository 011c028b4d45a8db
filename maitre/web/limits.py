"""Limits of size, rate and load."""

from __future__ import annotations

import asyncio
import ipaddress
import math
from dataclasses import dataclass

from fastapi import HTTPException, Request
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from maitre.actions.house import House
from maitre.web.coordination import Coordinator
from maitre.web.refusals import RETRY_SOON, Busy

MOST_BODY_BYTES = 16_384
BODY_SECONDS = 10
MOST_TURNS = 1000
CHATS_A_MINUTE = 30
WRITES_A_MINUTE = 120
READS_A_MINUTE = 120
SIGN_INS_A_MINUTE = 10
MOST_AT_ONCE = 128
GUESTS_PATHS = ("/api/conversations", "/booking/", "/study")


class BodyLimit:
    """Refuses a large or slow body as it arrives, whatever length it declares."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        try:
            if "\0" in scope["path"] or b"%00" in scope["query_string"]:  # PostgreSQL can't even look for one.
                raise HTTPException(400, "The address holds a null character. Check that it was copied rightly.")
            waiting = [await _whole_body(receive)]
        except HTTPException as refusal:
            return await JSONResponse({"detail": refusal.detail}, refusal.status_code)(scope, receive, send)
        if waiting[0]["type"] == "http.disconnect":
            return None

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        return await self._app(scope, replay, send)


async def _whole_body(receive: Receive) -> Message:
    async def gather() -> Message:
        body, more = b"", True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                return message
            body, more = body + message.get("body", b""), message.get("more_body", False)
            if len(body) > MOST_BODY_BYTES:
                detail = f"The request is over the limit of {MOST_BODY_BYTES} bytes. Send a shorter one."
                raise HTTPException(413, detail)
        return {"type": "http.request", "body": body}

    try:
        return await asyncio.wait_for(gather(), BODY_SECONDS)
    except asyncio.TimeoutError:
        raise HTTPException(408, f"The request took over {BODY_SECONDS} seconds to arrive. Send it again.") from None


class LoadLimit:
    """Refuses guests past a number under way, so that no queue grows. The staff and the health check still get in."""

    def __init__(self, app: ASGIApp, house: House) -> None:
        self._app, self._house, self._under_way = app, house, 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not scope.get("path", "").startswith(GUESTS_PATHS):
            return await self._app(scope, receive, send)
        if self._under_way >= MOST_AT_ONCE:
            detail = Busy().tell(self._house.restaurant.phone)
            return await JSONResponse({"detail": detail}, 503, RETRY_SOON)(scope, receive, send)
        self._under_way += 1
        try:
            return await self._app(scope, receive, send)
        finally:
            self._under_way -= 1


@dataclass(frozen=True)
class RateLimit:
    """A token bucket for each client address. With no coordinator, there is no limit."""

    coordinator: Coordinator | None
    a_minute: int
    what: str

    async def spend(self, request: Request) -> None:
        if self.coordinator is None:
            return
        tokens = await self.coordinator.draw(f"{self.what}:{client_of(request)}", self.a_minute)
        if tokens < 1:
            wait = math.ceil((1 - tokens) * 60 / self.a_minute)
            detail = f"The limit is {self.a_minute} {self.what} a minute. Please try again in a moment."
            raise HTTPException(429, detail, {"Retry-After": str(wait)})


def client_of(request: Request) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host[:64]
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return host
