"""The restaurant's page, and what the widget needs to start, there or on another site."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse

from evaluation.questionnaires.instruments import RATING, Instrument
from maitre.language.values import MOST_CHARACTERS
from maitre.responders.hours import UNUSUAL_AHEAD_DAYS
from maitre.restaurant.description import Dish
from maitre.web import palette, shapes
from maitre.web.origins import may_chat
from maitre.web.rendering import PUBLIC, STATIC, Pages


def page_routes(pages: Pages, greeting: Callable[[], dict[str, Any]], questionnaire: Instrument) -> APIRouter:
    router, house = APIRouter(), pages.house

    @router.get("/", include_in_schema=False)
    async def page(request: Request) -> HTMLResponse:
        courses: dict[str, list[Dish]] = {}
        for dish in house.restaurant.menu:
            courses.setdefault(dish.course, []).append(dish)
        unusual = house.restaurant.unusual_days(house.now().date(), UNUSUAL_AHEAD_DAYS)
        return HTMLResponse(
            pages.render(request, "restaurant.html", courses=courses, unusual=unusual).body, 200, PUBLIC
        )

    @router.get("/widget.js", include_in_schema=False)
    async def embedding_script() -> FileResponse:
        return FileResponse(STATIC / "embed.js", media_type="text/javascript")

    @router.get("/theme.css", include_in_schema=False)
    async def theme() -> Response:
        css = pages.templates.get_template("theme.css").render(colour=house.restaurant.colour, shades=palette.shades)
        return Response(css, media_type="text/css")

    @router.get("/api/widget", tags=["guests"], response_model_exclude_unset=True)
    async def read_the_widget_settings(request: Request) -> shapes.WidgetSettings:
        """The greeting, and the wording of the rating and the questionnaire."""
        restaurant, origin = house.restaurant, request.headers.get("origin")
        return shapes.WidgetSettings(
            restaurant=restaurant.name,
            phone=restaurant.phone,
            allowed=origin is None or may_chat(origin, restaurant),
            first_weekday=int(restaurant.date_order != "MDY"),
            greeting=shapes.BotMessage(**greeting()),
            most_characters=MOST_CHARACTERS,
            rating=_form(RATING),
            questionnaire=_form(questionnaire),
            alts={src: picture.alt for src, picture in restaurant.pictures.items()},
        )

    return router


def _form(instrument: Instrument) -> shapes.Form:
    return shapes.Form(instrument=instrument.name, items=list(instrument.items), labels=list(instrument.labels))
