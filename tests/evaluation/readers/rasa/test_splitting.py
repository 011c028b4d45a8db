import pytest

from tests.evaluation.readers.rasa.logged import LISTEN, action, bot, losses, session, slot, user

RESTART = [action("action_restart"), bot("Restarted"), {"event": "restart"}]
GREETED = [action("action_session_start"), bot("Welcome"), {"event": "session_started"}, LISTEN]


@pytest.mark.parametrize(
    ("events", "dialogues"),
    [
        pytest.param([user("a"), bot("b"), 1799, user("c")], [["a", "b", "c"]], id="30 minutes"),
        pytest.param([user("a"), bot("b"), 1800, user("c")], [["a", "b"], ["c"]], id="over 30 minutes"),
        pytest.param([user("a"), session(), session(), user("c")], [["a"], ["c"]], id="sessions"),
        pytest.param([user("a"), {"event": "session_started"}, user("c")], [["a"], ["c"]], id="session, no action"),
        pytest.param([user("a"), user("/restart"), RESTART, user("c")], [["a", "/restart", "Restarted"], ["c"]]),
        pytest.param([user("a"), GREETED, user("c")], [["a"], ["Welcome", "c"]], id="a greeting opens the session"),
        pytest.param([user("a"), bot("b"), {"event": "rewind"}, user("c")], [["a", "b", "c"]], id="rewound"),
        pytest.param(
            [user("a"), LISTEN, 9000, user("EXTERNAL: remind"), bot("Coming?"), user("yes")],
            [["a"], ["Coming?", "yes"]],
            id="a reminder that is answered",
        ),
    ],
)
def test_where_dialogues_end(chat, events, dialogues):
    texts = chat(*events).turns.groupby("dialogue_id")["text"].agg(list).to_dict()
    assert texts == {f"ann#{number}": dialogue for number, dialogue in enumerate(dialogues, 1)}


def test_what_belongs_to_no_dialogue_is_counted_with_its_reason(chat):
    corpus = chat(user("a"), {"event": "stack"}, LISTEN, 9000, user("EXTERNAL: remind"), bot("Coming?"))
    assert corpus.counts() == {"senders": 1, "dialogues": 1, "user_messages": 1, "bot_messages": 1}
    assert [step.count for step in corpus.steps] == [5, 4, 3, 2, 1, 1]
    assert list(losses(corpus))[-2:] == [
        "sent by a program in the user's place (EXTERNAL:)",
        "sent by the bot where the user wrote nothing",
    ]


def test_slots_carried_into_a_new_session_are_not_its_own(chat):
    corpus = chat(user("a"), slot("paid", True), session(slot("paid", True)), user("b"), slot("size", 2), LISTEN)
    assert corpus.events.to_numpy().tolist() == [["ann#1", 1, "slot", "paid", True], ["ann#2", 1, "slot", "size", 2]]


@pytest.mark.parametrize("wait", [-60, -900_000, 900_000])
def test_a_reply_with_an_absurd_time_stays_in_its_dialogue_with_no_delay(chat, wait):
    corpus = chat(user("a"), wait, bot("b"))
    assert list(corpus.turns["text"]) == ["a", "b"]
    assert corpus.turns.loc[1, ["at", "delay"]].isna().all()
    assert "1 of the dialogues have times that are missing or out of order (ann#1)" in corpus.notes[0]


def test_a_log_in_which_nobody_wrote_still_gives_its_counts(chat):
    assert chat(GREETED).counts() == {"senders": 1, "dialogues": 0, "user_messages": 0, "bot_messages": 1}
