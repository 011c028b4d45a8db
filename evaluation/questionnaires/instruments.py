"""The instruments, their scoring and their norms."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

from evaluation.errors import InputError
from evaluation.questionnaires import wording

Answers = Sequence[float | None]

# Lower bounds for a study's mean SUS (Sauro and Lewis 2016). They don't apply to CUQ.
SUS_GRADES = {
    "A+": 84.1, "A": 80.8, "A-": 78.9, "B+": 77.2, "B": 74.1, "B-": 72.6,
    "C+": 71.1, "C": 65.0, "C-": 62.7, "D": 51.7, "F": 0.0,
}  # fmt: skip
SUS_NORM = 68

UEQ_REVERSED = frozenset({3, 4, 5, 9, 10, 12, 17, 18, 19, 21, 23, 24, 25})
UEQ_SCALES = {
    "Attractiveness": (1, 12, 14, 16, 24, 25),
    "Perspicuity": (2, 4, 13, 21),
    "Efficiency": (9, 20, 22, 23),
    "Dependability": (8, 11, 17, 19),
    "Stimulation": (5, 6, 7, 18),
    "Novelty": (3, 10, 15, 26),
}
UEQ_S_SCALES = {"Pragmatic Quality": (1, 2, 3, 4), "Hedonic Quality": (5, 6, 7, 8), "Overall": (1, 2, 3, 4, 5, 6, 7, 8)}
# A scale's mean must exceed a bound to be in its band (Schrepp 2023, handbook version 11).
UEQ_BANDS = ("excellent", "good", "above average", "below average")
UEQ_BOUNDS = {
    "Attractiveness": (1.84, 1.58, 1.18, 0.69),
    "Perspicuity": (2.0, 1.73, 1.2, 0.72),
    "Efficiency": (1.88, 1.5, 1.05, 0.6),
    "Dependability": (1.7, 1.48, 1.14, 0.78),
    "Stimulation": (1.7, 1.35, 1.0, 0.5),
    "Novelty": (1.6, 1.12, 0.7, 0.16),
}


@dataclass(frozen=True)
class Instrument:
    """Each is scored alike: turn the `reversed` items round, average, and map `answer_range` onto `score_range`.

    items: our wording of those that Maitre asks, and a short topic for each item of the others.
    scales: the item numbers of each scale. `main_scale` stands for satisfaction where there is no total.
    """

    name: str
    title: str
    items: tuple[str, ...]
    answer_range: tuple[int, int]
    score_range: tuple[int, int]
    reversed: frozenset[int] = frozenset()
    scales: Mapping[str, tuple[int, ...]] = field(default_factory=dict, compare=False)
    main_scale: str | None = None
    labels: tuple[str, ...] = ()  # of the answers 1, 2, ...
    blank_counts_as: int | None = None
    whole_answers: bool = True
    higher_is_better: bool = True
    wording: str = wording.WORDING

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(range(1, len(self.items) + 1))

    @property
    def rising_name(self) -> str:
        """That of its scores in a corpus, where a higher one is always the better."""
        return self.name if self.higher_is_better else f"{self.name}_reversed"

    def rising(self, score: Any) -> Any:
        """A score, or a column of them, as a corpus has it."""
        return score if self.higher_is_better else sum(self.score_range) - score

    def allows(self, answer: object) -> bool:
        low, high = self.answer_range
        if isinstance(answer, bool) or not isinstance(answer, Real):
            return False
        return answer in range(low, high + 1) if self.whole_answers else low <= float(answer) <= high

    def check(self, answers: Answers) -> None:
        """Refuse a form of the wrong length, or with an answer off the scale."""
        if len(answers) != len(self.items):
            raise InputError(
                f"{self.title} needs {len(self.items)} answers, not {len(answers)}. Give null for an unanswered item."
            )
        low, high = self.answer_range
        for number, answer in enumerate(answers, 1):
            if not _is_blank(answer) and not self.allows(answer):
                numbers = f"{'whole ' * self.whole_answers}numbers {low} to {high}"
                raise InputError(f"Item {number}: {answer!r} is outside {self.title}'s {numbers}.")

    def is_scorable(self, answers: Answers) -> bool:
        blanks = [_is_blank(answer) for answer in answers]
        return not (any(blanks) if self.blank_counts_as is None else all(blanks))

    def score(self, answers: Answers, scale: str | None = None) -> float:
        """The form's total, or its mean on one `scale`."""
        self.check(answers)
        if not self.is_scorable(answers):
            blanks = sum(map(_is_blank, answers))
            raise InputError(f"{self.title} can't be scored with {blanks} of {len(answers)} items unanswered.")
        filled = [self.blank_counts_as if _is_blank(answer) else answer for answer in answers]
        items = self.scales.get(scale or self.main_scale or "", self.numbers)
        return float(self.total({number: filled[number - 1] for number in items}))

    def total(self, answers: Mapping[int, Any]) -> Any:
        """The score of these items. Each answer is a number, or a column of numbers."""
        (low, high), (lowest, highest) = self.answer_range, self.score_range
        points = sum(high - answer if number in self.reversed else answer - low for number, answer in answers.items())
        return lowest + points * (highest - lowest) / ((high - low) * len(answers))


