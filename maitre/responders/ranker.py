"""The two scores of a candidate that don't depend on who offered it: its relevance, and the light judge's."""

from __future__ import annotations

from evaluation.metrics.encoder import SentenceEncoder
from evaluation.metrics.judge.light import judge_one
from evaluation.metrics.rows import Row, Turn
from evaluation.metrics.run import Run
from evaluation.metrics.shape import Missing
from maitre.responders.candidate import Situation

# Relevance runs to 2 and the judge to 1, since the judge can't tell true from false and marks down a brief answer.
FIT_WEIGHT, LIKENESS_WEIGHT = 1.7, 0.3
MOST_VECTORS = 1000


class Ranker:
    def __init__(self, encoder: SentenceEncoder | None) -> None:
        self._encoder = encoder
        self._run = Run()
        self._run.encoder = encoder or Missing("there is no sentence encoder")
        judge_one(Row("Warm soup."), self._run)  # Its imports take half a second, which no guest should wait for.

    def scores(self, text: str, fit: float, situation: Situation) -> tuple[float, float]:
        """Relevance is the responder's own `fit`, and how near the reply is to the message in meaning."""
        self._run.forget_beyond(MOST_VECTORS)
        judged = judge_one(Row(text, (Turn(situation.text, by_bot=False),)), self._run)
        likeness = 0.0
        if self._encoder:
            vectors = self._run.vectors([text, situation.text])
            likeness = max(float(vectors[text] @ vectors[situation.text]), 0)
        return FIT_WEIGHT * fit + LIKENESS_WEIGHT * likeness, judged
