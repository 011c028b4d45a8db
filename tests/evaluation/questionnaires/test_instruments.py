import math

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluation import InputError, score_answers
from evaluation.questionnaires.instruments import SUS_GRADES, sus_grade

BROOKES_FORM = [5, 4, 2, 1, 2, 3, 2, 4, 5, 2]


@pytest.mark.parametrize("name", ["sus", "cuq"])
def test_golden_scores(golden, name):
    cases = golden("questionnaires")[name]["cases"]
    assert [score_answers(name, case["answers"]) for case in cases] == pytest.approx([case["score"] for case in cases])


@pytest.mark.parametrize("name", ["sus", "cuq"])
def test_golden_invalid_forms(golden, name):
    for form in golden("questionnaires")[name]["invalid"]:
        with pytest.raises(InputError, match=name.upper()):
            score_answers(name, form)


def test_golden_grades(golden):
    sus = golden("questionnaires")["sus"]
    cases = sus["cases"] + sus["grade_cases"]
    assert [sus_grade(case["score"]) for case in cases] == [case["grade"] for case in cases]
    assert sus["grade_lower_bounds"] == SUS_GRADES


@pytest.mark.parametrize(
    ("name", "form", "score"),
    [
        ("sus", BROOKES_FORM, 55),
        ("SUS", [5, 1] * 5, 100),
        ("sus", [1, 5] * 5, 0),
        ("sus", pd.Series([4.0, 2.0] * 5, index=list("abcdefghij")), 75),
        ("cuq", [4, 2] * 8, 75),
        ("cuq", [4] + [3] * 15, 33 / 64 * 100),
        ("cuq", [3] * 15 + [4], 31 / 64 * 100),
        ("rating", [4], 4),
    ],
)
def test_scores_worked_by_hand(name, form, score):
    assert score_answers(name, form) == score


@pytest.mark.parametrize("blank", [None, math.nan, pd.NA], ids=str)
def test_an_unanswered_sus_item_takes_the_centre(blank):
    assert score_answers("sus", [blank, *BROOKES_FORM[1:]]) == 50


@pytest.mark.parametrize(
    ("name", "form", "message"),
    [
        ("sus", [3] * 9, "SUS needs 10 answers, not 9"),
        ("cuq", [3] * 17, "CUQ needs 16 answers, not 17"),
        ("sus", [3, 3, 6] + [3] * 7, "Item 3: 6 is outside SUS's whole numbers 1 to 5"),
        ("cuq", [3] * 15 + [0], "Item 16: 0 is outside"),
        ("rating", [3.5], "Item 1: 3.5 is outside"),
        ("rating", ["4"], "Item 1: '4' is outside"),
        ("rating", [True], "Item 1: True is outside"),
        ("sus", [None] * 10, "10 of 10 items unanswered"),
        ("cuq", [None] + [3] * 15, "1 of 16 items unanswered"),
        ("nps", [9], 'no instrument "nps". Choose from sus, cuq, rating, ueq'),
    ],
)
def test_invalid_forms_are_refused(name, form, message):
    with pytest.raises(InputError, match=message):
        score_answers(name, form)


@pytest.mark.parametrize(
    ("mean", "grade"), [(100, "A+"), (84.1, "A+"), (84.09, "A"), (68, "C"), (64.9, "C-"), (51.7, "D"), (0, "F")]
)
def test_a_grade_starts_at_its_bound(mean, grade):
    assert sus_grade(mean) == grade


@pytest.mark.parametrize(("name", "items"), [("sus", 10), ("cuq", 16)])
@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(answers=st.lists(st.integers(1, 5), min_size=16, max_size=16))
def test_opposite_answers_give_the_opposite_score(name, items, answers):
    score = score_answers(name, answers[:items])
    assert 0 <= score <= 100
    assert score_answers(name, [6 - answer for answer in answers[:items]]) == 100 - score
