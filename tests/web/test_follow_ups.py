"""Questions that lean on the last answer, through real Rasa."""

import pytest

from maitre.runtime.checkpoints import KEPT_TURNS
from tests.bistro import WHOLE_REQUEST, confirmed

PARKING, HOURS = "where can we park?", "what are your hours on Saturday?"


@pytest.mark.parametrize(
    ("lines", "holds", "expects"),
    [
        ([HOURS, "and Thursday?", "and the day after?"], "On Friday 4 June we seat", None),
        ([HOURS, "a table for three that evening at 7"], "Saturday 5 June at 7 pm", "name"),
        ([HOURS, "then we'd like a table for three at 7pm"], "Saturday 5 June at 7 pm", "name"),
        ([HOURS, "a table for three at 7pm"], "Which day", "date"),
        (["are you open on Monday?", "then we'd like a table for three at 7pm"], "Got it", "date"),
        (["a table for three", HOURS, "Sunday then"], "on Sunday 6 June", "time"),
        (["a table for three", HOURS, "that day please"], "on Saturday 5 June", "time"),
        ([WHOLE_REQUEST, "yes", HOURS, "and the day after?"], "On Sunday 6 June we seat", None),
        ([PARKING, "thanks", "can we use it on a Sunday?"], "six bays", None),
        (["a table for three on Friday at 7pm", PARKING, "is it free?"], "six bays", "name"),
        ([PARKING, "a table for three on Friday at 7pm", "is it free?"], "Yes, I have a table", "name"),
        (["what times are free on Friday?", "is it available?"], "On Friday 4 June I can seat", None),
        (["tell me about the duck", "does it contain nuts?"], "check with our staff", None),
        (["a table for three on Friday at 7pm", "How much for the Walnut Gnocchi?"], "£15", "name"),
    ],
)
def test_context_is_kept(guest, lines, holds, expects):
    assert holds in guest.say(*lines)
    assert guest.expects == expects


def test_other_talk_ends_a_subject(guest):
    assert "six bays" not in guest.say(PARKING, "are you a robot?", "thanks", "hello", "how much is that?")


def test_a_subject_outlasts_checkpoints(guest):
    guest.say(PARKING)
    assert all("six bays" in guest.say("how far is it?") for _ in range(2 * KEPT_TURNS + 2))


@pytest.mark.parametrize("before", [[], [PARKING]])
def test_a_bare_ok_after_a_follow_up_books_nothing(client, guest, before):
    guest.say(WHOLE_REQUEST, *before, "is it free?", "ok")
    assert (confirmed(client), guest.expects) == ([], "confirm")
