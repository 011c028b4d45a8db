import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from maitre.database.connection import Database
from maitre.project import checking, installation
from maitre.project.creating import create_project
from maitre.restaurant.book import Book
from maitre.restaurant.file import read_restaurant
from maitre.restaurant.records import Request
from tests import bistro
from tests.database.homes import stored_at
from tests.docs.pages import blocks
from tests.evaluation.conftest import maitre  # noqa: F401
from tests.shared import ROOT

(SOUND,) = [block.text for block in blocks("docs/guide-owner.md") if block.file]


@pytest.fixture
def found(tmp_path, monkeypatch):
    """In the owner's file, with some texts in place of others."""
    monkeypatch.setenv("MAITRE_NOW", bistro.NOW)

    def check(*changes, text=SOUND):
        for old, new in changes:
            assert old in text
            text = text.replace(old, new, 1)
        (tmp_path / "restaurant.yml").write_text(text)
        findings = checking.check_restaurant(tmp_path / "restaurant.yml")[1]
        return [(one.level, one.message.removeprefix(f"{tmp_path}/restaurant.yml")) for one in findings]

    return check


def test_a_sound_file_has_nothing_to_find(found):
    assert found() == []


def test_every_mistake_is_named_at_once_and_only_once(found):
    findings = found(
        ("timezone: Europe/London", "timezone: Leeds"),
        ("currency:", "curency:"),
        ('tuesday: ["18:00-21:00"]', 'tuesday: ["6pm-9pm"]'),
        ('sunday: ["12:00-15:00"]', 'sunday: ["12:00-3:00"]'),
        ("horizon_days: 60", ""),
        ("closed: []", "closed: [25/12/2027]"),
        ("price: 7,", "price: seven,"),
        ("course: main, ", ""),
    )
    assert {level for level, _ in findings} == {"mistake"}
    wanted = ['"horizon_days" is missing', "Leeds", '"currency"?', "6pm", "12:00-3:00", "25/12", "seven", '"course" is']
    assert len(findings) == len(wanted)
    assert [part for part, (_, message) in zip(wanted, findings, strict=True) if part not in message] == []


def test_a_wrong_time_zone_gets_those_of_the_country(found):
    ((_, message),) = found(("phone_region: GB", "phone_region: US"), ("Europe/London", "PST"))
    assert ("America/Los_Angeles" in message, "Indiana" in message) == (True, False)


@pytest.mark.parametrize("text", ["", "- a list", "name: [", "just words", "? [a]\n: b"])
def test_a_file_that_is_no_restaurant_is_a_mistake(found, text):
    assert {level for level, _ in found(text=text)} == {"mistake"}


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("0113 496 0100", "496 01", "not a whole number in GB"),
        ("0113 496 0100", "+33 1 99 00 12 34", "from abroad"),
        ("0113 496 0100", "0117 496 0321", "still the made-up restaurant's"),
        ("Europe/London", "America/New_York", "is in US"),
        ("Europe/London", "UTC", "summer time"),
        ("GBP", "EUR", "usually in GBP"),
        ("  monday: []\n", "", "closed on monday"),
        ('"12:00-14:00", "18:00-21:30"', '"12:00-19:00", "18:00-21:30"', "overlap"),
        ("closed: []", "closed: [2017-12-25]", "have passed"),
        ("Onion soup,", "Onion soup, with cheese,", "put that text in quotes"),
        ("stay_minutes: 120", "stay_minutes: 15", "swapped"),
        ("horizon_days: 60", "horizon_days: 0\nnotice_minutes: 1440", "no guest can book"),
        ("websites: [https://www.example.com]", "", "only Maitre's own page"),
        ("There is a free car park behind the church.", "Come as you are. Most guests dress casually.", '"parking"'),
        ("Coq au vin, course: main", "onion soup, course: starter", "more than one entry"),
        ("price: 7,", "price: 7, image: soup.jpg,", "can't be read"),
        ("faq:", "owner: Me\nfaq:", "is ignored"),
    ],
)
def test_what_is_unlikely_to_be_meant_gets_a_warning(found, old, new, warning):
    ((level, message),) = found((old, new))
    assert (level, warning in message) == ("warning", True), message


def test_the_sample_is_sound_but_not_the_owners(found, tmp_path):
    create_project(tmp_path)
    sample = (ROOT / "restaurant.yml").read_text()
    assert ["made-up restaurant." in message for _, message in found(text=sample)] == [False, True]
    left = "\n".join(message for _, message in found(("The Quince Tree", "Chez Moi"), text=sample))
    assert [key for key in ("address", "phone", "closed", "faq", "menu", "places") if f'"{key}": ' not in left] == []


def test_a_package_in_the_wrong_version_is_a_mistake(monkeypatch):
    assert list(installation.check_packages()) == []
    real, changed = installation.version_of, {"numpy": "2.1.0", "fastapi": None}
    monkeypatch.setattr(installation, "version_of", lambda name: changed.get(name, real(name)))
    missing, too_new = (finding.message for finding in installation.check_packages())
    assert missing.startswith("maitre needs fastapi>=0.110, which is missing.")
    assert (too_new.startswith("rasa needs numpy"), "2.1.0 is installed" in too_new) == (True, True)


def about(home, restaurant=None):
    return [(finding.level, finding.message) for finding in checking.check_home(home, None, restaurant)]


def test_a_home_is_looked_at_and_left_as_it_is(tmp_path):
    assert (about(tmp_path / "new"), (tmp_path / "new").exists()) == ([], False)
    ((level, message),) = about(stored_at("0002", tmp_path / "old"))
    assert (level, "next start upgrades it" in message) == ("warning", True)
    with closing(sqlite3.connect(tmp_path / "old/maitre.db")) as database, database:
        assert database.execute("SELECT * FROM alembic_version").fetchall() == [("0002",)]
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    (tmp_path / "maitre.db").write_text("my notes\n" * 100)
    for home, cause in (("old", "a newer Maitre"), (".", "not a database"), ("maitre.db", "can't be written")):
        ((level, message),) = about(tmp_path / home)
        assert (level, cause in message) == ("mistake", True)


def test_a_booking_that_an_edit_leaves_without_a_seating_is_named(found, tmp_path):
    found()
    before = read_restaurant(tmp_path / "restaurant.yml")
    with closing(Database(tmp_path)) as database, database.write() as connection:
        thursday = before.starts(checking._now(before).date().replace(day=3))[0]
        booking = Book(connection, before).reserve(Request("Ada", "+447700900801", 2, thursday, ""))
    assert about(tmp_path, before) == []
    found(('thursday: ["18:00-21:00"]', "thursday: []"))
    ((_, message),) = about(tmp_path, read_restaurant(tmp_path / "restaurant.yml"))
    assert booking.reference in message


def test_the_command_exits_by_what_it_found(maitre, model, encoder, monkeypatch):  # noqa: F811
    monkeypatch.delenv("MAITRE_NOW", raising=False)
    Path("restaurant.yml").write_text(SOUND.replace("closed: []", "closed: [2999-12-25]"))
    done = maitre("check")
    assert "Closed on 2999-12-25." in done.out
    assert (done.code, "Friday     tables start 12 pm to 2 pm and 6 pm to 9:30 pm" in done.out) == (0, True)
    assert maitre("check", "--json").json == {"ok": True, "findings": []}
    assert maitre("check", "--home", "restaurant.yml").code == 1
    Path("restaurant.yml").write_text(SOUND.replace("GBP", "pounds"))
    done = maitre("check")
    assert (done.code, done.err.startswith('Mistake: restaurant.yml, line 7, "currency"')) == (2, True)
