"""What other sites may ask of this one: the widget's files, and for those that the owner lists, the chat."""

from __future__ import annotations

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from maitre.actions.house import House
from maitre.restaurant.description import Restaurant
from maitre.restaurant.file.website import ANY_WEBSITE

FOR_ANY_SITE = ("/widget.js", "/theme.css", "/static/", "/api/widget")
FOR_LISTED_SITES = "/api/conversations"
THIS_MACHINE = re.compile(r"https?://(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?")
PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
    "Access-Control-Max-Age": "7200",
}


def may_chat(origin: str, restaurant: Restaurant) -> bool:
    """An owner who lists a site means it with "www." and without."""
    listed = {site.replace("://www.", "://") for site in restaurant.websites}
    return bool(THIS_MACHINE.fullmatch(origin)) or bool({ANY_WEBSITE, origin.replace("://www.", "://")} & listed)


class OtherSites:
    """Starlette's CORS middleware takes one fixed list for all routes. No route here ever allows cookies."""

    def __init__(self, app: ASGIApp, house: House) -> None:
        self._app, self._house = app, house

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if not path.startswith((*FOR_ANY_SITE, FOR_LISTED_SITES)):
            return await self._app(scope, receive, send)
        origin = Headers(scope=scope).get("origin")
        # The files are checked on each visit, so that an upgrade or an edit shows at once.
        added = {"Vary": "Origin", "Cache-Control": "no-cache" if path.startswith(FOR_ANY_SITE) else "no-store"}
        allowed = path.startswith(FOR_ANY_SITE) or (origin and may_chat(origin, self._house.restaurant))
        if allowed:
            added["Access-Control-Allow-Origin"] = "*" if path.startswith(FOR_ANY_SITE) else origin or ""
        if scope["method"] == "OPTIONS" and origin:
            refusal = JSONResponse({"detail": 'This site may not chat. Add it to "websites" in restaurant.yml.'}, 403)
            return await (Response(None, 204, added | PREFLIGHT) if allowed else refusal)(scope, receive, send)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(added)
            await send(message)

        return await self._app(scope, receive, with_headers)
