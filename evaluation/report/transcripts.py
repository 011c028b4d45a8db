"""Choose the transcripts that a report shows."""

from __future__ import annotations

import re
from collections.abc import Iterator

import pandas as pd

from evaluation.curation.masking import Masker
from evaluation.paradise.keys import correct
from evaluation.paradise.model import ParadiseModel
from evaluation.report.document import Table, Transcript
from evaluation.report.findings import Findings, LogFindings
from evaluation.report.trouble import MISHAPS
from evaluation.report.wording import number, shortened
from evaluation.rules.conditions import subjects

WORST, SAMPLES = 5, 3
MOST_LINES, LONGEST_LINE = 60, 600
APOLOGY = re.compile(
    r"sorry|unfortunately|apolog|\berror\b|went wrong|\bfailed\b|unable to|could ?n[o'’]t|cancell?ed|leider|désolé|"
    r"lo siento|desculp|infelizmente|helaas",
    re.IGNORECASE,
)


def worst_transcripts(findings: Findings, log: LogFindings) -> tuple[str, list[Transcript]]:
    """How they were chosen, and the transcripts."""
    model, ratings = findings.model, log.ratings.dropna()
    troubles = log.marks.any(axis="columns").groupby(log.corpus.turns["dialogue_id"]).sum()
    order = pd.DataFrame({"rating": log.ratings, "trouble": -troubles.reindex(log.factors.index)})
    order.insert(1, "score", log.scored["performance"] if log.scored is not None else log.factors.get("success"))
    if len(ratings):
        how, order = "The dialogues with the worst ratings.", order.loc[ratings.index]
    elif log.scored is not None:
        how, order = "The dialogues that the model scores worst.", order.dropna(subset=["score"])
    else:
        how, order = (
            "The dialogues that failed, or in which most went wrong.",
            order[(order["trouble"] < 0) | (order["score"] == 0)],
        )
    found = []
    for dialogue in order.astype(float).sort_values(list(order), kind="stable").index[:WORST]:
        facts = [f"rated {ratings[dialogue]:.3g}"] if dialogue in ratings.index else []
        shares = None
        if model and log.scored is not None and len(model.weights) and pd.notna(log.scored.at[dialogue, "predicted"]):
            facts.append(f"predicted {log.scored.at[dialogue, 'predicted']:.3g}")
            shares = _shares(model, log.factors.loc[[dialogue]])
        found.append(_transcript(log, dialogue, ", ".join(facts), shares))
    return how, found


def _shares(model: ParadiseModel, factors: pd.DataFrame) -> Table:
    parts = model.contributions(factors).iloc[0]
    whole = parts.abs().sum() or 1
    rows = [
        [
            name,
            f"{factors[name].iloc[0]:.3g}",
            f"{model.profile.at[name, 'mean']:.3g}",
            f"{part:+.2f}",
            f"{abs(part) / whole:.0%}",
        ]
        for name, part in parts.sort_values().items()
    ]
    caption = f"Its score is {number(parts.sum())}, in standard deviations of the rating from an average dialogue."
    return Table(["Factor", "Here", "Average", "Adds to the score", "Share"], rows, caption)


def doubtful_successes(masker: Masker, success: pd.Series) -> pd.Index:
    """Those that the rule passes although the bot's last reply apologises."""
    last = subjects("last_reply", masker.corpus)
    return success.index[(success == 1) & success.index.isin(last.index[[bool(APOLOGY.search(t)) for t in last]])]


def sample_transcripts(log: LogFindings, doubtful: pd.Index) -> Iterator[Transcript]:
    """Random successes and failures, with a doubtful success first if there is one."""
    success = log.factors["success"].dropna().sample(frac=1, random_state=0)
    passed = list(doubtful[:1]) + [d for d in success.index[success == 1] if d not in doubtful[:1]]
    for dialogue in passed[:SAMPLES]:
        yield _transcript(log, dialogue, "a success" + ", though it ends in an apology" * (dialogue in doubtful))
    for dialogue in success.index[success < 1][:SAMPLES]:
        yield _transcript(log, dialogue, "a failure" + _unlike_the_key(log, dialogue))


def _unlike_the_key(log: LogFindings, dialogue: str) -> str:
    if (keys := log.corpus._added.keys) is None:
        return ""
    keys = keys[keys["dialogue_id"] == dialogue]
    wrong = keys.loc[~correct(keys), "attribute"]
    return f", unlike its key in {', '.join(wrong)}" * bool(len(wrong))


def _transcript(log: LogFindings, dialogue: str, facts: str, shares: Table | None = None) -> Transcript:
    turns = log.corpus.turns[log.corpus.turns["dialogue_id"] == dialogue]
    cut = len(turns) - MOST_LINES
    lines = []
    for turn in (
        pd.concat([turns.head(MOST_LINES // 2), turns.tail(MOST_LINES // 2)]) if cut > 0 else turns
    ).itertuples():
        text = shortened(log.masker.text(turn.text, dialogue) or "(no text)", LONGEST_LINE)
        if turn.speaker == "user":
            lines.append(
                ("user", text, "; ".join(how for cost, how in MISHAPS.items() if log.marks.at[turn.Index, cost]))
            )
        else:
            lines.append(("bot", text, ""))
    if cut > 0:
        lines.insert(MOST_LINES // 2, ("…", f"{cut} more messages", ""))
    return Transcript(f"{log.masker.ids[dialogue]}: {facts}" if facts else str(log.masker.ids[dialogue]), lines, shares)
