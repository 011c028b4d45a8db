"""The dashboard's first page, and the whole report as a download."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from maitre.web.rendering import Pages, download, redirect
from maitre.web.staff.dashboard.analyst import Analyst, NoAnalysis
from maitre.web.staff.dashboard.results import Order
from maitre.web.staff.dashboard.view import View, dashboard_page, view_of

QUICK_TURNS = 2000


def overview_routes(router: APIRouter, pages: Pages) -> None:
    house, analyst = pages.house, Analyst(pages.house.database)
    router.add_event_handler("shutdown", analyst.rest)

    def order_for(view: View) -> Order:
        source, restaurant = house.database.url or str(house.database.path), house.restaurant
        return Order(source, restaurant.name, view.scope.study, view.scope.origin, restaurant.timezone)

    @router.get("/dashboard")
    async def overview_page(request: Request, study: str = "", origin: str = "", wait: str = "") -> Response:
        view = await run_in_threadpool(view_of, pages, study, origin)

        async def page(name: str, **values: object) -> Response:
            return await run_in_threadpool(dashboard_page, pages, request, view, name, **values)

        if not view.scope.chats:
            return await page("empty")
        if not wait and await analyst.turns_to_wait_for(order_for(view)) > QUICK_TURNS:
            # A browser goes on showing this page until the next has come.
            response = await page("waiting")
            response.headers["Refresh"] = f"0; url=../{view.path(wait=1)}"
            return response
        try:
            return await page("overview", overview=await analyst.overview(order_for(view)))
        except NoAnalysis as reason:
            return await page("unanalysed", reason=str(reason))

    @router.get("/dashboard/report.html")
    async def the_report(request: Request, study: str = "", origin: str = "") -> Response:
        view = await run_in_threadpool(view_of, pages, study, origin)
        if not view.scope.chats:
            return redirect(request, view.path())
        try:
            page = await analyst.report(order_for(view))
        except NoAnalysis as reason:
            raise HTTPException(503, f'{reason} Use "maitre evaluate" for the report.') from None
        return download(page.encode(errors="replace"), "text/html", "report.html")
