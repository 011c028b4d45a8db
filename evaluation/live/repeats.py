"""Find where the user has to say something again."""

from __future__ import annotations

import re
from enum import IntEnum
from functools import lru_cache, partial

import numpy as np
from rapidfuzz.distance import OSA

from evaluation.live.attitude import COURTESY
from evaluation.live.phrases import Phrases
from evaluation.live.thread import Thread
from evaluation.live.words import BREAK, LONGEST_READ, Said, is_payload, spelled, word_set

SHORTEST_WITH_A_TYPO = 5
LONGEST_INSISTENCE = 12
SHOUTED = re.compile(r"[A-Z]{3,}")
SLIGHT = word_set(
    f"{BREAK} a an the i me my you your we it is are am was be do does did can could would will have has to of for at "
    "in and but so or that this there any some please just want need like get again though then now hi hello ok"
)
ASKING = word_set("what when where who why how which many much one")
ANSWERS = word_set("yes no not thanks thank sure right correct fine good know mind")
HELPING = word_set("do does did have has had can could will would should")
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
        "not sure/know what you_mean/you_meant/you_are_asking/you_want/you_would_like/youd_like",
        "sorry $ ^ i do not know about that",
        "not sure i understand/understood/follow",
        "can not help/answer with? that",
        "rephrase/rephrasing/still_learning/another_way/differently/say_that_again/repeat_that/not_valid/invalid",
        "not look/seem right/valid",
    ]
)
ASKS = Phrases(["enter/type/choose/pick/select/give/provide/confirm/tell_me"])


class Likeness(IntEnum):
    """How a message stands to the user's one before. `STRESSED` shares a word with it, and denies or shouts."""

    NONE = 0
    STRESSED = 1
    REWORDED = 2
    SAME_ANSWER = 3
    SAME = 4


def repeats(thread: Thread) -> np.ndarray:
    """For each of the user's messages, whether it says again what the bot has failed to take in."""
    entries, size = np.flatnonzero(thread.follows), max(len(thread.distinct), 1)
    pairs, pair = np.unique(thread.said[entries - 1].astype("int64") * size + thread.said[entries], return_inverse=True)
    said = thread.distinct
    likeness = np.fromiter(map(_likeness, said[pairs // size], said[pairs % size]), "int8", len(pairs))[pair]
    found, alike = np.zeros(len(thread.said), bool), likeness != Likeness.NONE
    found[entries[alike]] = list(map(partial(_is_repeat, thread), entries[alike], likeness[alike].tolist()))
    return found


def _likeness(before: Said, now: Said) -> Likeness:
    if not before.words or not now.words:
        return Likeness.SAME_ANSWER if before.text == now.text and is_payload(now.text) else Likeness.NONE
    old, new = _gist(before.words), _gist(now.words)
    exact = old & new
    shared = len(exact) + sum(_is_mistyped(word, old) for word in new - old)
    if not shared or (new <= COURTESY and "yes" not in new):
        return Likeness.NONE
    # A question may come again cut to its core: "How many keys?" after "How many keys did the first pianos have?"
    if shared == len(new) and (shared == len(old) or (shared > 2 and new & ASKING)):
        is_answer = new <= ANSWERS or new & MORE or (len(new) == 1 and " " not in now.text.strip())
        return Likeness.SAME_ANSWER if is_answer else Likeness.SAME
    if exact and exact <= ANSWERS:
        return Likeness.NONE
    if 2 * shared >= min(len(old), len(new)):
        return Likeness.REWORDED
    return Likeness.STRESSED if _is_stressed(now) else Likeness.NONE


def _is_repeat(thread: Thread, entry: int, likeness: int) -> bool:
    reply, now = thread.prompt(entry), thread.distinct[thread.said[entry]]
    if likeness >= Likeness.REWORDED and _shows_failure(reply):
        return True
    if likeness <= Likeness.REWORDED:
        return _is_stressed(now) and _insists(thread.distinct[thread.said[entry - 1]], reply, now)
    asked = thread.prompt(entry - 1)
    if reply and reply == asked:
        return True
    # The same words may answer two different questions.
    return likeness == Likeness.SAME and (REQUEST.found_in(now.words) or not (_asks(asked) and _asks(reply)))


def _is_stressed(now: Said) -> bool:
    words = now.words.split()
    return len(words) <= LONGEST_INSISTENCE and (words[0] == "no" or "not" in words or bool(_shouted(now)))


def _shouted(now: Said) -> list[str]:
    return [] if now.text.isupper() else SHOUTED.findall(now.text, endpos=LONGEST_READ)


def _insists(before: Said, reply: str, now: Said) -> bool:
    """As in "Friday, not Monday", "no, Friday" or "on FRIDAY", when the user had said Friday and the bot has not."""
    words, old, new, heard = now.words.split(), _gist(before.words), _gist(now.words), _gist(spelled(reply))
    if not (missed := (old & new) - heard - ANSWERS - ASKING):
        return False
    denials = [at for at, word in enumerate(words) if word == "not" and (not at or words[at - 1] not in HELPING)]
    return (
        any(word in heard - old for at in denials for word in words[at + 1 : at + 3])
        or any(word.casefold() in missed and word not in before.text for word in _shouted(now))
        or (words[0] == "no" and new - {"no"} <= old)
    )


def _gist(words: str) -> set[str]:
    return set(words.split()) - SLIGHT


def _is_mistyped(word: str, among: set[str]) -> bool:
    """Another digit makes it a correction."""
    if len(word) < SHORTEST_WITH_A_TYPO or not word.isalpha():
        return False
    return any(OSA.distance(word, other, score_cutoff=1) <= 1 for other in among)


@lru_cache(maxsize=5000)
def _shows_failure(reply: str) -> bool:
    return NOT_TAKEN_IN.found_in(spelled(reply))


def _asks(prompt: str) -> bool:
    return "?" in prompt or ASKS.found_in(spelled(prompt))
