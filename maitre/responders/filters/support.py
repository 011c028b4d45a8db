"""The last check on a language model: a clause may use no telling word that the facts don't give it.

No list of amenities or dishes could be whole, so this goes by what is known and drops the rest.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from maitre.language.readings import covered
from maitre.responders.filters.days import DAY
from maitre.responders.filters.dishes import absent_foods, is_denied, marks_in
from maitre.responders.filters.facts import Named
from maitre.responders.filters.hours import CLOSED, INVITES, OPEN
from maitre.responders.filters.reply import BLANK, Clause, Reply
from maitre.responders.filters.roles import ASKING, TASTE, is_pleasantry, pleads_ignorance
from maitre.responders.filters.spelling import WORD, plain, stem
from maitre.responders.filters.terms import telling_words
from maitre.responders.tastes.foods import foods_in

BOOKING_OFFER = (
    r"(?:(?:to|can|i|you) (?:book|reserve|make|change|cancel)(?: you)? an?|(?:with|like|about) an?) "
    r"(?:table|booking|reservation)|(?:with|about) (?:tables|bookings|reservations)"
)
IDIOM = (
    r"feel free|any ?time(?=\W*$)|not (?:promise|guarantee)|(?:opening|our) (?:hours|times)|am not an? (?:human|person)"
)
HARMLESS = re.compile(rf"\b(?:{BOOKING_OFFER}|{IDIOM}|(?:your|any|an)(?: \w+)? allerg(?:y|ies))\b")
HOURS_WORDS = re.compile(r"\b(?:opens?|close[sd]?|shuts?|seat|tables? start|lunch|dinner|until|till|between|except)\b")
FIGURE_WORDS = re.compile(
    r"\b(?:table is yours|minutes|book up to|ahead|advance|together|total|altogether|all|priced)\b"
)
OF_THE_GUEST = re.compile(r"\byour (\w+)")
DEFINITE = re.compile(r"\b(?:the|enjoy your) (\w+)")
TITLE = re.compile(r"(?<=[\w,] )[A-Z][a-z]+")
HOUSE_DENIES = re.compile(
    r"\b(?:we|there|our \w+|the (?:restaurant|menu|kitchen|chef|staff|food))(?: \w+){1,2} (?:not|no|never)\b"
)
# These are too common to tell FAQ entries apart, yet with no other word they can state a policy.
POLICY = re.compile(
    r"\b(?:bring|take(?! care| your time)|allow|accept|includ|(?:we|they)(?: \w+)? provide)\w*|"
    r"\b(?:in the|at|every) (?:morning|afternoon|evening|night)|\bbest (?:restaurant|food|chef)|"
    r"\b(?:we|food|kitchen)\b.{0,40} any ?time"
)


def unsupported(reply: Reply) -> Iterator[str]:
    for clause in reply.doubtful:
        if words := _unknown_words(reply, clause):
            yield f"The restaurant's file doesn't bear out “{words[0]}” in “{clause.sentence}”"
        elif _states_a_policy(reply, clause):
            yield f"The restaurant's file doesn't bear out “{clause.sentence}”"


def _unknown_words(reply: Reply, clause: Clause) -> list[str]:
    guests = set(map(stem, WORD.findall(reply.guests_words)))
    if is_pleasantry(reply, clause):
        # Even a wish may take a thing for granted, as "I hope you enjoy the jazz" does.
        titles = [plain(title) for title in TITLE.findall(clause.sentence)]
        granted = [*DEFINITE.findall(clause.rest), *(title for title in titles if title in clause.rest)]
        given = set() if ASKING.search(reply.message) else guests
        return [word for word in telling_words(DAY.sub("", " ".join(granted))) if stem(word) not in given]
    words = telling_words(_unchecked(reply, clause))
    if pleads_ignorance(clause):
        return [word for word in words if stem(word) not in guests and word != "only"]
    theirs = OF_THE_GUEST.findall(clause.rest) if not ASKING.search(reply.message) else []
    return [word for word in words if not (word in theirs and stem(word) in guests)]


def _unchecked(reply: Reply, clause: Clause) -> str:
    """The clause, less what the other checks have passed."""
    spans = [*marks_in(reply, clause), *(Named(figure.start, figure.end, ()) for figure in clause.figures)]
    spans += [Named(food.start, food.end, ()) for food in absent_foods(reply, clause) if is_denied(clause, food)]
    if taste := TASTE.search(clause.rest):
        foods = foods_in(clause.rest, reply.restaurant.menu)
        spans += [
            Named(*taste.span(), ()),
            *(Named(f.start, f.end, ()) for f in foods if 0 < f.start - taste.end() < 6),
        ]
    if _is_of_hours(clause):
        spans += [Named(*said.span(), ()) for words in (DAY, HOURS_WORDS) for said in words.finditer(clause.rest)]
    text = HARMLESS.sub(" ", covered(clause.rest, spans, BLANK))
    return FIGURE_WORDS.sub(" ", text) if clause.figures else text


def _is_of_hours(clause: Clause) -> bool:
    has_a_time = any(figure.kind == "time" for figure in clause.figures)
    return has_a_time or any(cue.search(clause.rest) for cue in (OPEN, CLOSED, INVITES))


def _states_a_policy(reply: Reply, clause: Clause) -> bool:
    """As "we don't have a menu" and "you can bring food", whose every word is harmless."""
    text = clause.rest
    if pleads_ignorance(clause) or clause.figures:
        return False
    if not HOUSE_DENIES.search(text):
        return bool(POLICY.search(text))
    return not (OPEN.search(text) or CLOSED.search(text) or marks_in(reply, clause) or absent_foods(reply, clause))
