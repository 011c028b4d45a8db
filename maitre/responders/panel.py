"""Responders offer candidates, filters drop some, and a ranker picks one, as in HokieBot (Shen et al. 2023)."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from evaluation.choosing.policy import FALLBACK, choose
from evaluation.choosing.record import Considered
from evaluation.metrics.encoder import SentenceEncoder
from maitre.responders.candidate import Candidate, Responder, Situation
from maitre.responders.filters import objection
from maitre.responders.generation import Generation, NoOffer
from maitre.responders.questions import Answerer
from maitre.responders.ranker import Ranker
from maitre.responders.recommendation import Recommendation
from maitre.responders.retrieval import Retrieval
from maitre.responders.rules import Rules
from maitre.responders.tastes.reading import read_request, read_statements
from maitre.responders.wording import Wording

# Beside a candidate that fits so well, a generated one couldn't win. So the guest isn't kept waiting for it.
BEYOND_A_GENERATOR = 0.88

Offers = dict[str, Candidate]


@dataclass(frozen=True)
class Verdict:
    responder: str
    winner: Candidate
    text: str
    considered: Sequence[Considered]


@dataclass(frozen=True)
class Panel:
    """`filtering` and `ranking` are there to measure what each is worth. With no ranking, the first survivor wins."""

    quick: Sequence[Responder]
    slow: Sequence[Responder]
    ranker: Ranker
    filtering: bool = True
    ranking: bool = True

    @classmethod
    def of(cls, answerer: Answerer, encoder: SentenceEncoder | None) -> Panel:
        slow, ranker = _lasting(encoder)
        return cls([Rules(encoder), Retrieval(answerer), Recommendation(encoder)], slow, ranker)

    async def quick_offers(self, situation: Situation) -> Offers:
        offers: Offers = {}
        for responder in self.quick:
            if candidate := await responder.offer(situation):
                if candidate.decisive:
                    return {responder.name: candidate}
                offers[responder.name] = candidate
        return offers

    async def reply(
        self,
        situation: Situation,
        fallback: Candidate,
        wording: Wording,
        offsets: Mapping[str, float],
        explore: float,
        dice: Random,
    ) -> Verdict:
        offers = await self.quick_offers(situation)
        considered = [self._consider(name, candidate, situation, wording) for name, candidate in offers.items()]
        standing = [offers[one.responder] for one in considered if not one.dropped]
        is_settled = any(one.decisive or one.fit >= BEYOND_A_GENERATOR for one in standing)
        for responder in () if is_settled else self.slow:
            try:
                if candidate := await responder.offer(situation):
                    offers[responder.name] = candidate
                    considered.append(self._consider(responder.name, candidate, situation, wording))
            except NoOffer as lack:
                considered.append(Considered(responder.name, "", lack.kind, lack.reason))
        offers[FALLBACK] = fallback
        considered.append(self._consider(FALLBACK, fallback, situation, wording))
        considered = choose(considered, offsets, explore, dice) if self.ranking else _first(considered)
        [chosen] = [one for one in considered if one.chosen]
        return Verdict(chosen.responder, offers[chosen.responder], chosen.text, considered)

    def _consider(self, responder: str, candidate: Candidate, situation: Situation, wording: Wording) -> Considered:
        text = "\n".join(map(wording.of, candidate.lines))
        if self.filtering and responder != FALLBACK:  # The fallback always survives.
            is_free = any(line.name == "generated" for line in candidate.lines)
            if found := objection(text, situation, asked_for=candidate.asked_for, free=is_free):
                return Considered(responder, text, found.filter, found.reason)
        relevance, judged = self.ranker.scores(text, candidate.fit, situation)
        return Considered(responder, text, relevance=relevance, judge=judged)


@functools.cache
def _lasting(encoder: SentenceEncoder | None) -> tuple[list[Responder], Ranker]:
    """These outlast an edit to the restaurant's file."""
    for read in (read_statements, read_request):  # Their words are loaded now, and not while a guest waits.
        read("forget that I like fish", ())
    return [Generation()], Ranker(encoder)


def _first(considered: Sequence[Considered]) -> list[Considered]:
    first = next(one for one in considered if not one.dropped)
    return [replace(one, contends=True, propensity=1, chosen=True) if one is first else one for one in considered]
