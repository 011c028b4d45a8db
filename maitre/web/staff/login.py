"""Who may open the staff's pages: a browser that has signed in, or a program with the staff token."""

import hashlib
import hmac
import time

import sqlalchemy as sa
from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from maitre.database.tables import logins
from maitre.web.coordination import Coordinator
from maitre.web.limits import SIGN_INS_A_MINUTE, RateLimit
from maitre.web.rendering import Pages, redirect
from maitre.web.tokens import Bearer, new_token

SIGNED_IN_SECONDS = 30 * 24 * 3600
FROM_ELSEWHERE = (
    "That came from another site, or from a page of an earlier sign-in, so nothing was done. Reload the page."
)


def login_path(token: str) -> str:
    """Its key is not the token, so a browser's history doesn't hold that. A new token ends every link and sign-in."""
    return f"staff/login?key={_derived(token, 'link')}"


class Login:
    def __init__(self, pages: Pages, token: str, counter: Coordinator | None) -> None:
        self._pages, self._database, self._token = pages, pages.house.database, token
        self._tries = RateLimit(counter, SIGN_INS_A_MINUTE, "tries at signing in")
        self._cookie = f"maitre-staff-{_derived(token, 'name')[:4]}"  # A host's ports share their cookies.

    async def required(self, request: Request, bearer: Bearer) -> None:
        request.state.seal = ""
        if bearer and _same(bearer.credentials, self._token):
            return  # No browser adds this header unasked.
        cookie = request.cookies.get(self._cookie, "")
        stands = await run_in_threadpool(self._stands, cookie)
        if not stands:
            raise HTTPException(401, "", {"WWW-Authenticate": "Bearer"})
        # Every form carries the seal. Another site can make a browser send the cookie, but can't read the seal.
        request.state.seal = _derived(self._token, f"seal {cookie}")
        if request.method != "GET":
            is_ours = request.headers.get("sec-fetch-site", "same-origin") == "same-origin"
            if not (is_ours and _same(str((await request.form()).get("seal")), request.state.seal)):
                raise HTTPException(403, FROM_ELSEWHERE)

    def routes(self) -> APIRouter:
        router = APIRouter(prefix="/staff", include_in_schema=False)

        @router.get("/login")
        async def follow_the_link(request: Request, key: str = "") -> Response:
            return await self._sign_in(request, key)

        @router.post("/login")
        async def send_the_form(request: Request) -> Response:
            """It takes the token, or the link pasted whole."""
            given = str((await request.form()).get("key", "")).strip()
            return await self._sign_in(request, given.rpartition("/login?key=")[2])

        @router.post("/logout", dependencies=[Depends(self.required)])
        def sign_out(request: Request) -> Response:
            with self._database.write() as connection:
                mine = logins.c.cookie_hash == self._hashed(request.cookies.get(self._cookie, ""))
                connection.execute(logins.delete().where(mine))
            response = redirect(request, "staff/login")
            response.delete_cookie(self._cookie)
            return response

        return router

    async def _sign_in(self, request: Request, key: str) -> Response:
        if key:
            await self._tries.spend(request)
        if not (_same(key, _derived(self._token, "link")) or _same(key, self._token)):
            detail = "That is not the link or the token. Check that all of it was copied." * bool(key)
            raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})
        cookie = await run_in_threadpool(self._new_cookie)
        response = redirect(request, "staff")
        self._pages.set_cookie(request, response, self._cookie, cookie, SIGNED_IN_SECONDS)
        return response

    def _new_cookie(self) -> str:
        cookie, now = new_token(), time.time()
        with self._database.write() as connection:
            connection.execute(logins.delete().where(logins.c.expires_at < now))
            row = {"cookie_hash": self._hashed(cookie), "expires_at": now + SIGNED_IN_SECONDS}
            connection.execute(logins.insert().values(row))
        return cookie

    def _stands(self, cookie: str) -> bool:
        standing = (logins.c.cookie_hash == self._hashed(cookie)) & (logins.c.expires_at > time.time())
        with self._database.read() as connection:
            return bool(connection.execute(sa.select(logins).where(standing)).first())

    def _hashed(self, cookie: str) -> str:
        return _derived(self._token, f"cookie {cookie}")


def _derived(token: str, purpose: str) -> str:
    return hmac.new(token.encode(), purpose.encode(errors="replace"), hashlib.sha256).hexdigest()[:32]


def _same(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())
