"""What a reader has chosen to look at. It is all in the address, so that a link or a bookmark keeps it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from fastapi import HTTPException, Request, Response

from evaluation.study.scopes import Scope, scopes_in
from evaluation.study.terms import NO_STUDY
from maitre.web.rendering import Pages
from maitre.web.staff.frame import staff_page

LAST_PAGE = 10**9


@dataclass(frozen=True)
class View:
    """`scopes` are those that the reader can change to."""

    scope: Scope
    scopes: list[Scope]

    def path(self, to: str = "", /, **values: object) -> str:
        given = {"study": self.scope.study, "origin": self.scope.origin} | values
        return f"staff/dashboard{to}?{urlencode({name: value for name, value in given.items() if value})}"


def view_of(pages: Pages, study: str, origin: str) -> View:
    """Unless told: the study being served, else the chats outside any, else the latest study. People's come first."""
    with pages.house.database.read() as connection:
        scopes = scopes_in(connection)
    filled = [scope for scope in scopes if scope.chats or scope.joined]
    served = [scope for scope in scopes if scope.study == pages.study]
    study = study or next((scope.study for scope in (*served, *filled)), NO_STUDY)
    fitting = [scope for scope in (*filled, *scopes) if scope.study == study and origin in ("", scope.origin)]
    if not fitting:
        raise HTTPException(404, "This home has no chats of that study and origin. Choose again on the dashboard.")
    return View(fitting[0], [scope for scope in scopes if scope in (*filled, *served, fitting[0])])


def dashboard_page(pages: Pages, request: Request, view: View, name: str, **values: Any) -> Response:
    served = view.scope.plan is not None and view.scope.study == pages.study
    invitation = f"{pages.address(request)}/study" if served else None
    return staff_page(pages, request, f"dashboard/{name}", view=view, scope=view.scope, invitation=invitation, **values)


@dataclass(frozen=True)
class Paging:
    number: int
    size: int

    @classmethod
    def asked(cls, given: Mapping[str, Any], name: str, size: int) -> Paging:
        text = str(given.get(name, ""))[:10]
        return cls(min(max(int(text), 1), LAST_PAGE) if text.isdecimal() else 1, size)

    @property
    def start(self) -> int:
        return (self.number - 1) * self.size

    def last(self, count: int) -> int:
        return max(math.ceil(count / self.size), 1)
