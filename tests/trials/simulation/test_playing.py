"""Guests against the real bot, sound and with each fault planted."""

import itertools
import time
from dataclasses import replace

import pytest

from benchmarks import planted
from evaluation import read_logs
from maitre.actions import form, write
from maitre.restaurant.book import Book
from maitre.trials.simulation.goals import draw_goals
from maitre.trials.simulation.measures import cause_of_failure, guest_table, measure
from maitre.trials.simulation.playing import play
from maitre.trials.simulation.regression import compare_runs

SENDERS = itertools.count()


def goals_where(restaurant, count, fits):
    return [goal for goal in draw_goals(restaurant, 400, seed=11) if fits(goal)][:count]


def chats_of(stage, goals, **how):
    """A stage takes each sender once, and these tests play a goal again."""
    return [play(stage, goal, seed=11, sender=f"test-{next(SENDERS)}", **how) for goal in goals]


def is_a_plain_booking(goal):
    return goal.errand == "booking" and goal.turns_at is None


def test_guests_of_every_manner_are_served(stage, restaurant):
    chats = chats_of(stage, draw_goals(restaurant, 24, seed=11))
    found = measure(chats)
    assert found.faults == {"wrong_writes": 0, "wrong_answers": 0, "crashes": 0}
    assert [cause_of_failure(chat) for chat in chats if not chat.success] == []
    assert found.kappa.value == 1
    corpus = read_logs(stage.house.database.path)
    assert set(corpus.dialogues["origin"]) == {"simulated"}
    assert "move" not in set(corpus.turns["attributes"].explode())


def test_a_trial_rewords_its_goal_and_repeats_itself(stage, restaurant):
    goals = goals_where(restaurant, 1, is_a_plain_booking)
    first, again, other = ([line.text for line in chats_of(stage, goals, trial=t)[0].lines] for t in (0, 0, 1))
    assert first == again != other


@pytest.mark.parametrize(
    ("fault", "count", "fits", "regression", "cause"),
    [
        ("wrong_day", 1, is_a_plain_booking, "New wrong writes", "wrote the wrong day"),
        (
            "lost_correction",
            8,
            lambda goal: (
                goal.turns_at == "read_back"
                and goal.errand == "booking"
                and goal.wanted
                and (goal.first.name, goal.first.phone) == (goal.wanted.name, goal.wanted.phone)
            ),
            "Wrong read-backs went from 0.00",
            "lost a correction",
        ),
        ("wrong_faq_answer", 10, lambda goal: goal.manner == "digresser", "New wrong answers", "answer about parking"),
        ("crash", 3, is_a_plain_booking, "New crashes", "crashed with KeyError: 'name' (planted.py"),
        (
            "needless_question",
            10,
            lambda goal: is_a_plain_booking(goal) and goal.manner == "impatient",
            "User turns went from",
            "missed the party size",
        ),
    ],
)
@pytest.mark.slow
def test_a_planted_fault_is_a_regression(stage, restaurant, monkeypatch, fault, count, fits, regression, cause):
    goals = goals_where(restaurant, count, fits)
    before = chats_of(stage, goals)
    planted.FAULTS[fault](monkeypatch.setattr)
    after = chats_of(stage, goals)
    assert regression in " ".join(compare_runs(guest_table(before), guest_table(after)).regressions)
    assert any(cause in setback.cause for chat in after for setback in chat.setbacks)


def test_a_bot_that_only_says_it_has_booked_fails(stage, restaurant, monkeypatch):
    def unwritten(visit, draft, operation):
        with visit.book.connection.begin_nested() as savepoint:
            booking = written(visit, draft, operation)
            savepoint.rollback()
        return booking

    written = write._write
    monkeypatch.setattr(write, "_write", unwritten)
    (chat,) = chats_of(stage, goals_where(restaurant, 1, is_a_plain_booking))
    assert "You're booked" in chat.lines[-2].replies[0]
    assert (chat.success, cause_of_failure(chat)) == (False, "said that it was done, but wrote nothing")
    assert set(chat.observed.values()) == {None}


def test_touching_a_bystanders_booking_is_a_wrong_write(stage, restaurant, monkeypatch):
    cancel = Book.cancel

    def cancel_them_all(book, reference, **how):
        for other in book.all():
            if other.reference != reference:
                cancel(book, other.reference)
        return cancel(book, reference, **how)

    monkeypatch.setattr(Book, "cancel", cancel_them_all)
    (chat,) = chats_of(
        stage, goals_where(restaurant, 1, lambda goal: goal.others and goal.standing and not goal.wanted)
    )
    assert chat.key == chat.observed
    assert (chat.success, cause_of_failure(chat)) == (False, "changed someone else's booking")


def test_a_bot_that_hangs_ends_the_chat(stage, restaurant, monkeypatch):
    monkeypatch.setattr(form.ValidateBookingForm, "act", lambda *_: time.sleep(600))
    monkeypatch.setattr(stage, "timeout", 1)
    (chat,) = chats_of(stage, goals_where(restaurant, 1, is_a_plain_booking))
    assert (chat.timed_out, chat.success, cause_of_failure(chat)) == (True, False, "timed out")


def test_a_guest_who_is_never_heard_gives_up_and_nothing_is_written(stage, restaurant):
    (goal,) = goals_where(restaurant, 1, is_a_plain_booking)
    (chat,) = chats_of(stage, [replace(goal, others=())], mishear=1)
    assert (chat.gave_up, chat.lines[-1].acts, stage.bookings()) == (True, ("give_up",), [])
