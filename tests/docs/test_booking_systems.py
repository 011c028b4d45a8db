"""The page's example behind the whole front door, in good health and in bad."""

import asyncio
import contextlib
import shutil
import sqlite3
import sys
import threading
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from evaluation.questionnaires.instruments import SUS
from evaluation.study.log import ConversationLog
from maitre.actions import current
from maitre.actions.house import House
from maitre.actions.upkeep import Upkeep
from maitre.restaurant.outside import sending
from maitre.restaurant.outside.endpoints import load_booking_system
from maitre.restaurant.outside.unsettled import unsettled
from maitre.restaurant.system import BookingRequest, NoTable
from maitre.web.app import create_app
from tests import bistro
from tests.bistro import STAFF, WHOLE_REQUEST, Guest, confirmed, logged, staff_books
from tests.docs import pages
from tests.shared import ROOT
from tests.web.staff import Staff, hidden, words

PAGE = "docs/booking-systems.md"
UNKNOWN, NOT_BOOKED = "can't tell you whether anything is booked", "Nothing has been booked"


class Theirs:
    """The example's rows and calls. What is in `faults` stands in for a method, and is given the real one."""

    def __init__(self, folder):
        self.file, self.calls, self.faults = folder / "my_bookings.db", [], {}

    def watch(self, kind, method, monkeypatch):
        real = getattr(kind, method)

        def call(system, asked):
            if sys._getframe(1).f_globals["__name__"] == kind.__module__:  # Its `change` calls its `create`.
                return real(system, asked)
            self.calls.append((method, asked))
            fault = self.faults.get(method, lambda go: go())
            return fault(lambda: real(system, asked))

        monkeypatch.setattr(kind, method, call)

    def run(self, statement, *values):
        with contextlib.closing(sqlite3.connect(self.file)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    def fill(self, first, last):
        span = (datetime.fromisoformat(f"{at}+01:00").timestamp() for at in (first, last))
        self.run("INSERT INTO bookings VALUES ('phoned', ?, ?, 30, '', '', '')", *span)

    @property
    def rows(self):
        hour = "strftime('%d %H:%M', starts, 'unixepoch', '1 hour')"
        return self.run(f"SELECT reference, {hour}, party_size FROM bookings WHERE reference != 'phoned' ORDER BY 2")

    def asked(self, method):
        return [asked for called, asked in self.calls if called == method]


def down(go):
    raise ConnectionError("the diary is away")


def answer_lost(go):
    go()
    raise ConnectionResetError


def no_table(go):
    raise NoTable


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    pages.write_files(PAGE, folder)
    [entry] = pages.blocks(PAGE, "yaml")
    (folder / "endpoints.yml").write_text((ROOT / "endpoints.yml").read_text() + entry.text)
    return folder


@pytest.fixture(scope="module")
def house(project):
    return House.open(project / "home", Path(shutil.copy(bistro.FILE, project)), bistro.NOW)


@pytest.fixture(scope="module")
def bot(model, house):
    from maitre.runtime.embedded import EmbeddedBot

    return EmbeddedBot(model, ROOT, house)


@pytest.fixture(scope="module")
def client(bot, house):
    settings = {"greeting": bot.greeting, "questionnaire": SUS, "staff_token": bistro.STAFF_TOKEN}
    with TestClient(create_app(bot, house, limited=False, **settings)) as client:
        yield client


@pytest.fixture(autouse=True)
def theirs(project, house, client, tmp_path, monkeypatch):
    house.system = None
    for booking in confirmed(client):
        client.delete(f"/api/staff/bookings/{booking['reference']}", headers=STAFF)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr("actions.__path__", [str(project / "actions")])  # This process has the checkout's `actions`.
    monkeypatch.setattr(sending, "FIRST_WAIT_SECONDS", 0)
    house.system, theirs = load_booking_system(project), Theirs(tmp_path)
    house.system.seconds = 60  # However busy the machine is.
    example = sys.modules.pop("actions.my_system")
    for method in ("availability", "create", "change", "cancel"):
        theirs.watch(example.MySystem, method, monkeypatch)
    yield theirs
    assert waiting(house) == []


@pytest.fixture
def guest(client):
    return Guest(client)


@pytest.fixture
def staff(client):
    return Staff(client)


def waiting(house):
    with house.database.read() as connection:
        return unsettled(house.book(connection))


def upkeep(house):
    said = []
    Upkeep(house, said.append).settle_the_unanswered()
    return said


def ours(client):
    return [(one["reference"], one["start"][8:].replace("T", " "), one["party_size"]) for one in confirmed(client)]


def test_a_guest_books_changes_and_cancels(guest, client, house, theirs):
    said = guest.say(WHOLE_REQUEST, "yes, go ahead")
    [(reference, start, party_size)] = theirs.rows
    assert reference in said and "earlier yes" not in said
    assert (start, party_size) == ("04 19:00", 2) and ours(client) == theirs.rows
    [request], friday = theirs.asked("create"), datetime(2027, 6, 4, 19, tzinfo=house.restaurant.timezone)
    terms = {"name": "Ada Nwosu", "phone": "+447700900801", "party_size": 2, "reference": reference}
    assert replace(request, operation="") == BookingRequest(
        start=friday, end=friday.replace(hour=20, minute=30), **terms
    )

    guest.say("Can you move my booking to 8pm?", "yes")
    assert ours(client) == theirs.rows == [(reference, "04 20:00", 2)]
    assert theirs.asked("availability")[-1][0].reference == reference

    guest.say("Please cancel my booking", "yes")
    assert ours(client) == theirs.rows == []
    assert logged(house, guest)[0] == [(kind, "completed") for kind in ("booking", "change", "cancellation")]


def test_an_action_server_finds_it_too(project, tmp_path, monkeypatch):
    for file in ("endpoints.yml", bistro.FILE.name):
        shutil.copy(project / file, tmp_path)
    monkeypatch.setenv("MAITRE_RESTAURANT", bistro.FILE.name)
    monkeypatch.setattr(Upkeep, "start", lambda _: None)
    served = current._house_from_environment.__wrapped__()
    assert served.system.run("seats", lambda system: system.seats, 60) == 30
    sys.modules.pop("actions.my_system")


def test_a_private_link_cancels_there_too(guest, client, theirs):
    guest.say(WHOLE_REQUEST, "yes")
    [link] = [message["card"]["link"] for message in guest.reply["messages"] if "card" in message]
    Guest(client, link=link.rpartition("/")[2]).say("Please cancel my booking", "yes")
    assert len(theirs.asked("cancel")) == 1 and ours(client) == theirs.rows == []


def test_the_staff_add_change_and_cancel(staff, client, theirs):
    by_page, by_api = staff.adds(), staff_books(client, start="2027-06-05T12:00").json()["reference"]
    assert staff.save(by_page, party_size="4").status_code == 200
    assert ours(client) == theirs.rows == [(by_page, "04 19:00", 4), (by_api, "05 12:00", 8)]

    theirs.calls.clear()
    assert staff.save(by_page, party_size="4", tables="8-1").status_code == 200
    assert staff.post(f"/bookings/{by_page}/arrival", arrival="seated").status_code == 200
    assert staff.booking(by_page)["tables"] == ["8-1"] and not theirs.calls

    staff.post(f"/bookings/{by_page}/cancel")
    assert client.delete(f"/api/staff/bookings/{by_api}", headers=STAFF).json()["status"] == "cancelled"
    assert ours(client) == theirs.rows == []


def test_offers_are_the_systems(guest, theirs):
    theirs.fill("2027-06-04T19:30", "2027-06-04T20:00")
    said = guest.say(WHOLE_REQUEST)
    assert guest.expects == "time" and "6 pm" in said and "8 pm" in said and "6:30" not in said
    assert len(theirs.calls) == 1


def test_other_days_and_the_month_take_one_call_each(guest, client, theirs):
    theirs.fill("2027-06-04T00:00", "2027-06-06T00:00")
    said = guest.say(WHOLE_REQUEST)
    assert "Sunday 6 June" in said and "Saturday" not in said and len(theirs.calls) == 2
    days = client.get(f"{guest.url}/days", headers=guest.headers).json()["days"]
    assert [day["free"] for day in days[:7]] == [False, True, True, False, False, True, False]
    assert len(theirs.calls) == 3


def test_the_system_may_seat_more_than_the_file_has_tables_for(guest, staff, client, theirs):
    references = [staff_books(client).json()["reference"] for _ in range(2)]
    guest.say(WHOLE_REQUEST.replace("for 2", "for 8"), "yes")
    assert [one["tables"] for one in confirmed(client)] == [["8-1"], [], []] and len(theirs.rows) == 3
    for arrival in ("no_show", "expected"):
        assert staff.post(f"/bookings/{references[1]}/arrival", arrival=arrival).status_code == 200


def test_the_staff_cannot_overrule_it(staff, client, theirs):
    theirs.fill("2027-06-04T18:00", "2027-06-04T21:00")
    refused, page = staff_books(client, overrule=True), staff.save()
    assert refused.status_code == page.status_code == 409
    assert "The booking system has no table for 8 at 7 pm" in refused.json()["detail"]
    assert "Free that day: 12 pm, " in words(page) and "Overrule" not in words(page)
    assert staff.save(time="21:00", operation=hidden(page, "operation")).status_code == 200
    assert len({request.operation for request in theirs.asked("create")}) == 3 and len(ours(client)) == 1


def test_a_time_refused_at_the_last_is_not_offered_again(guest, client, house, theirs):
    theirs.faults["create"] = no_table
    assert "went just a moment ago" in guest.say(WHOLE_REQUEST, "yes")
    assert guest.expects == "time" and ours(client) == []
    assert logged(house, guest)[0] == [("booking", "refused")]


def test_a_refused_change_leaves_the_booking(guest, client, theirs):
    guest.say(WHOLE_REQUEST, "yes", "Can you move my booking to 8pm?")
    before, theirs.faults["change"] = theirs.rows, no_table
    assert "nothing has changed" in guest.say("yes")
    assert ours(client) == theirs.rows == before


def test_an_earlier_booking_reaches_it_when_it_is_changed(staff, client, house, theirs):
    system, house.system = house.system, None
    moved, cancelled = staff.adds(), staff.adds()
    house.system = system
    staff.save(moved, time="20:00")
    staff.post(f"/bookings/{cancelled}/cancel")
    assert ours(client) == theirs.rows == [(moved, "04 20:00", 2)]


def test_another_book_never_reaches_it(bot, house, theirs):
    with house.database.write() as connection:
        ConversationLog(connection, "tried").start("trial", origin="scripted", book_id="trial")
    for text in (WHOLE_REQUEST, "yes"):
        asyncio.run(bot.reply("tried", text))
    with house.reading("tried") as visit:
        assert len(visit.diary.standing()) == 1 and theirs.calls == []


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(down, "the diary is away"), (lambda go: ["19:00"], "a list of str")],
    ids=["down", "nonsense"],
)
def test_without_availability_nothing_is_offered(guest, client, theirs, caplog, fault, cause):
    theirs.faults["availability"] = fault
    assert NOT_BOOKED in guest.say(WHOLE_REQUEST) and cause in caplog.text
    assert client.get(f"{guest.url}/days", headers=guest.headers).status_code == 503
    assert "six bays" in guest.say("Is there parking?")
    theirs.faults.clear()
    guest.say(WHOLE_REQUEST, "yes")
    assert len(theirs.rows) == 1


