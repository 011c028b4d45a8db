"""Bearer tokens: a guest's for one conversation, and the staff's for the book."""

from __future__ import annotations

import hashlib
import os
import secrets
from pathlib import Path
from typing import Annotated

from fastapi import Depends, HTTPException
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

STAFF_TOKEN_FILE = "staff-token"
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def require_token(bearer: HTTPAuthorizationCredentials | None, wanted_hash: str | None, which: str) -> None:
    if not (bearer and wanted_hash and secrets.compare_digest(hashed(bearer.credentials), wanted_hash)):
        detail = f'The token is {"wrong" if bearer else "missing"}. Send "Authorization: Bearer" and {which}.'
        raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})


def staff_token(home: Path) -> str:
    """MAITRE_STAFF_TOKEN, or else the one kept in the home, which is made at the first start."""
    if token := os.environ.get("MAITRE_STAFF_TOKEN", "").strip():
        return token
    file = home / STAFF_TOKEN_FILE
    file.touch(mode=0o600)
    if not file.read_text().strip():
        file.write_text(new_token() + "\n")
    return file.read_text().strip()
