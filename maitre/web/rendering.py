"""What every page has in common: its templates, its headers, and how values are worded on it."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.datastructures import FormData

from maitre.actions.house import House
from maitre.language import phrasing
from maitre.language.notes import tells_of_an_allergy
from maitre.language.phones import say_phone
from maitre.restaurant.book import Book

STATIC = Path(__file__).parent / "static"
# The plan of the tables places each booking with a style attribute.
POLICY = (
    "default-src 'self'; img-src 'self' data: https:; style-src-attr 'unsafe-inline'; "
    "base-uri 'none'; form-action 'self'"
)
PUBLIC = {"Content-Security-Policy": POLICY, "X-Content-Type-Options": "nosniff"}
PRIVATE = PUBLIC | {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Robots-Tag": "noindex",
}


async def _form(request: Request) -> FormData:
    return await request.form()


Form = Annotated[FormData, Depends(_form)]


class Pages:
    """Links are relative, so that a proxy may serve the pages under a path of its own."""

    def __init__(self, house: House, public_url: str | None, study: str | None = None) -> None:
        """`study` names the one that is being served."""
        self.house, self._public_url, self.study = house, public_url, study
        self.templates = Environment(
            loader=PackageLoader("maitre.web"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.templates.tests["allergy"] = tells_of_an_allergy
        self.templates.filters |= {
            "day": self._day,
            "clock": lambda at: phrasing.say_time(at.time() if isinstance(at, datetime) else at),
            "logged": self._logged,
            "party": phrasing.say_party,
            "phone": lambda number: say_phone(number, house.restaurant.phone_region),
            "price": lambda price: phrasing.say_price(price, house.restaurant.currency),
            "seatings": phrasing.say_seatings,
            "weekday": phrasing.say_weekday,
            "counted": phrasing.say_count,
        }

    def book(self, connection: Any) -> Book:
        return self.house.book(connection)

    def address(self, request: Request) -> str:
        return self._public_url or str(request.base_url).rstrip("/")

    def set_cookie(self, request: Request, response: Response, name: str, value: str, seconds: int) -> None:
        secure = self.address(request).startswith("https:")
        response.set_cookie(name, value, seconds, secure=secure, httponly=True, samesite="lax")

    def render(self, request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
        given = {"restaurant": self.house.restaurant, "root": _root(request), "path": request.url.path}
        return HTMLResponse(self.templates.get_template(template).render(given | values), status, PRIVATE)

    def _day(self, day: date) -> str:
        said = phrasing.say_day(day, self.house.restaurant.date_order)
        return said if day.year == self.house.now().year else f"{said}{',' * said[-1].isdigit()} {day.year}"

    def _logged(self, instant: float) -> str:
        moment = datetime.fromtimestamp(instant, self.house.restaurant.timezone)
        return f"{self._day(moment)}, {phrasing.say_time(moment.time())}"


def redirect(request: Request, path: str) -> Response:
    return RedirectResponse(_root(request) + path, 303, PRIVATE)


def download(content: bytes, kind: str, name: str) -> Response:
    return Response(
        content, media_type=kind, headers=PRIVATE | {"Content-Disposition": f'attachment; filename="{name}"'}
    )


def spreadsheet(columns: list[str], rows: Sequence[Sequence[object]], name: str) -> Response:
    import pandas as pd  # Late, since it would add a tenth to every start.

    from evaluation.report.as_csv import file_pieces

    return download("".join(file_pieces(pd.DataFrame(rows, columns=columns))).encode(), "text/csv", f"{name}.csv")


def _root(request: Request) -> str:
    return "../" * (request.url.path.count("/") - 1) or "./"
