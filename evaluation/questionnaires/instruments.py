"""Score one respondent's answers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from evaluation.errors import InputError
from evaluation.questionnaires import wording

Answers = Sequence[float | None]

# Lower bounds for a study's mean SUS (Sauro and Lewis 2016). They don't apply to CUQ.
SUS_GRADES = {
    "A+": 84.1, "A": 80.8, "A-": 78.9, "B+": 77.2, "B": 74.1, "B-": 72.6,
    "C+": 71.1, "C": 65.0, "C-": 62.7, "D": 51.7, "F": 0.0,
}  # fmt: skip
SUS_NORM = 68


@dataclass(frozen=True)
class Instrument:
    name: str
    title: str
    items: tuple[str, ...]
    labels: tuple[str, ...]  # of the answers 1, 2, ...
    formula: Callable[[Sequence[float]], float]
    score_range: tuple[int, int]
    blank_counts_as: int | None = None
    wording: str = wording.WORDING

    def check(self, answers: Answers) -> None:
        """Refuse a form of the wrong length, or with an answer off the scale."""
        if len(answers) != len(self.items):
            raise InputError(
                f"{self.title} needs {len(self.items)} answers, not {len(answers)}. Give null for an unanswered item."
            )
        top = len(self.labels)
        for number, answer in enumerate(answers, 1):
            if not _is_blank(answer) and (isinstance(answer, bool) or answer not in range(1, top + 1)):
                raise InputError(f"Item {number}: {answer!r} is outside {self.title}'s whole numbers 1 to {top}.")

    def is_scorable(self, answers: Answers) -> bool:
        blanks = [_is_blank(answer) for answer in answers]
        return not (any(blanks) if self.blank_counts_as is None else all(blanks))

    def score(self, answers: Answers) -> float:
        self.check(answers)
        if not self.is_scorable(answers):
            blanks = sum(map(_is_blank, answers))
            raise InputError(f"{self.title} can't be scored with {blanks} of {len(answers)} items unanswered.")
        filled = [self.blank_counts_as if _is_blank(answer) else answer for answer in answers]
        return float(self.formula([answer for answer in filled if answer is not None]))


def _is_blank(answer: float | None) -> bool:
    """pandas gives NaN for an empty cell, or NA, which is neither equal nor unequal to itself."""
    try:
        return answer is None or bool(answer != answer)
    except TypeError:
        return True


def _alternating(answers: Sequence[float]) -> float:
    """SUS and CUQ share a formula: odd items are positive, even ones negative, and the sum is scaled to 100."""
    points = sum(answer - 1 for answer in answers[::2]) + sum(5 - answer for answer in answers[1::2])
    return points * 100 / (4 * len(answers))


SUS = Instrument("sus", "SUS", wording.SUS_ITEMS, wording.AGREEMENT, _alternating, (0, 100), blank_counts_as=3)
CUQ = Instrument("cuq", "CUQ", wording.CUQ_ITEMS, wording.AGREEMENT, _alternating, (0, 100))
RATING = Instrument("rating", "One-tap rating", wording.RATING_ITEMS, wording.QUALITY, sum, (1, 5))
INSTRUMENTS = {instrument.name: instrument for instrument in (SUS, CUQ, RATING)}


def find_instrument(name: str) -> Instrument:
    try:
        return INSTRUMENTS[name.lower()]
    except KeyError:
        raise InputError(f'There is no instrument "{name}". Choose from {", ".join(INSTRUMENTS)}.') from None


def score_answers(instrument: str, answers: Answers) -> float:
    """Score one form of "sus", "cuq" or "rating". Answers are in item order, with None for an unanswered item."""
    return find_instrument(instrument).score(list(answers))


def sus_grade(mean: float) -> str:
    return next(grade for grade, bound in SUS_GRADES.items() if mean >= bound)
