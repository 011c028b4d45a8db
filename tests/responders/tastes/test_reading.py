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


@pytest.mark.parametrize(
    ("just_said", "text", "stated"),
    [
        ("allergy: eggs*", "oh, and kiwi as well", "allergy: kiwi*"),
        ("allergy: eggs*", "and the hake?", ""),
        ("liked: pasta", "and anything with apple in", "liked: apples"),
        ("rejected: wine", "same goes for beer", "rejected: beer"),
        ("rejected: wine", "Does that go for beer too?", ""),
        ("liked: pasta", "and the hake, is it fresh?", ""),
        ("allergy: nuts", "and the hake please", ""),
        ("liked: fish", "well not mackerel, too oily", "rejected: mackerel"),
        ("liked: fish", "except mussels", "rejected: mussels"),
        ("rejected: fish", "apart from salmon and cod", "liked: salmon; liked: cod"),
        ("allergy: nuts", "except almonds", ""),
        ("rejected: squash", "wait I meant celeriac, squash is lovely", "rejected: celeriac; liked: squash"),
        ("rejected: squash", "sorry I meant celeriac", "neutral: squash; rejected: celeriac"),
        ("liked: meat", "actually im cutting down on it", "rejected: meat"),
        ("liked: lamb", "actually no, I've gone off it", "rejected: lamb"),
        ("liked: almonds", "but I'm allergic to them", "allergy: almonds"),
        ("liked: meat", "I don't like it", "rejected: Pork belly with quince"),
        ("liked: meat", "actually I don't fancy it", "rejected: Pork belly with quince"),
        ("diet: vegan", "sorry no thats my daughter", "no diet: vegan; diet: vegan*"),
        ("liked: hake", "sorry that's my wife, not me", "neutral: hake; liked: hake*"),
        ("diet: vegan", "sorry I meant vegetarian", "no diet: vegan; diet: vegetarian"),
        ("diet: vegetarian", "actually i do eat fish now and again", "diet: pescatarian; neutral: fish"),
        ("diet: vegetarian", "except fish", "diet: pescatarian; neutral: fish"),
        ("diet: vegetarian*", "I eat fish", "neutral: fish"),
        ("allergy: gluten", "sorry, mistake, it's nuts I'm allergic to", "no allergy: gluten; allergy: nuts"),
        ("allergy: nuts", "actually it's sesame", "allergy: sesame"),
        ("diet: vegan", "no I meant vegetarian", "no diet: vegan; diet: vegetarian"),
        ("allergy: nuts", "not nuts, sesame", "no allergy: nuts; allergy: sesame"),
        ("allergy: nuts", "it's not a nut allergy, it's sesame", "no allergy: nuts; allergy: sesame"),
        ("allergy: nuts", "I'm not actually allergic", "no allergy: nuts"),
        ("allergy: nuts", "I'm not allergic, I just don't like them", "no allergy: nuts; rejected: nuts"),
        ("allergy: gluten", "I'm not actually allergic", "no allergy: gluten; diet: gluten-free"),
        ("allergy: nuts", "I'm not actually allergic, just intolerant", ""),
        ("allergy: nuts", "what if I'm not allergic?", ""),
        ("allergy: nuts*", "I'm not allergic", ""),
        ("allergy: nuts", "sorry, I'm allergic to eggs", "allergy: eggs"),
        ("allergy: nuts", "my mistake, I'm also allergic to eggs", "allergy: eggs"),
        ("allergy: nuts", "I meant to say eggs too", "allergy: eggs"),
        ("allergy: nuts", "I meant to say I'm allergic to eggs", "allergy: eggs"),
        ("allergy: nuts", "no joking, I'm allergic to eggs", "allergy: eggs"),
        ("allergy: nuts", "last time they made a mistake and I'm allergic to eggs", "allergy: eggs"),
        ("allergy: seafood", "I meant prawns", "allergy: prawns"),
        ("allergy: nuts; allergy: eggs", "I meant sesame", "allergy: sesame"),
        ("allergy: nuts", "sorry I meant the risotto", ""),
        ("allergy: nuts", "it's my wife's birthday", ""),
    ],
)
def test_an_afterthought_adds_to_or_corrects_what_was_just_said(just_said, text, stated):
    assert read_statements(text, MENU, [PORK], just_said=statements(just_said)) == statements(stated)


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("What do you know about me?", Request("recall")),
        ("what did I say I like", Request("recall")),
        ("do you remember my allergy", Request("recall")),
        ("what did i just say i liked", Request("recall")),
        ("what was it i said i cant have", Request("recall")),
        ("so what have you got down for me", Request("recall")),
        ("what have you noted so far?", Request("recall")),
        ("what allergies did I mention", Request("recall")),
        ("you got that?", None),
        ("what have you got down for me on Friday", None),
        ("take the shellfish thing off", Request("forget", ("shellfish",))),
        ("drop the vegan bit", Request("forget", ("vegan",), sparing_allergies=True)),
        ("take the nut allergy off", Request("forget", ("nuts",))),
        ("don't take the nut allergy off my list", None),
        ("take the nut allergy off the booking", None),
        ("can you take the mussels off?", None),
        ("clear that and start fresh", Request("forget all")),
        ("get rid of my preferences", Request("forget all")),
        ("take that off the list", Request("forget latest")),
        ("hang on to that for next time", Request("keep")),
        ("note that down for next time", Request("keep")),
        ("don't keep a record of my allergies", Request("don't keep")),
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
    read_statements(text, MENU, just_said=statements("allergy: nuts"))
    assert all(one.topic and one.topic == tidied(one.topic) for one in read_statements(text, MENU, [PORK]))


@pytest.mark.parametrize(
    "unit",
    ["fish, ", "not really very ", "allergic to it ", "hospital egg. ", "forget that ", "for nut allergies ", "a"],
)
def test_a_hostile_message_is_read_quickly(unit):
    text = (unit * 1000)[:995] + " fish"
    read_statements(text, MENU), read_request(text, MENU)
    start = time.process_time()
    read_statements(text, MENU), read_request(text, MENU)
    assert time.process_time() - start < 0.25
