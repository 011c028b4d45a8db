"""Put the front door together."""

import logging
from collections.abc import Callable, Mapping
from importlib.metadata import version
from typing import Any

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException

from evaluation.bots import Bot, TurnFailed
from evaluation.errors import InputError
from evaluation.questionnaires.instruments import Instrument
from evaluation.text import encodable
from maitre.actions.house import House
from maitre.database.failures import OUT_OF_REACH, cause_of
from maitre.studies.visits import Visits
from maitre.web.coordination import Coordinator, OneMachine
from maitre.web.guests import guest_routes
from maitre.web.health import Health
from maitre.web.limits import READS_A_MINUTE, BodyLimit, LoadLimit, RateLimit
from maitre.web.operations import Metrics, Observed, operations_routes
from maitre.web.origins import OtherSites
from maitre.web.page import page_routes
from maitre.web.pictures import picture_routes
from maitre.web.private import private_routes
from maitre.web.refusals import RETRY_SOON, Unavailable
from maitre.web.rendering import STATIC, Pages
from maitre.web.shapes import Problem
from maitre.web.staff import staff_routes
from maitre.web.study.pages import no_study_routes, study_routes

NOT_JSON = 'The body must be a JSON object, such as {"text": "hello"}, sent with "Content-Type: application/json".'

logger = logging.getLogger(__name__)


def create_app(
    bot: Bot,
    house: House,
    *,
    greeting: Callable[[], dict[str, Any]],
    questionnaire: Instrument,
    staff_token: str,
    limited: bool,
    public_url: str | None = None,
    coordinator: Coordinator | None = None,
    visits: Visits | None = None,
) -> FastAPI:
    app = FastAPIOffline(  # FastAPI's own docs page loads its scripts from a CDN.
        title="Maitre",
        version=version("maitre"),
        redoc_url=None,
        responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
    )
    pages, metrics = Pages(house, public_url, visits.plan.name if visits else None), Metrics()
    coordinator = coordinator or OneMachine(house.database.home)
    counter = coordinator if limited else None
    # The last is the first to see a request. A slow body takes no guest's place, and a refusal reaches other sites.
    app.add_middleware(LoadLimit, house=house)
    app.add_middleware(BodyLimit)
    app.add_middleware(OtherSites, house=house)
    app.add_middleware(Observed, metrics=metrics)
    app.include_router(guest_routes(bot, pages, coordinator, visits, limited=limited))
    app.include_router(operations_routes(Health(house.database, coordinator), metrics, staff_token))
    app.include_router(page_routes(pages, greeting, questionnaire))
    app.include_router(picture_routes(house))
    app.include_router(private_routes(pages), dependencies=[Depends(RateLimit(counter, READS_A_MINUTE, "pages").spend)])
    app.include_router(staff_routes(pages, staff_token, counter))
    app.include_router(study_routes(pages, visits, counter) if visits else no_study_routes())
    app.mount("/static", StaticFiles(directory=STATIC))

    def problem(request: Request, status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
        """A person on a page gets a page."""
        detail = encodable(detail)
        if not request.url.path.startswith(("/staff", "/booking", "/study")):
            return JSONResponse({"detail": detail}, status, headers)
        response = pages.render(request, "staff/login.html" if status == 401 else "problem.html", status, detail=detail)
        response.headers.update(headers or {})
        return response

    @app.exception_handler(HTTPException)
    async def turned_away(request: Request, error: HTTPException) -> Response:
        return problem(request, error.status_code, error.detail, error.headers)

    @app.exception_handler(RequestValidationError)
    async def misshapen(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid" or len(first["loc"]) < 2:
            return problem(request, 422, NOT_JSON)
        if isinstance(error.body, bytes):  # It was sent as something other than JSON.
            return problem(request, 422, NOT_JSON)
        return problem(request, 422, f"{'.'.join(map(str, first['loc'][1:]))}: {first['msg']}.")

    @app.exception_handler(InputError)
    async def refused(request: Request, error: InputError) -> Response:
        return problem(request, 422, str(error))

    @app.exception_handler(TurnFailed)
    async def turn_failed(request: Request, error: TurnFailed) -> Response:
        return problem(request, 503, str(error), RETRY_SOON)

    @app.exception_handler(Unavailable)
    async def unavailable(request: Request, error: Unavailable) -> Response:
        return problem(request, 503, error.tell(house.restaurant.phone), RETRY_SOON)

    async def database_failed(request: Request, error: Any) -> Response:
        logger.error("The database failed: %s", cause_of(error))
        return await unavailable(request, Unavailable())

    for failure in OUT_OF_REACH:
        app.add_exception_handler(failure, database_failed)

    return app
