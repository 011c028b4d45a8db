"""#11828: a long chat replays no more than a short one, and is answered as if nothing had been cut."""

import random
import re

import pytest

from maitre.runtime import checkpoints
from maitre.runtime.store import RecordingTrackerStore
from tests.bistro import STAFF, Guest, confirmed, logged

# What a story looks for, what rules alone decide, and what starts, interrupts and ends a form.
SMALL_TALK = ["hello", "thanks", "yes", "no", "bye", "are you a bot?", "okay then"]
QUESTIONS = ["is there parking?", "where are you?", "when are you open on Sunday?", "say that again", "how far is it?"]
STEPS = ["a table for 2", "on Friday", "7pm", "my name is Ada Nwosu", "07700 900801", "make it 3", "why?", "stop"]
REFERENCE = re.compile(r"\b(?:[A-Z]{2}\d){2}\b")


def long_chat(seed, turns):
    chance, lines = random.Random(seed), []
    while len(lines) < turns:
        lines += chance.choice(
            [
                chance.choices(SMALL_TALK, k=chance.randint(1, 3)),
                chance.choices(QUESTIONS, k=chance.choice([1, 2, 12])),
                chance.choices(STEPS + SMALL_TALK, k=4),
                [*STEPS[:5], "yes", "cancel my booking", "yes"],
            ]
        )
    return lines[:turns]


@pytest.fixture
def loaded(monkeypatch):
    """How many turns each tracker had when it was read."""
    retrieve, counts = RecordingTrackerStore.retrieve, []

    async def counting(store, sender):
        tracker = await retrieve(store, sender)
        counts.append(sum(event.type_name == "user" for event in tracker.events) if tracker else 0)
        return tracker

    monkeypatch.setattr(RecordingTrackerStore, "retrieve", counting)
    return counts


def play(client, house, lines):
    guest = Guest(client)
    replies = [(REFERENCE.sub("REF", guest.say(line)), guest.expects) for line in lines]
    for booking in confirmed(client):
        client.delete(f"/api/staff/bookings/{booking['reference']}", headers=STAFF)
    return replies, logged(house, guest)


@pytest.mark.slow
def test_three_hundred_turns_get_the_replies_of_an_uncut_tracker(client, house, loaded, monkeypatch):
    lines = long_chat(seed=11828, turns=300)
    cut = play(client, house, lines)
    assert max(loaded) < 2 * checkpoints.KEPT_TURNS + checkpoints.SPARE_TURNS
    monkeypatch.setattr(checkpoints, "SPARE_TURNS", 1000)
    assert play(client, house, lines) == cut
    assert max(loaded) == len(lines) - 1


@pytest.mark.parametrize("between", [QUESTIONS[:2] * 10, [*STEPS[:5], *QUESTIONS[:2] * 8, "stop"]])
def test_a_story_looks_back_past_any_number_of_turns_that_rules_decided(guest, loaded, between):
    assert "Goodbye" in guest.say("thanks", *between, "no")
    assert max(loaded) < len(between)
