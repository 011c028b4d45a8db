import json

import pandas as pd
import pytest
from scipy import stats

from benchmarks.causes import causes_in, false_alarms
from evaluation import read_logs
from evaluation.causes import findings
from evaluation.causes.association import association_p
from evaluation.causes.cut import cut_of
from evaluation.report.as_html import blocks_as_html
from evaluation.report.as_json import as_json
from evaluation.report.sections.causes import causes_sections
from evaluation.rules.file import Rating
from tests.evaluation.causes.logs import causes_of
from tests.shared import shared

GOOD = ["Are you open?", "Until nine.", "Thanks", "You are welcome."]
REFUSED = ["Order me a taxi", "I can't help with that.", "Thanks", "You are welcome."]
SHORT = ["Are you open?", "Until nine."]


def page(causes):
    return " ".join(blocks_as_html(section) for section in causes_sections(causes)).replace("&#39;", "'")


def counts(tallies):
    return [(tally.count, tally.share.n) for tally in tallies.values()]


@pytest.mark.parametrize(
    ("instrument", "ratings", "at_most", "inferred"),
    [
        ("rating", [4, 5], 2, False),
        ("sus", [70, 90], 25, False),
        ("synthetic_cuq", [70], 25, False),
        ("ueq_efficiency", [1, 2], -1.5, False),
        ("tlx_reversed", [40], 25, False),
        ("satisfaction", [1.5, 3], 2, True),
        ("satisfaction", [1, 2, 3, 4, 4, 5, 5, 99], 2, True),
        ("survey_rating", [2, 7], 2.5, True),
        ("chat_rating", [0, 9], 2.5, True),
        ("satisfaction", [0, 1], 0.25, True),
        ("satisfaction", [200, 600], 300, True),
    ],
)
def test_low_is_the_bottom_quarter_of_the_scale(instrument, ratings, at_most, inferred):
    cut = cut_of(pd.Series(ratings, dtype=float), instrument)
    assert (cut.at_most, cut.inferred) == (at_most, inferred)


def test_the_rules_state_the_scale():
    ratings = pd.Series([2.0, 4.0])
    assert cut_of(ratings, "chat_rating", Rating(None, "stars", {}, (1, 9))).at_most == 3
    assert cut_of(ratings, "chat_rating", Rating(None, None, {"bad": 0, "good": 4}, None)).at_most == 1


def test_one_dialogue_each_gives_fishers_test_and_copies_add_nothing():
    shown, low = pd.Series([True] * 6 + [False] * 14), pd.Series([True] * 5 + [False] * 14 + [True])
    exact = stats.fisher_exact([[5, 1], [1, 13]])[1]
    assert association_p(shown, low, pd.Series(range(20))) == pytest.approx(exact)
    copies = [pd.concat([column] * 10, ignore_index=True) for column in (shown, low, pd.Series(range(20)))]
    assert association_p(*copies) == pytest.approx(exact)


def test_the_test_seldom_finds_what_isnt_there():
    assert false_alarms(100, persons=10, each=20) <= 8


def test_counts_tests_and_examples():
    chats = [REFUSED] * 8 + [GOOD] * 2 + [SHORT] + [GOOD] * 19 + [REFUSED]
    causes = causes_of(chats, [2] * 7 + [1, 2, 2] + [3] * 20 + [None])
    refused, short = causes.found["unsupported_skill"], causes.found["very_short"]
    assert counts(refused.tallies) == [(8, 10), (0, 20), (9, 31)]
    assert counts(causes.no_cause) == [(2, 10), (19, 20), (21, 31)]
    assert refused.p == pytest.approx(2 * stats.fisher_exact([[8, 2], [0, 20]])[1])
    assert (refused.leaning, short.leaning, causes.found["repetition"].p) == (1, 0, None)
    assert [(example.dialogue_id, example.rating) for example in refused.examples] == [("d7", 1)]
    shown = page(causes)
    assert "Clearly commoner in the low-rated ones: unsupported skills." in shown
    assert "8 = 80% [49%, 94%]" in shown
    assert "visible in 2 of the 10 low-rated" in shown
    assert json.loads(as_json(causes.figures()))["found"]["unsupported_skill"]["tallies"]["low"]["count"] == 8


def test_a_sign_of_the_satisfied_is_not_called_a_cause():
    shown = page(causes_of([GOOD] * 10 + [SHORT] * 10, [1] * 10 + [5] * 10))
    assert "rarer, p" in shown
    assert "No sign is clearly commoner" in shown


