"""What is said when no responder has anything better. No filter drops it."""

from __future__ import annotations

from collections.abc import Sequence

from maitre.language import replies
from maitre.language.intents import QUESTIONS
from maitre.responders.candidate import Candidate, Situation
from maitre.responders.lines import DONT_KNOW, Line
from maitre.responders.subject import UNKNOWN

NOT_UNDERSTOOD = ("unclear", "stuck")
# To a question about the restaurant, "I don't know" is better than a wild guess at small talk.
LAST_RESORT, HONEST, UNDERSTOOD = 0.0, 0.35, 0.4


def fallback_for(situation: Situation, left: Sequence[Line] = ()) -> Candidate:
    """`left` is what the booking would have said, had there been no responders."""
    if left and left[0].name not in NOT_UNDERSTOOD:
        return Candidate(tuple(left), LAST_RESORT if situation.news.told else UNDERSTOOD)
    is_a_question = replies.asks(situation.text)
    if situation.likeliest in QUESTIONS and not left:
        unanswered = ((situation.text, None),)
        return Candidate((DONT_KNOW,), HONEST * is_a_question, subject=UNKNOWN, unanswered=unanswered)
    return Candidate(tuple(left) or (Line("out_of_scope"),), LAST_RESORT)
