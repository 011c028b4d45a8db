import csv

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluation.consistency.replies_file import read_replies
from evaluation.consistency.saving import replies_path, save_replies
from evaluation.consistency.systems import Said, System, tidied
from evaluation.errors import InputError

CLEAN = 'cafe_1,"Try Müller; it\'s near, too"\ncafe_2,"At ""9""\nor so"\ncafe_1,""\n'
REPLIES = (Said("cafe_1", 1, "Try Müller; it's near, too"), Said("cafe_2", 1, 'At "9"\nor so'), Said("cafe_1", 2, ""))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(',"', ';"'),
        "sep=;\n" + CLEAN.replace(',"', ';"'),
        CLEAN.replace(',"', '\t"'),
        CLEAN.replace(',"', ' , "').replace("cafe", "Cafe"),
        "id,reply\n" + CLEAN,
        "Our trial\n\nPrompt ID,Bot response\n" + CLEAN.replace("cafe_2", "Prompt ID,Bot response\n,\ncafe_2"),
        ",id,reply\n" + CLEAN.replace("cafe", "7,cafe"),
        'reply,id\n"Try Müller; it\'s near, too",cafe_1\n"At ""9""\nor so",cafe_2\n,cafe_1',
    ],
)
def test_files_as_people_save_them_read_like_the_clean_one(write, content):
    (system,) = read_replies(write(content, "Gemini.csv"))
    assert (system.name, system.replies) == ("Gemini", REPLIES)


def test_each_sheet_with_replies_is_a_system(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes", "none"])
    for name, verdict in (("Old", False), ("New", 1)):
        book.create_sheet(name).append(["cafe_1", 42, verdict])
    book.save(tmp_path / "bots.xlsx")
    assert {system.name: system.replies for system in read_replies(tmp_path / "bots.xlsx")} == {
        "Old": (Said("cafe_1", 1, "42", False),),
        "New": (Said("cafe_1", 1, "42", True),),
    }


def test_named_columns_give_systems_trials_and_verdicts(write):
    old, new = read_replies(write("bot,trial,id,success,reply\nold,2,a_1,no,x\nold,1,a_1,,y\nnew,1,a_1,1.0,z"))
    assert (old.name, old.replies) == ("old", (Said("a_1", 2, "x", False), Said("a_1", 1, "y")))
    assert (new.name, new.replies) == ("new", (Said("a_1", 1, "z", True),))


def test_what_goes_unread_is_said(write):
    assert '"judged" went unread' in read_replies(write("id,reply,judged\na_1,x,1"))[0].warnings[0]
    assert "line 1 has no prompt's id" in read_replies(write("a 1,x\na_2,y"))[0].warnings[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "there is no prompt's id"),
        ("a_1,Fine\na_2,Well, yes", "line 2: there are too many cells"),
        ("a_1,Well, perhaps", 'line 1: "perhaps" is not a verdict'),
        ("a_1,First line\nsecond line\na_2,x", 'line 2: "second line" is not a prompt\'s id'),
        ('a_1,"Open\na_2,"x"\na_3,"y"', "line 1: a quotation mark is never closed"),
        ("id,verdict\na_1,1", 'line 1: no column is called "reply"'),
        ("id,Old,New\na_1,x,y", 'line 1: no column is called "reply"'),
        ("x,a_1", "line 1: the id comes last"),
        ("id,trial,reply\na_1,1,x\na_1,1,y", "line 3: trial 1 of a_1 is given twice"),
        ("id,trial,reply\na_1,first,x", "line 2: .* is not a trial's number"),
        pytest.param("a_1,x\n" * 50_001, "over 50,000 rows", id="too long"),
    ],
)
def test_a_doubtful_file_is_refused(write, text, message):
    with pytest.raises(InputError, match=message):
        read_replies(write(text))


@settings(max_examples=100, deadline=None, database=None)
@given(st.lists(st.text("'\"=-@,;|\t\r\n\0\x1a\ufeff é") | st.sampled_from(["b_1", "x;b_1", "id"]), min_size=1))
def test_any_saved_reply_comes_back_the_same_and_is_no_formula(tmp_path_factory, texts):
    out = tmp_path_factory.mktemp("out")
    replies = tuple(Said("a_1", trial, tidied(text)) for trial, text in enumerate(texts, 1))
    save_replies(System("bot", "", replies), [], out)
    assert read_replies(replies_path(out, "bot"))[0].replies == replies
    with replies_path(out, "bot").open(encoding="utf-8", newline="") as file:
        assert not any(reply.startswith(("=", "-", "@")) for _, reply in csv.reader(file))
