import pytest
import sqlalchemy as sa

from evaluation import InputError
from evaluation.bots import Reply
from evaluation.questionnaires.instruments import CUQ, SUS
from evaluation.study import tables
from evaluation.study.log import Conversation, ConversationLog, Turn


@pytest.fixture
def log(home):
    with home.engine.begin() as connection:
        log = ConversationLog(connection, "ann")
        log.start("web", origin="scripted", token_hash="abc")
        yield log


def turn(message_id):
    reply = Reply([{"text": "Für wie viele?", "buttons": [{"title": "2"}]}], expects="party_size", task_ended=True)
    return Turn(message_id, "Ein Tisch 🍽", reply, 1.5, 2.5, "book", 0.75, ["repair"], "model-1")


def stored(log, column):
    return list(log.connection.execute(sa.select(column).order_by(column.table.c.id)).scalars())


def test_starting_again_changes_nothing(log):
    assert log.start("shell") == Conversation("ann", "web", "scripted", "abc", "real", None)


def test_turns_come_back_as_they_were_written(log):
    log.add_turn(turn("b"))
    log.add_turn(turn("a"))
    assert (log.count_turns(), log.turns()) == (2, [turn("b"), turn("a")])
    assert log.turns(message_id="a") == [turn("a")]


def test_conversations_are_kept_apart(log):
    other = ConversationLog(log.connection, "bo")
    log.add_turn(turn("a"))
    assert (other.conversation(), other.count_turns(), other.turns()) == (None, 0, [])
    other.start("web")
    other.add_turn(turn("a"))
    other.set_delay("a", 0.5)
    assert stored(log, tables.turns.c.delay) == [None, 0.5]


def test_a_message_is_stored_once(log):
    log.add_turn(turn("a"))
    with pytest.raises(sa.exc.IntegrityError):
        log.add_turn(turn("a"))


@pytest.mark.parametrize(
    ("outcomes", "standing"),
    [
        (["abandoned", "completed"], "completed"),
        (["refused", "abandoned"], "abandoned"),
        (["completed", "failed"], "completed"),
    ],
)
def test_a_task_takes_its_latest_outcome_until_it_is_completed(log, outcomes, standing):
    for outcome in outcomes:
        log.set_task("task", "booking", outcome, source="book")
    assert stored(log, tables.tasks.c.outcome) == [standing]


@pytest.mark.parametrize(
    ("instrument", "form", "finished", "score"),
    [
        (SUS, [4, 2] * 5, True, 75),
        (SUS, [5] + [None] * 9, True, 55),
        (SUS, [5] + [None] * 9, False, None),
        (SUS, [None] * 10, True, None),
        (CUQ, [5] + [None] * 15, True, None),
    ],
)
def test_every_form_is_stored_with_its_wording_and_any_score(log, instrument, form, finished, score):
    assert log.add_answers(instrument, form, finished=finished) == score
    columns = tables.answers.c
    assert [stored(log, c) for c in (columns.answers, columns.score, columns.wording)] == [
        [form],
        [score],
        ["maitre-1"],
    ]


def test_an_unfinished_form_is_replaced_by_the_next(log):
    log.add_answers(SUS, [4] + [None] * 9, finished=False)
    log.add_answers(SUS, [4, 2] * 5)
    assert stored(log, tables.answers.c.score) == [75]


def test_an_invalid_form_is_not_stored(log):
    with pytest.raises(InputError, match="Item 1"):
        log.add_answers(SUS, [9] * 10, finished=False)
    assert stored(log, tables.answers.c.id) == []
