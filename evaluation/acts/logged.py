"""People's acts as far as a log shows them: the slot that was requested, and the slots that a message filled."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import pandas as pd

from evaluation.acts.terms import SLOTS, HumanActs, Turn, slot_name
from evaluation.corpus import Corpus
from evaluation.curation.testers import likely_tests
from evaluation.errors import InputError
from evaluation.study.terms import UNSTATED

AS_UNDERSTOOD = "A log shows the values that the bot took, and misses any that it refused or did not understand."

PROGRESS, FETCHED = "progress", "fetched_booking"
# What a booking is found by. A phone number is stored with another prefix than it is typed with.
KEYS, ENDING = ("phone", "reference", "name"), 6
NOT_A_SIGN = re.compile(r"\W")

Filled = dict[tuple[str, int], dict[str, Any]]


def logged_acts(corpus: Corpus, name: str) -> HumanActs:
    origins = corpus.dialogues["origin"].value_counts()
    origin = "human" if "human" in origins.index else UNSTATED
    if len(origins) and origin not in origins.index:
        raise InputError(
            f"{name}: every dialogue is {' or '.join(origins.index)}, so none is a person's. "
            "Give a log of real guests' chats."
        )
    dialogues = corpus.dialogues[corpus.dialogues["origin"] == origin]
    turns = corpus.turns[corpus.turns["dialogue_id"].isin(dialogues["dialogue_id"])]
    tagged = turns[turns["attributes"].notna().groupby(turns["dialogue_id"]).transform("any").astype(bool)]
    if len(turns) and tagged.empty:
        raise InputError(
            f"{name}: the log doesn't show which slots were asked for or filled. "
            'Give Rasa\'s events, or a table of turns with an "attributes" column.'
        )
    notes = [f"Left out: {n} dialogues of {other} origin." for other, n in origins.items() if other != origin]
    if untagged := turns["dialogue_id"].nunique() - tagged["dialogue_id"].nunique():
        notes.append(f"Left out: {untagged} dialogues in which the log shows no slots.")
    if len(testers := likely_tests(corpus)):
        notes.append(f"{len(testers)} of the senders look like tests, and are counted. `maitre evaluate` lists them.")
    filled = _filled(corpus.events) if len(corpus.events) else None
    notes += [AS_UNDERSTOOD] * (filled is not None)
    # One person's dialogues are alike, so they are resampled and left out together.
    senders = dialogues.set_index("dialogue_id")["sender_id"]
    return HumanActs(name, origin, tuple(_turns(tagged, senders, filled)), tuple(notes))


def _filled(events: pd.DataFrame) -> Filled:
    """The slots that each message gave a new value. Rasa sets a slot again whenever a form validates it."""
    filled: Filled = defaultdict(dict)
    held: dict[tuple[str, str], Any] = {}
    slots = events[(events["kind"] == "slot") & events["name"].notna()]
    for dialogue, turn, name, value in slots[["dialogue_id", "turn", "name", "value"]].to_numpy():
        if name == PROGRESS:
            name, value = FETCHED, value.get("standing") if isinstance(value, dict) else None
        if slot_name(name) in (*SLOTS, FETCHED) and value not in (None, "", [], held.get((dialogue, name))):
            filled[dialogue, turn][slot_name(name)] = value
        held[dialogue, name] = value
    return filled


def _given(values: dict[str, Any], text: str, asked: str | None) -> list[str]:
    """When Maitre finds a guest's booking it fills every slot from the book, and few of those were in the message."""
    if FETCHED not in values:
        return list(values)
    written = NOT_A_SIGN.sub("", text.casefold())
    endings = {slot: NOT_A_SIGN.sub("", str(values[slot]).casefold())[-ENDING:] for slot in KEYS if slot in values}
    return [slot for slot in values if slot == asked or (slot in endings and endings[slot] in written)]


def _turns(turns: pd.DataFrame, senders: pd.Series, filled: Filled | None) -> Iterator[Turn]:
    """Without events, a message's `attributes` are the values that it gave."""
    for dialogue, messages in turns.groupby("dialogue_id", sort=False):
        number, asked = 0, None
        for speaker, text, attributes in messages[["speaker", "text", "attributes"]].to_numpy():
            served = sorted({slot_name(slot) for slot in attributes}) if isinstance(attributes, tuple) else []
            if speaker != "user":
                asked = " and ".join(served) or None
                continue
            number += 1
            given = served if filled is None else _given(filled.get((dialogue, number), {}), text, asked)
            yield Turn(str(senders[dialogue]), asked, frozenset(f"inform:{slot}" for slot in given))
            asked = None
