import datetime

import pytest

from evaluation import InputError, evaluate, read_logs
from evaluation.curation.testers import likely_tests
from tests.evaluation.pizzeria import MONDAY, RULES, Chat, trade

DAY = 24 * 3600


@pytest.fixture
def corpus(pizzeria):
    return pizzeria(
        [
            Chat("web-1").order(),
            Chat("web-2", at=MONDAY + DAY).order(fallbacks=2),
            Chat("SMS[3]", at=MONDAY + 2 * DAY, channel="sms").user("hi"),
        ]
    )


@pytest.mark.parametrize(
    ("filters", "senders"),
    [
        ({}, ["web-1", "web-2", "SMS[3]"]),
        ({"since": "2026-03-03"}, ["web-2", "SMS[3]"]),
        ({"until": "2026-03-03"}, ["web-1", "web-2"]),
        ({"since": datetime.date(2026, 3, 3), "until": datetime.date(2026, 3, 3)}, ["web-2"]),
        ({"until": "2026-03-03T09:59Z"}, ["web-1"]),
        ({"since": "2026-03-03T11:00+02:00"}, ["web-2", "SMS[3]"]),
        ({"channels": "SMS"}, ["SMS[3]"]),
        ({"senders": ["WEB-*"]}, ["web-1", "web-2"]),
        ({"senders": ["SMS[3]", "*-1"]}, ["web-1", "SMS[3]"]),
        ({"exclude_senders": ["web-?"]}, ["SMS[3]"]),
        ({"min_turns": 5, "max_turns": 5}, ["web-1"]),
    ],
)
def test_each_filter_keeps_whole_dialogues(corpus, filters, senders):
    kept = corpus.where(**filters)
    assert sorted(kept.dialogues["sender_id"]) == sorted(senders)
    assert set(kept.turns["dialogue_id"]) == set(kept.dialogues["dialogue_id"]) >= set(kept.events["dialogue_id"])


@pytest.mark.parametrize(
    ("filters", "message"),
    [
        ({"since": "03/04/2026"}, '--since: "03/04/2026" is no ISO date'),
        ({"since": "2026-03-04", "until": "2026-03-03"}, "is after --until"),
        ({"channels": ["slack"]}, "The channels are: sms, web"),
        ({"min_turns": 3, "max_turns": 2}, "is above --max-turns"),
    ],
)
def test_a_filter_that_cannot_be_meant_is_refused(corpus, filters, message):
    with pytest.raises(InputError, match=message):
        corpus.where(**filters)


def test_a_log_without_times_cannot_be_filtered_by_date(folder):
    with pytest.raises(InputError, match="no times"):
        read_logs(folder("dialogue_id,speaker,text\n1,user,hi\n")).where(since="2026-01-01")


def test_every_step_from_logged_to_analysed_adds_up(pizzeria):
    corpus = pizzeria([*trade(60, rated=0.8), Chat("test-1").user("hi")], RULES)
    figures = evaluate(corpus.where(exclude_senders=["test*"], channels=["web"], min_turns=5)).figures
    steps = figures["steps"][[step["what"] for step in figures["steps"]].index("dialogues") :]
    assert [(step["left_out"], step["reason"]) for step in steps[1:3]] == [
        (30, "not on web"),
        (1, "from test*"),
    ]
    assert [step["count"] + step["left_out"] for step in steps[1:]] == [step["count"] for step in steps[:-1]]
    assert (steps[0]["count"], steps[-1]["count"]) == (61, figures["paradise"]["n"])


def test_a_filter_that_leaves_nothing_still_gives_a_report(corpus):
    report = evaluate(corpus.where(since="2030-01-01"), by="week")
    assert (report.figures["corpus"]["dialogues"], "3: not known to begin" in repr(report)) == (0, True)


@pytest.mark.parametrize(
    ("sender", "flagged"),
    [("test", True), ("qa_test2", True), ("myTestUser", True), ("default", True), ("user_0007", True),
     ("contest-winner", False), ("devon", False), ("P07", False), ("785b97bc8fef492cb6d6cd808d30b360", False)],
)  # fmt: skip
def test_ids_that_look_like_tests(pizzeria, sender, flagged):
    assert len(likely_tests(pizzeria([Chat(sender).order()]))) == flagged


def test_senders_that_behave_like_tests_are_flagged_and_kept(pizzeria):
    hasty = Chat("hasty").order()
    for number, event in enumerate(hasty.events):
        event["timestamp"] = MONDAY + number / 100
    others = [Chat(f"guest{letter}").user(f"hello {letter}") for letter in "abcdefghij"]
    heavy = [Chat("busy", at=MONDAY + n * DAY).user("hi") for n in range(10)]
    scripted = [Chat(f"copy{letter}").order(fallbacks=3) for letter in "abc"]
    corpus = pizzeria([hasty, Chat("shell", channel="cmdline").user("hi"), *others, *heavy, *scripted])
    figures = evaluate(corpus).figures
    assert {row["sender_id"] for row in figures["likely_tests"]} == {
        "hasty",
        "shell",
        "busy",
        "copya",
        "copyb",
        "copyc",
    }
    assert figures["corpus"]["dialogues"] == 25
