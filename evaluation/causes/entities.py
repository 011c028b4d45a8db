"""Values that the bot took wrongly, as told apart from those that the user thought better of."""

from __future__ import annotations

from evaluation.causes.chats import Chat, Exchange, Sign
from evaluation.causes.texts import LONGEST_TEXT, Text, topic_of
from evaluation.consistency.checks import Meanings, words
from evaluation.live.complaints import OWN_FAULT, is_complaint
from evaluation.live.phrases import Phrases
from evaluation.live.words import word_set

HOW = "the user has to put right a value that they had given"
SECOND_THOUGHTS = Phrases(["instead/rather/second_thoughts/after_all/changed_my_mind/make_it/make_that/back_to"])
BLAMES = Phrases(["i said/asked/told_you/wrote/typed", "you have? got/have/put/heard/misheard/misread"])
OF_CORRECTING = word_set("wrong meant mean said people person guests name number time date party table should")


def wrong_entity(chat: Chat) -> Sign | None:
    givers: dict[str, int] = {}
    for place, now in enumerate(chat.exchanges):
        # A bot that refuses the new value changes no slot, so only the tag shows that correction.
        if place and now.tagged("repair") and not now.of_message("repaired") and _blames(now.said):
            return Sign(HOW, (chat.exchanges[place - 1].user(), chat.exchanges[place - 1].bot(), now.user()))
        for slot in now.of_message("repaired") or ():
            if slot in givers and _was_taken_wrongly(then := chat.exchanges[givers[slot]], now.said):
                quotes = (then.user(), chat.exchanges[place - 1].bot(), now.user())
                return Sign(HOW, quotes)
        givers |= dict.fromkeys(now.of_message("attributes") or (), place)
    return None


def _was_taken_wrongly(then: Exchange, correction: Text) -> bool:
    if then.of_message("misheard") or OWN_FAULT.found_in(correction.words):
        return False
    if _blames(correction):
        return True
    given, again = frozenset().union(*_meanings(then.said)), _meanings(correction)
    return bool(again) and all(word & given for word in again) and not SECOND_THOUGHTS.found_in(correction.words)


def _blames(said: Text) -> bool:
    return BLAMES.found_in(said.words) and is_complaint(said.words) and not OWN_FAULT.found_in(said.words)


def _meanings(said: Text) -> list[Meanings]:
    """The words that may be values, up to a "not": in "Friday, not Monday" the user gives only Friday."""
    found: list[Meanings] = []
    for word in words(said.written[:LONGEST_TEXT]):
        if "not" in word and found:
            break
        if word.isdisjoint(OF_CORRECTING) and any(map(topic_of, word)):
            found.append(word)
    return found
