"""The report on context consistency."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

import pandas as pd

from evaluation.consistency.bleu import ORDERS, SIGNATURE
from evaluation.consistency.figures import ORIGIN, consistency_figures, consistency_sheets
from evaluation.consistency.phrasing import BLEU_TITLES
from evaluation.consistency.plots import set_plots
from evaluation.consistency.results import Results, SetResult
from evaluation.consistency.saving import FOLDER
from evaluation.consistency.summary import summarise
from evaluation.consistency.tables import comparison_table, likeness_table, prompt_tables, success_table, turn_tables
from evaluation.report.as_text import printable
from evaluation.report.document import Block, Code, Document, Section, Table, Transcript
from evaluation.report.wording import ORIGIN_SENTENCES, listed, shortened
from evaluation.text import say_count

MOST_TRANSCRIPTS = 40
MOST_SHOWN_CHARACTERS = 600
MOST_WARNINGS = 30
METHOD = (
    "Each scenario is a short script whose later turns lean on earlier ones, as “And on Sunday?” does. One playing of "
    "it is a dialogue. The method is Kren's (2024).",
    "A reply is right if it holds the words and values that its scenario asks for and none that it rules out, or if a "
    "file of replies marks it so. Such checks can miss a right answer in unforeseen words, and pass a wrong one that "
    "has the right words. Read the dialogues before trusting a small difference.",
    "Trials of a scenario are averaged first, so each scenario weighs the same in dialogue success, and each prompt in "
    "the other figures. Intervals come from how much the scenarios differ, so repeating a trial never narrows them. "
    "The scenarios were chosen, not sampled from real chats.",
    "BLEU compares runs of words with the reference replies. A confirmation with the wrong party size can score 70, "
    "and a right one in other words 3, so a higher BLEU doesn't mean a better memory. "
    + ", ".join(f"{BLEU_TITLES[name]} is Kren's {name}" for name in ORDERS)
    + ": they weigh equally the runs of up to 2, 3, 4 and 5 words. Compare scores only under the same settings:",
)


def consistency_document(results: Results) -> Document:
    warnings = results.warnings[:MOST_WARNINGS]
    if more := len(results.warnings) - len(warnings):
        warnings.append(f"report.json has {more} more.")
    sections = [
        Section("Warnings", list(warnings)),
        *(section for result in results.sets for section in _of_set(result)),
        Section("How this was measured", [*METHOD, Code(SIGNATURE), *_sources(results)], page_only=True),
    ]
    summary = summarise(results)
    return Document(
        "Context consistency: does the bot remember what was said?",
        ORIGIN_SENTENCES[ORIGIN],
        summary,
        [section for section in sections if section.blocks],
        {"summary": summary} | consistency_figures(results),
        consistency_sheets(results),
    )


def _of_set(result: SetResult) -> list[Section]:
    name, about = result.scenarios.name, result.scenarios.about
    size = (
        f"{say_count(len(result.scenarios.scenarios), 'scenario')}, {say_count(len(result.scenarios.prompts), 'turn')}."
    )
    overview: list[Block] = [f"{size} {about}".strip(), success_table(result), *_trouble(result)]
    overview += [likeness_table(result), comparison_table(result), *set_plots(result)]
    return [
        Section(name, overview),
        Section(f"{name}: what went wrong", _wrong_dialogues(result), page_only=True),
        Section(f"{name}: by turn", list(turn_tables(result)), page_only=True),
        Section(f"{name}: by prompt", list(prompt_tables(result)), page_only=True),
    ]


def _trouble(result: SetResult) -> Iterator[str]:
    """Only each dialogue's first wrong turn, since the later ones may merely follow from it."""
    for name, own in result.replies.groupby("system", sort=False):
        firsts = own[own["verdict"] == 0].drop_duplicates(["scenario", "trial"])
        if len(firsts) and (own["verdict"] == 1).any():
            words = firsts.groupby("id")["prompt"].first()
            worst = [
                f"“{shortened(words[prompt], 60)}” ({prompt})" if words[prompt] else prompt
                for prompt, _ in Counter(firsts["id"]).most_common()
            ]
            yield f"{name} first went wrong at {listed(worst, 3)}."


def _wrong_dialogues(result: SetResult) -> list[Block]:
    blocks: list[Block] = []
    for name, own in result.replies.groupby("system", sort=False):
        alike: dict[tuple[str, ...], list[pd.DataFrame]] = {}
        for (scenario, _), turns in own.groupby(["scenario", "trial"], sort=False):
            if (turns["verdict"] == 0).any():
                alike.setdefault((scenario, *turns["prompt"], *turns["reply"]), []).append(turns)
        if alike:
            more = f" The first {MOST_TRANSCRIPTS} are here, and report-replies.csv has all."
            count = say_count(sum(map(len, alike.values())), "dialogue")
            blocks.append(f"{name} has a wrong reply in {count}." + more * (len(alike) > MOST_TRANSCRIPTS))
            blocks += map(_transcript, list(alike.values())[:MOST_TRANSCRIPTS])
    return blocks


def _transcript(trials: list[pd.DataFrame]) -> Transcript:
    lines = []
    for turn in trials[0].itertuples():
        reply = printable(shortened(turn.reply, MOST_SHOWN_CHARACTERS))
        lines += [("user", turn.prompt or f"({turn.id})", ""), ("bot", reply, turn.why)]
    numbers = listed([str(turns["trial"].iloc[0]) for turns in trials])
    first = next(turn for turn in trials[0].itertuples() if turn.verdict == 0)
    at = f"“{shortened(first.prompt, 60)}”" if first.prompt else f"turn {first.turn}"
    return Transcript(f"{first.scenario}, trial{'s' * (len(trials) > 1)} {numbers}: wrong at {at}", lines)


def _sources(results: Results) -> Iterator[Block]:
    rows = [[s.name, s.source, "not answering" if s.down else str(len(s.replies))] for s in results.systems]
    yield Table(["System", "Source", "Replies"], rows)
    if any(system.played and not system.down for system in results.systems):
        yield (
            f"The played replies are in the folder “{FOLDER}” beside this page. To score them again, run the command "
            "with the same scenario files and with --replies naming that folder."
        )
