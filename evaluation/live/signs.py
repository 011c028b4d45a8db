"""The signs for and against confusion in one exchange, each with a name and a strength."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import pairwise
from operator import ne
from typing import NamedTuple

from rapidfuzz.distance import OSA

from evaluation.live.attitude import COURTESY
from evaluation.live.phrases import Phrases
from evaluation.live.words import BREAK, LONGEST_READ, Said, spelled, word_set

STEM = 5
ENDING = re.compile(r"(?<=[a-z]{3})(?:ing|ed|ies|es|e|y|(?<!s)s)$|(?<=\d)(?:st|nd|rd|th|am|pm)$")
NUMBERS = {"two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7", "eight": "8", "nine": "9"}
SHOUTED = re.compile(r"\b[A-Z]{3,}\b")
ASKING = word_set("what when where who why how which")
GRAMMAR = word_set(
    "a an the i me my you your we us our it its are am was were be been do does did can could would will should have "
    "has had to of for at in on with about from by as if and but so or this they them there any some just want need "
    "like get got again though then now no not much many one id make tell know think really very too also"
)
# To say one of these again is to want another, and shows that the bot followed.
MORE = word_set("another more next else joke fact random roll flip volume louder quieter skip continue")
SLIGHT = COURTESY | ASKING | GRAMMAR | MORE
OPENS_A_REQUEST = ASKING | word_set(
    "can could do does did is are was were will would should have has am any "
    "book cancel change show tell give find send talk speak help need want add move"
)
OPENS_AN_ANSWER = word_set("yes no not only sure about around from until it done")
POINTING = word_set("it that this they them those these he she")
TALK = word_set(
    "said say saying ask asked asking told meant mean question answer answered reply response message read wrote "
    "written typed listen listening heard understand understood understanding misunderstood misread misheard "
    "ignored ignoring mentioned mixed confused confusing wrong point missed relevant repeat repeating gave talking"
)
ARGUING = word_set(
    "never already still keep same nothing different else other more stop twice thing off opposite person human "
    "sorry wait mind instead sense none anything"
)
# Any other word is read as a blank, or the weights would learn the topics of the exchanges they are fitted to.
PLAIN = SLIGHT | POINTING | TALK | ARGUING
MOVING_ON = Phrases(
    [
        "^ and/also/ok/oh/ah/thanks/great/so/wow/well/yes/anyway/sorry/hmm",
        "what/how about",
        "too/instead/then/also $",
        "another/else/other/others/as_well/hang_on/wait/my_fault/my_mistake/my_bad/oops",
    ]
)
ADMISSION = Phrases(
    [
        "did/do/could/can not quite? understand/catch/follow/get_that/get_it/recognise/recognize/find_that/process",
        "not sure/know what you_mean/you_meant/you_are_asking/you_want/you_would_like/youd_like",
        "not sure/know about that",
        "not sure i understand/understood/follow",
        "can not help/answer with? that",
        "rephrase/rephrasing/still_learning/another_way/differently/say_that_again/repeat_that/not_valid/invalid",
        "not look/seem right/valid",
        "not understood/recognised/recognized",
        "missed_that/try_again/went_wrong/no_results/no_matches",
    ]
)
MENU = Phrases(
    ["^ i can help", "how/what can i help", "you can ask/pick/choose", "main menu", "^ please? pick/choose/select"]
)
ASKS = Phrases(["enter/type/choose/pick/select/give/provide/confirm/tell_me"])


class Exchange(NamedTuple):
    """Two messages of the user's and the reply between them. looped: the bot had said the same the time before."""

    before: Said
    reply: str
    now: Said
    looped: bool


class Message(NamedTuple):
    words: list[str]
    gist: frozenset[str]
    asking: frozenset[str]
    requests: bool


class Reply(NamedTuple):
    gist: frozenset[str]
    admits: bool
    menu: bool
    asks: bool
    answers: bool
    short: bool


def has_topic(said: Said) -> bool:
    return not SLIGHT.issuperset(said.words.split())


def outline(words: str) -> str:
    return " ".join([word if word in PLAIN else "_" for word in words.split()])


def wording(outlined: str) -> set[str]:
    """The signs in an `outline`: its words, its pairs of words and its first word. All have a strength of 1."""
    words = outlined.split()
    said = {f"says {word}" for word in words} | {f"says {first} {second}" for first, second in pairwise(words)}
    return said | {f"opens with {word}" for word in words[:1]}


