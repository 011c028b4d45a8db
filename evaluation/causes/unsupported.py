"""Requests that the bot has no skill or knowledge for."""

from __future__ import annotations

import re
from functools import lru_cache

from evaluation.causes.chats import Chat, Exchange, Sign
from evaluation.causes.texts import Sentence, Text
from evaluation.live.phrases import Phrases

OUT_OF_SCOPE = re.compile(r"out[_ -]?of[_ -]?(?:scope|domain)|unsupported|not_supported|off[_-]?topic", re.IGNORECASE)
CLASSES = {
    "cannot": "can_not am_unable_to am_not_able_to am_not_allowed_to am_not_programmed_to am_not_designed_to",
    "serve": "help_with help_you_with assist answer provide play show access browse search do_that do_this look_that "
    "look_up send order call set offer_advice give_advice",
    "facts": "info information data details specifics access ability capability",
}
CANNOT = Phrases(
    [
        "i <cannot> currently/really/yet? <serve>",
        "i can not help/help_you $",
        "i can only help/assist/answer/talk",
        "i just/really/currently? do not have ... <facts>",
        "i have no <facts>",
        "i do not know how to",
        "i do not know the answer",
        "outside/beyond of? my scope/abilities/capabilities/expertise/knowledge",
        "that/this/feature is not yet? supported",
    ],
    **CLASSES,
)
# People say these in passing too, so they count only in answer to a request.
DOES_NOT_KNOW = Phrases(
    [
        "i do not know about/much_about/anything_about",
        "i do not have/know the/a/an/any? exact/specific/latest",
        "i am not sure about/which/if",
        "i am not sure of the exact",
    ]
)
REGRETS = Phrases(["sorry/afraid/unfortunately/unable", "i can/do/am not/only"])


def unsupported(chat: Chat) -> Sign | None:
    asked = False
    for exchange in chat.exchanges:
        if exchange.message and (sign := _declined(exchange, was_asked=asked)):
            return sign
        asked = any(reply.attributes for reply in exchange.replies)
    return None


def _declined(exchange: Exchange, *, was_asked: bool) -> Sign | None:
    """`was_asked`: a form was waiting for a value, so what the bot didn't understand may have been one."""
    cannot, does_not_know = _admissions(exchange.reply)
    if sentence := cannot or (does_not_know if does_not_know and exchange.said.requests else None):
        return Sign("the bot says that it can't, or doesn't know", (exchange.user(), exchange.bot(sentence)))
    intent = exchange.of_message("intent") or ""
    fell_back = exchange.tagged("fallback") or "fallback" in intent
    # A bot may find an answer whatever the intent, so the reply has to bear the intent out.
    turned_down = OUT_OF_SCOPE.search(intent) and (fell_back or REGRETS.found_in(exchange.reply.words))
    if turned_down or any(OUT_OF_SCOPE.search(reply.response or "") for reply in exchange.replies):
        if exchange.said.requests or not was_asked:
            return Sign("the bot took it as out of scope", (exchange.user(), exchange.bot()))
    elif fell_back and not was_asked and exchange.said.requests:
        return Sign("the bot had no answer to a request", (exchange.user(), exchange.bot()))
    return None


@lru_cache(maxsize=2000)
def _admissions(reply: Text) -> list[Sentence | None]:
    return [next((s for s in reply.sentences if kind.found_in(s.words)), None) for kind in (CANNOT, DOES_NOT_KNOW)]
