"""A made-up Friday at the sample restaurant. Its guests don't exist, and their numbers are reserved for fiction."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

ROOT = Path(__file__).resolve().parents[2]
DAY, NOW, TOKEN = "2027-06-04", "18:20", "screenshots"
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
    with tempfile.TemporaryDirectory() as home:
        file = Path(home, "restaurant.yml")
        file.write_text((ROOT / "restaurant.yml").read_text() + ROOM)
        shutil.copytree(ROOT / "pictures", Path(home, "pictures"))
        options = ["--port", "0", "--home", home, "--restaurant", str(file), "--no-rate-limit"]
        settings = {**os.environ, "MAITRE_NOW": f"{DAY}T{NOW}", "MAITRE_STAFF_TOKEN": TOKEN}
        command = [str(Path(sys.executable).with_name("maitre")), "serve", *options]
        with subprocess.Popen(command, cwd=ROOT, env=settings, stdout=subprocess.PIPE, text=True) as server:
            try:
                found = next(filter(None, (re.search(r"Chat at (\S+)/", line) for line in server.stdout or ())), None)
                if found is None:
                    sys.exit("The server didn't start. The cause is above.")
                with httpx.Client(
                    base_url=found[1], headers={"Authorization": f"Bearer {TOKEN}"}, timeout=60
                ) as client:
                    yield client
            finally:
                server.terminate()


def fill_the_book(client: httpx.Client) -> None:
    for number, (name, party, at, notes, seated) in enumerate(BOOKINGS):
        phone = f"07700 900{410 + 37 * number}"
        if seated or number % 5 == 4:
            booking = {"name": name, "phone": phone, "party_size": party, "start": f"{DAY}T{at}", "notes": notes}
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
