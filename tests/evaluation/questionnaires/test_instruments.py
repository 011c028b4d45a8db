import math

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluation import InputError, score_answers
from evaluation.questionnaires.instruments import (
    SUS_GRADES,
    UEQ,
    UEQ_BOUNDS,
    find_instrument,
    sus_equivalent,
    sus_grade,
    ueq_band,
)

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
        ("ueq", [7] + [4] * 25, 0.5),
        ("ueq", [4] * 11 + [7] + [4] * 14, -0.5),
        ("UEQ_S", [6] * 4 + [4] * 4, 1),
        ("umux-lite", [7, 4], 75),
        ("nasa-tlx", [12.5, 0, 0, 0, 0, 47.5], 10),
        ("paradise", [5] * 8, 36),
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


def test_golden_ueq(golden):
    ueq = golden("questionnaires")["ueq"]
    assert sorted(UEQ.reversed) == ueq["reversed"]
    assert {name.lower(): list(items) for name, items in UEQ.scales.items()} == ueq["scales"]
    assert {name.lower(): list(bounds) for name, bounds in UEQ_BOUNDS.items()} == ueq["benchmark"]["bounds"]
    for case in ueq["cases"]:
        means = {name: score_answers("ueq", case["answers"], scale=name) for name in UEQ.scales}
        assert {name.lower(): mean for name, mean in means.items()} == pytest.approx(case["scales"])
        assert {name.lower(): ueq_band(name, mean).replace(" ", "_") for name, mean in means.items()} == case["bands"]


def test_golden_short_instruments(golden):
    values = golden("questionnaires")
    for case in values["ueq_s"]["cases"]:
        for scale in ("Pragmatic Quality", "Hedonic Quality", "Overall"):
            assert score_answers("ueq-s", case["answers"], scale=scale) == case[scale.split()[0].lower()]
    for case in values["umux_lite"]["cases"]:
        score = score_answers("umux-lite", case["answers"])
        assert (score, sus_equivalent(score)) == pytest.approx((case["score"], case["sus_equivalent"]))
    for case in values["raw_tlx"]["cases"]:
        assert score_answers("tlx", case["answers"]) == case["score"]
    for case in values["paradise_survey"]["cases"]:
        assert score_answers("paradise", case["answers"]) == case["sum"] == 8 * case["mean"]


def test_a_ueq_mean_must_exceed_a_bound():
    assert [ueq_band("Perspicuity", mean) for mean in (2.01, 2.0, 0.4 * 3, 0.72)] == [
        "excellent",
        "good",
        "below average",
        "bad",
    ]


def test_guests_are_asked_only_the_instruments_that_have_wording():
    with pytest.raises(InputError, match=r"Choose from sus, cuq, rating\.$"):
        find_instrument("ueq")


def test_an_unknown_scale_is_refused():
    with pytest.raises(InputError, match='no scale "Novelty"'):
        score_answers("sus", BROOKES_FORM, scale="Novelty")
