"""What people and programs put around the answers, or do to them, that must not change a score."""

import json

import pytest

from tests.surveys import SUS, Q, answers, in_words, numbered, points, sus

FORMS, TEN = answers(), Q[:10]
HEADER = ["Who", *TEN]
LOADS = [[3, 2, 4, 3, 5, 2], [5, 1, 4, 4, 6, 3], [2, 1, 1, 2, 3, 1]]


def with_question(question, place):
    return [[*row[:place], cell, *row[place:]] for row, cell in zip([SUS, *FORMS], [question, *[2] * 12], strict=True)]


TABLES = {
    "numbers under the words": [SUS, *in_words(FORMS), [], *FORMS],
    "points under the answers": [TEN, *FORMS, *map(points, FORMS)],
    "two copies below gaps": [TEN, *FORMS, [], *FORMS, [], *map(points, FORMS[:-1])],
    "sums, then points": [TEN, *FORMS, list(map(sum, zip(*FORMS, strict=True))), [], *map(points, FORMS)],
    "counts of each answer": [TEN, *FORMS, *([c.count(n) for c in zip(*FORMS, strict=True)] for n in range(1, 6))],
    "weights": [HEADER, ["Weight", *[1] * 10], *numbered(FORMS)],
    "best and worst": [HEADER, ["Ideal", *[5, 1] * 5], *numbered(FORMS), ["Worst possible", *[1, 5] * 5]],
    "the top of the scale": [HEADER, *numbered(FORMS), ["Skor maksimal", *[5] * 10]],
    "a row of signs": [HEADER, ["Polarity", *"+-" * 5], *numbered(FORMS)],
    "an attention check": with_question("Pick the second box for this one", 5),
    "a stranger like the last item": with_question("Have you chatted with a bot before?", 5),
    "a stranger like the first item": with_question("How often do you shop?", 4),
    "codes from 11": [SUS, *([answer + 10 for answer in form] for form in FORMS)],
    "a line in each cell": [[";".join(map(str, row))] for row in [HEADER, *numbered(FORMS)]],
    "a list in a cell": [["id", "answers"], *numbered([json.dumps(form)] for form in FORMS)],
    "jsPsych": [
        ["trial_type", "response"],
        ["welcome", '{"age": 30}'],
        *(["survey-likert", json.dumps({f"Q{i}": answer - 1 for i, answer in enumerate(form)})] for form in FORMS),
    ],
}


@pytest.mark.parametrize("case", TABLES)
def test_only_the_forms_are_scored(scores, case):
    assert sus(FORMS) == scores(TABLES[case])


def test_other_people_below_a_gap_are_kept(scores):
    assert sus(FORMS) == scores([TEN, *FORMS[:6], [], *FORMS[6:]])


def test_a_packed_form_may_skip_an_item(scores):
    forms = [dict(zip(TEN, form, strict=True)) for form in FORMS] + [dict.fromkeys(TEN[1:], 3)]
    assert [*sus(FORMS), 50] == scores([["id", "answers"], *numbered([json.dumps(form)] for form in forms)])


def test_two_jspsych_forms_in_one_run_are_not_pooled(refusal):
    rows = [[index % 2, json.dumps(dict(zip(TEN, form, strict=True)))] for index, form in enumerate(FORMS)]
    assert "--items" in refusal([["trial_index", "response"], *rows])


def test_a_plain_total_is_no_sign_of_a_scale_from_0_to_10(scores):
    forms = [[4, 2, 5, 1, 4, 2, 4, 2, 5, 3], [4, 3, 4, 2, 3, 2, 4, 2, 4, 2], [5, 2, 5, 2, 4, 3, 5, 2, 4, 3]]
    assert sus(forms) == scores([[*TEN, "Total"], *([*form, sum(form)] for form in forms)], "sus")


@pytest.mark.parametrize(
    "rows",
    [
        [[4, 4, 3, 3, 3, 4, 2, 3, 4, 3], [3, 2, 3, 3, 4, 1, 3, 2, 3, 3], [4, 3, 4, 4, 3, 3, 4, 4, 3, 4]],
        [[3, 1, 3, 2, 4, 0, 3, 2, 3, 1], [2, 2, 3, 1, 2, 3, 3, 1, 4, 2], [3, 3, 4, 1, 3, 2, 2, 3, 3, 1]],
    ],
    ids=["without a 0", "from people who agree with everything"],
)
def test_points_are_known_by_the_scores_beside_them(scores, rows):
    assert [2.5 * sum(row) for row in rows] == scores([[*TEN, "Nilai"], *([*row, 2.5 * sum(row)] for row in rows)])


def test_a_few_zeros_are_answers_if_they_fall_on_negative_items(scores):
    forms = [[4, 2, 4, 2, 5, 2, 4, 2, 4, 2], [4, 1, 4, 2, 4, 2, 3, 2, 5, 3]] * 6
    assert sus(forms) == scores([TEN, *([answer - 1 for answer in form] for form in forms)])


def test_headers_may_state_the_scale(scores):
    headers = [f"{name} (1-7)" for name in ("Mental", "Physical", "Temporal", "Performance", "Effort", "Frustration")]
    assert [(sum(form) - 6) * 100 / 36 for form in LOADS] == scores([headers, *LOADS])


def test_tlx_is_known_by_its_initials(scores):
    rows = [[10 * load for load in form] for form in LOADS]
    assert [sum(row) / 6 for row in rows] == scores([["MD", "PD", "TD", "OP", "EF", "FR"], *rows])


def test_ueq_s_is_known_in_dutch(read):
    bad = [
        "belemmerd",
        "complex",
        "inefficiënt",
        "verwarring",
        "saai",
        "oninteressant",
        "conventioneel",
        "gebruikelijk",
    ]
    good = ["ondersteund", "eenvoudig", "efficiënt", "overzicht", "spannend", "interessant", "origineel", "nieuw"]
    survey = read([list(map("/".join, zip(bad, good, strict=True))), *answers(8, top=7, negative=())])
    assert "their wording" in survey.notes[0]
