"""What in a log could stand for success or a rating, for an analyst who has no rules yet."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.rules.conditions import last_values, subjects

FINISHING = re.compile(r"submit|book|confirm|success|complet|done|order|reserv|save|creat|sen[dt]|pay|result|finish")
ROUTINE = re.compile(
    r"utter_|validate_|action_(default_|two_stage|deactivate|restart|back|ask_|extract|unlikely|.*fallback)"
)
RATING_NAME = re.compile(r"(^|_)(rat(e|ing)|stars?|score|nps|csat|survey)(_|\d|$)|feedback|satisf|thumbs|helpful")
NEGATIVE = re.compile(r"down|negative|bad|not|no(_|$)|un(happy|helpful|satisf)|dis")
POSITIVE = re.compile(r"up|positive|good|yes|happy|helpful|satisf")
MOST_OF_A_KIND = 6
MOST_RATING_SLOTS = 40
HIGHEST_RATING = 10


@dataclass(frozen=True)
class Candidate:
    """`line` goes under the `section` of a file of rules, and holds in so many `dialogues`."""

    section: str
    line: str
    dialogues: int


def candidates(corpus: Corpus) -> list[Candidate]:
    """The likeliest come first."""
    return [*_successes(corpus), *_ratings(corpus)]


def starter_rules(found: list[Candidate]) -> str:
    firsts = {candidate.section: candidate.line for candidate in reversed(found)}
    return "\n".join(f"{section}:\n  {firsts[section]}" for section in ("success", "rating") if section in firsts)


def _reach(kind: str, corpus: Corpus) -> pd.Series:
    """How many dialogues each name is in, the most first."""
    seen = subjects(kind, corpus)
    return pd.Series(seen.index, seen.to_numpy()).groupby(level=0).nunique().sort_values(ascending=False, kind="stable")


def _successes(corpus: Corpus) -> Iterator[Candidate]:
    forms = _reach("form", corpus)
    actions = {name: n for name, n in _reach("action", corpus).items() if not ROUTINE.match(name) and name not in forms}
    responses = _reach("response", corpus)
    groups = [
        ("action", {name: n for name, n in actions.items() if FINISHING.search(name)}),
        ("form_closed", _reach("form_closed", corpus).to_dict()),
        ("response", {name: n for name, n in responses.items() if FINISHING.search(name) and "ask" not in name}),
        ("action", {name: n for name, n in actions.items() if not FINISHING.search(name)}),
    ]
    if not any(reach for _, reach in groups):
        groups = [("response", responses.to_dict())]
    for kind, reach in groups:
        for name, dialogues in list(reach.items())[:MOST_OF_A_KIND]:
            yield Candidate("success", f"{kind}: {_scalar(name)}", int(dialogues))


def _ratings(corpus: Corpus) -> Iterator[Candidate]:
    named = [(slot, n) for slot, n in _reach("slot", corpus).items() if RATING_NAME.search(slot.casefold())]
    for slot, dialogues in named[:MOST_RATING_SLOTS]:
        values = last_values(corpus, slot).map(str)
        numbers = pd.to_numeric(values, errors="coerce").dropna()
        if (len(numbers) and numbers.between(0, HIGHEST_RATING).all()) or values.nunique() <= HIGHEST_RATING:
            yield Candidate("rating", f"slot: {_scalar(slot)}", int(dialogues))
    intents = subjects("intent", corpus)
    numbers = {name: n for name in sorted(intents.unique()) if (n := _rating_of(name.casefold())) is not None}
    if len(set(numbers.values())) > 1:
        pairs = ", ".join(f"{_scalar(name)}: {number}" for name, number in numbers.items())
        yield Candidate("rating", f"intent: {{{pairs}}}", intents.index[intents.isin(list(numbers))].nunique())


def _rating_of(intent: str) -> int | None:
    if not RATING_NAME.search(intent):
        return None
    if digits := re.search(r"\d{1,2}", intent):
        return int(digits[0])
    return 0 if NEGATIVE.search(intent) else 1 if POSITIVE.search(intent) else None


def _scalar(name: str) -> str:
    return name if re.fullmatch(r"\w[\w./-]*", name) else json.dumps(name, ensure_ascii=False)
