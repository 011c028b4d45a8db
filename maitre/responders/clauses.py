"""Cut a message into clauses, and judge whether one that resembles a topic really asks about it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from maitre.language import enquiries, errands, replies
from maitre.language.notes import withdrawals
from maitre.language.readings import Span
from maitre.responders.topics import Match
from maitre.restaurant.description import FaqEntry

OPENER = r"(?:do|does|is|are|can|could|will|would|what|whats|where|when|how|which|have|any)\b"
BREAK = re.compile(
    rf"(?<=[?!\n])\s*|(?<=\w\w\.)\s+|(?<=\d\.)\s+|\s[–—-]\s(?={OPENER})|"
    rf"(?:,\s*|(?<!\s)\s+(?=and |also |btw ))(?:(?:and|also|oh|btw|by the way),? ){{0,4}}(?={OPENER})",
    re.IGNORECASE,
)
ASKING = re.compile(rf"^\W*{OPENER}|\?[^\w?]*$", re.IGNORECASE)
EXCLAIMING = re.compile(
    r"^\W*(?:how \w+(?: of (?:me|us|you)\b[^?]*)?[!.]|how \w+ of (?:me|us)\b|what an? )", re.IGNORECASE
)
WONDERING = re.compile(r"\b(?:wonder\w*|ask\w*|to know|tell me|question|enquir\w+|curious|whether)\b", re.IGNORECASE)
# Without one of these words, a question that names a time is proposing it for the table.
OPENING = re.compile(r"\b(?:open|clos|shut|serv|kitchen|orders|trad|still)", re.IGNORECASE)
HOW_LATE = re.compile(r"\bhow (?:late|early)\b", re.IGNORECASE)
PLEA = re.compile(
    r"\W*(?:can|could|would) (?:you|u) (?:help(?: me| us)?(?: out)?|sort (?:it|that|us|me)(?: out)?|"
    r"(?:do|manage|arrange) (?:it|that)|(?:fit|squeeze) (?:us|me) in|oblige|(?:pull|look|bring) (?:it|that) up|"
    r"(?:check|find) (?:it|that))(?: please)?\W*",
    re.IGNORECASE,
)
DEEDS = ("change_booking", "look_up_booking", "cancel_booking", "keep_booking", "give_up")
# With one of these intents, or a value in it, a message must plainly be a question to be taken for one.
NOT_ASKING = (
    "book_table", "ask_availability", "change_booking", "cancel_booking", "look_up_booking", "keep_booking",
    "inform", "add_note", "affirm", "deny", "give_up", "start_over", "repeat", "ask_why", "ask_progress", "pause",
    "greet", "thank", "goodbye", "complain", "help", "bot_challenge", "ask_human",
)  # fmt: skip


@dataclass(frozen=True)
class Clause:
    text: str
    spans: Sequence[Span]
    alone: bool  # it is the whole message, so the intent is its own
    start: int = 0  # in the message, from which the spans count

    @property
    def kinds(self) -> set[str]:
        return {span.kind for span in self.spans if not span.guessed} - {"number", "note"}

    @property
    def asking(self) -> bool:
        return bool(ASKING.search(self.text))


def split(text: str, spans: Sequence[Span]) -> list[range]:
    gaps = {gap.span() for gap in BREAK.finditer(text)}
    # An answer and then a question, with nothing between: "4 is there parking".
    for span in spans:
        leads = len(text[: span.start].split()) <= 2 and not ASKING.match(text[: span.start]) and span.kind != "note"
        if (
            (leads and text.startswith(",", span.end))
            or span.kind in ("phone", "reference")
            or (leads and ASKING.match(text[span.end :]))
        ):
            gaps.add((span.end, span.end))
    edges = [0, *(edge for gap in sorted(gaps) for edge in gap), len(text)]
    return [range(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if re.search(r"\w", text[a:b])]


def clause_at(text: str, place: range, spans: Sequence[Span], *, alone: bool) -> Clause:
    return Clause(text[place.start : place.stop], [span for span in spans if span.start in place], alone, place.start)


def is_a_statement(text: str) -> bool:
    """An exclamation is one too: "how silly of me!"."""
    asks = ASKING.search(text) or replies.asks(text) or WONDERING.search(text)
    return not asks or bool(EXCLAIMING.match(text) and "?" not in text)


def is_a_step_of_a_task(clause: Clause, intent: str) -> bool:
    if clause.kinds & {"name", "phone", "reference"} or len(clause.kinds) > 2:
        return True
    if errands.starts_over(clause.text) or (PLEA.fullmatch(clause.text) and not clause.alone):
        return True
    # "Please cancel it" asks nothing about fees.
    is_the_deed = intent in DEEDS and (clause.alone or errands.told_errand(clause.text) or errands.checks(clause.text))
    return bool(is_the_deed or errands.asks_to_book(clause.text)) and not enquiries.asks_about_rules(clause.text)


def is_meant(match: Match, clause: Clause, intent: str, *, has_reference: bool) -> bool:
    kinds, asking, alone = clause.kinds, clause.asking, clause.alone
    is_entry, known = isinstance(match.topic, FaqEntry), match.is_known
    if match.topic == "hours":
        of_opening = OPENING.search(clause.text)
        # "When is it for?" is about a booking, and "could we do 8?" proposes a time for one.
        about_a_table = "time" in kinds or has_reference or intent in DEEDS or enquiries.asks_what_is_free(clause.text)
        if about_a_table and not of_opening:
            return False
        if kinds == {"date"} and asking and (of_opening or HOW_LATE.search(clause.text)):
            return True
    # "One of us is vegan" is for the notes, and wants neither the menu nor "I don't know".
    noted = any(span.kind == "note" for span in clause.spans)
    if withdrawals(clause.text) and not asking:
        return False
    if noted and not is_entry and not (known and (asking or intent.startswith("ask_"))):
        return False
    if intent == "perhaps_booking" and not (known and (asking or match.certain)):
        return False
    # Any remark is a little like some topic.
    is_question = intent.startswith("ask_") or replies.asks(clause.text)
    if not (match.certain or (is_question and not kinds) or intent == f"ask_{match.topic}"):
        return False
    if intent not in (*NOT_ASKING, "out_of_scope") and (alone or asking):
        return True
    if kinds or any(span.guessed for span in clause.spans):
        return asking and match.certain and known and not (alone and "party_size" in kinds)
    if intent == "out_of_scope" or (asking and not alone):
        return match.certain or (known and not alone)
    return match.certain and known and (asking or alone)
