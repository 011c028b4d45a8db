"""The section that compares groups."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from evaluation.differences import Difference
from evaluation.paradise.comparison import BLANK, PERFORMANCE, RATED, RATING, Comparison, is_outcome
from evaluation.paradise.regression import ALPHA
from evaluation.report.document import Plot, Section, Table
from evaluation.report.sections.plots import groups_plot
from evaluation.report.summary import meaning
from evaluation.report.wording import in_brackets, listed, number, p_value, signed

WORDS = {RATING: "the rating", PERFORMANCE: "performance, the model's score", RATED: "the share who gave a rating"}
MOST_SENTENCES = 8


def comparison_sections(comparison: Comparison) -> Iterator[Section]:
    title = f"By {comparison.by}" + " version" * (comparison.by == "model")
    if len(comparison.sizes) < 2:
        yield Section(title, [f"Every dialogue has the same {comparison.by}, so there is nothing to compare."])
        return
    yield Section(title, [*_verdicts(comparison), means_table(comparison), *outcome_plots(comparison)])
    if any(comparison.differences.values()):
        yield Section("Every difference tested", [tests_table(comparison, comparison.differences)], page_only=True)


def outcome_plots(comparison: Comparison) -> Iterator[Plot]:
    outcomes = [m for m in comparison.means if is_outcome(m) and m not in (PERFORMANCE, RATED)]
    for measure in (outcomes or list(comparison.means))[:2]:
        caption = f"The average of {_words(measure)} in each group, with its 95% interval."
        draw = partial(groups_plot, comparison.means[measure], measure, share=measure in comparison.shares)
        yield Plot(caption, draw)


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
    gap, form = d.turned().difference, _form(comparison, measure)
    verdict = "no clear difference in"
    if d.p <= ALPHA:
        verdict = "clearly higher on" if d.t < 0 else "clearly lower on"
    means = " against ".join(number(mean, form) for mean in reversed(d.means))
    evidence = f"{means}, or {signed(gap, form)}, {p_value(d.p)}, {gap.n} people"
    return f"{d.second} against {d.first}: {verdict} {_words(measure)}: {evidence}."


def means_table(comparison: Comparison) -> Table:
    def cell(measure: str, group: str) -> str:
        mean = comparison.means[measure][group]
        fewer = mean.value is not None and mean.n != comparison.sizes[group]
        return in_brackets(mean, _form(comparison, measure)) + f", n = {mean.n}" * fewer

    measures = [m for m, means in comparison.means.items() if is_outcome(m) or any(e.value for e in means.values())]
    rows = [
        ["dialogues", *map(str, comparison.sizes.values())],
        *([measure, *(cell(measure, group) for group in comparison.sizes)] for measure in measures),
    ]
    caption = f"Averages by {comparison.by}, with 95% intervals in brackets."
    return Table([comparison.by, *comparison.sizes], rows, caption).fitted_to(len(comparison.sizes))


def tests_table(comparison: Comparison, differences: dict[str, list[Difference]], *, tested: bool = True) -> Table:
    """The later group less the earlier. Unless `tested`, there is no p-value for a reader to take as a verdict."""
    rows = [
        [
            measure,
            f"{d.first} less {d.second}",
            in_brackets(d.difference, _form(comparison, measure)),
            f"{d.effect_name} {in_brackets(d.effect)}",
            str(d.difference.n),
            *[f"{d.test} {d.t:.2f}", p_value(d.p, bare=True)] * tested,
        ]
        for measure, found in differences.items()
        for d in map(Difference.turned, found)
    ]
    header = ["Measure", "Groups", "Difference", "Effect size", "People", *["Test", "p"] * tested]
    caption = "Brackets hold 95% intervals, which are not corrected for the number of tests."
    holm = " Each p is, by Holm's method, so an interval can miss 0 though its p is above .05."
    return Table(header, rows, caption + holm * (tested and len(rows) > 1))
