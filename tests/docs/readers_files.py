"""What the manual supposes that its reader has. Each function puts some of it in the current folder."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pandas as pd

from evaluation.questionnaires.instruments import INSTRUMENTS
from tests import bistro
from tests.docs.pages import ROOT, write_files
from tests.evaluation.metrics.rated import rated_replies
from tests.evaluation.pizzeria import trade
from tests.evaluation.studies import MadeUpStudy, form

HOME, RESTAURANT = Path(".maitre"), Path("restaurant.yml")


def rasa_store(name, chats):
    rows = [
        (one["sender_id"], one["event"], one["timestamp"], json.dumps(one)) for chat in chats for one in chat.events
    ]
    with closing(sqlite3.connect(name)) as store, store:
        store.execute("CREATE TABLE events (id INTEGER PRIMARY KEY, sender_id, type_name, timestamp, data)")
        store.executemany("INSERT INTO events VALUES (NULL, ?, ?, ?, ?)", rows)


def another_bots_logs():
    """With enough ratings for a predictor to win."""
    chats = list(trade(70))
    rasa_store("rasa.db", chats)
    rasa_store("later.db", trade(12, seed=1, rated=0))
    write_files("docs/formats.md", Path(), "rules.yml")
    items = [f"SUS {number}" for number in INSTRUMENTS["sus"].numbers]
    forms = [[chat.sender, *form("sus", (chat.rating - 1) / 4)] for chat in chats]
    pd.DataFrame(forms, columns=["sender_id", *items]).to_excel("sus.xlsx", index=False)
    Path("table.csv").write_bytes((ROOT / "examples/walker1997.csv").read_bytes())


def coders_sheets():
    sheet = pd.read_excel("sheet.xlsx", header=1)
    for name, every in (("first.xlsx", 2), ("second.xlsx", 3)):
        sheet.assign(success=["no" if row % every else "yes" for row in sheet.index]).to_excel(name, index=False)


def rows_of_replies():
    rasa_store("rasa.db", trade(6))
    rows = rated_replies()[:60]
    for name, taken in (("rated", rows), ("replies", rows[:6]), ("old", rows[1::3]), ("new", rows[::3])):
        Path(f"{name}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in taken))


def a_finished_study():
    from maitre.actions.house import House

    with closing(House.open(HOME, RESTAURANT, bistro.NOW).database) as database:
        MadeUpStudy(database.write).fill(12, {"plain": 0.8, "deaf": 0.4})


def close_calls():
    from random import Random

    from evaluation.choosing.policy import choose
    from maitre.actions.house import House
    from tests.evaluation.choices import add_choice, offer

    dice = Random(0)
    with closing(House.open(HOME, RESTAURANT, bistro.NOW).database) as database, database.write() as connection:
        for number in range(200):
            candidates = choose([offer("retrieval", 1.7), offer("rules", 1.6)], {}, 0.8, dice)
            liked = any(one.chosen and one.responder == "rules" for one in candidates)
            add_choice(connection, f"chat-{number}", "m", candidates, reaction="like" if liked else "dislike")


def a_guests_booking(model):
    from fastapi.testclient import TestClient

    from maitre.actions.house import House
    from maitre.runtime.embedded import EmbeddedBot
    from maitre.web.app import create_app

    house = House.open(HOME, RESTAURANT, bistro.NOW)
    bot = EmbeddedBot(model, ROOT, house)
    settings = {"greeting": bot.greeting, "questionnaire": INSTRUMENTS["sus"], "staff_token": bistro.STAFF_TOKEN}
    with closing(house.database), TestClient(create_app(bot, house, limited=False, **settings)) as client:
        assert "reference" in bistro.Guest(client, "human").say(bistro.WHOLE_REQUEST, "yes")
