"""Fraser's (1997) standard report: measured where the log allows, and declared otherwise."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.estimates import Estimate, estimate_mean, estimate_rate
from evaluation.report.crashes import crashed
from evaluation.report.perplexity import perplexity, typed_messages, vocabulary

PARAMETERS = {
    "input_type": ("Input type", ""),
    "input_vocabulary": ("Input vocabulary", ""),
    "input_perplexity": ("Input perplexity", ".1f"),
    "output_type": ("Output type", ""),
    "dialogue_type": ("Dialogue type", ""),
    "user_type": ("Type of users", ""),
    "users": ("Number of users", ""),
    "dialogues": ("Number of dialogues", ""),
    "tasks": ("Number of tasks", ""),
    "turns_per_dialogue": ("Turns in a dialogue", ".1f"),
    "dialogue_duration": ("Duration, seconds", ".1f"),
    "turn_delay": ("Turn delay, seconds", ".3f"),
    "dialogue_success_rate": ("Dialogue success rate", ".0%"),
    "task_success_rate": ("Task success rate", ".0%"),
    "crash_rate": ("Crash rate", ".0%"),
}
MOSTLY = 0.5


@dataclass(frozen=True)
class Parameter:
    """`basis` is "measured", "approximated", "declared" or "missing". Estimates have an `n`, and an interval."""

    basis: str
    note: str = ""
    value: str | float | None = None
    n: int | None = None
    low: float | None = None
    high: float | None = None
    number: int = 0


UNDECLARED = Parameter("missing", "No log shows this. Declare it in the rules.")
NO_TIMES = Parameter("missing", "The log has no times.")
NO_TASKS = Parameter("missing", "The log doesn't say which tasks were met. Say so in the rules.")


def standard_report(corpus: Corpus, factors: pd.DataFrame, users: pd.Series) -> dict[str, Parameter]:
    found = {**_system(corpus), **_conditions(corpus), **_timing(corpus, factors, users), **_outcomes(corpus, users)}
    for name, text in (corpus._added.rules.declared if corpus._added.rules else {}).items():
        found[name] = Parameter("declared", value=int(text) if text.isdigit() else text)
    return {name: replace(found[name], number=number) for number, name in enumerate(PARAMETERS, 1)}


def _estimated(estimate: Estimate, approximation: str = "") -> Parameter:
    return Parameter("approximated" if approximation else "measured", approximation, **asdict(estimate))


def _system(corpus: Corpus) -> dict[str, Parameter]:
    messages = typed_messages(corpus.turns)
    pressed = len(messages) < MOSTLY * (corpus.turns["speaker"] == "user").sum()
    as_logged = Parameter("approximated", "The log holds text, and can't show whether it was spoken.", "TEXT")
    words = vocabulary(messages)
    return {
        "input_type": _input_type(corpus.turns) if "spoken" in corpus.turns else as_logged,
        "input_vocabulary": Parameter("approximated", "The different words that users typed.", words),
        "input_perplexity": _estimated(perplexity(messages), "Held-out bigrams of users' words; n counts words."),
        "output_type": as_logged,
        "dialogue_type": Parameter("approximated", "Most messages are buttons.", "MENU") if pressed else UNDECLARED,
    }


def _input_type(turns: pd.DataFrame) -> Parameter:
    """Fraser asks for the commonest, with a note."""
    spoken, messages = int(turns["spoken"].sum()), int((turns["speaker"] == "user").sum())
    note = f"{spoken} of {messages} messages were spoken to a browser's recogniser."
    return Parameter("measured", note, "SPEECH" if spoken > MOSTLY * messages else "TEXT")


def _conditions(corpus: Corpus) -> dict[str, Parameter]:
    dialogues = corpus.dialogues
    users = Parameter("measured", value=int(dialogues["user_id"].nunique()))
    if corpus._reading.delay_is_approximate or dialogues["user_id"].isna().any():
        senders = int(dialogues["sender_id"].nunique())
        users = Parameter(
            "approximated", "Sender ids. One person may have several, and several may share one.", senders
        )
    return {"user_type": UNDECLARED, "users": users, "dialogues": Parameter("measured", value=len(dialogues))}


def _timing(corpus: Corpus, factors: pd.DataFrame, users: pd.Series) -> dict[str, Parameter]:
    turns = corpus.turns
    # Fraser's turn is everything that one side says before the other speaks.
    takes_turn = turns["speaker"] != turns.groupby("dialogue_id")["speaker"].shift()
    counts = estimate_mean(takes_turn.groupby(turns["dialogue_id"]).sum(), users).within(1)
    found = {"turns_per_dialogue": _estimated(counts), "dialogue_duration": NO_TIMES, "turn_delay": NO_TIMES}
    if "duration" in factors:
        duration = estimate_mean(factors["duration"], users).within(0)
        found["dialogue_duration"] = _estimated(duration, "From the first message's sending, so not its typing.")
        found["turn_delay"] = Parameter("missing", "The log has no delays.")
    if len(delays := turns["delay"].dropna()):
        note = "The gap between Rasa's timestamps, which leaves out NLU and sending."
        delay = estimate_mean(delays, turns["dialogue_id"].map(users)).within(0)
        found["turn_delay"] = _estimated(delay, note * corpus._reading.delay_is_approximate)
    return found


def _outcomes(corpus: Corpus, users: pd.Series) -> dict[str, Parameter]:
    crashes = crashed(corpus)
    found = dict.fromkeys(("tasks", "dialogue_success_rate", "task_success_rate"), NO_TASKS)
    found["crash_rate"] = _estimated(
        estimate_rate(crashes, users), "A last message unanswered, debugging text, or one reply thrice at the end."
    )
    tasks = corpus.tasks.dropna(subset=["success"])
    if not tasks["success"].isin([0, 1]).all():
        # Coders who differ still have a majority, while a success rated on a scale is no yes or no.
        tasks = tasks.dropna(subset=["outcome"])
        tasks = tasks.assign(success=tasks["success"].astype(float).round())
    if tasks.empty:
        return found
    all_met = tasks.groupby("dialogue_id")["success"].min().astype(float)
    sources = set(tasks["source"])
    a_task = (
        "A booking, change, cancellation, look-up or question." if sources <= {"book", "log"} else "One a dialogue."
    )
    doubt = "The log can't show whether what the bot said was right." * bool(sources & {"log", "rule"})
    return found | {
        "tasks": Parameter("measured", a_task, len(tasks)),
        "dialogue_success_rate": _estimated(
            estimate_rate(all_met * (1 - crashes[all_met.index]), users),
            "Every task met and no crash, which stands in for a graceful close.",
        ),
        "task_success_rate": _estimated(estimate_rate(tasks["success"], tasks["dialogue_id"].map(users)), doubt),
    }
