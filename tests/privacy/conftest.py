"""The real bot on each kind of database, emptied for every test."""

import json
import re
from dataclasses import dataclass
from datetime import timedelta

import pytest
from fastapi.testclient import TestClient

from evaluation.choosing.log import record_choice
from evaluation.questionnaires.instruments import SUS
from maitre.actions.house import House
from maitre.database.backups import COPIED
from maitre.privacy.forgetting import forget
from maitre.restaurant.kept_tastes import keep_for
from maitre.web.app import create_app
from tests import bistro
from tests.database.conftest import postgres  # noqa: F401
from tests.database.homes import rows_of
from tests.evaluation.choices import every_fate
from tests.evaluation.conftest import maitre  # noqa: F401
from tests.shared import ROOT

NOTICES = "\nnotices:\n  webhook: http://127.0.0.1:9/never-sent\n"


@dataclass(frozen=True)
class Place:
    house: House
    client: TestClient

    def chat(self, *texts):
        guest = bistro.Guest(self.client)
        guest.say(*texts)
        return guest

    def book(self, name, phone, when="Friday at 7pm", guest=None):
        guest = guest or bistro.Guest(self.client)
        said = guest.say(f"A table for 2 on {when}, name {name}, {phone}", "yes")
        guest.reference = re.search(r"\b(?:[A-Z]{2}\d){2}\b", said)[0]
        return guest

    def chooses(self, guest, text):
        """As if responders had offered this text, and the guest's browser kept it as a taste."""
        with self.house.database.write() as connection:
            record_choice(connection, guest.id, "made up", every_fate(text)[0])
            keep_for(connection, guest.id, json.dumps({"version": 1, "tastes": [[text, "liked", False]]}))

    def forget(self, who, *, days_later=30, **options):
        house = self.house
        return forget(house.database, house.restaurant, who, house.now() + timedelta(days=days_later), **options)

    def rows(self):
        return {table: rows for table, rows in rows_of(self.house.database).items() if rows}

    def holds(self, *words):
        stored = json.dumps({table: [list(row) for row in rows] for table, rows in self.rows().items()}).lower()
        return [word for word in words if word.lower() in stored]

    def files_hold(self, *words):
        stored = b"".join(file.read_bytes() for file in self.house.database.home.glob("maitre.db*")).lower()
        return [word for word in words if word.lower().encode() in stored]

    @property
    def options(self):
        database = self.house.database
        where = ["--database", database.url] if database.url else ["--home", database.home]
        return [*where, "--restaurant", self.house.file.path]


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def served(request, model, tmp_path_factory):
    from maitre.runtime.embedded import EmbeddedBot

    url = request.getfixturevalue("postgres").new_database() if request.param == "postgres" else None
    home = tmp_path_factory.mktemp("home")
    (file := home / "bistro.yml").write_text(bistro.FILE.read_text() + NOTICES)
    house = House.open(home, file, bistro.NOW, url=url, limited=False)
    bot = EmbeddedBot(model, ROOT, house)
    settings = {"greeting": bot.greeting, "questionnaire": SUS, "staff_token": bistro.STAFF_TOKEN}
    with TestClient(create_app(bot, house, limited=False, **settings)) as client:
        yield Place(house, client)
    house.database.close()


@pytest.fixture
def place(served, monkeypatch):
    monkeypatch.setenv("MAITRE_NOW", bistro.NOW)
    with served.house.database.write() as connection:
        for table in reversed(COPIED):
            connection.execute(table.delete())
    served.house.database.wipe(thorough=True)
    return served
