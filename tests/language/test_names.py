import pytest

from maitre.language.tagger import Example, NameTagger
from maitre.language.values import read_values


def readings(kind, text, asked, tagger):
    return [span.reading for span in read_values(text, asked, tagger) if span.kind == kind]


@pytest.mark.parametrize(
    ("text", "asked", "name"),
    [
        ("my name is April Showers", None, "April Showers"),
        ("under o'neill please", None, "O'Neill"),
        ("Zoë Adébáyọ̀ here", None, "Zoë Adébáyọ̀"),
        ("name: Monday Eze", None, "Monday Eze"),
        ("Rhodes, party of 4", None, "Rhodes"),
        ("4 | Friday | Ines Duarte | 07700 900802", None, "Ines Duarte"),
        ("Dear Bistro Nine, a table for 2.\nYours truly,\nEnid Marsh", None, "Enid Marsh"),
        ("name is Pat Quill numbr 07700 900802", None, "Pat Quill"),
        ("hi this is linh cao i was hoping you could fit us in on the terrace", None, "Linh Cao"),
        ("ruud van der berg", "name", "Ruud van der Berg"),
        ("Thu Tran", "name", "Thu Tran"),
        ("Billy Sunday", "name", "Billy Sunday"),
        ("Amy Down", "name", "Amy Down"),
        ("Amy Please", "name", "Amy"),
        ("You can hold it for Min Park", "name", "Min Park"),
        ("Is Rosa Conti. Tel 07700 900802. Prego", None, "Rosa Conti"),
        ("hiya pal Dev Rao here", None, "Dev Rao"),
        ("My Tran", "name", "My Tran"),
        ("mei see tan", "name", "Mei See Tan"),
        ("will", "name", "Will"),
        ("april", "name", "April"),
        ("WILL OKAFOR-HUGHES", "name", "Will Okafor-Hughes"),
        ("surname Takahashi, first name Ren", "name", "Ren Takahashi"),
        ("Lucy Grant. Sorry, Lucy Palmer", "name", "Lucy Palmer"),
        ("Hiya Bill Friday here", None, "Bill Friday"),
        ("王伟", "name", "王伟"),
    ],
)
def test_name(tagger, text, asked, name):
    assert readings("name", text, asked, tagger) == [name]
    assert readings("date", text.replace("| Friday ", ""), asked, tagger) == []


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("why do you need that?", "name"),
        ("make it Friday", "name"),
        ("Home 0113 496 0802", "phone"),
        ("I'm hungry", None),
        ("Guten Tag, we would like a table", None),
        ("is Marco still the manager?", "name"),
        ("a restaurant called Golden Lotus", None),
        ("coming from New Delhi, mobile's 07700 900802", None),
    ],
)
def test_no_name(tagger, text, asked):
    assert readings("name", text, asked, tagger) == []


def test_one_message_carries_all_five_values(tagger):
    text = "4 people 5/6 7:30pm Kim Lo 07700900802"
    assert [(span.kind, text[span.start : span.end]) for span in read_values(text, None, tagger)] == [
        ("party_size", "4"),
        ("date", "5/6"),
        ("time", "7:30pm"),
        ("name", "Kim Lo"),
        ("phone", "07700900802"),
    ]


def test_the_tagger_learns_from_the_words_around_a_name_without_an_encoder():
    examples = [Example("signed Ann Lee today", ((7, 14),)), Example("signed the form today"), Example("see you today")]
    lookups = {"given_name": ["Bo", "Cy", "Di"], "family_name": ["Fox", "Gill", "Hart"]}
    words = NameTagger.learn(examples * 20, lookups, None).tag("signed Zuri Quayle today")
    assert [word.chance > 0.5 for word in words] == [False, True, True, False]
    assert NameTagger.learn(examples[1:], lookups, None) is None
