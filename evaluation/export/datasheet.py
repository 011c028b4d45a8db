"""The README that says what an export holds, and what it can't be trusted for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.export.folder import SIGNATURE
from evaluation.export.rewards import PARTS, scale_of
from evaluation.paradise.factors import MEANINGS
from evaluation.paradise.ratings import instrument_title
from evaluation.study.record import StudyRecord
from evaluation.study.terms import UNSTATED

ORIGINS = {
    "human": "The users were people.",
    "simulated": "The users were simulated. No person wrote or rated these dialogues.",
    "scripted": "The users were scripts. No person wrote or rated these dialogues as they went.",
    UNSTATED: "The log doesn't say whether the users were people.",
}
ROWS = {
    "turns.csv": "A row a message.",
    "ratings.csv": "A row a dialogue.",
    "participants.csv": "A row for everyone who joined and has not been erased, with or without a dialogue.",
    "answers.csv": "A row for each item of each form that has a score.",
    "keys.csv": "A row for each value that a task card asked for.",
}
COLUMNS = {
    **{factor: meaning[0].upper() + meaning[1:] for factor, meaning in MEANINGS.items()},
    **{f"reward_{part}": f"The part `{part}` of the reward" for part in PARTS},
    "dialogue_id": "The dialogue's pseudonym",
    "user_id": "The person's pseudonym",
    "turn": "The message's place in its dialogue, from 1",
    "exchange": "How many messages the user has sent so far",
    "speaker": "`user` or `system`",
    "text": "Masked, with a mask for each word that is hidden",
    "payload": "The reply's buttons, image and the like, as masked JSON",
    "seconds": "Since the dialogue's first message",
    "delay": "The seconds that the user waited for this reply, or on a user's row for one that never came",
    "intent": "What the bot took the message for",
    "confidence": "The bot's, in that intent",
    "response": "The name of the bot's response",
    "tags": "What the bot logged: repair, reprompt, fallback, help or digression",
    "attributes": "The slots that the message serves",
    "repaired": "Those of them that it puts right",
    "reaction": "The user's, to this reply: like, dislike, funny or baffled",
    "spoken": "1 where a speech recogniser gave the text",
    "misheard": "1 where the arm was made to mishear this message",
    "crashed": "1 where the bot was too slow for this message, or down",
    "misunderstood": "A reader's mark on the message, 1 or 0",
    "sensible": "A reader's mark on the reply, 1 or 0",
    "specific": "A reader's mark on the reply, 1 or 0",
    "bot_confused": "1 where rules find that the user complains of being misunderstood, or asks again",
    "negative": "1 where they find other hostility",
    "approval": "1 where they find thanks or praise",
    "glue": "1 where they find only filler",
    "sentiment": "Of the user's message, from -1 to 1",
    "reward": "The reward's `total`. It is on a reply's first message, or on the user's where the reply was lost",
    "origin": "`human`, `simulated` or `scripted`",
    "channel": "Where the dialogue was had",
    "model": "The version of the bot that answered",
    "arm": "The bot that the user met",
    "card": "The task card's name",
    "position": "The dialogue's place among its participant's, from 1",
    "goal": "The task card as it was shown, masked",
    "satisfaction": "The main score, and empty where there is none",
    "success": "Task success, from 0 to 1",
    "duration": "The chat's duration in seconds, less pauses of over half an hour",
    "mean_delay": "The mean wait for a reply, in seconds",
    "arms": "In the order in which they were to be met",
    "chats_had": "Of those that were asked for, the ones in which they wrote",
    "chats_finished": "Those after which they sent or declined the questionnaire",
    "returns": "Further chats, which they weren't asked for",
    "status": "`finished`, `dropped_out` or `never_started`",
    "in_planned_sample": "1 for the first to finish with the plan's outcome. Only these can name a winner",
    "instrument": "The questionnaire",
    "wording": "The name of the wording that was shown",
    "item": "The item's number, from 1",
    "answer": "As it was given, with no item turned round",
    "attribute": "What the value is of",
    "key": "What the card asked for, masked",
    "observed": "What was booked or, where the plan has `self_report`, what the participant reported, masked",
    "correct": "1 where the two were the same before masking",
}
READING_BACK = """\
It gives the source's figures for satisfaction, success and costs. Those that need the clock, such as retention, are
lost, and so are a study's verdict and crash rate. The model may try other factors unless `--factors` names them. What
is read from the words may shift with the masks, and a figure that is resampled shifts with the order of the rows."""
RECORDS = """\
A line a dialogue: `dialogue_id`, `user_id`, `origin`, `arm`, `card`, `goal`, `success`, `satisfaction` and `exchanges`.
Each exchange has the `user`'s text, the `bot`'s messages as `{text, payload}`, and the `reward` for those. `user` is
null before the user's first message, and `reward` where the bot took no turn. One mask stands for a whole name or
number."""
PLAN = """\
The plan as it was fixed before the first participant. `amendments` are changes of the planned sample, and `erased`
counts by first arm those who withdrew or were erased. `cards` has a digest of each card."""
MASKING = """\
- Pseudonyms are drawn by lot for this export, and no key is kept. Rows have no clock times, and are shuffled.
- The masks are `[name]`, `[phone]`, `[e-mail]`, `[link]`, `[id]` and `[code]`. `[erased]` was erased on request.
- Masking goes by patterns and lists of names. It can miss a name, mostly a rare one in lower case, and it hides some
  words that are none. Nobody has checked these files unless their publisher says so.
