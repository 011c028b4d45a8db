"""What is said when no responder has anything better. No filter drops it."""

from __future__ import annotations

from collections.abc import Sequence

from maitre.responders.candidate import Candidate, Situation
from maitre.responders.lines import DONT_KNOW, Line
from maitre.responders.subject import UNKNOWN

NOT_UNDERSTOOD = ("unclear", "stuck")
LAST_RESORT, UNDERSTOOD = 0.0, 0.4


def fallback_for(situation: Situation, left: Sequence[Line] = ()) -> Candidate:
    """`left` is what the booking would have said, had there been no responders."""
    if left and left[0].name not in NOT_UNDERSTOOD:
        return Candidate(tuple(left), LAST_RESORT if situation.news.told else UNDERSTOOD)
    if left:
        return Candidate(tuple(left), LAST_RESORT)
    if situation.likeliest.startswith("ask_"):
        return Candidate((DONT_KNOW,), LAST_RESORT, subject=UNKNOWN, unanswered=((situation.text, None),))
    return Candidate((Line("out_of_scope"),), LAST_RESORT)
