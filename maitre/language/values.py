"""Find every value in one message."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise

from maitre.language.dates import read_dates
from maitre.language.names import read_introduced_name, read_other_name
from maitre.language.parties import read_numbers, read_parties
from maitre.language.phones import read_phones
from maitre.language.readings import DayReading, Span, covered
from maitre.language.sentence import TAKEN, Sentence
from maitre.language.times import read_times

MOST_CHARACTERS = 1000
NEGATION = re.compile(
    r"\b(?:not|isn['’]?t|(?:can['’]?t|cannot) (?:do|make)|instead of|rather than|except|forget|last) "
    r"(?:on |at |for |the )?$",
    re.I,
)
OTHER_EVENT = re.compile(
    r"\b(?:show|film|movie|play|concert|gig|flight|train|match|game|land|finish(?: work)?|knock off|leave)s? "
    r"(?:is |starts |leaves )?(?:at|by) $",
    re.I,
)
OBJECTION = re.compile(
    r"(?: is|['’]s| would be)? (?:(?:a bit |a little |way |far |much )?too (?:early|late|soon)|no good|"
    r"(?:doesn['’]?t|does not|won['’]?t|will not) (?:work|suit|do))\b",
    re.IGNORECASE,
)
CORRECTION = re.compile(r"\b(?:sorry|actually|i mean|i meant|no|wait|make (?:it|that)|rather|oops)\b", re.IGNORECASE)


def read_values(text: str, asked: str | None = None) -> list[Span]:
    """Return the values that a message puts forward, in order. `asked` is the slot that the bot asked for."""
    text = text[:MOST_CHARACTERS]
    sentence = Sentence(text)
    _read_figures(sentence, asked)
    # A date with a number in it is no part of a name, but "Sun Li" is no Sunday.
    dated = [s for s in sentence.spans if not (s.kind == "date" and text[s.start : s.end].isalpha())]
    name = read_introduced_name(covered(text, dated, TAKEN))
    if not name and asked == "name":
        name = _name_over_a_day(text, sentence, dated)
    if name:
        sentence = Sentence(covered(text, [name], TAKEN))
        _read_figures(sentence, asked)
    else:
        name = read_other_name(sentence.untaken(), sentence.spans, asked=asked)
    spans = sorted([*sentence.spans, *([name] if name else [])], key=lambda span: span.start)
    return _uncorrected(text, [span for span in spans if not _rejected(text, span)])


def _rejected(text: str, span: Span) -> bool:
    asks = text[span.end :].rstrip().endswith("?") and not re.search(r"[,.;]", text[span.end :])  # "Is 9 too late?"
    objects = OBJECTION.match(text, span.end) and not asks
    before = text[max(span.start - 30, 0) : span.start]
    return bool(objects or NEGATION.search(before) or OTHER_EVENT.search(before))


def _read_figures(sentence: Sentence, asked: str | None) -> None:
    read_phones(sentence, asked=asked == "phone")
    read_dates(sentence, asked=asked == "date")
    read_times(sentence, counting_heads=asked == "party_size")
    read_parties(sentence, asked=asked)
    read_numbers(sentence, asked=asked)


def _name_over_a_day(text: str, sentence: Sentence, dated: list[Span]) -> Span | None:
    """Asked for a name, a guest who writes "Thu Tran" or "Tomo" is not changing the day."""
    name = read_other_name(covered(text, dated, TAKEN), sentence.spans, asked="name")
    days = [span for span in sentence.spans if isinstance(span.reading, DayReading)]
    if name is None:
        return None
    within = [day for day in days if name.start <= day.start and day.end <= name.end]
    return name if any(day.end - day.start < name.end - name.start for day in within) else None


def _uncorrected(text: str, spans: list[Span]) -> list[Span]:
    """Drop a value that the guest takes back in the same breath: "Friday, sorry, Saturday"."""
    for i, (first, second) in enumerate(pairwise(list(spans)), 1):
        between = text[first.end : second.start]
        only_corrects = CORRECTION.search(between) and not re.search(r"\w", CORRECTION.sub("", between))
        if only_corrects and (first.kind, second.kind) == ("party_size", "number"):
            spans[i] = replace(second, kind="party_size")
    taken_back = set()
    for kind in {span.kind for span in spans}:
        for first, second in pairwise(span for span in spans if span.kind == kind):
            if CORRECTION.search(text, first.end, second.start):
                taken_back.add(first)
    return [span for span in spans if span not in taken_back]
