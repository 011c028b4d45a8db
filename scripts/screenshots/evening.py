"""A made-up Friday at the sample restaurant. Its guests don't exist, and their numbers are reserved for fiction."""

from __future__ import annotations

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import httpx

from benchmarks import ROOT
from benchmarks.speed.servers import STAFF_TOKEN, maitre_serve

NOW = datetime(2027, 6, 4, 18, 20)
ROOM = "most_covers: 16\nwalk_ins: {2: 1}\njoins: [[4, 6]]\n"
# Name, party, time, notes, and whether they are seated. Those still to come book through the bot, if it takes them.
BOOKINGS = [
    ("Imogen Achebe", 2, "17:30", "", True),
    ("Tomasz Reid", 4, "18:00", "High chair", True),
    ("Priya Lindqvist", 2, "18:30", "My partner has a severe nut allergy", False),
    ("Owen Castellanos", 6, "18:30", "It's my mum's birthday", False),
    ("Hana Whitlock", 3, "19:00", "", False),
    ("Samir Doyle", 2, "19:00", "A quiet corner table", False),
    ("Greta Oyelaran", 10, "19:15", "One of us uses a wheelchair", False),
    ("Felix Marsh", 4, "19:30", "My son is coeliac", False),
    ("Noor Bellamy", 2, "19:45", "", False),
    ("Callum Ito", 7, "20:00", "", False),
    ("Rosa Fenwick", 4, "20:15", "", False),
    ("Jonas Adair", 2, "20:30", "It's our anniversary", False),
    ("Maya Thorne", 5, "20:45", "", False),
    ("Elio Brandt", 2, "21:00", "", False),
]


@contextmanager
def serving() -> Iterator[httpx.Client]:
    """A real server with a home of its own, and a client that has the staff token."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "restaurant.yml")
        file.write_text((ROOT / "restaurant.yml").read_text() + ROOM)
        shutil.copytree(ROOT / "pictures", Path(folder, "pictures"))
        with (
            maitre_serve(ROOT, Path(folder, "home"), file, now=NOW) as server,
            httpx.Client(
                base_url=server.address, headers={"Authorization": f"Bearer {STAFF_TOKEN}"}, timeout=60
            ) as client,
        ):
            yield client


def fill_the_book(client: httpx.Client) -> None:
    for number, (name, party, at, notes, seated) in enumerate(BOOKINGS):
        phone = f"07700 900{410 + 37 * number}"
        if seated or number % 5 == 4:
            booking = {"name": name, "phone": phone, "party_size": party, "start": f"{NOW.date()}T{at}", "notes": notes}
            reference = client.post("/api/staff/bookings", json=booking).raise_for_status().json()["reference"]
            if seated:
                client.post(f"/staff/bookings/{reference}/arrival", data={"arrival": "seated"})
        else:
            chat(
                client,
                f"A table for {party} tonight at {at}",
                f"My name is {name}",
                *filter(None, [notes]),
                phone,
                "yes",
            )
    booked = len(client.get("/api/staff/bookings").json()["bookings"])
    if booked != len(BOOKINGS):
        sys.exit(f"Only {booked} of the {len(BOOKINGS)} bookings were made. Has restaurant.yml changed?")


def chat(client: httpx.Client, *texts: str) -> None:
    opened = client.post("/api/conversations", json={"origin": "scripted"}).json()
    for text in texts:
        own = {"Authorization": f"Bearer {opened['token']}"}
        client.post(f"/api/conversations/{opened['id']}/messages", json={"text": text}, headers=own).raise_for_status()
