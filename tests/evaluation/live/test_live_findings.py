import json
from dataclasses import replace

import pandas as pd
import pytest

from evaluation import Corpus
from evaluation.estimates import estimate_share
from evaluation.live.exchanges import exchange_table
from evaluation.live.explicit import VALUES
from evaluation.report.document import Table
from evaluation.report.sections.live import live_section
from evaluation.study.terms import REACTIONS
from tests.evaluation.live.chats import corpus_of, findings_of, visits

REACTED = corpus_of(
    ["one", ("A", "like"), "two", ("B", "funny"), "three", ("C", "dislike"), "four", ("D", "like")],
    ["one", ("A", "baffled"), "two", "B"],
    ["one", ("A", "like")],
    ["one", "A"],
)


def said_by(live):
    blocks = live_section(live).blocks
    return " ".join(block for block in blocks if isinstance(block, str)), [b for b in blocks if isinstance(b, Table)]


def test_x_is_each_dialogues_mean_reaction():
    live = findings_of(REACTED)
    assert tuple(VALUES) == REACTIONS
    assert live.table["explicit"].dropna().to_dict() == {"d0": 0.5, "d1": -1, "d2": 1}
    assert live.reactions == {"like": 3, "dislike": 1, "funny": 1, "baffled": 1}
    assert (live.overall["explicit"].n, live.overall["explicit"].value) == (3, pytest.approx(1 / 6))
    assert (live.reacted.n, live.reacted.value) == (8, 0.75)
    assert "3 like, 1 dislike, 1 funny, 1 baffled" in said_by(live)[0]


def test_a_reply_of_several_messages_counts_once():
    corpus = corpus_of(["one", ("A", "like"), ("B", "dislike"), "C"])
    live = findings_of(replace(corpus, turns=corpus.turns.assign(speaker=["user", "system", "system", "system"])))
    assert (live.reacted.n, live.table["explicit"].item()) == (1, 1)


def test_three_likes_leave_room_for_doubt():
    explicit = findings_of(corpus_of(*[["one", ("A", "like")]] * 3)).overall["explicit"]
    assert (explicit.low, explicit.high) == (pytest.approx(2 * estimate_share(3, 3).low - 1), 1)


def test_a_log_without_reactions_or_identities_says_so():
    corpus = corpus_of(["one", "A"])
    prose, (table,) = said_by(findings_of(replace(corpus, turns=corpus.turns.drop(columns="reaction"))))
    assert table.rows == [["E, engagement", "too few, n = 1"], ["S, sentiment", "too few, n = 1"]]
    for words in ("There is no X", "Ratings section", "There is no R", "beside task success"):
        assert words in prose


@pytest.mark.parametrize("corpus", [Corpus(*[pd.DataFrame()] * 4), corpus_of(), corpus_of([], [])])
def test_a_log_with_no_messages_has_figures_and_a_section(corpus):
    live = findings_of(corpus, metrics=[len])
    assert list(exchange_table(corpus)) == list(exchange_table(REACTED))
    assert list(live.table["engagement"]) == [0] * len(corpus.dialogues)
    assert json.loads(json.dumps(live.figures(), allow_nan=False))["sentiment"]["value"] is None
    assert said_by(live)[0]


def test_groups_get_columns_and_differences_but_no_winner():
    good, bad = [["thanks"], ["great job", "A", "a table"]] * 5, [["useless"], ["wrong", "A", "a table"]] * 5
    live = findings_of(corpus_of(*good, *bad, arm=["a"] * 10 + ["b"] * 10), by="arm")
    figures = json.loads(json.dumps(live.figures(), allow_nan=False))
    assert list(figures) == ["engagement", "sentiment", "explicit", "retention", "own", "groups"]
    assert figures["groups"]["means"]["engagement"]["a"]["value"] == 2.5
    prose, (means, differences) = said_by(live)
    assert means.header == ["arm", "all", "a", "b"]
    assert differences.rows[0] == ["E, engagement", "b less a", "-3.50 [-3.88, -3.12]", "20"]
    assert not any(word in f"{prose} {means} {differences}" for word in ("better", "worse", "clear", "higher", "lower"))


def test_retention_comes_before_the_analysts_metrics():
    live = findings_of(visits({"ann": [0, 1], "bo": [0], "cy": [0, 3]}), metrics=[len])
    prose, (table,) = said_by(live)
    assert [row[0] for row in table.rows] == ["E, engagement", "S, sentiment", "R, after a day", "len"]
    assert "too short to say who is there after a week or a month" in prose


def test_many_groups_run_down_the_page():
    chats = [["thanks" if number % 4 else "a table"] for number in range(24)]
    prose, (table,) = said_by(findings_of(corpus_of(*chats, arm=sorted("abcdefgh" * 3)), by="arm"))
    assert [row[0] for row in table.rows] == ["all", *"abcdefgh"]
    assert "too many to show" in prose
