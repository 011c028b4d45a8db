"""The page that says how things are set up: the file, the notices and the widget."""

from fastapi import APIRouter, HTTPException, Request, Response

from maitre.restaurant import outbox
from maitre.restaurant.stranded import CAUSES
from maitre.web.rendering import Pages, redirect
from maitre.web.staff.frame import staff_page


def setup_routes(router: APIRouter, pages: Pages) -> None:
    house = pages.house

    @router.get("/setup")
    def setup_page(request: Request) -> Response:
        file = house.file.path.name if house.file else "restaurant.yml"
        return staff_page(pages, request, "setup", file=file, causes=CAUSES, address=pages.address(request))

    @router.post("/notices/test")
    def send_a_test(request: Request) -> Response:
        if not (channels := outbox.channels(house.restaurant)):
            raise HTTPException(409, 'There is nowhere to send it. Add "notices" to the restaurant file.')
        with house.database.write() as connection:
            outbox.queue(connection, house.restaurant, "test", {})
            for channel in channels:
                outbox.hurry(connection, channel)
        return redirect(request, "staff/setup#notices")
