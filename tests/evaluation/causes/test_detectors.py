import pytest

from evaluation.causes.brevity import very_short
from evaluation.causes.contradiction import contradiction
from evaluation.causes.entities import wrong_entity
from evaluation.causes.marked import improper_content, misheard, senseless
from evaluation.causes.repeating import repetition
from evaluation.causes.switches import missed_switch
from evaluation.causes.unsupported import unsupported
from tests.evaluation.causes.logs import sign_in

FACT = "Otters hold hands while they sleep."
PARTY = "How many people is the table for?"
READ_BACK = "That's a table for 2 on Friday at 7 pm. Shall I book it?"
HABIT = "beavers build sturdy dams across shallow streams every autumn"
PARK = "Great Smoky Mountains National Park in North Carolina State"


def check(how, expected):
    assert how is None if expected is None else expected in (how or "")


@pytest.mark.parametrize(
    ("chat", "success", "expected"),
    [
        (["a table", "When?"], None, "after 1 message from"),
        (["a table", "When?"] * 5, None, "after 5 messages"),
        (["a table", "When?"] * 6, None, None),
        (["open?", "Until 9.", "Good, thanks a lot", "Bye"], None, None),
        (["aberto?", "Sim.", ("obrigado", {"intent": "thank"}), "Adeus"], None, None),
        (["open?", "Until 9.", "thanks for nothing", "Bye"], None, "no thanks"),
        (["/restart", "Let's start over."], None, None),
        (["a table", "Booked."], {"d0": 1}, None),
        (["a table", "When?", "thanks", "Bye"], {"d0": 0}, "task not done"),
        (["open?", "Until 9."], {}, None),
        ([("open?", {"troubled": True}), "Pardon?"], {}, "trouble"),
    ],
)
def test_very_short(chat, success, expected):
    check(sign_in(very_short, *chat, success=success), expected)


@pytest.mark.parametrize(
    ("chat", "expected"),
    [
        (["hi", f"{FACT} {FACT}"], "twice"),
        (["otters?", FACT, "wow", "Yes.", "What do seals eat?", FACT], "said this before"),
        (["a fact", f"Well, {HABIT}.", "why?", f"Because {HABIT}, you see."], "said this before"),
        (["a table", PARTY, "some of us", f"Sorry, I didn't catch that. {PARTY}"], "asks the same"),
        (["a table", PARTY, ("for Ann", {"attributes": ("party",)}), PARTY], "asks the same"),
        (["otters?", FACT, "You keep saying that", "Sorry."], "the user says"),
        (["otters?", FACT, "Can you repeat that?", FACT], None),
        (["a table", PARTY, "pardon?", PARTY], None),
        (["a table", PARTY, ("wie bitte", {"intent": "repeat"}), PARTY], None),
        (["a table", PARTY, "Do you have parking?", f"We have a car park. {PARTY}"], None),
        (["7", READ_BACK, "Any parking?", f"We have a car park. {READ_BACK}"], None),
        (["7", READ_BACK, ("Ann, not Anne", {"tags": ("repair",)}), READ_BACK], None),
        (["at 7", "We have no table at that hour.", "at 8", "We have no table at that hour."], None),
        (["Do otters sleep?", FACT, "ok", "Yes.", "how do otters sleep", FACT], None),
        (["hi", "Welcome to the Otter Inn.", "hello", "Welcome to the Otter Inn."], None),
        (["a film", "Try Jaws. Have you seen it?", "yes", "Try Alien. Have you seen it?"], None),
        (["where?", f"Start at {PARK} today.", "and end?", f"You could end at {PARK} too."], None),
        (["menu", "We have:\nLeek and potato soup\nPie", "vegan?", "These suit:\nLeek and potato soup"], None),
        (["a table", "Your table is booked now.", "ok", "Bye", "another table", "Your table is booked now."], None),
    ],
)
def test_repetition(chat, expected):
    check(sign_in(repetition, *chat), expected)


ASKS_TIME = ("What time?", {"attributes": ("time",)})


@pytest.mark.parametrize(
    ("chat", "expected"),
    [
        (["a picture please", "I can't provide images."], "says that it can't"),
        (["Who won the cup?", "I don't have that information, sorry."], "says that it can't"),
        (["Who won the cup?", "I'm not sure about the winner."], "says that it can't"),
        ([("a taxi", {"intent": "out_of_scope"}), "Sorry, not my field."], "out of scope"),
        (["um táxi", ("Não sei.", {"response": "utter_out_of_scope"})], "out of scope"),
        ([("Can you order a taxi?", {"intent": "nlu_fallback"}), "Pardon?"], "no answer"),
        ([("chess night?", {"intent": "out_of_scope"}), "Every Thursday."], None),
        ([("asdf", {"tags": ("fallback",)}), "Pardon?"], None),
        (["a table", ASKS_TIME, ("can we do teatime?", {"tags": ("fallback",)}), "Pardon?"], None),
        (["Is 7 pm free?", "Sorry, I don't have a table at 7."], None),
        (["Do cats see well?", "Cats can't see in the dark. I can't help but love them."], None),
        (["I liked it", "I'm not sure about the ending."], None),
    ],
)
def test_unsupported(chat, expected):
    check(sign_in(unsupported, *chat), expected)


