"""A member of staff who has signed in, and fills in the pages' forms without a browser."""

import html
import re

from maitre.web.staff.login import login_path
from tests.bistro import STAFF, STAFF_TOKEN

FRIDAY = "2027-06-04"


def words(response):
    """A page's text."""
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", response.text)).split())


def hidden(response, name):
    return re.search(f'name="{name}" value="([^"]*)"', response.text)[1]


class Staff:
    def __init__(self, client):
        self.client = client
        self.seal = hidden(client.get(login_path(STAFF_TOKEN)), "seal")

    def reads(self, path):
        response = self.client.get(f"/staff{path}")
        assert response.status_code == 200, words(response)
        return words(response)

    def post(self, path, **fields):
        return self.client.post(f"/staff{path}", data={"seal": self.seal, **fields})

    def save(self, reference="new", **fields):
        entry = {"name": "Cy Moreau", "party_size": "2", "day": FRIDAY, "time": "19:00"}
        if reference != "new":
            entry["version"] = hidden(self.client.get(f"/staff/bookings/{reference}"), "version")
        return self.post(f"/bookings/{reference}", **entry | fields)

    def adds(self, **fields):
        response = self.save(**fields)
        assert response.status_code == 200, words(response)
        return response.url.params["saved"]

    def booking(self, reference):
        bookings = self.client.get("/api/staff/bookings", headers=STAFF).json()["bookings"]
        return next(booking for booking in bookings if booking["reference"] == reference)
