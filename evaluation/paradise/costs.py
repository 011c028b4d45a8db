"""What each dialogue cost its user."""

from __future__ import annotations

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd
from rapidfuzz.fuzz import ratio

from evaluation.study.terms import CRASHED, MISHEARD, OWN_COST, TAGS

LONGEST_PAUSE = 30 * 60
LOW_CONFIDENCE = 0.5
NEARLY_THE_SAME = 90
LONGEST_COMPARED = 500
OF_STUDIES = {MISHEARD: "mishearings", CRASHED: "lost_replies"}
WORD = re.compile(r"\w+")
TAKEN = re.compile(
    "|".join([*(f"{tag}s" for tag in TAGS), *OF_STUDIES.values(), "success|kappa|satisfaction|duration|repeats"])
    + r"|low_confidence|(?:user|system|spoken)_turns|mean_(?:delay|user_words|system_words)|speech_\w+"
)
NUMBER = re.compile(r"\d+")


def cost_table(turns: pd.DataFrame, low_confidence: float) -> pd.DataFrame:
    """A row a dialogue. A cost that the log can't show is NaN."""
    # Pandas would number the ids afresh for each grouping.
    codes, ids = pd.factorize(turns["dialogue_id"], sort=True)
    dialogue = pd.Series(codes, turns.index)
    words = pd.Series([len(text.split()) for text in turns["text"].tolist()], turns.index, float)
    costs = {}
    for speaker in ("user", "system"):
        spoke = turns["speaker"] == speaker
        costs[f"{speaker}_turns"] = spoke.groupby(dialogue).sum()
        costs[f"mean_{speaker}_words"] = words.where(spoke).groupby(dialogue).mean()
    # Someone who comes back after lunch has not spent lunch in the chat.
    gaps = turns["at"].astype(float).groupby(dialogue).cummax().groupby(dialogue).diff()
    costs["duration"] = gaps.mask(gaps > LONGEST_PAUSE, 0).groupby(dialogue).sum(min_count=1)
    costs["mean_delay"] = turns["delay"].astype(float).groupby(dialogue).mean().round(3)
    costs |= _speech(turns, dialogue) if "spoken" in turns else {}
    costs |= {name: turns[tag].groupby(dialogue).sum() for tag, name in OF_STUDIES.items() if tag in turns}
    costs |= {name: found.groupby(dialogue).sum(min_count=1) for name, found in troubles(turns, low_confidence)}
    costs |= {name: turns[column].groupby(dialogue).sum() for name, column in own_costs(turns).items()}
    return pd.DataFrame(costs).set_axis(ids.rename("dialogue_id"), axis="index")


def own_costs(turns: pd.DataFrame) -> dict[str, str]:
    """The costs that a project's tasks counted, each with its column. None takes the place of one of Maitre's."""
    names = {column: column.removeprefix(OWN_COST) for column in turns if str(column).startswith(OWN_COST)}
    return {f"own_{name}" if TAKEN.fullmatch(name) else name: column for column, name in names.items()}


def troubles(turns: pd.DataFrame, low_confidence: float) -> Iterator[tuple[str, pd.Series]]:
    """Each cost, with 1 for every message that counts towards it."""
    codes, kinds = pd.factorize(turns["tags"].to_numpy(object))
    for tag in TAGS:
        # The code of a message that the log doesn't tag is -1.
        yield f"{tag}s", pd.Series(np.array([*(tag in tags for tags in kinds), np.nan])[codes], turns.index)
    yield "repeats", _repeats(turns)
    confidence = turns["confidence"].astype(float).where(turns["speaker"] == "user")
    yield "low_confidence", confidence if confidence.isna().all() else (confidence < low_confidence).astype(float)


def plain_words(text: str) -> str:
    return " ".join(WORD.findall(text[:LONGEST_COMPARED].casefold()))


def _speech(turns: pd.DataFrame, dialogue: pd.Series) -> dict[str, pd.Series]:
    """PARADISE's mean recognition score has no value for a typed chat. The doubt does, so it suits a log of both."""
    confidence = turns["speech_confidence"].astype(float)
    spoken = turns["spoken"].astype(bool).groupby(dialogue).sum()
    mean = confidence.groupby(dialogue).mean()
    return {
        "spoken_turns": spoken,
        "speech_confidence": mean,
        "speech_doubt": ((1 - mean) * spoken).mask(spoken == 0, 0),
    }


def _repeats(turns: pd.DataFrame) -> pd.Series:
    """The user says again what they said last. One word, or a button, twice may answer two different questions."""
    found = []
    current, said, asked, reply = None, "", "", ""
    for dialogue, speaker, text in zip(
        *(turns[name].tolist() for name in ("dialogue_id", "speaker", "text")), strict=True
    ):
        if dialogue != current:
            current, said, asked, reply = dialogue, "", "", ""
        if speaker != "user":
            reply = text
            found.append(False)
            continue
        words = plain_words(text)
        is_phrase = " " in words and not text.startswith("/")
        found.append(bool(words) and (is_phrase or reply == asked) and _is_alike(words, said))
        said, asked = words, reply
    return pd.Series(found, turns.index, float)


def _is_alike(words: str, before: str) -> bool:
    """Another number makes it a correction."""
    return ratio(words, before) >= NEARLY_THE_SAME and NUMBER.findall(words) == NUMBER.findall(before)
