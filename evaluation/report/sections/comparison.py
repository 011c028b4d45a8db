"""The section that compares groups."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from evaluation.differences import Difference
from evaluation.estimates import Estimate
from evaluation.paradise.comparison import BLANK, PERFORMANCE, RATED, RATING, Comparison, is_outcome
from evaluation.paradise.regression import ALPHA
from evaluation.report.document import Block, Plot, Section, Table
from evaluation.report.sections.plots import groups_plot
from evaluation.report.summary import meaning
from evaluation.report.wording import in_brackets, listed, number, p_value

WORDS = {RATING: "the rating", PERFORMANCE: "performance, the model's score", RATED: "the share who gave a rating"}
MOST_SENTENCES = 8
WIDEST = 4


def comparison_sections(comparison: Comparison) -> Iterator[Section]:
    title = f"By {comparison.by}" + " version" * (comparison.by == "model")
    if len(comparison.sizes) < 2:
        yield Section(title, [f"Every dialogue has the same {comparison.by}, so there is nothing to compare."])
        return
    blocks: list[Block] = [*_verdicts(comparison), means_table(comparison)]
    outcomes = [m for m in comparison.means if is_outcome(m) and m not in (PERFORMANCE, RATED)]
    for measure in (outcomes or list(comparison.means))[:2]:
        caption = f"The average of {_words(measure)} in each group, with its 95% interval."
        draw = partial(groups_plot, comparison.means[measure], measure, share=measure in comparison.shares)
        blocks.append(Plot(caption, draw))
    yield Section(title, blocks)
    if any(comparison.differences.values()):
        yield Section("Every difference tested", [_tests_table(comparison)], page_only=True)


def _words(measure: str) -> str:
    return WORDS.get(measure) or meaning(measure)


def _form(comparison: Comparison, measure: str) -> str:
    return ".0%" if measure in comparison.shares else ".3f" if measure == "mean_delay" else ".2f"


def _verdicts(comparison: Comparison) -> Iterator[str]:
    tested = [(measure, d) for measure, found in comparison.differences.items() for d in found]
    if BLANK in comparison.sizes:
        yield f"The {comparison.sizes[BLANK]} dialogues with no {comparison.by} are shown, but not tested."
    if len(comparison.sizes.keys() - {BLANK}) < 2:
        return
    if not tested:
        yield "The groups are too small, or vary too little, to test for a difference. Each needs three people."
        return
    one_pair = len({(d.first, d.second) for _, d in tested}) == 1
    told = [(m, d) for m, d in tested if d.p <= ALPHA or (one_pair and is_outcome(m) and m != RATED)]
    told.sort(key=lambda test: not is_outcome(test[0]))
    yield from (_verdict(comparison, measure, difference) for measure, difference in told[:MOST_SENTENCES])
    if len(told) > MOST_SENTENCES:
        yield f"{len(told) - MOST_SENTENCES} more clear differences are in the full report's table of tests."
    if quiet := [m for m in dict.fromkeys(m for m, _ in tested) if m not in dict(told)]:
        yield f"No clear difference in {listed(quiet, 15)}. That doesn't show that there is none."
    yield (
        f"{'Each group is tested against the one before. ' * comparison.in_turn}The tests average over people, and "
        "the table over dialogues. The p-values carry Holm's correction. Unless people were assigned at random, the "
        "groups may differ in who came."
    )


def _verdict(comparison: Comparison, measure: str, d: Difference) -> str:
    """The later group is the subject, as in "did my release help?"."""
    gap, form = _turned(d.difference), _form(comparison, measure)
    size = f"{in_brackets(gap, '+' + form).replace('%', '')}{' points' * form.endswith('%')}"
    verdict = "no clear difference in"
    if d.p <= ALPHA:
        verdict = "clearly higher on" if d.t < 0 else "clearly lower on"
    means = " against ".join(number(mean, form) for mean in reversed(d.means))
    evidence = f"{means}, or {size}, {p_value(d.p)}, {gap.n} people"
    return f"{d.second} against {d.first}: {verdict} {_words(measure)}: {evidence}."


def _turned(estimate: Estimate) -> Estimate:
    value, low, high = (0 - x if x is not None else None for x in (estimate.value, estimate.high, estimate.low))
    return Estimate(estimate.n, value, low, high)


def means_table(comparison: Comparison) -> Table:
    """The groups run across while they fit, and down otherwise."""

    def cell(measure: str, group: str) -> str:
        mean = comparison.means[measure][group]
        fewer = mean.value is not None and mean.n != comparison.sizes[group]
        return in_brackets(mean, _form(comparison, measure)) + f", n = {mean.n}" * fewer

    measures = [m for m, means in comparison.means.items() if is_outcome(m) or any(e.value for e in means.values())]
    grid = [
        [comparison.by, *comparison.sizes],
        ["dialogues", *map(str, comparison.sizes.values())],
        *([measure, *(cell(measure, group) for group in comparison.sizes)] for measure in measures),
    ]
    if len(comparison.sizes) > WIDEST:
        grid = [list(row) for row in zip(*grid, strict=True)]
    return Table(grid[0], grid[1:], f"Averages by {comparison.by}, with 95% intervals in brackets.")


def _tests_table(comparison: Comparison) -> Table:
    rows = [
        [
            measure,
            f"{d.second} less {d.first}",
            in_brackets(_turned(d.difference), _form(comparison, measure)),
            f"{d.effect_name} {in_brackets(_turned(d.effect))}",
            f"{d.test} {0 - d.t:.2f}",
            str(d.difference.n),
            p_value(d.p, bare=True),
        ]
        for measure, found in comparison.differences.items()
        for d in found
    ]
    header = ["Measure", "Groups", "Difference", "Effect size", "Test", "People", "p"]
    return Table(header, rows, "Brackets hold 95% intervals, which are not corrected for the number of tests.")
