"""The dashboard: the report's figures, the chats to read and mark, and a study's participants."""

from fastapi import APIRouter

from maitre.web.rendering import Pages
from maitre.web.staff.dashboard.chats import chat_routes
from maitre.web.staff.dashboard.overview import overview_routes
from maitre.web.staff.dashboard.participants import participant_routes


def dashboard_routes(router: APIRouter, pages: Pages) -> None:
    for add_routes in (overview_routes, chat_routes, participant_routes):
        add_routes(router, pages)
