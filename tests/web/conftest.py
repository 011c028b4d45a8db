"""The whole front door in this process: real Rasa, real actions and a real database."""

import shutil
import uuid
from contextlib import ExitStack
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from evaluation.questionnaires.instruments import SUS
from evaluation.study.file import read_study
from maitre.actions.house import House
from maitre.actions.upkeep import Upkeep
from maitre.studies.visits import Visits
from maitre.web.app import create_app
from tests import bistro
from tests.shared import ROOT
from tests.web.staff import Staff


@pytest.fixture(scope="session")
def house(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    return House.open(home, Path(shutil.copy(bistro.FILE, home)), bistro.NOW)


@pytest.fixture
def edit(house):
    """Save the restaurant's file with lines added or replaced, and return what the server would print."""
    said, before = [], (house.restaurant, house.answerer)
    upkeep = Upkeep(house, said.append)

    def save(added="", old="", new=""):
        said.clear()
        house.file.path.write_text(bistro.FILE.read_text().replace(old, new) + added)
        for _ in range(2):
            upkeep.follow_the_file()
        return "\n".join(said)

    yield save
    house.restaurant, house.answerer, house.mistake = *before, None


@pytest.fixture(scope="session")
def open_door(model, house):
    from maitre.runtime.embedded import EmbeddedBot

    bot = EmbeddedBot(model, ROOT, house)

    def door(limited, **more):
        settings = {"greeting": bot.greeting, "questionnaire": SUS, "staff_token": bistro.STAFF_TOKEN}
        return TestClient(create_app(bot, house, limited=limited, **settings, **more))

    return door


@pytest.fixture(scope="module")
def app(open_door):
    return open_door(limited=False).app


@pytest.fixture
def client(app):
    with TestClient(app) as client:
        for booking in bistro.confirmed(client):
            client.delete(f"/api/staff/bookings/{booking['reference']}", headers=bistro.STAFF)
        yield client


@pytest.fixture
def open_study(open_door, house, tmp_path):
    """Serve the study that this text describes. Each test's has a name of its own."""

    def serve(text, limited=False):
        file.write_text(text, encoding="utf-8")
        return stack.enter_context(open_door(limited=limited, visits=Visits(read_study(file), house)))

    file = tmp_path / f"{uuid.uuid4().hex}.yml"
    with ExitStack() as stack:
        yield serve


@pytest.fixture
def guest(client):
    return bistro.Guest(client)


@pytest.fixture
def staff(client):
    return Staff(client)
