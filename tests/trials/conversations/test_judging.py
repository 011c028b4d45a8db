from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from maitre.trials.conversations.finding import find_scripts
from maitre.trials.conversations.judging import judge
from maitre.trials.conversations.turn import Row, Turn, slots_after

START = datetime(2027, 6, 4, 19, tzinfo=ZoneInfo("Europe/London"))
ROW = Row("CD3FH4", "Ann", "+447700900123", "07700 900123", 2, START, "confirmed", "")
TURN = Turn(
    messages=[{"text": "Booked.\nIt is  CD3FH4, for $cash"}, {"custom": {"a": ["Map"]}, "buttons": [{"title": "OK"}]}],
    events=[
        {"event": "user", "parse_data": {"intent": {"name": "affirm"}}},
        {"event": "action", "name": "action_book"},
        {"event": "bot", "metadata": {"utter_action": "utter_booked"}},
    ],
    called=["validate_form"],
    slots={"size": 2, "price": 2.5, "sure": True, "PIN": "0117", "notes": ["a"], "more": {"n": 1}, "word": "null"},
    expects="name",
    book=[ROW],
)


@pytest.fixture
def holds(written):
    def check(assertions, turn=TURN):
        (script,) = find_scripts(written(f"tests: [{{name: a, steps: [{{say: hi, {assertions}}}]}}]"), print)
        remembered = {}
        return all(judge(check, turn, remembered) is None for check in script.checks())

    return check


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("text: booked. it is cd3", "text: cancelled"),
        ("text: [Map, $$cash]", "text: [Cancel]"),
        ("matches: 'is +CD'", "matches: 'is +cd'"),
        ("buttons: [OK]", "buttons: [Cancel]"),
        ("intent: affirm", "intent: deny"),
        ("response: utter_booked", "response: utter_book"),
        ("action: [action_book, validate_form]", "action: action_cancel"),
        ("expects: name", "expects: null"),
        ("slots: {size: 2.0}", "slots: {size: 2.5}"),
        ("slots: {price: 2.50}", "slots: {price: two}"),
        ("slots: {sure: True}", "slots: {sure: 1}"),
        ("slots: {PIN: 0117}", "slots: {PIN: 117}"),
        ("slots: {notes: [a]}", "slots: {notes: a}"),
        ("slots: {more: {n: 1}}", "slots: {more: {}}"),
        ("slots: {word: 'null', unset: null}", "slots: {word: null}"),
    ],
)
def test_each_assertion_and_its_absence(holds, true, false):
    assert holds(true) and holds(f"not: {{{false}}}")
    assert not holds(false) and not holds(f"not: {{{true}}}")


@pytest.mark.parametrize(
    ("book", "expected"),
    [
        ("[{name: Ann, party_size: 2, start: '2027-06-04 19:00', notes: null}]", True),
        ("[{phone: 07700-900123, start: '2027-06-04T18:00Z'}]", True),
        ("[{phone: +44 7700 900123}]", True),
        ("[{phone: 900123}]", False),
        ("[{party_size: 3}]", False),
        ("[{start: '2027-06-04T19:00Z'}]", False),
        ("[{status: cancelled}]", False),
        ("[{name: Ann}, {name: Ann}]", False),
        ("[]", False),
        ("unchanged", False),
    ],
)
def test_the_book(holds, book, expected):
    assert holds(f"book: {book}") is expected


def test_a_row_is_confirmed_unless_it_says_otherwise(holds):
    assert not holds("book: [{name: Ann}]", replace(TURN, book=[replace(ROW, status="cancelled")]))


def test_a_capture_serves_its_own_step(holds):
    assert holds(r"book: [{reference: $code}], matches: 'is +(?P<code>\w+)'")
    assert not holds(r"book: [{reference: $code}], matches: '(?P<code>\w+)'")


@pytest.mark.parametrize(("last", "size"), [("bot", 3), ("rewind", 2), ("undo", 2), ("restart", 1), ("reset_slots", 1)])
def test_slots_follow_rasas_replay(last, size):
    def turn(value):
        kinds = [{"event": kind} for kind in ("action", "user", "action")]
        return [*kinds, {"event": "slot", "name": "size", "value": value}]

    assert slots_after([*turn(2), *turn(3), {"event": last}], {"size": 1}) == {"size": size}
