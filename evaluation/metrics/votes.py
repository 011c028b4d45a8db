"""Scores from a system's ranking of candidates, and from people's votes on its replies."""

from __future__ import annotations

from collections.abc import Sequence

from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run
from evaluation.metrics.shape import NO_REFERENCE, Missing, Scores, Value
from evaluation.metrics.words import tokens

NO_CANDIDATES = Missing("the row has no candidates")
NO_VOTES = Missing("the row has no votes")
NOT_JUDGED = Missing("nobody judged whether it is sensible and specific")


def recall_at(rows: Sequence[Row], run: Run, top: str) -> Scores:
    """Whether a reference ranks in the `top` (Lowe et al. 2016). A tie loses, or equal scores would always win."""
    k = int(top)
    values: list[Value] = []
    chances, absent = [], {}
    for place, row in enumerate(rows):
        if not row.candidates or not row.references:
            values.append(NO_REFERENCE if row.candidates else NO_CANDIDATES)
            continue
        wanted = set(map(_key, row.references))
        true = [score for text, score in row.candidates if _key(text) in wanted]
        false = [score for text, score in row.candidates if _key(text) not in wanted]
        values.append(float(bool(true) and sum(score >= max(true) for score in false) < k))
        chances.append(_chance(k, len(true), len(row.candidates)))
        if not true:
            absent[place] = "no candidate is a reference"
    notes = [f"A random ranking would get {sum(chances) / len(chances):.2f}."] if chances else []
    notes += [f"In {len(absent)} of the rows no candidate is a reference, which counts as a miss."] * bool(absent)
    return Scores(values, f"k:{k}|ties:lose|case:lc", remarks=absent, notes=tuple(notes))


def _key(text: str) -> str:
    return " ".join(tokens(text)) or text.strip()


def _chance(k: int, true: int, candidates: int) -> float:
    missed = 1.0
    for drawn in range(min(k, candidates)):
        missed *= max(candidates - true - drawn, 0) / (candidates - drawn)
    return 1 - missed


def weak_agreement(rows: Sequence[Row], run: Run) -> Scores:
    return Scores([float(any(row.votes)) if row.votes else NO_VOTES for row in rows], "accepted-by:any")


def voted_appropriateness(rows: Sequence[Row], run: Run) -> Scores:
    return Scores([sum(row.votes) / len(row.votes) if row.votes else NO_VOTES for row in rows], "accepted-by:share")


def ssa(rows: Sequence[Row], run: Run) -> Scores:
    """Adiwardana et al. (2020). A reply that makes no sense is not specific."""
    values: list[Value] = []
    for row in rows:
        if row.sensible and not _most(row.sensible):
            values.append(0.0)
        else:
            values.append((1 + _most(row.specific)) / 2 if row.sensible and row.specific else NOT_JUDGED)
    return Scores(values, "votes:majority|ties:no")


def _most(votes: tuple[bool, ...]) -> bool:
    return 2 * sum(votes) > len(votes)
