"""The same forms, laid out as each tool and habit has them."""

import numpy as np
import pytest

from evaluation import InputError
from evaluation.readers.survey import read_survey
from tests.surveys import CUQ, SUS, UEQ_NEGATIVE, Q, answers, in_words, numbered, points, save_csv, sus

FORMS, OTHERS = answers(), answers(liking=0.1, seed=1)
TEN = Q[:10]
HEADER = ["Participant", *TEN]
SUMS, MEANS = np.sum(FORMS, axis=0).tolist(), np.mean(FORMS, axis=0).round(2).tolist()
ROUNDED = np.rint(MEANS).astype(int).tolist()
STAMPS = [f"2024/03/{day:02} 10:15:00" for day in range(1, 13)]
AGES = [[20 + n, 1 + n * 7 % 5] for n in range(12)]


def beside(*tables):
    return [
        [cell for part in parts for cell in (part if isinstance(part, list) else [part])]
        for parts in zip(*tables, strict=True)
    ]


def turned(rows):
    return list(map(list, zip(*rows, strict=True)))


LAYOUTS = {
    "codes": [TEN, *FORMS],
    "no header": FORMS,
    "no header, counted rows": numbered(FORMS, ""),
    "numbers for a header": [range(1, 11), *FORMS],
    "pandas": [["", *range(10)], *([n, *map(float, form)] for n, form in enumerate(FORMS))],
    "titles": [["Study 2"], ["People:", 12], [], HEADER, *numbered(FORMS)],
    "offset": [[], ["", "", *HEADER], *(["", "", *row] for row in numbered(FORMS))],
    "totals": [HEADER, *numbered(FORMS), ["Total", *SUMS], ["Mean", *MEANS], [], ["Collected in March"]],
    "totals without labels": [TEN, *FORMS, SUMS, MEANS],
    "rounded means": [HEADER, *numbered(FORMS), ["Average", *ROUNDED]],
    "rounded means without a label": [HEADER, *numbered(FORMS), ["", *ROUNDED]],
    "rounded means after a gap": [TEN, *FORMS, [], ROUNDED],
    "figures in an unknown language": [HEADER, *numbered(FORMS), ["Átlag", *MEANS], ["Cél", *[5, 1] * 5]],
    "subtotals": [HEADER, *numbered(FORMS[:6]), ["Mean", *ROUNDED], *numbered(FORMS[6:], "P1"), ["Mean", *MEANS]],
    "counts below": [
        HEADER,
        *numbered(FORMS),
        [],
        *([w, *(np.array(FORMS) == n).sum(axis=0)] for n, w in enumerate(in_words([range(1, 6)])[0], 1)),
    ],
    "figures beside": [[*HEADER, "", "", ""], *beside(numbered(FORMS), [["", "Mean", 71.5]] + [["", "", ""]] * 11)],
    "example": [HEADER, ["Example", *[5, 1] * 5], *numbered(FORMS)],
    "blank template rows": [
        [*HEADER, "Score"],
        *beside(numbered(FORMS), sus(FORMS)),
        *([f"P{n}", *[""] * 10, 0] for n in range(13, 60)),
    ],
    "sorted as text": [sorted(TEN), *([form[TEN.index(name)] for name in sorted(TEN)] for form in FORMS)],
    "points beside": [
        ["", "Answers", *[""] * 9, "Points"],
        ["No", *TEN, *TEN, "Score"],
        *beside(numbered(FORMS, ""), list(map(points, FORMS)), sus(FORMS)),
    ],
    "points between": [
        [n for q in TEN for n in (q, f"{q} points")],
        *([x for pair in zip(f, points(f), strict=True) for x in pair] for f in FORMS),
    ],
    "points below": [HEADER, *numbered(FORMS), [], ["Converted"], HEADER, *numbered(map(points, FORMS))],
    "other questions": [
        ["Age", "How often do you use chatbots?", *SUS, "Would you recommend it?"],
        *beside(AGES, FORMS, [4] * 12),
    ],
    "questions among": [
        [*SUS[:4], "Age", "Experience", *SUS[4:]],
        *beside([f[:4] for f in FORMS], AGES, [f[4:] for f in FORMS]),
    ],
    "numbered with other questions": [
        [f"{n}. {text}" for n, text in enumerate(["Age", "Experience", *SUS], 1)],
        *beside(AGES, FORMS),
    ],
    "shuffled": [SUS[::2] + SUS[1::2], *(form[::2] + form[1::2] for form in FORMS)],
    "eleventh column, and scores": [[*Q[:11], "Result"], *beside(FORMS, [4] * 12, sus(FORMS))],
    "google grid": [
        ["Timestamp", *(f"How easy was it to use, and how often? [{item}]" for item in SUS)],
        *beside(STAMPS, in_words(FORMS)),
    ],
    "microsoft": [
        ["ID", "Start time", "Email", "Name", *SUS],
        *([n, STAMPS[n], "anonymous", "", *f] for n, f in enumerate(in_words(FORMS))),
    ],
    "qualtrics": [
        ["StartDate", "Status", "Progress", "ResponseId", *(f"Q4_{n}" for n in range(1, 11))],
        ["Start Date", "Response Type", "Progress", "Response ID", *(f"Rate the bot. - {item}" for item in SUS)],
        [f'{{"ImportId":"QID{n}"}}' for n in range(14)],
        [STAMPS[0], 1, 100, "R_p", *[3] * 10],
        [STAMPS[0], 0, 10, "R_u", *[""] * 10],
        [STAMPS[0], 0, 40, "R_v", 4, 2, *[""] * 8],
        *([STAMPS[n], 0, 100, f"R_{n}", *form] for n, form in enumerate(FORMS)),
    ],
    "limesurvey": [
        ["id", *(f"G01Q02[SQ{n:03}]" for n in range(1, 11))],
        *numbered(in_words(FORMS, [f"AO0{n}" for n in range(1, 6)]), ""),
    ],
    "surveymonkey": [
        ["Respondent ID", "Your role", "Please rate the bot", *[""] * 9],
        ["", "Response", *SUS],
        *beside(range(114000, 114012), ["Cook"] * 12, in_words(FORMS)),
    ],
    "sosci": [
        ["CASE", *(f"SU01_{n:02}" for n in range(1, 11))],
        ["Interview", *(f"SUS: {n}" for n in "abcdefghij")],
        *numbered([*FORMS, [-9] * 10], "1"),
    ],
    "items in rows": turned([["Item", *SUS], *numbered(FORMS), ["Mean", *MEANS]]),
    "item codes in rows": turned([["", *TEN], *numbered(FORMS)]),
    "long": [
        ["user", "question", "answer"],
        *([f"u{n}", q, a] for n, form in enumerate(FORMS) for q, a in enumerate(form, 1)),
    ],
    "repeated header": [HEADER, *numbered(FORMS[:6]), HEADER, *numbered(FORMS[6:], "P1")],
    "workbook": {
        "Notes": [["About this study"]],
        "Raw": [HEADER, *numbered(FORMS)],
        "Points": [HEADER, *numbered(map(points, FORMS))],
    },
    "workbook with a cleaned copy": {"Clean": [TEN, *FORMS[2:]], "Form responses 1": [SUS, *in_words(FORMS)]},
    "workbook with an example": {"Example": [TEN, *OTHERS], "Data": [TEN, *FORMS]},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_scores(read, layout):
    survey = read(LAYOUTS[layout])
    assert (survey.instrument, list(survey.forms["score"]), survey.conditions) == ("sus", sus(FORMS), [])


@pytest.mark.parametrize(("separator", "encoding"), [("\t", "utf-16"), (";", "cp1252"), ("|", "utf-8-sig")])
def test_separators_and_encodings(tmp_path, separator, encoding):
    rows = [["Prénom, nom", *SUS], *numbered(in_words(FORMS), "Zoë, ")]
    survey = read_survey(save_csv(tmp_path / "a.txt", rows, separator=separator, encoding=encoding))
    assert list(survey.forms["score"]) == sus(FORMS)
    assert survey.others["Prénom, nom"][0] == "Zoë, 1"


def test_rows_left_out_are_named(read):
    survey = read(LAYOUTS["qualtrics"])
    assert list(survey.forms["row"]) == list(range(7, 19))
    assert [note for note in survey.notes if "Left out" in note] == [
        "Left out row 4: a preview, test or spam.",
        "Left out row 5: no answers.",
        "Left out row 6: 8 of 10 items unanswered.",
    ]
    assert list(survey.others) == ["StartDate", "Status Response Type", "Progress", "ResponseId"]


def test_people_called_max_or_of_average_skill_are_kept(scores):
    assert sus(FORMS) == scores([["Name", *TEN], *beside(["Ann", "Max", *"abcdefghi", "Min"], FORMS)])
    assert sus(FORMS) == scores([["Skill", *TEN], *beside(["Low", "Average"] * 6, FORMS)])
    assert sus(FORMS) == scores([["Name", *TEN], *beside(["SD", *"abcdefghij", "Max"], FORMS), ["Mean", *MEANS]])
    assert sus(FORMS) == scores([["Bot", *TEN], *beside(["Mode A", "Mode B"] * 6, FORMS)])


def test_ten_people_in_columns_are_not_taken_for_ten_items(scores):
    assert sus(FORMS[:10]) == scores(turned([["", *TEN], *numbered(FORMS[:10])]), "sus")


def test_one_persons_calculator(scores):
    assert sus(FORMS[:1]) == scores(turned([["Item", *SUS], ["Answer", *FORMS[0]], ["Points", *points(FORMS[0])]]))


def test_counts_of_each_answer_are_no_forms(refusal):
    counts = [[n, *[3, 2, 4, 1, 2][n:], *[3, 2, 4, 1, 2][:n]][1:] for n in range(5)] * 2
    assert "counts of each answer" in refusal([["Item", 1, 2, 3, 4, 5], *beside(SUS, counts)])


CONDITIONS = {
    "column": [
        ["Participant", "Gender", "Bot", *TEN],
        *beside([f"P{n}" for n in range(12)] * 2, list("fm") * 12, ["Old"] * 12 + ["New"] * 12, FORMS + OTHERS),
    ],
    "column without a telling header": [
        ["Email", "What did you try?", *TEN],
        *beside([f"{n}@a.org" for n in range(12)] * 2, ["Old"] * 12 + ["New"] * 12, FORMS + OTHERS),
    ],
    "merged cells": [
        ["Participant", "System", *TEN],
        *beside([f"P{n}" for n in range(12)] * 2, ["Old", *[""] * 11, "New", *[""] * 11], FORMS + OTHERS),
    ],
    "blocks": [[f"{name}_{n}" for name in ("Old", "New") for n in range(1, 11)], *beside(FORMS, OTHERS)],
    "blocks under titles": [["", "Old", *[""] * 9, "New"], ["ID", *SUS, *SUS], *beside(numbered(FORMS), OTHERS)],
    "interleaved": [
        [f"{item} [{name}]" for item in SUS for name in ("Old", "New")],
        *([x for pair in zip(*two, strict=True) for x in pair] for two in zip(FORMS, OTHERS, strict=True)),
    ],
    "sheets": {"Old": [HEADER, *numbered(FORMS)], "New": [HEADER, *numbered(OTHERS)]},
    "stacked": [["Old"], HEADER, *numbered(FORMS), ["Mean", *MEANS], [], ["New"], HEADER, *numbered(OTHERS)],
    "sections": [HEADER, ["Old"], *numbered(FORMS), [], ["New"], *numbered(OTHERS)],
    "long": [
        ["user", "system", "item", "value"],
        *(
            [n, name, q, a]
            for name, forms in (("Old", FORMS), ("New", OTHERS))
            for n, form in enumerate(forms)
            for q, a in zip(TEN, form, strict=True)
        ),
    ],
}


@pytest.mark.parametrize("layout", CONDITIONS)
def test_conditions_and_people_are_found(read, layout):
    forms = read(CONDITIONS[layout]).forms
    assert list(forms["score"]) == sus(FORMS + OTHERS)
    assert list(forms["condition"]) == ["Old"] * 12 + ["New"] * 12
    assert list(forms["person"]) == list(range(1, 13)) * 2


def test_a_sheet_is_never_left_out_for_showing_no_pattern(scores, refusal):
    noise = np.random.default_rng(0).integers(1, 6, (12, 10)).tolist()
    assert sus(FORMS + noise) == scores({"Old": [TEN, *FORMS], "New": [TEN, *noise]})
    assert "--sheet" in refusal({"Old": [TEN, *FORMS], "New": [TEN[:9], *answers(9, seed=1)]})


def test_the_analyst_overrules_the_columns_found(read):
    survey = read(CONDITIONS["column"], condition="gender", person="none")
    assert (survey.conditions, survey.forms["person"].nunique()) == (["f", "m"], 24)
    assert "had answered already" in read(CONDITIONS["column"], condition="none").warnings[-1]
    assert list(read(CONDITIONS["sheets"], sheet="new").forms["score"]) == sus(OTHERS)


def test_facts_about_people_are_no_conditions(read):
    rows = [["Age group", "Operating system", *TEN], *beside([["young", "iOS"], ["old", "Android"]] * 6, FORMS)]
    assert read(rows).conditions == []


def test_the_ueq_workbook_is_read_from_its_raw_answers(read):
    forms = answers(26, top=7, negative=UEQ_NEGATIVE)
    top = [["Please enter the data here"], ["Items"], list(range(1, 27))]
    survey = read({"Data": top + forms, "DT": top + [[1, 2] * 13] * 12})
    assert survey.answers.to_numpy().tolist() == forms
    assert survey.forms["Novelty"][0] == (forms[0][14] + forms[0][25] - forms[0][2] - forms[0][9]) / 4
    assert '"DT". Read one with --sheet' in survey.notes[-1]


def test_two_questionnaires_need_a_choice(read, refusal):
    rows = [SUS + CUQ, *beside(FORMS, answers(16))]
    assert "--instrument cuq or --instrument sus" in refusal(rows)
    assert read(rows, instrument="sus").conditions == []
    assert list(read(rows, instrument="cuq").forms["score"]) == sus(answers(16))
    assert "also holds CUQ" in read(rows, "sus-results").warnings[-1]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sheet": "x"}, 'no sheet "x"'),
        ({"condition": "arm"}, 'no column "arm" for --condition'),
        ({"items": "Q1:Q9", "instrument": "sus"}, "names 9 different columns"),
        ({"items": "Q1:Q8"}, "Say whose they are with --instrument"),
        ({"items": "Q1:Q11"}, "no table has answers in all"),
        ({"scale": "five"}, "is not a scale"),
        ({"reverse": "11"}, "item numbers from 1 to 10"),
        ({"labels": "yes"}, "every step"),
        ({"origin": "bots"}, "Choose from human"),
    ],
)
def test_options_that_do_not_fit(refusal, options, message):
    assert message in refusal([TEN, *FORMS], **options)


@pytest.mark.parametrize(
    "content", ["", "\n\n", ",".join(TEN), "name,comment\nAnn,fine", '{"a": 1}', "id,SUS\n1,72.5\n2,80"]
)
def test_files_without_answers(tmp_path, content):
    (tmp_path / "table.csv").write_text(content)
    with pytest.raises(InputError, match=r"table\.csv"):
        read_survey(tmp_path / "table.csv")
