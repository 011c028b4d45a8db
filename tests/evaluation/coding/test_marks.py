import json

import pandas as pd
import pytest
from statsmodels.stats.proportion import proportion_confint

from evaluation.coding.marks import marks_of
from evaluation.corpus import Corpus
from evaluation.report.as_json import plain
from evaluation.report.sections.marks import marks_section

GOOD, VAGUE, SENSELESS, UNMARKED = (1, 1), (1, 0), (0, None), (None, None)


def marked(dialogues, *, people=None, groups=None, misunderstood=None):
    """Each dialogue is a list of its replies' (sensible, specific)."""
    ids = [f"d{number}" for number in range(len(dialogues))]
    turns = [
        turn
        for name, replies in zip(ids, dialogues, strict=True)
        for reply in replies
        for turn in [(name, "user", misunderstood, None, None), (name, "system", None, *reply)]
    ]
    table = pd.DataFrame(turns, columns=["dialogue_id", "speaker", "misunderstood", "sensible", "specific"])
    corpus = Corpus(pd.DataFrame({"dialogue_id": ids}), table.dropna(axis=1, how="all"), pd.DataFrame(), pd.DataFrame())
    return marks_of(corpus, pd.Series(people or range(len(ids)), ids), groups and pd.Series(groups, ids, "category"))


def test_with_no_mark_there_is_nothing_to_say():
    assert marked([[UNMARKED], [UNMARKED]]) is None


def test_ssa_is_the_mean_of_the_two_shares_and_unmarked_is_not_no():
    marks = marked([[GOOD], [GOOD], [VAGUE], [SENSELESS], [UNMARKED]])
    shares = marks.overall
    assert (shares.sensible.value, shares.specific.value, shares.ssa.value) == (0.75, 0.5, 0.625)
    assert (shares.ssa.n, shares.dialogues, marks.unmarked, shares.misunderstood.n) == (4, 4, 1, 0)
    assert (shares.sensible.low, shares.sensible.high) == pytest.approx(proportion_confint(3, 4, method="wilson"))


def test_a_reply_that_is_not_sensible_is_not_specific():
    assert marked([[(0, 1)], [(0, 1)], [GOOD], [GOOD]]).overall.specific.value == 0.5


def test_marks_of_sense_alone_give_no_ssa():
    shares = marked([[(1, None)]] * 3 + [[SENSELESS]] * 3).overall
    assert (shares.sensible.value, shares.specific.n, shares.ssa.n) == (0.5, 0, 0)


def test_one_persons_replies_count_for_less_than_those_of_many():
    dialogues = [[GOOD]] * 20 + [[SENSELESS]] * 20
    apart, together = (marked(dialogues, people=[n // each for n in range(40)]).overall.ssa for each in (1, 10))
    assert together.value == apart.value == 0.5
    assert together.high - together.low > 2 * (apart.high - apart.low)


def test_each_group_has_its_own_shares_even_with_no_mark():
    marks = marked([[GOOD]] * 3 + [[VAGUE]] * 3 + [[UNMARKED]], groups=[*"aaabbbc"])
    as_json = json.loads(json.dumps(plain(marks)))
    assert {name: shares["ssa"]["value"] for name, shares in as_json["groups"].items()} == {"a": 1, "b": 0.5, "c": None}
    sentence, table, coverage = marks_section(marks).blocks
    assert sentence.startswith("SSA is 75% (95% interval 36% to 94%, n = 6).")
    assert [row[table.header.index("a")] for row in table.rows] == ["3", *["100% [44%, 100%], n = 3"] * 3, "–"]
    assert "6 of the 7 dialogues" in coverage


def test_too_few_marks_get_a_sentence():
    marks = marked([[UNMARKED]] * 3, misunderstood=1)
    assert marks.overall.misunderstood.value == 1
    assert marks_section(marks).blocks[0].startswith("SSA needs marks on three replies")