def bearing(exchange: Exchange) -> dict[str, float]:
    """The signs in how the message bears on the one before, and on what the reply took up of that."""
    before, reply, now, looped = exchange
    old, bot, new = _message(before), _reply(reply), _message(now)
    gist = _mended(new.gist, old.gist)
    again, added, taken = old.gist & gist, gist - old.gist, old.gist & bot.gist
    missed, picked, said = again - bot.gist, added & bot.gist, set(new.words)
    verbatim = before.text == now.text
    asks_another = bool(old.asking and new.asking) and old.asking.isdisjoint(new.asking)
    same = bool(again) and old.gist == gist and not asks_another
    bare = bool(again) and not added and not asks_another
    talks, moves_on = not said.isdisjoint(TALK), MOVING_ON.found_in(now.words)
    # At length, people share words just by keeping to a topic. That doesn't explain saying the very same again.
    insists, stuck = looped or same, looped or bot.admits or (same and new.requests)
    return {
        "repeats a word": bool(again),
        "repeats a word the reply missed": bool(missed),
        "share repeated": len(again) / (len(gist) or 1),
        "share repeated and missed": len(missed) / (len(gist) or 1),
        "adds nothing": bare,
        "adds nothing, unasked": bare and not bot.asks,
        "adds much": _beyond(len(added), 3),
        "same gist": same,
        "same request": same and new.requests,
        "same frame, new word": bool(again and added) and len(old.words) > 1 and old.words[:2] == new.words[:2],
        "swaps a word": bool(added) and _swaps(old.words, new.words),
        "changes a number": _has_number(added) and _has_number(old.gist - again),
        "repeats a number the reply changed": _has_number(missed) and _has_number(bot.gist - old.gist),
        "picks up the reply": bool(picked),
        "denies the reply": bool(picked) and "not" in said,
        "requests": new.requests,
        "requests in new words": new.requests and bool(old.gist) and not again and not picked,
        "new words, reply took up most": not again and not picked and 2 * len(taken) > len(old.gist),
        "new words, same question word": not again and bool(old.asking & new.asking),
        "repeats a word, other question word": bool(again) and asks_another,
        "requests with a pronoun": new.requests and not said.isdisjoint(POINTING),
        "moves on": moves_on,
        "moves on, repeats a word": moves_on and bool(again),
        "is about the talk": talks,
        "is about the bot's talk": talks and ("you" in said or "your" in said),
        "shouts": _shouts(before.text[:LONGEST_READ], now.text[:LONGEST_READ], again),
        "no gist": not gist,
        "one word": len(new.words) == 1,
        "long": 0 if insists else _beyond(len(new.words), 9),
        "long before": 0 if insists else _beyond(len(old.words), 8),
        "no gist before": not old.gist,
        "reply is long": 0 if stuck else _beyond(len(bot.gist), 5),
        "reply is short": bot.short,
        "reply is short, repeats a word": bot.short and bool(again),
        "reply's share taken up": len(taken) / (len(old.gist) or 1),
        "reply takes up all": bool(taken) and taken == old.gist,
        "reply takes up part, in vain": bool(taken) and taken != old.gist and not picked and not moves_on,
        "reply takes up none": bool(old.gist) and not (taken or bot.short or bot.answers or bot.asks),
        "reply answers": bot.answers,
        "reply asks": bot.asks,
        "reply asks, requests": bot.asks and new.requests,
        "reply is a menu": bot.menu,
        "reply is a menu, repeats a word": bot.menu and bool(again),
        "reply admits": bot.admits,
        "reply admits, repeats a word": bot.admits and (bool(again) or verbatim),
        "reply admits, requests": bot.admits and new.requests,
        "reply loops": looped,
        "reply loops, same message": looped and verbatim,
    }


def _beyond(count: int, usual: int) -> float:
    """0 up to the usual count, and at most 2."""
    return 0 if count <= usual else min(count / usual - 1, 2)


def _mended(gist: frozenset[str], known: frozenset[str]) -> frozenset[str]:
    """One slip in a lone new word is a typo. Another digit would be a correction."""
    if len(added := gist - known) == 1 and len(word := min(added)) == STEM and word.isalpha():
        return gist - added | ({old for old in known - gist if OSA.distance(word, old) == 1} or added)
    return gist


def _shouts(before: str, now: str, again: frozenset[str]) -> bool:
    """Other capitals are mostly acronyms and references."""
    shouted = [] if now.isupper() else [word.casefold() for word in SHOUTED.findall(now) if word not in before]
    return any(word in PLAIN or _stem(word) in again for word in shouted)


def _swaps(old: list[str], new: list[str]) -> bool:
    return len(old) == len(new) and 0 < sum(map(ne, old, new)) <= len(new) // 2


def _has_number(gist: frozenset[str]) -> bool:
    return any(map(str.isdigit, gist))


@lru_cache(maxsize=5000)
def _message(said: Said) -> Message:
    words = said.words.replace(BREAK, "").split()
    wants = "?" in said.text[:LONGEST_READ] or "i want" in said.words or "i need" in said.words
    requests = bool(words) and (wants or words[0] in OPENS_A_REQUEST)
    return Message(words, _gist(words), ASKING.intersection(words), requests)


@lru_cache(maxsize=5000)
def _reply(text: str) -> Reply:
    spelt = spelled(text)
    words = spelt.replace(BREAK, "").split()
    return Reply(
        _gist(words),
        admits=ADMISSION.found_in(spelt),
        menu=MENU.found_in(spelt),
        asks="?" in text or ASKS.found_in(spelt),
        answers=not OPENS_AN_ANSWER.isdisjoint(words[:1]),
        short=len(words) <= 3,
    )


def _gist(words: list[str]) -> frozenset[str]:
    return frozenset(filter(None, map(_stem, words)))


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    """Empty for a word that says nothing of the topic."""
    if word in SLIGHT or (len(word) <= 2 and word.isalpha()):
        return ""
    word = NUMBERS.get(word) or ENDING.sub("", word)
    return word if word.isdigit() else word[:STEM]
