"""Bearer tokens: a guest's for one conversation, and the staff's for the book."""

from __future__ import annotations

import secrets
from collections import OrderedDict
from typing import Annotated

from fastapi import Depends, HTTPException
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from evaluation.study.log import ConversationLog, hashed
from maitre.database.connection import Database
from maitre.web.worker import done

MOST_REMEMBERED = 1000
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def new_token() -> str:
    return secrets.token_urlsafe(32)


def require_token(bearer: HTTPAuthorizationCredentials | None, wanted_hash: str | None, which: str) -> None:
    if not (bearer and wanted_hash and secrets.compare_digest(hashed(bearer.credentials), wanted_hash)):
        detail = f'The token is {"wrong" if bearer else "missing"}. Send "Authorization: Bearer" and {which}.'
        raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})


class GuestTokens:
    """A conversation's token never changes, so those of the latest are kept at hand."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._hashes: OrderedDict[str, str] = OrderedDict()

    async def require(self, conversation: str, bearer: HTTPAuthorizationCredentials | None) -> None:
        wanted = self._hashes.get(conversation)
        if bearer and not wanted and (wanted := await done(lambda: self._look_up(conversation))):
            self.remember(conversation, wanted)
        require_token(bearer, wanted, "the token of this conversation")

    def remember(self, conversation: str, token_hash: str) -> None:
        self._hashes[conversation] = token_hash
        if len(self._hashes) > MOST_REMEMBERED:
            self._hashes.popitem(last=False)

    def _look_up(self, conversation: str) -> str | None:
        with self._database.read() as connection:
            found = ConversationLog(connection, conversation).conversation()
        return found.token_hash if found else None
