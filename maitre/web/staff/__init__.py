"""The staff's pages, and their routes to the book."""

from fastapi import APIRouter, Depends

from maitre.web.coordination import Coordinator
from maitre.web.rendering import Pages
from maitre.web.staff.api import api_routes
from maitre.web.staff.bookings import booking_routes
from maitre.web.staff.dashboard import dashboard_routes
from maitre.web.staff.day import day_routes
from maitre.web.staff.exports import export_routes
from maitre.web.staff.login import Login
from maitre.web.staff.questions import question_routes
from maitre.web.staff.setup import setup_routes


def staff_routes(pages: Pages, token: str, counter: Coordinator | None) -> APIRouter:
    login = Login(pages, token, counter)
    guarded = APIRouter(prefix="/staff", include_in_schema=False, dependencies=[Depends(login.required)])
    for add_routes in (day_routes, booking_routes, export_routes, question_routes, dashboard_routes, setup_routes):
        add_routes(guarded, pages)
    router = APIRouter()
    for part in (login.routes(), guarded, api_routes(pages, token)):
        router.include_router(part)
    return router
