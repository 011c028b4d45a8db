"""The nine causes, and what a log must hold to show each."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import pandas as pd

from evaluation.causes.brevity import very_short
from evaluation.causes.chats import Chat, Sign
from evaluation.causes.contradiction import contradiction
from evaluation.causes.entities import wrong_entity
from evaluation.causes.marked import improper_content, is_marked, misheard, senseless
from evaluation.causes.repeating import repetition
from evaluation.causes.switches import missed_switch
from evaluation.causes.texts import LONGEST_TEXT
from evaluation.causes.unsupported import OUT_OF_SCOPE, unsupported
from evaluation.live.words import WORD, word_set

# Words that are common in English and in few other languages.
ENGLISH = word_set("the you your and of to it that this what which how many with for have are can like would we not")
ENGLISH_SHARE = 0.05
FEWEST_WORDS_TO_TELL = 50
MOST_TEXTS_TO_TELL = 500


@dataclass(frozen=True)
class Cause:
    """`lacking` says why a log's turns can't show it, or None. `judges`: whether one dialogue can."""

    name: str
    title: str
    find: Callable[[Chat], Sign | None]
    lacking: Callable[[pd.DataFrame], str | None] = lambda turns: None
    judges: Callable[[Chat], bool] = lambda chat: True


def _replies(turns: pd.DataFrame) -> pd.Series:
    texts = turns.loc[turns["speaker"] != "user", "text"].dropna()
    return texts[texts != ""]


def _no_text(turns: pd.DataFrame) -> str | None:
    return "The log holds no text of the bot's replies." if _replies(turns).empty else None


def _no_english(turns: pd.DataFrame) -> str | None:
    replies = _replies(turns)
    spread = replies.iloc[:: len(replies) // MOST_TEXTS_TO_TELL + 1]
    words = [word for text in spread for word in WORD.findall(text[:LONGEST_TEXT].casefold())]
    if len(words) >= FEWEST_WORDS_TO_TELL and sum(word in ENGLISH for word in words) < ENGLISH_SHARE * len(words):
        return "The rule reads English, and most of the bot's replies seem to be in another language."
    return _no_text(turns)


def _no_refusals(turns: pd.DataFrame) -> str | None:
    names = (name for column in ("intent", "response") for name in turns[column].dropna().unique())
    return None if any(OUT_OF_SCOPE.search(name) for name in names) else _no_english(turns)


def _has(turns: pd.DataFrame, column: str) -> bool:
    return column in turns and bool(turns[column].notna().any())


def _no_marks(turns: pd.DataFrame) -> str | None:
    return None if _has(turns, "sensible") else "It takes a reader to see them, and no reply is marked for sense."


def _no_speech(turns: pd.DataFrame) -> str | None:
    if _has(turns, "speech_confidence") or _has(turns, "misheard"):
        return None
    if "spoken" not in turns:
        return "The log has no spoken messages, or doesn't say which they are."
    is_read = _has(turns[turns["spoken"].eq(True)], "misunderstood")
    return None if is_read else "The spoken messages have no confidence from the recogniser, and no reader's mark."


def title_in(cause: Cause, turns: pd.DataFrame) -> str:
    """What a study's arm was made to mishear is no recogniser's error, and may have been typed."""
    if cause.find is not misheard or not _has(turns, "misheard"):
        return cause.title
    if not (_has(turns, "speech_confidence") or ("spoken" in turns and turns["spoken"].eq(True).any())):
        return "Mishearings that the study injected"
    return f"{cause.title}, real or injected" if turns["misheard"].eq(True).any() else cause.title


def _no_slots(turns: pd.DataFrame) -> str | None:
    has_slots = any(turns.loc[turns["speaker"] == "user", "attributes"].dropna())
    return None if has_slots else "The log doesn't say which values the bot took from the users' messages."


CAUSES = (
    Cause("very_short", "Very short conversations", very_short),
    Cause("repetition", "Repetition", repetition, _no_text),
    Cause("unsupported_skill", "Unsupported skills", unsupported, _no_refusals),
    Cause("improper_content", "Improper content", improper_content, _no_english),
    Cause("missed_topic_switch", "Missed topic switches", missed_switch, _no_english),
    Cause("self_contradiction", "Self-contradiction", contradiction, _no_english),
    Cause("commonsense", "Commonsense failures", senseless, _no_marks, is_marked),
    Cause("speech_recognition", "Speech-recognition errors", misheard, _no_speech),
    Cause("entity_linking", "Entity-linking errors", wrong_entity, _no_slots),
)
