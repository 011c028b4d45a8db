"""The restaurant's page, and what the widget on it needs to start."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from evaluation.questionnaires.instruments import RATING, Instrument
from maitre.language.phrasing import say_price, say_seatings, say_weekday
from maitre.language.values import MOST_CHARACTERS
from maitre.restaurant.description import Restaurant
from maitre.web import shapes

PAGE_HEADERS = {"Content-Security-Policy": "default-src 'self'; img-src 'self' data: https:; base-uri 'none'"}


def page_routes(restaurant: Restaurant, greeting: dict[str, Any], questionnaire: Instrument) -> APIRouter:
    router = APIRouter()
    templates = Environment(loader=PackageLoader("maitre.web"), autoescape=True, undefined=StrictUndefined)

    @router.get("/", include_in_schema=False)
    async def page() -> HTMLResponse:
        courses: dict[str, list[Any]] = {}
        for dish in restaurant.menu:
            courses.setdefault(dish.course, []).append((dish, say_price(dish.price, restaurant.currency)))
        hours = {
            say_weekday(day): [say_seatings([s]) for s in seatings] for day, seatings in enumerate(restaurant.seatings)
        }
        html = templates.get_template("restaurant.html").render(restaurant=restaurant, hours=hours, courses=courses)
        return HTMLResponse(html, headers=PAGE_HEADERS)

    @router.get("/api/widget", tags=["guests"], response_model_exclude_unset=True)
    async def read_the_widget_settings() -> shapes.WidgetSettings:
        """The greeting, and the wording of the rating and the questionnaire."""
        return shapes.WidgetSettings(
            restaurant=restaurant.name,
            greeting=shapes.BotMessage(**greeting),
            most_characters=MOST_CHARACTERS,
            rating=_form(RATING),
            questionnaire=_form(questionnaire),
        )

    return router


def _form(instrument: Instrument) -> shapes.Form:
    return shapes.Form(instrument=instrument.name, items=list(instrument.items), labels=list(instrument.labels))
