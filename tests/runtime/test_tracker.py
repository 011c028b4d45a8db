"""The quick tracker against Rasa's own, on events that a project's own actions might make."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity

from maitre.runtime.tracker import LiveTracker
from tests.shared import ROOT

EVENTS = [
    *({"event": "user", "text": name, "parse_data": {"intent": {"name": name}}} for name in ("greet", "inform")),
    *({"event": "action", "name": name} for name in ("action_listen", "booking_form", "utter_greet")),
    {"event": "action", "name": "action_respond", "hide_rule_turn": True},
    *({"event": "slot", "name": "move", "value": value} for value in ("book", None)),
    *({"event": "slot", "name": "party_size", "value": value} for value in (2, None)),
    *({"event": "active_loop", "name": name} for name in ("booking_form", None)),
    {"event": "action_execution_rejected", "name": "booking_form"},
    {"event": "loop_interrupted", "is_interrupted": True},
    {"event": "followup", "name": "utter_greet"},
    {"event": "bot", "text": "Hello"},
    *({"event": name} for name in ("restart", "rewind", "undo", "reset_slots", "pause", "resume", "session_started")),
]


@pytest.fixture(scope="module")
def domain():
    return Domain.load(ROOT / "domain.yml")


@settings(max_examples=200, deadline=None, derandomize=True)
@given(events=st.lists(st.sampled_from(EVENTS), max_size=25), stored=st.integers(0, 25))
def test_its_copies_and_states_are_rasas(domain, events, stored):
    events = [event | {"timestamp": float(i)} for i, event in enumerate(events, 1)]
    ours, stock = (
        kind.from_dict("guest", json.loads(json.dumps(events)), domain.slots)
        for kind in (LiveTracker, DialogueStateTracker)
    )
    ours.stored = [event.as_dict() for event in ours.events][:stored]
    for options in ({}, {"ignore_rule_only_turns": True}, {"omit_unset_slots": True}):
        assert ours.past_states(domain, **options) == stock.past_states(domain, **options)
    for tracker in (ours, stock):
        tracker.clear_followup_action()  # as the processor does before it runs an action
    copy, before = ours.copy(), ours.current_state(EventVerbosity.ALL)
    assert copy.current_state(EventVerbosity.ALL) == stock.copy().current_state(EventVerbosity.ALL)
    copy.update_with_events(stock.events, domain, override_timestamp=False)
    assert ours.current_state(EventVerbosity.ALL) == before


@pytest.mark.slow
def test_a_turn_needs_no_tensorflow_and_what_was_put_off_still_loads(model, tmp_path):
    script = f"""
import asyncio, sys
from pathlib import Path
from maitre.cli.project import quieten_rasa
quieten_rasa()
from evaluation.study.file import read_study
from evaluation.study.log import ConversationLog
from maitre.actions.house import House
from maitre.runtime.embedded import EmbeddedBot
import maitre.web.app
house = House.open(Path({str(tmp_path)!r}), Path("restaurant.yml"))
with house.database.write() as connection:
    ConversationLog(connection, "guest").start("web")
bot = EmbeddedBot(Path({str(model)!r}), Path(), house)
assert asyncio.run(bot.reply("guest", "a table for two")).expects == "date"
assert not {{"tensorflow", "slack_sdk", "pandas", "alembic"}} & set(sys.modules)
from rasa.core import jobs
from rasa.core.channels import BUILTIN_CHANNELS
assert "slack" in BUILTIN_CHANNELS and callable(jobs.scheduler)
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
