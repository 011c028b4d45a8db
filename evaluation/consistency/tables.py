"""A set's tables."""

from __future__ import annotations

from evaluation.consistency.comparing import Comparison
from evaluation.consistency.measures import Measures
from evaluation.consistency.phrasing import BLEU_TITLES, mean_cell, range_cell, rate_cell
from evaluation.consistency.results import SetResult
from evaluation.estimates import FEWEST_FOR_AN_ESTIMATE
from evaluation.report.document import Table
from evaluation.report.wording import number, p_value, shortened

MOST_PROMPT_ROWS = 600
INTERVALS = f"Brackets hold 95% intervals, which need {FEWEST_FOR_AN_ESTIMATE} scenarios."
RANGES = "Cells are lowest / mean / highest, or one number where all replies are equal."
COMPARED = {"dialogue_success": ("Dialogue success, points", 100, ".0f"), "bleu_025": ("BLEU-4", 1, ".1f")}


def success_table(result: SetResult) -> Table:
    judged = {name: system for name, system in result.systems.items() if system.overall.reply_success.n}
    rates = {
        "Whole dialogues": [system.dialogue_success for system in judged.values()],
        "All replies": [system.overall.reply_success for system in judged.values()],
        "Openers": [system.openers for system in judged.values()],
        "Follow-ups": [system.follow_ups for system in judged.values()],
        "Follow-ups on track": [system.follow_ups_on_track for system in judged.values()],
    }
    caption = (
        "A dialogue is right only if all its turns are. An opener makes sense on its own. A follow-up needs something "
        f"said earlier, and is on track if every turn before it was right. {INTERVALS}"
    )
    if any(r.rate is not None and abs(r.rate - r.right / r.n) > 0.002 for row in rates.values() for r in row):
        caption += " Percentages weigh each prompt or scenario equally, so some differ from the counts."
    return Table(["Right", *judged], [[what, *map(rate_cell, row)] for what, row in rates.items() if row], caption)


def likeness_table(result: SetResult) -> Table:
    found = [system.overall for system in result.systems.values()]
    length = found[0].reference_characters
    rows = [
        *([title, *(mean_cell(one.bleu[name]) for one in found)] for name, title in BLEU_TITLES.items()),
        ["Characters", *(mean_cell(one.characters, ".0f") for one in found)],
        ["Replies (n)", *(str(one.replies) for one in found)],
    ]
    caption = (
        "BLEU, from 0 to 100, counts the words shared with the reference replies"
        + (f", which average {length:.0f} characters. " if length else ", and there are none. ")
        + "It doesn't see a wrong day or number, and it punishes a reply for being longer or shorter than they are. "
        + INTERVALS
    )
    return Table(["Mean", *result.systems], rows if result.shared else [], caption)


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


def turn_tables(result: SetResult) -> list[Table]:
    turns = sorted({turn for system in result.systems.values() for turn in system.turns})
    rows = [(str(turn), name, system.turns[turn]) for turn in turns for name, system in result.systems.items()]
    return _details(result, "Turn", rows, "Every scenario's first turn, then its second, and so on.")


def prompt_tables(result: SetResult) -> list[Table]:
    rows = [
        (prompt.id + f": {shortened(prompt.wording(1), 60)}" * bool(prompt.wordings), name, system.prompts[prompt.id])
        for prompt in result.scenarios.prompts
        for name, system in result.systems.items()
        if prompt.id in system.prompts
    ]
    more = f" These are the first {MOST_PROMPT_ROWS} rows; report-prompts.csv has all." * (len(rows) > MOST_PROMPT_ROWS)
    return _details(result, "Prompt", rows[:MOST_PROMPT_ROWS], f"Each prompt over its trials.{more}")


def _details(result: SetResult, title: str, rows: list[tuple[str, str, Measures]], caption: str) -> list[Table]:
    several = len(result.systems) > 1
    first, counts, scores = [title, *["System"] * several], [], []
    for label, name, found in rows:
        labels, right = [label, *[name] * several], found.reply_success
        lengths = range_cell(found.characters, ".0f"), number(found.reference_characters, ".0f")
        counts.append([*labels, str(found.replies), f"{right.right} of {right.n}" if right.n else "–", *lengths])
        if found.bleu["bleu_05"].n:
            scores.append([*labels, *map(range_cell, found.bleu.values())])
    return [
        Table([*first, "Replies", "Right", "Characters", "References' characters"], counts, f"{caption} {RANGES}"),
        Table([*first, *BLEU_TITLES.values()], scores, f"BLEU of the same replies. {RANGES}"),
    ]
