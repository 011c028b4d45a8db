"""A study's participants, as a page and as CSV for paying them."""

from datetime import datetime

from fastapi import APIRouter, Request, Response

from evaluation.study.roster import Entry, roster
from maitre.web.rendering import Pages, redirect, spreadsheet
from maitre.web.staff.dashboard.view import Paging, View, dashboard_page, view_of

PEOPLE_A_PAGE = 100
COLUMNS = ["participant", "origin", "joined", "chats_started", "chats_finished", "finished", "completion_code"]


def participant_routes(router: APIRouter, pages: Pages) -> None:
    house = pages.house

    def entries(view: View) -> list[Entry]:
        assert view.scope.plan is not None
        with house.database.read() as connection:
            return roster(connection, view.scope.plan, view.scope.origin)

    def when(instant: float | None) -> str:
        return datetime.fromtimestamp(instant, house.restaurant.timezone).isoformat("T", "seconds") if instant else ""

    @router.get("/dashboard/participants")
    def participants_page(request: Request, study: str = "", origin: str = "") -> Response:
        view = view_of(pages, study, origin)
        if view.scope.plan is None:
            return redirect(request, view.path())
        paging = Paging.asked(request.query_params, "page", PEOPLE_A_PAGE)
        return dashboard_page(pages, request, view, "participants", people=entries(view), paging=paging)

    @router.get("/dashboard/participants.csv")
    def as_a_spreadsheet(request: Request, study: str = "", origin: str = "") -> Response:
        view = view_of(pages, study, origin)
        if view.scope.plan is None:
            return redirect(request, view.path())
        rows = [
            [e.label or "", view.scope.origin, when(e.joined_at), e.started, e.finished, when(e.finished_at), e.code]
            for e in reversed(entries(view))
        ]
        return spreadsheet(COLUMNS, rows, "participants")
