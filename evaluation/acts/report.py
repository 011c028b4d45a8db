"""The section of a report that sets simulated guests' acts beside people's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from evaluation.acts.matching import FEWEST_DIALOGUES, FEWEST_TURNS, Matched, context_name, match
from evaluation.acts.scoring import RESAMPLES, Scores, Standing, handicap, score
from evaluation.acts.terms import HumanActs, Turn
from evaluation.estimates import Estimate
from evaluation.report.as_json import plain
from evaluation.report.document import Block, Section, Table
from evaluation.report.wording import in_brackets, with_interval
from evaluation.study.terms import UNSTATED

TITLE = "Dialogue acts against people's"
FEWEST_FOR_A_COMPARISON = 30
WORTH_SAYING = 0.05
READING = (
    "Each person's turn is predicted by a turn that followed the same question. Precision is the share of the "
    "predicted acts that the person made, and recall the share of the person's acts that were predicted. Perplexity is "
    "the number of equally likely answers that would be as hard to guess, so lower is better. People differ, so the "
    "mark to reach is other people's, not 100%. Always giving the commonest answer can beat people on precision and "
    "recall, but not on perplexity."
)
NOTHING_ASKED = (
    '"nothing" takes in every turn that followed no request for a slot, such as openings and farewells. Its mix '
    "depends on the system and on how the corpus was gathered, so it is the least comparable row."
)


@dataclass(frozen=True)
class Difference:
    """The act whose share of the turns differs most between the two sides."""

    act: str
    human_share: float
    simulated_share: float


@dataclass(frozen=True)
class Context:
    asked: str | None
    human_turns: int
    simulated_turns: int
    scores: Standing
    largest_difference: Difference


def compare_with_people(
    simulated: Sequence[tuple[str, str | None, Sequence[str]]], human: HumanActs, *, seed: int = 0
) -> tuple[Section, dict[str, Any]]:
    """The section and its JSON. `simulated` has each message's dialogue, the slot that was asked for, and its acts."""
    ours = [Turn(dialogue, asked, frozenset(acts)) for dialogue, asked, acts in simulated]
    matched = match(ours, human.turns, seed=seed)
    notes = [*matched.left_out, *human.notes]
    if human.origin == UNSTATED:
        notes.append(f"{human.source} doesn't say who wrote its turns. They are taken to be people's.")
    figures = {
        "source": human.source,
        "human_origin": human.origin,
        "human_turns": len(matched.human),
        "simulated_turns": len(matched.simulated),
        "acts": matched.acts,
        "notes": notes,
        "skipped": (skipped := _too_little(matched, human)),
    }
    if skipped:
        return Section(TITLE, [skipped, *notes]), plain({**figures, "scores": None, "handicap": None, "contexts": []})
    overall, each = score(matched, seed=seed)
    allowance = handicap(matched, seed=seed)
    contexts = [_context(matched, asked, standing) for asked, standing in each.items()]
    blocks: list[Block] = [
        f"Compared: {len(matched.human):,} of people's {len(human.turns):,} turns in {human.source}, and "
        f"{len(matched.simulated):,} of the {len(ours):,} simulated turns, on the acts {', '.join(matched.acts)}.",
        " ".join(_verdict(overall, allowance)),
        _overall_table(overall),
        READING,
        *_context_tables(contexts),
        *[NOTHING_ASKED] * (None in matched.contexts),
        *notes,
    ]
    return Section(TITLE, blocks), plain({**figures, "scores": overall, "handicap": allowance, "contexts": contexts})


def _too_little(matched: Matched, human: HumanActs) -> str | None:
    if human.turns and not matched.acts:
        return f"Nothing can be compared: no turn in {human.source} has an act that the simulated guests have."
    if min(len(matched.human), len(matched.simulated)) < FEWEST_FOR_A_COMPARISON:
        return (
            f"There is too little to compare: {len(matched.human)} of people's turns and {len(matched.simulated)} "
            f"simulated ones follow a question that each side met {FEWEST_TURNS} times, in {FEWEST_DIALOGUES} "
            f"dialogues. Each side needs {FEWEST_FOR_A_COMPARISON} such turns."
        )
    return None


def _context(matched: Matched, asked: str | None, standing: Standing) -> Context:
    theirs, ours = ([t.acts for t in turns if t.asked == asked] for turns in (matched.human, matched.simulated))
    differences = (
        Difference(act, *(sum(act in acts for acts in side) / len(side) for side in (theirs, ours)))
        for act in matched.acts
    )
    largest = max(differences, key=lambda found: abs(found.human_share - found.simulated_share))
    return Context(asked, len(theirs), len(ours), standing, largest)


def _verdict(overall: Standing, allowance: float) -> Iterator[str]:
    gap = overall.gap.perplexity
    if (gap.low or 0) > allowance:
        yield "The simulated guests predict people's acts less well than other people do."
    elif (gap.high or 0) < 0:
        yield "The simulated guests predict people's acts better than the few other people in this corpus do."
    else:
        yield "The data can't tell the simulated guests from other people at predicting people's acts."
    yield f"Their perplexity less other people's is {with_interval(gap)}."
    if allowance >= WORTH_SAYING:
        yield f"Their having fewer turns would alone make that {allowance:.2f}, so more guests make a fairer test."


def _cells(scores: Scores) -> list[str]:
    return [_cell(scores.precision, ".0%"), _cell(scores.recall, ".0%"), _cell(scores.perplexity)]


def _cell(estimate: Estimate, form: str = ".2f") -> str:
    return "no acts" if estimate.value is None else in_brackets(estimate, form)


def _overall_table(overall: Standing) -> Table:
    rows = [
        ["Simulated guests", *_cells(overall.simulated)],
        ["Other people", *_cells(overall.people)],
        ["Chance: ignoring the question", *_cells(overall.chance)],
    ]
    caption = (
        f"n = {overall.simulated.perplexity.n:,} turns of people's. Brackets hold 95% intervals, from {RESAMPLES:,} "
        "resamples of both sides' dialogues."
    )
    return Table(["People's acts, predicted by", "Precision", "Recall", "Perplexity"], rows, caption)


def _context_tables(contexts: Sequence[Context]) -> Iterator[Table]:
    rows = [
        [context_name(c.asked) if first else "", str(c.human_turns) if first else "", who, *_cells(scores)]
        for c in contexts
        for first, who, scores in ((True, "simulated", c.scores.simulated), (False, "other people", c.scores.people))
    ]
    header = ["Asked for", "People's turns", "Predicted by", "Precision", "Recall", "Perplexity"]
    yield Table(header, rows, "The same for each question, with 95% intervals.")
    rows = [
        [
            context_name(c.asked),
            c.largest_difference.act,
            _share(c.largest_difference.human_share, c.human_turns),
            _share(c.largest_difference.simulated_share, c.simulated_turns),
        ]
        for c in contexts
        if c.largest_difference.human_share != c.largest_difference.simulated_share
    ]
    caption = (
        "The act in which the two sides differ most. Being the largest, each difference is likely to be overstated."
    )
    yield Table(["Asked for", "Act", "In people's turns", "In simulated turns"], rows, caption)


def _share(share: float, turns: int) -> str:
    return f"{round(share * turns)} of {turns} ({share:.0%})"
