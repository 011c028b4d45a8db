"""One seed each, which may be lucky. `python -m benchmarks.learning` gives the rates over many."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from benchmarks.learning import TASTES, Guests
from evaluation.choosing.advice import advice
from evaluation.choosing.close_calls import CloseCalls
from evaluation.choosing.gain import estimate_gain
from evaluation.choosing.learning import _is_held_out, learn_offsets
from evaluation.choosing.policy import FIXED_OFFSETS

BOLD = Guests(TASTES, [(FIXED_OFFSETS, 0.5)])


def log_of(guests, size):
    return list(islice(guests.replies(1), size))


def told(log, in_force=FIXED_OFFSETS):
    return " ".join(advice(learn_offsets(log, in_force), "simulated", {}))


@pytest.fixture(scope="module")
def log():
    return log_of(BOLD, 8000)


def test_planted_tastes_are_learned_and_the_interval_covers_the_true_gain(log):
    proposal = learn_offsets(log, FIXED_OFFSETS).proposal
    truth = BOLD.worth(proposal.offsets) - BOLD.worth(FIXED_OFFSETS)
    assert 0 < proposal.gain.low < truth < proposal.gain.high
    assert max(proposal.offsets, key=proposal.offsets.get) == "generation"
    assert proposal.verdict == "better"


def test_the_chats_that_test_the_offsets_have_no_say_in_them(log):
    soured = [replace(reply, reaction="dislike") if _is_held_out(reply.chat, 0) else reply for reply in log[:2000]]
    first, second = (learn_offsets(these, FIXED_OFFSETS).proposal for these in (log[:2000], soured))
    assert (first.offsets, first.gain != second.gain) == (second.offsets, True)


def test_the_gain_is_over_the_offsets_in_force(log):
    adopted = learn_offsets(log[:2000], FIXED_OFFSETS).proposal.offsets
    assert "pick the same replies" in told(log[:2000], adopted)


def test_a_wrong_model_and_changing_policies_do_not_bias_the_estimate():
    guests = Guests(TASTES, [({"generation": 0.2}, 1.0), ({"rules": 0.3}, 0.3)])
    calls, new = CloseCalls.of(log_of(guests, 4000)), {"rules": 0.3, "retrieval": 0.3}
    backwards = -0.2 * np.array([TASTES[name] for name in calls.responders])[calls.who]
    gain = estimate_gain(calls, backwards, new=new, old={"generation": 0.3})
    assert gain.low < guests.worth(new) - guests.worth({"generation": 0.3}) < gain.high < 0


def test_a_responder_is_not_credited_with_the_easy_messages_that_it_gets():
    log = log_of(replace(BOLD, tastes={}), 4000)
    assert "The gain is not proven" in told(log)


@pytest.mark.parametrize(
    ("explore", "size", "sentence"),
    [(0.1, 0, "nothing to learn from"), (0.1, 250, "too few replies drawn by lot"), (0, 1000, "Set `explore`")],
)
def test_too_little_gets_a_sentence_and_no_figure(explore, size, sentence):
    said = told(log_of(Guests(TASTES, [(FIXED_OFFSETS, explore)]), size))
    assert (sentence in said, "interval" in said) == (True, False)