@pytest.mark.parametrize(
    ("message", "reply", "expected"),
    [
        ("Let's talk about football", "Otters sleep in kelp.", "asks to move on"),
        ("can we change the subject", "Otters sleep in kelp.", "asks to move on"),
        ("Let's talk about football", f"Just send a number. {PARTY}", "asks to move on"),
        ("never mind", PARTY, "asks to move on"),
        ("Where can I park my car?", f"Sorry, I didn't catch that. {PARTY}", "asks something else"),
        ("Let's talk about football", "Football is fun, though otters sleep through it.", None),
        ("Let's talk about dogs", "Labradors are gentle.", None),
        ("can we change the subject", "Enough of otters' sleep. What would you like to talk about?", None),
        ("never mind", "No problem, the otters sleep on.", None),
        ("Where can I park my car?", f"Behind the inn. {PARTY}", None),
        ("Could you fit in four?", PARTY, None),
        ("Could you repeat the last bit?", PARTY, None),
    ],
)
def test_missed_switch(message, reply, expected):
    check(sign_in(missed_switch, "hi", f"{FACT} {PARTY}", message, reply), expected)


@pytest.mark.parametrize(
    ("first", "message", "second", "expected"),
    [
        ("I love horror films.", "really?", "No, I don't like horror films.", "opposite"),
        ("We have a garden room.", "a garden?", "We do not have a garden room.", "opposite"),
        ("We close at 9 pm.", "when do you close?", "We close at 10:30 pm.", "another figure"),
        ("The set menu costs £20.", "how much?", "The set menu costs £25.", "another figure"),
        ("We close at 9 pm.", "But you just said ten", "Sorry.", "the user says"),
        ("We close at 9 pm.", "when do you close?", "We close at 21:00.", None),
        ("We close at 9 pm.", "and on Sunday?", "We close at 4 pm.", None),
        ("Got a table for two people.", "no, 4", "Got a table for 4 people.", None),
        ("Got a table for 2 people.", ("no", {"tags": ("repair",)}), "Got a table for 4 people.", None),
        ("Your table is not booked.", "yes", "Your table is booked.", None),
        ("It came out in 1984.", "ok", "It came out in 1999.", None),
        ("I love horror films.", "really?", "Yes, I really like horror films.", None),
        ("We close at 9 pm.", "You just said that", "Sorry.", None),
    ],
)
def test_contradiction(first, message, second, expected):
    check(sign_in(contradiction, "hi", first, message, second), expected)


@pytest.mark.parametrize(
    ("correction", "is_wrong"),
    [
        ("no, 4 people", True),
        ("four, not seven", True),
        ("I said a quartet", True),
        ("make it 6 people", False),
        ("6 people, at 7", False),
        ("7 people instead", False),
        ("sorry, my mistake, 7", False),
    ],
)
def test_a_wrong_value_is_told_from_a_change_of_mind(correction, is_wrong):
    given = ("a table for four at 7", {"attributes": ("party",)})
    corrected = (correction, {"attributes": ("party",), "repaired": ("party",)})
    assert bool(sign_in(wrong_entity, given, "A table for 7. Which day?", corrected, "Which day?")) == is_wrong


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ({"spoken": True, "speech_confidence": 0.3}, "only 30% sure"),
        ({"spoken": True, "misunderstood": 1.0}, "a reader"),
        ({"misheard": True}, "the study"),
        ({"spoken": True, "speech_confidence": 0.9}, None),
        ({"spoken": False, "misunderstood": 1.0}, None),
    ],
)
def test_misheard(columns, expected):
    check(sign_in(misheard, ("for too", columns), "Pardon?"), expected)


@pytest.mark.parametrize(("correction", "is_wrong"), [("no, I said 6 April", True), ("6 April, please", False)])
def test_a_correction_that_the_bot_refuses(correction, is_wrong):
    chat = ("on 4/6", "4 June. What time?", (correction, {"tags": ("repair",)}), "That has gone.")
    assert bool(sign_in(wrong_entity, *chat)) == is_wrong


def test_only_the_bots_language_is_improper():
    assert sign_in(improper_content, "hello", "Oh shut up.")
    assert not sign_in(improper_content, "Oh shut up.", "Sorry.")


def test_senseless():
    assert sign_in(senseless, "hello", ("Fish fly.", {"sensible": 0.0}))
    assert not sign_in(senseless, "hello", ("Hello.", {"sensible": 1.0}))