def test_one_persons_low_ratings_are_not_tested():
    causes = causes_of([REFUSED] * 8 + [GOOD] * 8, [1] * 8 + [5] * 8, users=["a"] * 8 + list("bcdefghi"))
    assert causes.found["unsupported_skill"].p is None
    assert "No sign could be tested" in page(causes)


@pytest.mark.parametrize(
    ("ratings", "sentence"),
    [
        (None, "No dialogue is rated"),
        ([5, 4, 4, 5, 4, 4], "none to explain"),
        ([1, 4, 4, 5, 4, 4], "So few low ratings"),
        ([1, 4, 4, 5, 4, 99], "Left out: 1 of the ratings"),
    ],
)
def test_too_few_low_ratings_still_give_the_traffic(ratings, sentence):
    shown = page(causes_of([REFUSED] * 3 + [GOOD] * 3, ratings))
    assert sentence in shown
    assert "3 = 50%" in shown


def test_what_a_log_cant_show_is_no_zero():
    causes = causes_of([GOOD] * 3)
    assert list(causes.unseen) == ["commonsense", "speech_recognition", "entity_linking"]
    assert not causes.unseen.keys() & causes.found.keys()
    assert "no reply is marked for sense" in page(causes)
    assert list(causes_of([["hello"]]).found) == ["very_short"]
    german = causes_of([["Hallo", "Guten Abend, wir haben heute leider keinen Tisch mehr frei."]] * 6)
    assert list(german.found) == ["very_short", "repetition"]
    assert "no confidence" in causes_of([[("hi", {"spoken": True}), "Hello"]]).unseen["speech_recognition"]


def test_only_marked_dialogues_speak_for_commonsense():
    marked = [["hi", ("Fish fly.", {"sensible": mark})] for mark in (0.0, 1.0, 1.0)]
    assert "1 of 3 = 33%" in page(causes_of([*marked, GOOD, GOOD]))


def test_examples_are_masked_cut_and_escaped():
    long = "We like it. " * 30 + "I can't help with that, Ottoline. " + "We like it. " * 30
    chats = [["My name is Ottoline, on 07700 900123. <b>A taxi</b>", long]]
    shown = page(causes_of(chats))
    assert "…I can't help with that, [name]." in shown
    assert not any(part in shown for part in ("Ottoline", "900123", "<b>A taxi"))
    assert "Ottoline" in page(causes_of(chats, show_personal=True))


def test_three_examples_at_most_the_lowest_first():
    chats = [[f"Order me {count} taxis", "I can't help with that."] for count in range(5)]
    examples = causes_of(chats, [None, 5, 2, 1, 4]).found["unsupported_skill"].examples
    assert [(example.rating, example.low) for example in examples] == [(1, True), (2, True), (4, False)]


@pytest.mark.parametrize(("limit", "value"), [("MOST_DIALOGUES", 10), ("MOST_GROUP_MESSAGES", 40)])
def test_a_large_log_is_sampled_alike_each_time(monkeypatch, limit, value):
    monkeypatch.setattr(findings, limit, value)
    log = ([REFUSED] * 20 + [GOOD] * 20, [1] * 4 + [5] * 36)
    causes = causes_of(*log)
    assert [group.read for group in causes.groups.values()] == [4, 10, 10]
    assert 0 < causes.found["unsupported_skill"].tallies["all"].count < 10
    assert "10 of the 36 other rated, 10 of the 40 in all" in page(causes)
    assert causes == causes_of(*log)


def test_the_rated_open_chats():
    causes = causes_in(read_logs(shared("data/rated/duo-wow")))
    assert counts(causes.found["unsupported_skill"].tallies) == [(8, 18), (17, 139), (25, 157)]
    assert causes.found["repetition"].examples[0].dialogue_id == "duo-1002"
    assert causes.found["improper_content"].tallies["all"].count == 0


def test_a_log_that_filters_have_emptied(folder):
    corpus = read_logs(folder("dialogue_id,speaker,text\na,user,hi\na,system,hello\n")).where(min_turns=5)
    assert causes_in(corpus).groups["all"].dialogues == 0


@pytest.mark.parametrize(
    ("columns", "title"),
    [
        ({"misheard": True}, "Mishearings that the study injected"),
        ({"misheard": True, "spoken": False}, "Mishearings that the study injected"),
        ({"misheard": True, "spoken": True}, "Speech-recognition errors, real or injected"),
        ({"speech_confidence": 0.2, "spoken": True}, "Speech-recognition errors"),
    ],
)
def test_an_injected_mishearing_is_not_laid_on_a_recogniser(columns, title):
    found = causes_of([[("for two", columns), "For three?"]]).found["speech_recognition"]
    assert (found.title, found.tallies["all"].count) == (title, 1)
