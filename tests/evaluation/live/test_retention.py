from dataclasses import replace

import pytest

from evaluation.estimates import estimate_share
from evaluation.live import retention
from tests.evaluation.live.chats import DAY, corpus_of, findings_of, visits

# The log ends on day 60.
DAYS = {
    "ann": [0, 1, 7, 30],
    "bo": [0, 0.9, 2, 14, 60],
    "cy": [0, 13.9],
    "di": [46, 47.5],
    "ed": [58],
    "flo": [58.5, 59.6],
}


def test_each_window_counts_those_who_were_watched_to_its_end():
    found = findings_of(visits(DAYS)).retention
    assert found.overall == {"day": estimate_share(2, 5), "week": estimate_share(2, 4), "month": estimate_share(1, 3)}
    assert found.too_recent == {"day": 1, "week": 2, "month": 3}


def test_dialogues_without_an_id_count_only_towards_the_logs_end():
    found = findings_of(visits({"ann": [0, 1], "bo": [0], "cy": [0], None: [0, 2]})).retention
    assert found.overall["day"] == estimate_share(1, 3)


def test_a_return_within_one_long_dialogue_counts():
    corpus = corpus_of(*[["hi", "Hello", "back again"]] * 3, user_id=["ann", "bo", "cy"], started_at=0)
    corpus = replace(corpus, turns=corpus.turns.assign(at=[0, 1, 1.5 * DAY, 0, 1.5 * DAY, 3 * DAY, 0, 1, 2]))
    assert findings_of(corpus).retention.overall["day"] == estimate_share(1, 3)


def test_groups_get_their_own_shares_and_a_difference():
    days = {"a1": [0, 1], "a2": [0, 1], "a3": [0, 1], "b1": [0, 1], "b2": [0], "b3": [0, 3]}
    found = findings_of(visits(days, arm=["a"] * 6 + ["b"] * 5), by="arm").retention
    assert found.groups["day"] == {"a": estimate_share(3, 3), "b": estimate_share(1, 3)}
    assert found.differences["day"][0].difference.value == pytest.approx(2 / 3)


def test_people_in_several_groups_leave_only_the_overall_share():
    found = findings_of(visits({"ann": [0, 1], "bo": [0], "cy": [0, 3]}, arm=[*"abaaa"]), by="arm").retention
    assert (found.overall["day"], found.groups) == (estimate_share(1, 3), {})
    assert found.groups_skipped.startswith("1 of the people are in more than one group")


@pytest.mark.parametrize(
    ("corpus", "reason"),
    [
        (corpus_of(["hi"], ["hi"], started_at=[0, 9 * DAY]), retention.NO_IDS),
        (corpus_of(["hi"], ["hi"], user_id="ann"), retention.NO_TIMES),
        (visits({"a": [0], "b": [0], "c": [0], "d": [90]}), retention.NO_ID_TWICE),
        (visits({"a": [0, 1.5], "b": [0], "c": [0]}), retention.TOO_SHORT),
    ],
)
def test_a_log_that_cannot_tell_gives_a_reason_and_no_zero(corpus, reason):
    found = findings_of(corpus).retention
    assert found.skipped == reason
    assert all(estimate.value is None for estimate in found.overall.values())
