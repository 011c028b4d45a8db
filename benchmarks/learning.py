"""Whether `maitre learn` finds planted tastes, and how honest its interval is: `python -m benchmarks.learning`.

Replies are picked by the server's own `choose`. Most guests never react, and each has a mood for the whole chat. A like
is likelier for a better score, and for small talk whoever answers it, which flatters the responder that usually does.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count, islice
from random import Random

import numpy as np
from scipy.special import expit

from evaluation.choosing.close_calls import CloseCalls, in_columns
from evaluation.choosing.learning import learn_offsets
from evaluation.choosing.log import ChosenReply
from evaluation.choosing.policy import FIXED_OFFSETS, choose, merit_of
from evaluation.choosing.record import Considered
from evaluation.estimates import estimate_share
from evaluation.report.wording import in_brackets

RUNS, MESSAGES = 200, 3000
# Each kind of message: the log-odds that it adds to a like, and each responder's usual relevance.
KINDS = (
    (1.0, {"rules": 1.2, "retrieval": 0.7, "generation": 1.0}),
    (-0.5, {"retrieval": 1.2, "recommendation": 0.9, "generation": 1.0}),
    (0.0, {"retrieval": 1.0, "recommendation": 1.1, "generation": 0.9}),
    (-1.0, {"retrieval": 0.5, "generation": 0.5}),
)
TASTES = {"rules": -0.5, "retrieval": -0.5, "recommendation": 0.5, "generation": 1.0, "fallback": -1.0}  # log-odds
MERIT_SLOPE, USUAL_MERIT, MOODS = 2.0, 1.6, (-1.5, 0.0, 1.5)
REACTING = (0.0, 0.0, 0.0, 0.25, 0.75)  # A guest has one of these chances, so a fifth of replies get a reaction.
MOST_CALLS_A_CHAT = 5
SHARES = ("beats", "covered", "better")

Period = tuple[Mapping[str, float], float]  # offsets, explore


@dataclass(frozen=True)
class Guests:
    """The log passes through the `periods` again and again, and the last has the offsets in force."""

    tastes: Mapping[str, float]
    periods: Sequence[Period] = ((FIXED_OFFSETS, 0.1),)

    def replies(self, seed: int) -> Iterator[ChosenReply]:
        """Close calls, without end."""
        dice = Random(seed)
        for chat in count():
            offsets, explore = self.periods[chat % len(self.periods)]
            reacting, mood = dice.choice(REACTING), dice.choice(MOODS)
            for ease, offered in dice.choices(messages(), k=dice.randint(1, MOST_CALLS_A_CHAT)):
                candidates, reaction = choose(offered, offsets, explore, dice), None
                if dice.random() < reacting:
                    sent = next(one for one in candidates if one.chosen)
                    liking = _liking(mood + ease + self.tastes.get(sent.responder, 0.0), merit_of(sent))
                    reaction = dice.choice(("like", "funny") if dice.random() < liking else ("dislike", "baffled"))
                yield ChosenReply(f"chat-{seed}-{chat}", candidates, reaction)

    def worth(self, offsets: Mapping[str, float]) -> float:
        """The exact mean reward of a close call in which no lot is drawn."""
        calls, winners = _every_call(), _every_call().winners(offsets)
        tastes = np.array([self.tastes.get(name, 0.0) for name in calls.responders])[in_columns(calls.who, winners)]
        leaning = np.array(MOODS)[:, None] + np.array([ease for ease, _ in messages()]) + tastes
        return float(np.mean(REACTING) * np.mean(2 * _liking(leaning, in_columns(calls.merits, winners)) - 1))


def _liking(leaning: float | np.ndarray, merit: float | np.ndarray) -> np.ndarray:
    return expit(leaning + MERIT_SLOPE * (merit - USUAL_MERIT))


@cache
def messages() -> list[tuple[float, list[Considered]]]:
    """All that a guest may say: its kind's log-odds, and candidates of which several contend."""
    dice = Random(0)
    found: list[tuple[float, list[Considered]]] = []
    while len(found) < MESSAGES:
        ease, usual = dice.choice(KINDS)
        offered = [
            Considered(name, "A reply.", relevance=dice.gauss(relevance, 0.15), judge=dice.uniform(0.4, 0.8))
            for name, relevance in {**usual, "fallback": 0.4}.items()
        ]
        if sum(one.contends for one in choose(offered, FIXED_OFFSETS, 0, dice)) > 1:
            found.append((ease, offered))
    return found


@cache
def _every_call() -> CloseCalls:
    return CloseCalls.of([ChosenReply("", choose(offered, {}, 0, Random(0)), None) for _, offered in messages()])


def trials(guests: Guests, sizes: Sequence[int], runs: int) -> dict[int, Counter[str]]:
    """For each number of close calls, sums over the runs that had enough to learn from."""
    in_force, tallies = guests.periods[-1][0], {size: Counter[str]() for size in sizes}
    for seed in range(runs):
        log = list(islice(guests.replies(seed), max(sizes)))
        for size, tally in tallies.items():
            if proposal := learn_offsets(log[:size], in_force).proposal:
                gain, truth = proposal.gain, guests.worth(proposal.offsets) - guests.worth(in_force)
                covered = (gain.low or 0) <= truth <= (gain.high or 0)
                tally.update(answered=1, beats=int(truth > 0), covered=int(covered))
                tally.update({proposal.verdict: 1, "true": truth, "estimated": gain.value})
    return tallies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=RUNS)
    runs, planted = parser.parse_args().runs, Guests(TASTES)
    changing: list[Period] = [({"generation": 0.2}, 0.02), ({}, 0.0), ({}, 0.5), ({"retrieval": 0.1}, 0.1)]
    cases = {
        "tastes, explore 0.1": (planted, (1000, 4000, 16_000)),
        "tastes, explore 0.5": (replace(planted, periods=[(FIXED_OFFSETS, 0.5)]), (1000, 4000)),
        "tastes, changing offsets and explore": (replace(planted, periods=changing), (4000,)),
        "no tastes, explore 0.1": (Guests({}), (1000, 4000)),
    }
    for case, (guests, sizes) in cases.items():
        for size, tally in trials(guests, sizes, runs).items():
            n = tally["answered"]
            shares = (f"{name} {in_brackets(estimate_share(tally[name], n), '.1%')}" for name in SHARES)
            gains = (f"{name} gain {100 * tally[name] / (n or 1):+.2f}" for name in ("true", "estimated"))
            print(
                f"{case}, {size:,} close calls, {n} of {runs} runs answered:", *shares, *gains, sep="\n  ", flush=True
            )


if __name__ == "__main__":
    main()