@pytest.mark.parametrize("fault", [down, answer_lost, lambda go: False], ids=["down", "answer lost", "nonsense"])
def test_an_unanswered_booking_is_neither_denied_nor_made_twice(guest, client, theirs, fault):
    theirs.faults["create"] = fault
    assert UNKNOWN in guest.say(WHOLE_REQUEST, "yes") and ours(client) == []
    assert UNKNOWN in guest.say("No, make it 8pm")
    theirs.faults.clear()
    said = guest.say("No, make it 8pm")
    [(reference, start, _)] = theirs.rows
    assert reference in said and "earlier yes" in said and start == "04 19:00" and ours(client) == theirs.rows
    assert len(theirs.asked("create")) == 3 and len(set(theirs.asked("create"))) == 1


def test_it_is_settled_though_the_guest_has_gone(guest, staff, client, house, theirs):
    theirs.faults["create"] = answer_lost
    guest.say(WHOLE_REQUEST, "yes")
    assert upkeep(house) == [] and "has yet to answer for 1 booking" in staff.reads("")
    assert "Booking: Ada Nwosu" in (page := staff.reads("/setup")) and "raised ConnectionResetError in create" in page
    theirs.faults.clear()
    assert upkeep(house) == [f"The booking system has now taken a booking, {theirs.rows[0][0]}."]
    assert ours(client) == theirs.rows and logged(house, guest)[0] == [("booking", "completed")]
    assert "has yet to answer" not in staff.reads("")


