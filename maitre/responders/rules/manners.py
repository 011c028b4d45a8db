"""The tone of a message, which the sentence encoder is poor at: abuse, emoji, and good news or bad."""

from __future__ import annotations

import functools
import re
from collections.abc import Sequence
from typing import Any

from evaluation.improper import improper_words
from maitre.language import replies
from maitre.language.readings import Span, covered
from maitre.language.words import plain

# Swearing that only adds force, as in "fucking starving", is aimed at nobody.
FOR_EMPHASIS = re.compile(r"f\S*(?:ing|in)|wtf|goddam\w*|shit(?:ty|e)?|bollocks|bullshit|fuck(?:ed)?")
AIMED = re.compile(
    r"\b(?:f\S{2,3} (?:you|u|off|yourself|this)|(?:piece|pile|load|heap|bag) of|(?:you|u|ur|your|you'?re|this is)\b"
    r"(?: \S+){0,4} (?:shit\w*|f\S*ing? (?!great|good|brill|amazing|awesome|lovely|love|star|legend)))|"
    r"\b(?:shit\w*|f\S*ing?|goddam\w*)(?: \w+)? (?:bot|robot|chat\w*|machine|idiot|moron|useless|stupid|joke)\b"
)
DISMISSAL = re.compile(
    r"🖕|\b(?:piss|sod|bugger|eff) off\b|\b(?:bastards?|wankers?|bellends?|pricks?|tossers?|dickheads?)\W*$"
)
EMOJI = {
    "greet": "👋",
    "laughter": "😂🤣😆😅😄😁😀😜",
    "welcome": "🙏",
    "sorry": "😡😠🤬🙄😤👎",
    "sorry_to_hear": "😢😭😞😔☹🙁",
    "hungry": "🤤🍽🍴",
    "good_to_know": "👍👌😊🙂☺😍❤🥰😋🎉👏🔥",
}
# What a kind turns into when the message's tone is plainly the other way.
IF_UNHAPPY = {
    **dict.fromkeys(("praise_for_bot", "my_making", "my_life", "flattered"), "sorry"),
    **dict.fromkeys(("glad", "congratulations", "looking_forward", "remark"), "sorry_to_hear"),
    **{"praise_for_us": "cant_make_amends", "fine_weather": "bad_weather", "good_to_know": "a_pity"},
}
IF_HAPPY = {"sorry": "praise_for_bot", "cant_make_amends": "praise_for_us", "sorry_to_hear": "glad"}
CHEERING = ("glad", "congratulations", "praise_for_bot")
VERY = 0.6
FEWEST_WORDS = 3
PLAINLY = 0.4  # on VADER's scale of -1 to 1
OF_ONESELF = re.compile(r"\b(?:i|im|i'm|i've|ive|we|we're|we've|my|our|me|us|just|today|been)\b", re.IGNORECASE)
WANTING = re.compile(
    r"(?:^\W*|[,.!] )(?:(?:please|pls|ok|so|great|and|just|then|now) )*"
    r"(?:give|tell|get|find|send|show|make|explain|write|help|put|go on|add|call|order|say|email|"
    r"who|why|is|are|does|did|got any|any)\b|"
    r"\b(?:want|need|(?:'d|would) like|would (?:you|an?|my|it)|is that|whats|can you)\b"
)


def is_abusive(text: str, spans: Sequence[Span] = ()) -> bool:
    """A name is never abuse, whatever it is."""
    text = covered(text, [span for span in spans if span.kind == "name" and not span.guessed], " ")
    found = improper_words(text)
    is_aimed = found and (AIMED.search(text.lower()) or not all(map(FOR_EMPHASIS.fullmatch, found)))
    return bool(is_aimed or DISMISSAL.search(text.lower()))


def kind_of_emoji(text: str) -> str | None:
    if re.search(r"\w", text):
        return None
    return next((kind for sign in text for kind, signs in EMOJI.items() if sign in signs), None)


def in_keeping(kind: str, text: str, *, doubted: bool = False) -> str:
    """Cheer or sympathy is jarring where it is wrong, so when `doubted` it needs the tone on its side."""
    if replies.asks(text) or not (kind in IF_UNHAPPY or kind in IF_HAPPY):
        return kind
    tone = -1 if any(sign in text for sign in EMOJI["sorry"]) else _tone(text)
    if doubted and ((kind in CHEERING and -PLAINLY < tone <= 0) or (kind == "sorry_to_hear" and 0 <= tone < VERY)):
        return "remark"
    return IF_UNHAPPY.get(kind, kind) if tone <= -PLAINLY else IF_HAPPY.get(kind, kind) if tone >= VERY else kind


def mood_of(text: str, *, may_be_a_request: bool) -> str | None:
    """The response for a remark that is of no known kind."""
    if not is_a_remark(text) or len(text.split()) < FEWEST_WORDS:
        return None
    tone, is_chat = _tone(text), not may_be_a_request and len(text.split()) > FEWEST_WORDS + 1
    happy, unhappy, neither = (
        ("glad", "sorry_to_hear", "remark")
        if OF_ONESELF.search(text)
        else ("good_to_know", "a_pity", "remark" if is_chat else None)
    )
    return happy if tone >= PLAINLY else unhappy if tone <= -PLAINLY else neither


def is_a_remark(text: str) -> bool:
    """Neither a question nor a request."""
    return not (replies.asks(text) or WANTING.search(plain(text)))


def _tone(text: str) -> float:
    return float(_analyser().polarity_scores(text)["compound"])


@functools.cache
def _analyser() -> Any:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    return SentimentIntensityAnalyzer()
