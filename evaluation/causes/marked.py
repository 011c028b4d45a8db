"""Causes that one message shows: by its words, a reader's mark, or the speech recogniser's doubt."""

from __future__ import annotations

from functools import lru_cache

from evaluation.causes.chats import Chat, Quote, Sign
from evaluation.causes.texts import LONGEST_TEXT, Text
from evaluation.improper import improper_words
from evaluation.paradise.costs import LOW_CONFIDENCE


def improper_content(chat: Chat) -> Sign | None:
    for exchange in chat.exchanges:
        if found := _improper(exchange.reply):
            quote = Quote("bot", exchange.reply.written, found[0])
            return Sign("the reply has swearing, a slur or an insult", (exchange.user(), quote))
    return None


def senseless(chat: Chat) -> Sign | None:
    for exchange in chat.exchanges:
        if any(reply.sensible == 0 for reply in exchange.replies):
            return Sign("a reader marked the reply as making no sense", (exchange.user(), exchange.bot()))
    return None


def is_marked(chat: Chat) -> bool:
    return any(reply.sensible is not None for exchange in chat.exchanges for reply in exchange.replies)


def misheard(chat: Chat) -> Sign | None:
    for exchange in chat.exchanges:
        spoken, confidence = exchange.of_message("spoken"), exchange.of_message("speech_confidence")
        if exchange.of_message("misheard"):
            how = "the study made the bot mishear this"
        elif confidence is not None and confidence < LOW_CONFIDENCE:
            how = f"the recogniser was only {confidence:.0%} sure"
        elif spoken and exchange.of_message("misunderstood"):
            how = "a reader marked this spoken message as misunderstood"
        else:
            continue
        return Sign(how, (exchange.user(), exchange.bot()))
    return None


@lru_cache(maxsize=2000)
def _improper(reply: Text) -> list[str]:
    return improper_words(reply.written[:LONGEST_TEXT])
