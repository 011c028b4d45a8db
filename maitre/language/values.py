"""Find every value in one message."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from maitre.language import remarks
from maitre.language.dates import read_dates
from maitre.language.errands import SECOND_REQUEST, wants_another_table
from maitre.language.names import is_introduced, read_name
from maitre.language.notes import read_notes
from maitre.language.numbers import read_numbers
from maitre.language.parties import read_parties
from maitre.language.phones import read_phones
from maitre.language.readings import Span, covered
from maitre.language.references import read_codes
from maitre.language.sentence import TAKEN, Sentence
from maitre.language.shifts import hide_shifts
from maitre.language.tagger import NameTagger
from maitre.language.times import bare_hour, read_times

MOST_CHARACTERS = 1000
MOST_OF_A_KIND = 8  # Values are weighed against each other, so their number must not grow with the message.
NEGATING = re.compile(
    r"\b(?:not|isn['’]?t|(?:can['’]?t|cannot) (?:do|make)|instead of|rather than|except|forget|not as \w+ as|"
    r"(?:didn['’]?t|never) (?:say|said|want)|don['’]?t want|you['’]ve (?:put|written)) ",
    re.I,
)
NEGATION = re.compile(rf"{NEGATING.pattern}(?:on |at |for |the |this |a )*$", re.I)
OTHER_EVENT = re.compile(
    r"\b(?:show|film|movie|play|concert|gig|flight|train|match|game|land|finish(?: work)?|knock off|leave)s? "
    r"(?:is |starts |leaves |gets in |ends |finishes |arrives )?(?:at|by) $|\b(?:last|every) $|"
    r"\b(?:call|ring|come) (?:you )?back (?:at|on) $|"
    r"\d{3}\W+(?:but |only |any ?time )?(?:before|after) $",
    re.I,
)
OBJECTION = re.compile(
    r"(?: is|['’]s| would be)? (?:(?:a bit |a little |way |far |much )?too (?:early|late|soon)|"
    r"a (?:bit|little|tad) (?:early|late)|no good|"
    r"(?:doesn['’]?t|does not|won['’]?t|will not) (?:work|suit|do))\b",
    re.IGNORECASE,
)
CORRECTION = re.compile(
    r"\b(?:sorry|actually|i mean|i meant|no|wait|make (?:it|that)|rather|oops|scra(?:tch|p) that|correction|"
    r"oh hang on)\b",
    re.IGNORECASE,
)

REASON = re.compile(r"\b(?:because|as|since|cos|coz|cuz)\b(?! (?:well|early|late|close|near))", re.IGNORECASE)
LISTING = re.compile(r",? (?:and |or |& )?(?:on )?", re.IGNORECASE)
CONCLUSION = re.compile(r"\b(?:so|but|therefore|now)\b", re.IGNORECASE)


def read_values(text: str, asked: str | None = None, tagger: NameTagger | None = None) -> list[Span]:
    """Return the values that a message puts forward, in order. `asked` is the slot that the bot asked for."""
    text = text[:MOST_CHARACTERS]
    spans = _read(text, asked, tagger)
    spans = _uncorrected(text, [span for span in spans if not _rejected(text, span)])
    notes = read_notes(covered(text, [span for span in spans if span.kind != "number" and not span.guessed], TAKEN))
    # The 6 and the Mia of "it's Mia's birthday, she is 6" belong to the note.
    spans = [span for span in spans if not any(note.start <= span.start < note.end for note in notes)]
    return sorted([*spans, *notes], key=lambda span: span.start)


def read_rejected(text: str) -> list[Span]:
    """The values that a message turns down: the Friday of "not Friday"."""
    text = text[:MOST_CHARACTERS]
    if not (NEGATING.search(text) or OBJECTION.search(text)):
        return []
    return [span for span in _read(text, None, None) if _turned_down(text, span)]


def _read(text: str, asked: str | None, tagger: NameTagger | None) -> list[Span]:
    codes = read_codes(text, asked=asked == "reference")
    figures = _read_figures(covered(text, codes, TAKEN), asked)
    name = tagger and read_name(text, tagger.tag(text), [*codes, *figures], asked=asked == "name")
    # Asked how many, a guest names the others.
    if (
        name
        and asked == "party_size"
        and not is_introduced(text, name)
        and re.search(r"\b(?:me|and|plus)\b", text, re.I)
    ):
        name = name if name.end - name.start > 8 and len(figures) > 1 else None
    if name:
        figures = [name, *_read_figures(covered(text, [*codes, name], TAKEN), asked)]
    return sorted(
        [*figures, *_first_few([code for code in codes if code.kind == "reference"])], key=lambda span: span.start
    )


def _read_figures(text: str, asked: str | None) -> list[Span]:
    sentence = Sentence(text)
    read_phones(sentence, asked=asked == "phone")
    read_dates(sentence, asked=asked == "date")
    if asked != "party_size" and not re.search(r"\b(?:and|&) (?:i|me|myself)\b|\bme(?:,| and)", sentence.text):
        hide_shifts(sentence)
    read_times(sentence, counting_heads=asked == "party_size")
    read_parties(sentence, asked=asked)
    # In "they're in bed by 8, so 6", the 8 is no answer to "what time?", and so the 6 may be.
    answered = any(span.kind == asked and not remarks.is_remark(text, span) for span in _first_few(sentence.spans))
    read_numbers(sentence, asked=asked, answered=answered or (asked != "time" and sentence.has(asked or "")))
    return _first_few(sentence.spans)


def _first_few(spans: list[Span]) -> list[Span]:
    kept: dict[str, list[Span]] = defaultdict(list)
    for span in sorted(spans, key=lambda span: span.start):
        kept[span.kind].append(span)
    return [span for span in spans if span.start <= kept[span.kind][:MOST_OF_A_KIND][-1].start]


def _rejected(text: str, span: Span) -> bool:
    elsewhere = span.kind in ("date", "time") and OTHER_EVENT.search(text, max(span.start - 40, 0), span.start)
    over = span.kind in ("date", "time", "party_size", "number") and remarks.is_past(text, span)
    return _turned_down(text, span) or bool(elsewhere) or over


def _turned_down(text: str, span: Span) -> bool:
    asks = text[span.end :].rstrip().endswith("?") and not re.search(r"[,.;]", text[span.end :])  # "Is 9 too late?"
    objects = OBJECTION.match(text, span.end) and not asks
    return bool(objects or NEGATION.search(text, max(span.start - 40, 0), span.start))


def _uncorrected(text: str, spans: list[Span]) -> list[Span]:
    """Drop a value that the guest takes back in the same breath: "Friday, sorry, Saturday"."""
    for i, (first, second) in enumerate(pairwise(list(spans)), 1):
        between = text[first.end : second.start]
        only_corrects = CORRECTION.search(between) and not re.search(r"\w", CORRECTION.sub("", between))
        if only_corrects and (first.kind, second.kind) == ("party_size", "number"):
            spans[i] = replace(second, kind="party_size")
        elif only_corrects and (first.kind, second.kind) == ("time", "number") and isinstance(second.reading, int):
            spans[i] = replace(second, kind="time", reading=bare_hour(second.reading % 24, text))
        elif only_corrects and (first.kind, second.kind) == ("number", "time"):
            spans[i - 1] = replace(first, kind="time", reading=second.reading)
    kept: list[Span] = []
    for span in spans:
        earlier = [other for other in kept if other.kind == span.kind]
        lesser = [_lesser(text, earlier[-1], span)] if earlier else []
        if len(earlier) > 1 and lesser == earlier[-1:] and LISTING.fullmatch(text, earlier[-2].end, earlier[-1].start):
            lesser += earlier[-2:]
        kept = [other for other in (*kept, span) if other not in lesser]
    return kept


def _lesser(text: str, first: Span, second: Span) -> Span | None:
    """Of two values of a kind, the one that is taken back, or only explains the other."""
    between = text[first.end : second.start]
    if CORRECTION.search(between) and (len(between) < 20 or not remarks.is_remark(text, second)):
        return first
    if first.kind not in ("date", "time", "party_size") or _asks_again(text, first, second):
        return None
    if between.count("(") > between.count(")") or REASON.search(re.split(r"[.!?] ", between)[-1]):
        return second
    if re.search(r"\balready\b[^,.]{0,200}$", text[: first.start]) and wants_another_table(between):
        return first
    for is_beside_the_point in (remarks.is_remark, remarks.is_of_another_event):
        found = [is_beside_the_point(text, span) for span in (first, second)]
        if found.count(True) == 1:
            return (first, second)[found.index(True)]
    return first if CONCLUSION.search(between) else None


def _asks_again(text: str, first: Span, second: Span) -> bool:
    """Whether they belong to two requests."""
    joint = SECOND_REQUEST.search(text, first.end, second.start + 1)
    return bool(joint) and not remarks.is_of_another_event(text, first)
