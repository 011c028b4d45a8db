import gzip
import json

import pytest

from evaluation.acts.reading import read_acts
from evaluation.errors import InputError
from tests.shared import shared

ROWS = [
    {"requested": ["first_name", "last_name"], "spans": [{"slot": "first_name"}, {"slot": "last_name"}]},
    {"text": "four at 8", "requested": ["people"], "spans": [{"slot": "people"}, {"slot": "time"}]},
    {"text": "hello", "requested": [], "spans": []},
]  # fmt: skip
READ = [("name", {"inform:name"}), ("party_size", {"inform:party_size", "inform:time"}), (None, set())]


def lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def said(corpus):
    return [(turn.asked, set(turn.acts)) for turn in corpus.turns]


@pytest.mark.parametrize(
    "content",
    [
        lines(ROWS),
        "\ufeff" + lines(ROWS).replace("\n", "\r\n\r\n"),
        lines(ROWS).encode("utf-16"),
        gzip.compress(lines(ROWS).encode(), mtime=0),
        json.dumps(ROWS, indent=2),
        "\n".join(json.dumps(row, indent=2) for row in ROWS),
    ],
    ids=["plain", "windows", "utf-16", "gzip", "a list", "indented"],
)
def test_spans_become_informs_under_our_names(write, content):
    assert said(read_acts(str(write(content, "turns.jsonl")))) == READ


def test_acts_are_read_however_they_are_spelt(write):
    rows = [
        {"dialogue_id": 0, "requested": "Party Size", "acts": ["Inform: people", "ｇive up."], "origin": "Human"},
        {"dialogue_id": 0, "requested": None, "acts": "greet, request:booking", "origin": "human"},
    ]
    corpus = read_acts(str(write(lines(rows), "turns.jsonl")))
    assert said(corpus) == [("party_size", {"inform:party_size", "give_up"}), (None, {"greet", "request:booking"})]
    assert ({turn.dialogue for turn in corpus.turns}, corpus.origin, corpus.notes) == ({"0"}, "human", ())


def test_answers_to_several_questions_and_simulated_turns_are_left_out_and_counted(write):
    more = [{"requested": ["date", "time"], "acts": []}, {"requested": [], "acts": ["greet"], "origin": "simulated"}]
    corpus = read_acts(str(write(lines(ROWS + more), "turns.jsonl")))
    assert said(corpus) == READ
    assert "1 turns of simulated origin" in corpus.notes[0]
    assert "1 of people's turns, which answer a question about several slots" in corpus.notes[1]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lines(ROWS) + '{"requested": [', "line 4: this is not JSON"),
        (lines([*ROWS, 7]), "line 4: this is not a turn"),
        (lines([{"text": "hi", "requested": []}]), 'line 1: there are no "acts" or "spans"'),
        (lines([{"acts": ["greet"]}]), 'no turn has "requested"'),
        (lines([{"requested": 3, "acts": []}]), '"requested" is not a list of names'),
        (lines([{"requested": [], "acts": [{"act": "greet"}]}]), '"acts" is not a list of names'),
        (lines([{"requested": [], "spans": ["date"]}]), '"spans" is not a list in which each has a "slot"'),
        (lines([{"requested": [], "acts": [], "origin": "robot"}]), '"robot" is not an origin'),
        (lines([{"requested": [], "acts": [], "origin": "scripted"}]), "every turn is scripted"),
        ("Dear diary", "Or give labelled turns"),
        ("dialogue_id,speaker,text\n1,user,hi\n", "doesn't show which slots were asked for"),
    ],
)
def test_a_bad_file_is_refused_with_its_place(write, content, message):
    with pytest.raises(InputError, match=message):
        read_acts(str(write(content, "turns.jsonl")))


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(InputError, match="absent"):
        read_acts(str(tmp_path / "absent.jsonl"))


def tracker(*exchanges):
    events = [{"event": "active_loop", "name": "form"}]
    for text, slots in exchanges:
        events.append({"event": "user", "text": text})
        events += [{"event": "slot", "name": name, "value": value} for name, value in slots.items()]
        events.append({"event": "bot", "text": "And?"})
    return {"sender_id": "a1", "events": [{**event, "timestamp": 1e9 + 5 * i} for i, event in enumerate(events)]}


def test_a_rasa_log_gives_the_slot_requested_and_the_slots_newly_filled(write):
    logged = tracker(
        ("a table for 2", {"num_people": 2, "mood": "good", "requested_slot": "date"}),
        ("hmm", {"num_people": 2, "date": None, "requested_slot": "date"}),
        ("friday, and we are 3", {"num_people": 3, "date": "friday", "requested_slot": None}),
        ("thanks", {}),
    )
    corpus = read_acts(str(write(lines([logged]), "trackers.jsonl")))
    assert said(corpus) == [
        (None, {"inform:party_size"}),
        ("date", set()),
        ("date", {"inform:party_size", "inform:date"}),
        (None, set()),
    ]
    assert corpus.origin == "unstated"


def test_a_table_gives_its_attributes_and_only_peoples_dialogues(write):
    table = (
        "dialogue_id,speaker,text,attributes,origin\n"
        "1,system,When?,date,human\n1,user,Friday at 8,date time,human\n"
        "2,system,When?,date,simulated\n2,user,Friday,date,simulated\n"
    )
    corpus = read_acts(str(write(table)))
    assert said(corpus) == [("date", {"inform:date", "inform:time"})]
    assert corpus.notes == ("Left out: 1 dialogues of simulated origin.",)


def test_a_home_of_simulated_and_scripted_chats_is_refused(home):
    home.chat("hello", origin="simulated")
    home.chat("hello", origin="scripted")
    with pytest.raises(InputError, match="so none is a person's"):
        read_acts(str(home.path))


def test_restaurants_8k():
    corpus = read_acts(str(shared("data/nlu/restaurant8k/train_sample.jsonl")))
    asked = [turn.asked for turn in corpus.turns]
    assert [asked.count(slot) for slot in (None, "date", "party_size", "time", "name")] == [1158, 87, 86, 72, 69]
    assert "28 of people's turns" in corpus.notes[0]


def test_values_that_maitre_fetches_from_the_book_are_not_the_guests(write):
    booking = {"party_size": 2, "date": "2027-03-12", "name": "Ann Lee", "phone": "+447700900123"}
    logged = tracker(("it's under 07700 900123", {**booking, "progress": {"standing": booking}}))
    assert said(read_acts(str(write(lines([logged]), "trackers.jsonl")))) == [(None, {"inform:phone"})]
