import time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from maitre.responders.tastes.reading import Request, read_request, read_statements
from maitre.responders.tastes.statements import tidied
from tests.responders.tastes.menus import HAKE, MENU, PORK, statements

KINDS = YAML(typ="safe").load(Path(__file__).with_name("phrasings.yml"))
PHRASINGS = {text: stated for kind in KINDS.values() for text, stated in kind.items()}
WORDS = sorted({word for text in PHRASINGS for word in text.split()})


@pytest.mark.parametrize("text", PHRASINGS)
def test_what_a_message_states(text):
    assert read_statements(text, MENU) == statements(PHRASINGS[text])


@pytest.mark.parametrize(
    ("text", "in_view", "stated"),
    [
        ("I don't like that", [PORK], f"rejected: {PORK.name}"),
        ("not that one", [PORK], f"rejected: {PORK.name}"),
        ("love it", [PORK], f"liked: {PORK.name}"),
        ("I'm allergic to that", [HAKE], "allergy: hake; allergy: cider; allergy: mussels"),
        ("not the second one", [PORK, HAKE], f"rejected: {HAKE.name}"),
        ("I don't fancy either", [PORK, HAKE], f"rejected: {PORK.name}; rejected: {HAKE.name}"),
        ("I don't like that", [PORK, HAKE], ""),
        ("I don't like that", [], ""),
        ("is that good?", [PORK], ""),
        ("I can't do that", [PORK], ""),
        ("I love that you take dogs", [PORK], ""),
    ],
)
def test_a_pronoun_means_a_dish_in_view(text, in_view, stated):
    assert read_statements(text, MENU, in_view) == statements(stated)


def test_an_afterthought_adds_to_what_was_just_said():
    just_said = statements("allergy: eggs*")
    assert read_statements("oh, and kiwi as well", MENU, just_said=just_said) == statements("allergy: kiwi*")
    assert read_statements("and the hake?", MENU, just_said=just_said) == ()


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("What do you know about me?", Request("recall")),
        ("what did I say I like", Request("recall")),
        ("do you remember my allergy", Request("recall")),
        ("forget me", Request("forget all")),
        ("can you wipe my preferences", Request("forget all")),
        ("forget that", Request("forget latest")),
        ("scratch that, I love fish", Request("forget latest")),
        ("ignore what I just said", Request("forget latest")),
        ("forget that I like fish and pork", Request("forget", ("fish", "pork"), sparing_allergies=True)),
        ("forget I'm vegan", Request("forget", ("vegan",), sparing_allergies=True)),
        ("forget the nuts, I'm allergic", Request("forget", ("nuts",), sparing_allergies=True)),
        ("forget the nut allergy", Request("forget", ("nuts",))),
        ("forget that I'm allergic to annatto", Request("forget", ("annatto",))),
        ("forget my allergies", Request("forget", ("allergies",))),
        ("remember that for next time", Request("keep")),
        ("save my preferences", Request("keep")),
        ("don't save that", Request("don't keep")),
        ("will you remember this next time?", Request("will you keep")),
        ("don't forget my nut allergy", None),
        ("please don't forget that", None),
        ("did you forget me?", None),
        ("I forget everything these days", None),
        ("remember that I hate pork", None),
        ("forget the booking", None),
        ("do you remember my booking", None),
        ("what do you have for me", None),
        ("keep it", None),
    ],
)
def test_what_a_message_asks_of_the_memory(text, asked):
    assert read_request(text, MENU) == asked


@settings(max_examples=80, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=12).map(" ".join))
def test_any_text_is_read(text):
    read_request(text, MENU)
    assert all(one.topic and one.topic == tidied(one.topic) for one in read_statements(text, MENU, [PORK]))


@pytest.mark.parametrize(
    "unit", ["fish, ", "not really very ", "allergic to it ", "hospital egg. ", "forget that ", "a"]
)
def test_a_hostile_message_is_read_quickly(unit):
    text = (unit * 1000)[:995] + " fish"
    read_statements(text, MENU), read_request(text, MENU)
    start = time.process_time()
    read_statements(text, MENU), read_request(text, MENU)
    assert time.process_time() - start < 0.25
