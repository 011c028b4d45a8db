"""Put the front door together."""

import logging
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from sqlalchemy.exc import DBAPIError

from evaluation.bots import Bot, TurnFailed
from evaluation.errors import InputError
from evaluation.questionnaires.instruments import Instrument
from evaluation.study.log import ConversationLog
from maitre.actions.house import House
from maitre.web.guests import guest_routes
from maitre.web.limits import BodyLimit
from maitre.web.page import page_routes
from maitre.web.shapes import Problem
from maitre.web.staff import staff_routes

NOT_JSON = 'The body must be a JSON object, such as {"text": "hello"}, sent with "Content-Type: application/json".'

logger = logging.getLogger(__name__)


def create_app(
    bot: Bot, house: House, *, greeting: dict[str, Any], questionnaire: Instrument, staff_token: str, limited: bool
) -> FastAPI:
    app = FastAPIOffline(  # FastAPI's own docs page loads its scripts from a CDN.
        title="Maitre",
        version=version("maitre"),
        redoc_url=None,
        responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
    )
    app.add_middleware(BodyLimit)
    app.include_router(guest_routes(bot, house.database, limited=limited))
    app.include_router(page_routes(house.restaurant, greeting, questionnaire))
    app.include_router(staff_routes(house, staff_token))
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))

    @app.get("/healthz", tags=["operations"])
    async def check_health() -> dict[str, str]:
        """200 once a message would be answered."""
        with house.database.read() as connection:
            ConversationLog(connection, "").conversation()
        return {"status": "ok"}

    @app.exception_handler(RequestValidationError)
    async def misshapen(request: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        if first["type"] == "json_invalid" or len(first["loc"]) < 2:
            return _problem(422, NOT_JSON)
        if isinstance(error.body, bytes):  # It was sent as something other than JSON.
            return _problem(422, NOT_JSON)
        return _problem(422, f"{'.'.join(map(str, first['loc'][1:]))}: {first['msg']}.")

    @app.exception_handler(InputError)
    async def refused(request: Request, error: InputError) -> JSONResponse:
        return _problem(422, str(error))

    @app.exception_handler(TurnFailed)
    async def turn_failed(request: Request, error: TurnFailed) -> JSONResponse:
        return _problem(503, str(error))

    @app.exception_handler(DBAPIError)
    async def database_failed(request: Request, error: DBAPIError) -> JSONResponse:
        logger.error("The database failed: %s", error.orig)
        phone = house.restaurant.phone
        return _problem(503, f"Our book is out of reach, so that wasn't taken. Please try again, or ring {phone}.")

    return app


def _problem(status: int, detail: str) -> JSONResponse:
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status)
