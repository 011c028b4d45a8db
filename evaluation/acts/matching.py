"""Narrow both sides to the contexts and acts that can be compared, and say what that left out."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from evaluation.acts.terms import ACTS, CONTEXTS, Turn
from evaluation.report.wording import listed

FEWEST_TURNS, FEWEST_DIALOGUES = 10, 3
MOST_TURNS = 20_000


@dataclass(frozen=True)
class Matched:
    """Every turn is in one of `contexts`, and has no act beyond `acts`."""

    simulated: tuple[Turn, ...]
    human: tuple[Turn, ...]
    contexts: tuple[str | None, ...]
    acts: tuple[str, ...]
    left_out: tuple[str, ...]


def match(simulated: Sequence[Turn], human: Sequence[Turn], *, seed: int) -> Matched:
    """An act that people's turns never show is taken to be unlabelled, since a corpus doesn't list its labels."""
    theirs, ours = ({act for turn in turns for act in turn.acts} for turns in (human, simulated))
    known = [*ACTS, *sorted(ours - set(ACTS))]
    acts = tuple(act for act in known if act in theirs)
    left_out = []
    if unlabelled := [act for act in known if act in ours - theirs]:
        left_out.append(f"Acts left out, because people's turns are never labelled so: {', '.join(unlabelled)}.")
    if unknown := sorted(theirs - set(known)):
        left_out.append(f"Acts left out, because the simulated guests have no such act: {listed(unknown, 10)}.")
    if len(human) > MOST_TURNS:
        sample = _sample(human, seed)
        left_out.append(f"Of people's {len(human):,} turns, a sample of {len(sample):,} was taken.")
        human = sample
    contexts = tuple(c for c in CONTEXTS if _is_enough(human, c) and _is_enough(simulated, c))
    left_out += _lost_contexts(simulated, human, contexts)

    def narrowed(turns: Sequence[Turn]) -> tuple[Turn, ...]:
        return tuple(replace(turn, acts=turn.acts.intersection(acts)) for turn in turns if turn.asked in contexts)

    return Matched(narrowed(simulated), narrowed(human), contexts, acts, tuple(left_out))


def context_name(asked: str | None) -> str:
    return asked or "nothing"


def _is_enough(turns: Sequence[Turn], context: str | None) -> bool:
    dialogues = [turn.dialogue for turn in turns if turn.asked == context]
    return len(dialogues) >= FEWEST_TURNS and len(set(dialogues)) >= FEWEST_DIALOGUES


def _sample(turns: Sequence[Turn], seed: int) -> list[Turn]:
    return [turns[place] for place in sorted(random.Random(seed).sample(range(len(turns)), MOST_TURNS))]


def _lost_contexts(simulated: Sequence[Turn], human: Sequence[Turn], kept: Sequence[str | None]) -> Iterator[str]:
    ours, theirs = (Counter(turn.asked for turn in turns if turn.asked not in kept) for turns in (simulated, human))
    if lost := [f"{context_name(c)} ({theirs[c]} and {ours[c]})" for c, _ in (ours + theirs).most_common()]:
        yield (
            f"Questions left out, because one side has under {FEWEST_TURNS} turns or {FEWEST_DIALOGUES} dialogues "
            f"there (people's turns and simulated ones in brackets): {listed(lost, 10)}."
        )
