"""A yes or a no asserts the guest's words, which no other check reads unless the reply says them again."""

from __future__ import annotations

import re
from collections.abc import Iterator

from maitre.responders.filters.dishes import marks_in
from maitre.responders.filters.reply import Reply
from maitre.responders.filters.roles import is_pleasantry, pleads_ignorance
from maitre.responders.filters.spelling import WORD, stem
from maitre.responders.filters.support import HOURS_WORDS
from maitre.responders.filters.terms import telling_words

WANTS_A_VERDICT = re.compile(r"(?:^|[.,!?] )(?:is|are|do|does|can|could|may|will|would|have you|got|any|ok to)\b")
YES_OR_NO = re.compile(
    r"^\W*(?:yes|yeah|yep|no(?=[,.!]|$)|nope|sure|certainly|absolutely|definitely|of course|indeed|ok|okay|"
    r"no problem)\b|\b(?:that is|you are) (?:right|fine|ok|okay)\b"
)
ELLIPSIS = re.compile(
    r"(?<!as )\b(?:we|it|they|there|you|i) (?:\w+ly )?(?:do|does|is|are|can|may|have|has|will|would)(?: not)?"
    r"(?: (?:have|do|offer|serve|allow|accept|provide|bring|take))?(?: (?:that|it|one|them|those|some|so))?\W*$"
)
PERMISSION = re.compile(r"\b(?:they|it|that|he|she) (?:is|are|would be)(?: \w+)? (?:welcome|allowed|accepted|fine|ok)")
VERDICTS = (YES_OR_NO, ELLIPSIS, PERMISSION)


def bare_verdicts(reply: Reply) -> Iterator[str]:
    gives_one = any(verdict.search(clause.rest) for clause in reply.clauses for verdict in VERDICTS)
    implies_one = WANTS_A_VERDICT.search(reply.message) and _is_all_manners(reply)
    if (gives_one or implies_one) and not _restates_the_message(reply):
        yield "It says or implies yes or no, and doesn't say to what, so that can't be checked."


def _is_all_manners(reply: Reply) -> bool:
    """As "That would be lovely!", which after "can we bring a cake?" is a yes."""
    has_a_fact = any(clause.dishes or clause.figures or marks_in(reply, clause) for clause in reply.clauses)
    return not (has_a_fact or len(reply.doubtful) < len(reply.clauses) or any(map(pleads_ignorance, reply.clauses)))


def _restates_the_message(reply: Reply) -> bool:
    stated = " ".join(c.text for c in reply.clauses if not (pleads_ignorance(c) or is_pleasantry(reply, c)))
    asked = telling_words(HOURS_WORDS.sub(" ", reply.message))
    has_the_figures = set(re.findall(r"\d+", reply.message)) <= set(re.findall(r"\d+", stated))
    return has_the_figures and set(map(stem, asked)) <= set(map(stem, WORD.findall(stated)))
