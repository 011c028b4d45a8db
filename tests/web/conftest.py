"""The whole front door in this process: real Rasa, real actions and a real database."""

import pytest
from fastapi.testclient import TestClient

from evaluation.questionnaires.instruments import SUS
from maitre.actions.house import House
from maitre.web.app import create_app
from tests import bistro
from tests.shared import ROOT


@pytest.fixture(scope="session")
def house(tmp_path_factory):
    return House.open(tmp_path_factory.mktemp("home"), bistro.FILE, bistro.NOW)


@pytest.fixture(scope="session")
def open_door(model, house):
    from maitre.runtime.embedded import EmbeddedBot

    bot = EmbeddedBot(model, ROOT, house)

    def door(limited):
        settings = {"greeting": bot.greeting, "questionnaire": SUS, "staff_token": bistro.STAFF_TOKEN}
        return TestClient(create_app(bot, house, limited=limited, **settings))

    return door


@pytest.fixture
def client(open_door):
    with open_door(limited=False) as client:
        for booking in bistro.confirmed(client):
            client.delete(f"/api/staff/bookings/{booking['reference']}", headers=bistro.STAFF)
        yield client


@pytest.fixture
def guest(client):
    return bistro.Guest(client)
