"""Find where the user has to say something again, and where one side only parrots the other."""

from __future__ import annotations

from enum import IntEnum
from functools import lru_cache

import numpy as np
from rapidfuzz.distance import OSA

from evaluation.live.attitude import COURTESY
from evaluation.live.phrases import Phrases
from evaluation.live.thread import Thread
from evaluation.live.words import BREAK, LONGEST_READ, WORD, is_payload, spelled, word_set

SHORTEST_WITH_A_TYPO = 5
# Room for the punctuation by which an echo may differ.
ECHO_SLACK = 4
SLIGHT = word_set(
    f"{BREAK} a an the i me my you your we it is are am was be do does did can could would will have has to of for at "
    "in and but so or that this there any some please just want need like get again though then now hi hello ok"
)
ANSWERS = word_set("yes no not thanks thank sure right correct fine good know mind")
MORE = word_set("another more next else other joke fact random roll flip volume louder quieter skip continue")
REQUEST = Phrases(
    [
        "^ please/but/so? what/when/where/who/why/how/which/can/could/do/does/is/are/will !not",
        "i want/need/would_like",
        "^ please? book/cancel/change/show/tell/give/find/send/talk/speak/help",
    ]
)
NOT_TAKEN_IN = Phrases(
    [
        "i/sorry did/do/could/can not quite? understand/catch/follow/get_that/get_it/recognise/recognize/find_that",
        "not sure/know what you mean/meant/are_asking/want",
        "not sure i understand/understood/follow",
        "can not help/answer with? that",
        "rephrase/rephrasing/still_learning/another_way/differently/say_that_again/repeat_that/not_valid/invalid",
        "not look/seem right/valid",
    ]
)
ASKS = Phrases(["enter/type/choose/pick/select/give/provide/confirm/tell_me"])


class Likeness(IntEnum):
    """How a message stands to the user's one before."""

    NONE = 0
    RELATED = 1
    REWORDED = 2
    SAME_ANSWER = 3
    SAME = 4


def repeats(thread: Thread) -> np.ndarray:
    """For each of the user's messages, whether it says again what the bot has failed to take in."""
    entries = np.flatnonzero(thread.follows)
    texts, size = thread.distinct, max(len(thread.distinct), 1)
    pairs, pair = np.unique(thread.said[entries - 1].astype("int64") * size + thread.said[entries], return_inverse=True)
    likeness = np.fromiter((_likeness(texts[p // size], texts[p % size]) for p in pairs), "int8", len(pairs))[pair]
    found = np.zeros(len(thread.said), bool)
    for entry, like in zip(entries[likeness > 0], likeness[likeness > 0], strict=True):
        before, now = texts[thread.said[entry - 1 : entry + 1]]
        found[entry] = _is_repeat(Likeness(like), thread.prompt(entry - 1), before, thread.prompt(entry), now)
    return found


def _likeness(before: str, now: str) -> Likeness:
    if is_payload(before) or is_payload(now):
        return Likeness.SAME_ANSWER if before == now else Likeness.NONE
    old, new = _gist(before), _gist(now)
    if not old or not new or (new <= COURTESY and "yes" not in new):
        return Likeness.NONE
    shared = sum(word in old or _is_mistyped(word, old) for word in new)
    if shared == len(new) == len(old):
        is_answer = new <= ANSWERS or not new.isdisjoint(MORE) or (len(new) == 1 and " " not in now.strip())
        return Likeness.SAME_ANSWER if is_answer else Likeness.SAME
    if not shared or (old & new and old & new <= ANSWERS):
        return Likeness.NONE
    return Likeness.REWORDED if 2 * shared >= min(len(old), len(new)) else Likeness.RELATED


def _is_repeat(likeness: Likeness, asked: str, before: str, reply: str, now: str) -> bool:
    """The bot said `asked` before the user's first message, and `reply` between the two."""
    if likeness >= Likeness.REWORDED and _shows_failure(reply):
        return True
    if likeness <= Likeness.REWORDED:
        return _insists(before, reply, now)
    if reply and reply == asked:
        return True
    if likeness == Likeness.SAME_ANSWER:
        return False
    return REQUEST.found_in(spelled(now)) or not (_asks(asked) and _asks(reply))


def _insists(before: str, reply: str, now: str) -> bool:
    """As in "Friday, not Monday" or "no, FRIDAY", when the user had said Friday and the bot has not."""
    words = spelled(now).split()
    shouted = [] if now.isupper() else [w for w in WORD.findall(now[:LONGEST_READ]) if w.isupper() and len(w) > 2]
    if not (shouted or "not" in words or words[0] == "no"):
        return False
    old, heard = _gist(before), _gist(reply)
    missed = (old & _gist(now)) - heard - ANSWERS
    if not missed or len(words) > 12:
        return False
    denied = {word for at, sign in enumerate(words) if sign == "not" for word in words[at + 1 : at + 3]}
    return (
        bool(denied & (heard - old))
        or any(word.casefold() in missed and word not in before for word in shouted)
        or (words[0] == "no" and _gist(now) - {"no"} <= old)
    )


@lru_cache(maxsize=5000)
def _gist(text: str) -> frozenset[str]:
    return frozenset(spelled(text).split()) - SLIGHT


def _is_mistyped(word: str, among: frozenset[str]) -> bool:
    """Another digit makes it a correction."""
    if len(word) < SHORTEST_WITH_A_TYPO or not word.isalpha():
        return False
    return any(OSA.distance(word, other, score_cutoff=1) <= 1 for other in among)


@lru_cache(maxsize=5000)
def _shows_failure(reply: str) -> bool:
    return NOT_TAKEN_IN.found_in(spelled(reply))


def _asks(prompt: str) -> bool:
    return "?" in prompt or ASKS.found_in(spelled(prompt))


def echoes(thread: Thread, *, by_bot: bool) -> np.ndarray:
    """Whether each of the user's messages has just the words of the bot's next message, or else of its last."""
    other = thread.place + (1 if by_bot else -1)
    entries = np.flatnonzero((thread.start <= other) & (other < thread.end))
    mine, theirs = thread.texts[thread.place[entries]], thread.texts[other[entries]]
    found = np.zeros(len(thread.said), bool)
    found[entries] = [
        abs(len(a) - len(b)) <= ECHO_SLACK and _letters(a) == _letters(b) != []
        for a, b in zip(mine, theirs, strict=True)
    ]
    return found


def _letters(text: str) -> list[str]:
    return WORD.findall(text[:LONGEST_READ].casefold())
