"""The page that says how things are set up: the file, the notices and the widget."""

from fastapi import APIRouter, HTTPException, Request, Response

from maitre.restaurant import outbox
from maitre.restaurant.outside.sending import ERRANDS
from maitre.restaurant.outside.unsettled import drop
from maitre.restaurant.stranded import CAUSES
from maitre.web.rendering import Form, Pages, redirect
from maitre.web.staff.frame import staff_page


def setup_routes(router: APIRouter, pages: Pages) -> None:
    house = pages.house

    @router.get("/setup")
    def setup_page(request: Request) -> Response:
        file = house.file.path.name if house.file else "restaurant.yml"
        values = {"file": file, "causes": CAUSES, "errands": ERRANDS, "has_a_system": bool(house.system)}
        return staff_page(pages, request, "setup", 200, address=pages.address(request), **values)

    @router.post("/unsettled/stop")
    def stop_sending(request: Request, form: Form) -> Response:
        with house.database.write() as connection:
            drop(connection, str(form.get("reference")), str(form.get("key")))
        return redirect(request, "staff/setup")

    @router.post("/notices/test")
    def send_a_test(request: Request) -> Response:
        if not (channels := outbox.channels(house.restaurant)):
            raise HTTPException(409, 'There is nowhere to send it. Add "notices" to the restaurant file.')
        with house.database.write() as connection:
            outbox.queue(connection, house.restaurant, "test", {})
            for channel in channels:
                outbox.hurry(connection, channel)
        return redirect(request, "staff/setup#notices")