def test_a_crash_after_their_write_loses_nothing(guest, client, house, theirs, monkeypatch):
    guest.say(WHOLE_REQUEST)
    with monkeypatch.context() as patch:
        patch.setattr(sending, "_enter", lambda *_: 1 / 0)
        assert UNKNOWN in guest.say("yes")
    assert len(theirs.rows) == 1 and ours(client) == []
    assert upkeep(house) == []  # For all that it knows, another process is still waiting for the answer.
    assert theirs.rows[0][0] in guest.say("yes")
    assert ours(client) == theirs.rows and len(theirs.rows) == 1


def test_an_unanswered_change_comes_before_any_other_write(guest, staff, client, theirs):
    guest.say(WHOLE_REQUEST, "yes", "Can you move my booking to 8pm?")
    [(reference, *_)], theirs.faults["change"] = theirs.rows, answer_lost
    assert UNKNOWN in guest.say("yes")
    assert staff.post(f"/bookings/{reference}/cancel").status_code == 504 and not theirs.asked("cancel")
    theirs.faults.clear()
    page = staff.save(reference, party_size="4")
    assert page.status_code == 409 and "changed since you opened it" in words(page)
    assert ours(client) == theirs.rows == [(reference, "04 20:00", 2)]


def test_the_staffs_form_keeps_what_was_typed_and_books_once(staff, client, theirs):
    theirs.faults["create"] = answer_lost
    page = staff.save(notes="By the window")
    assert page.status_code == 504 and "may or may not be in it" in words(page) and "By the window" in page.text
    theirs.faults.clear()
    assert staff.save(notes="By the window", operation=hidden(page, "operation")).status_code == 200
    assert ours(client) == theirs.rows and len(theirs.rows) == 1