def _is_blank(answer: float | None) -> bool:
    """pandas gives NaN for an empty cell, or NA, which is neither equal nor unequal to itself."""
    try:
        return answer is None or bool(answer != answer)
    except TypeError:
        return True


SUS = Instrument(
    "sus", "SUS", wording.SUS_ITEMS, (1, 5), (0, 100), frozenset(range(2, 11, 2)),
    labels=wording.AGREEMENT, blank_counts_as=3,
)  # fmt: skip
CUQ = Instrument(
    "cuq", "CUQ", wording.CUQ_ITEMS, (1, 5), (0, 100), frozenset(range(2, 17, 2)), labels=wording.AGREEMENT
)
RATING = Instrument("rating", "One-tap rating", wording.RATING_ITEMS, (1, 5), (1, 5), labels=wording.QUALITY)
UEQ = Instrument("ueq", "UEQ", wording.UEQ_TOPICS, (1, 7), (-3, 3), UEQ_REVERSED, UEQ_SCALES, "Attractiveness")
UEQ_S = Instrument("ueq-s", "UEQ-S", wording.UEQ_S_TOPICS, (1, 7), (-3, 3), scales=UEQ_S_SCALES, main_scale="Overall")
UMUX_LITE = Instrument("umux-lite", "UMUX-Lite", wording.UMUX_LITE_TOPICS, (1, 7), (0, 100))
TLX = Instrument(
    "tlx", "Raw NASA-TLX", wording.TLX_TOPICS, (0, 100), (0, 100), whole_answers=False, higher_is_better=False
)
PARADISE = Instrument("paradise", "PARADISE survey", wording.PARADISE_TOPICS, (1, 5), (8, 40), frozenset({6}))

ASKED = {instrument.name: instrument for instrument in (SUS, CUQ, RATING)}
INSTRUMENTS = ASKED | {instrument.name: instrument for instrument in (UEQ, UEQ_S, UMUX_LITE, TLX, PARADISE)}
ALIASES = {"nasa-tlx": "tlx", "raw-tlx": "tlx", "raw-nasa-tlx": "tlx", "paradise-survey": "paradise", "ueqs": "ueq-s"}


def find_instrument(name: str, among: Mapping[str, Instrument] = ASKED) -> Instrument:
    """One of those that Maitre can ask a guest, unless `among` offers others."""
    key = name.lower().replace("_", "-").replace(" ", "-")
    try:
        return among[ALIASES.get(key, key)]
    except KeyError:
        raise InputError(f'There is no instrument "{name}". Choose from {", ".join(among)}.') from None


def score_answers(instrument: str, answers: Answers, *, scale: str | None = None) -> float:
    """Score one form. Answers are the ticked positions in item order, with None for an unanswered item.

    UEQ has no total, so it gives Attractiveness unless `scale` names another. UEQ-S gives Overall.
    """
    found = find_instrument(instrument, INSTRUMENTS)
    if scale is not None and scale not in found.scales:
        raise InputError(f'{found.title} has no scale "{scale}". It has: {", ".join(found.scales) or "only a total"}.')
    return found.score(list(answers), scale)


def sus_grade(mean: float) -> str:
    return next(grade for grade, bound in SUS_GRADES.items() if mean >= bound)


def sus_equivalent(umux_lite: float) -> float:
    """The SUS score that a UMUX-Lite score predicts (Lewis, Utesch and Maher 2013)."""
    return 0.65 * umux_lite + 22.9


def ueq_band(scale: str, mean: float) -> str:
    # Rounded, so that a mean which equals a bound doesn't pass it by the noise of floating point.
    return next(
        (band for band, bound in zip(UEQ_BANDS, UEQ_BOUNDS[scale], strict=True) if round(mean, 9) > bound), "bad"
    )
