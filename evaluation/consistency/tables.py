"""A set's tables."""

from __future__ import annotations

from evaluation.consistency.comparing import Comparison
from evaluation.consistency.measures import Measures
from evaluation.consistency.phrasing import BLEU_TITLES, mean_cell, range_cell, rate_cell, shortened
from evaluation.consistency.results import SetResult
from evaluation.estimates import FEWEST_FOR_AN_ESTIMATE
from evaluation.report.document import Table
from evaluation.report.wording import number, p_value

MOST_PROMPT_ROWS = 600
INTERVALS = f"Brackets hold 95% intervals, which need {FEWEST_FOR_AN_ESTIMATE} scenarios."
RANGES = "BLEU and characters are given as lowest / mean / highest."
COMPARED = {"dialogue_success": ("Dialogue success, points", 100, ".0f"), "bleu_025": ("BLEU-4", 1, ".1f")}


def success_table(result: SetResult) -> Table:
    rows = [
        [name, *map(rate_cell, (s.dialogue_success, s.overall.reply_success, s.openers, s.follow_ups))]
        for name, s in result.systems.items()
        if s.overall.reply_success.n
    ]
    caption = (
        "How many were right. A dialogue is right only if all its turns are. An opener makes sense on its own; a "
        f"follow-up needs something said earlier. {INTERVALS}"
    )
    return Table(["System", "Whole dialogues", "All replies", "Openers", "Follow-ups"], rows, caption)


def likeness_table(result: SetResult) -> Table:
    rows = [
        [name, str(found.replies), *map(mean_cell, found.bleu.values()), mean_cell(found.characters, ".0f")]
        for name, system in result.systems.items()
        if (found := system.overall).replies
    ]
    length = next(iter(result.systems.values())).overall.reference_characters
    caption = (
        f"Means. {INTERVALS} BLEU, from 0 to 100, counts the words shared with the reference replies"
        + (f", which average {length:.0f} characters. " if length else ", and there are none. ")
        + "It doesn't see a wrong day or number, and it punishes a reply for being longer or shorter than they are."
    )
    return Table(["System", "Replies", *BLEU_TITLES.values(), "Characters"], rows, caption)


def comparison_table(result: SetResult) -> Table:
    header = ["Pair", "Measure", "Difference", "Scenarios", "Ahead in", "Behind in", "p"]
    caption = (
        "Paired t tests over scenarios, with 95% intervals. Each p has Holm's correction over a measure's pairs. "
        f"There is no test with under {FEWEST_FOR_AN_ESTIMATE} scenarios, or where the gap is the same in each."
    )
    return Table(header, list(map(_comparison_row, result.comparisons)), caption)


def _comparison_row(pair: Comparison) -> list[str]:
    title, scale, form = COMPARED[pair.measure]
    gap, *ends = (number(scale * x, form) for x in (pair.difference, pair.low, pair.high) if x is not None)
    return [
        f"{pair.first} less {pair.second}",
        title,
        gap + f" [{', '.join(ends)}]" * bool(ends),
        *map(str, (pair.scenarios, pair.ahead, pair.behind)),
        "–" if pair.p is None else p_value(pair.p, bare=True),
    ]


def turn_table(result: SetResult) -> Table:
    turns = sorted({turn for system in result.systems.values() for turn in system.turns})
    rows = [([str(turn)], name, system.turns[turn]) for turn in turns for name, system in result.systems.items()]
    return _detail(result, ["Turn"], rows, f"Every scenario's first turn, then its second, and so on. {RANGES}")


def prompt_table(result: SetResult) -> Table:
    rows = [
        ([prompt.id], name, system.prompts[prompt.id])
        for prompt in result.scenarios.prompts
        for name, system in result.systems.items()
        if prompt.id in system.prompts
    ]
    more = f" The first {MOST_PROMPT_ROWS} rows; report-prompts.csv has all." * (len(rows) > MOST_PROMPT_ROWS)
    return _detail(result, ["Prompt"], rows[:MOST_PROMPT_ROWS], f"Each prompt over its trials. {RANGES}{more}")


def _detail(result: SetResult, titles: list[str], rows: list[tuple[list[str], str, Measures]], caption: str) -> Table:
    several = len(result.systems) > 1
    header = [*titles, *["System"] * several, "Right", *BLEU_TITLES.values(), "Characters", "Ref. length"]
    cells = [
        [
            *labels,
            *[shortened(name, 20)] * several,
            f"{right.right} of {right.n}" if (right := found.reply_success).n else f"? of {found.replies}",
            *map(range_cell, found.bleu.values()),
            range_cell(found.characters, ".0f"),
            number(found.reference_characters, ".0f"),
        ]
        for labels, name, found in rows
    ]
    return Table(header, cells, caption)