def test_the_staff_can_stop_a_write(guest, staff, client, theirs):
    guest.say(WHOLE_REQUEST, "yes", "Please cancel my booking")
    theirs.faults["cancel"] = down
    assert UNKNOWN in guest.say("yes")
    page = client.get("/staff/setup")
    staff.post("/unsettled/stop", reference=hidden(page, "reference"), key=hidden(page, "key"))
    guest.say("no")
    assert ours(client) == theirs.rows != [] and len(theirs.asked("cancel")) == 1


def test_a_call_holds_up_neither_the_database_nor_other_guests(guest, client, house, theirs):
    def meanwhile(go):
        with house.database.write():
            pass
        said.append(Guest(client).say("Is there parking?"))
        return go()

    said, theirs.faults = [], dict.fromkeys(("availability", "create"), meanwhile)
    guest.say(WHOLE_REQUEST, "yes")
    assert len(theirs.rows) == 1 and len(said) == len(theirs.calls) and all("six bays" in one for one in said)


def test_a_slow_write_is_found_later_and_others_are_not_sent(guest, client, house, theirs):
    def slow(go):
        release.wait(60)
        return go()

    def hurried(go):
        house.system.seconds = 0.5
        return go()

    guest.say(WHOLE_REQUEST)
    release, theirs.faults = threading.Event(), {"availability": hurried, "create": slow}
    assert UNKNOWN in guest.say("yes")
    house.system.seconds = 0.001
    refused = staff_books(client)
    assert refused.status_code == 503 and "Nothing was saved" in refused.json()["detail"]
    house.system.seconds = 60
    release.set()
    said = guest.say("yes")
    assert ours(client) == theirs.rows and len(theirs.rows) == 1 and theirs.rows[0][0] in said