- Addresses, health, allergies, birthdays and whatever else people tell of themselves are not masked.
- The days that were talked of hint at a dialogue's date, and its length may be matched to a recruiter's records.
- In the CSV files, text that a spreadsheet would run as a formula has an apostrophe before it."""


def datasheet(
    corpus: Corpus, origin: str, instrument: str | None, counts: Mapping[str, int], tables: Mapping[str, pd.DataFrame]
) -> str:
    study = corpus._added.study
    by = " --by arm" * ("arm" in tables["ratings.csv"])
    parts = [
        f"{SIGNATURE}\n# " + (f'Dialogues of the study "{study.plan.name}"' if study else "Dialogues with a bot"),
        f"{', '.join(f'{name} {count:,}' for name, count in counts.items() if count).capitalize()}. {ORIGINS[origin]}",
        *(_design(study, origin, tables["participants.csv"]) if study else ()),
        *_measures(corpus, instrument),
        f"To analyse them, run `maitre evaluate FOLDER{by}`.\n{READING_BACK}",
        "## The reward",
        "A turn of the bot's is all that it says between two messages of the user's. Its reward's `total` is the\n"
        "sum of these parts, each from -1 to 1. A part that nothing speaks for is empty, and adds nothing.",
        _table("Part", PARTS),
        "The labels come from rules for English, not from people, and they miss much. Weigh the parts as you see fit.",
        "## Masking, and its limits",
        MASKING,
    ]
    for name, table in tables.items():
        meanings = {c: COLUMNS.get(c) or f"The score: {instrument_title(c.removeprefix('score_'))}" for c in table}
        parts += [f"## {name}", f"{ROWS[name]} There are {len(table):,}.", _table("Column", meanings)]
    parts += ["## dialogues.jsonl", RECORDS, *(["## plan.json", PLAN] if study else ())]
    return "\n\n".join(parts) + "\n"


def _design(study: StudyRecord, origin: str, people: pd.DataFrame) -> Iterator[str]:
    plan, statuses = study.plan, people["status"].value_counts()
    met = "Each participant met one arm, drawn at random" if plan.design == "between" else "Each was to meet every arm"
    fates = ", ".join(f"{status.replace('_', ' ')} {count:,}" for status, count in statuses.items())
    erased = sum(study.erased.get(origin, {}).values())
    yield f"{met}. The planned sample is {plan.participants:,}. Participants: {fates}, erased {erased:,}."
    yield _table("Arm", {arm.name: str(arm).capitalize() for arm in plan.arms})


def _measures(corpus: Corpus, instrument: str | None) -> Iterator[str]:
    if instrument:
        scale = "The reward takes its scale to run from {:g} to {:g}.".format(*scale_of(corpus, instrument))
        yield f"`satisfaction` is the score on: {instrument_title(instrument)}. {scale}"
    if sources := sorted(corpus.tasks["source"].dropna().unique()):
        yield f"`success` is read from: {', '.join(sources)}."


def _table(heading: str, meanings: Mapping[str, str]) -> str:
    return "\n".join([f"| {heading} | Meaning |", "| --- | --- |", *(f"| `{a}` | {b} |" for a, b in meanings.items())])
