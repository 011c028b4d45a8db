"""The responder for small talk, who the bot is, what it can't do, the wish to stop, abuse, and its own memory."""

from __future__ import annotations

import re

from evaluation.metrics.encoder import SentenceEncoder
from maitre.language import replies, scope
from maitre.language.words import plain
from maitre.responders.candidate import Candidate, Situation
from maitre.responders.lines import Line, is_a_refusal
from maitre.responders.rules.kinds import Kind, kinds_of_talk
from maitre.responders.rules.manners import in_keeping, is_a_remark, is_abusive, mood_of
from maitre.responders.rules.remembering import about_the_memory
from maitre.responders.rules.telltales import telltale_kind

# What the intent classifier's choice speaks for.
KIND_OF_INTENT = {
    "greet": "greet",
    "thank": "welcome",
    "goodbye": "goodbye",
    "help": "help",
    "bot_challenge": "i_am_a_bot",
    "complain": "sorry",
}
FOR_THE_RECOMMENDER = ("recommend", "another")
MUST_BE_SAID = ("emergency", "no_guarantee")
# A question, a courtesy or abuse calls for its answer however often it comes.
BEARS_REPEATING = (
    *MUST_BE_SAID, "boundary", "help", "i_am_a_bot", "privacy", "english_only", "my_name", "my_making", "sorry", "stop",
    "goodbye", "greet", "welcome",
)  # fmt: skip
TO_A_REMARK = (
    "glad", "sorry_to_hear", "remark", "congratulations", "good_luck", "bad_weather", "fine_weather", "good_to_know",
    "a_pity", "looking_forward", "new_here", "praise_for_us", "praise_for_bot", "laughter",
)  # fmt: skip
# To say one of these by mistake would hurt or puzzle, so a mere likeness isn't enough.
NEEDS_SURENESS = {
    "emergency": 0.6, "boundary": 0.55, "many_happy_returns": 0.5, "english_only": 0.4, "good_to_know": 0.3,
    "stop": 0.3, "cant_pretend": 0.25, "congratulations": 0.15, "privacy": 0.15,
}  # fmt: skip
BEYOND_DOUBT = 0.6
LEAST_FIT, MOST_FIT, BY_INTENT, BY_MOOD = 0.3, 0.9, 0.45, 0.25
PARTING = re.compile(
    r"\b(?:(?:good ?)?bye+|see (?:ya|you)(?: later| soon| then)?|catch you later|"
    r"cheerio|ta ra|cya|ttyl|good ?night)\W*$"
)
YOU = re.compile(r"\b(?:you\w*|u|ur|ya|this|bot|robot)\b")


class Rules:
    name = "rules"

    def __init__(self, encoder: SentenceEncoder | None) -> None:
        self._kinds = kinds_of_talk(encoder)

    async def offer(self, situation: Situation) -> Candidate | None:
        text, telltale = situation.text, telltale_kind(situation)
        if telltale in MUST_BE_SAID:
            return Candidate((Line(telltale),), 1, asked_for=True, decisive=True)
        if lines := about_the_memory(situation):
            return Candidate(lines, 1, asked_for=True, decisive=True)
        if is_abusive(text, situation.spans):
            return Candidate((Line("boundary"),), 1, asked_for=True, decisive=True)
        if situation.news.told:
            return Candidate((Line("ask_me_to_suggest"),), LEAST_FIT)
        if kind := Kind(telltale, 1) if telltale else self._kind(situation):
            name = in_keeping(kind.name, text, doubted=kind.sureness < BEYOND_DOUBT)
            fit = LEAST_FIT + (MOST_FIT - LEAST_FIT) * kind.sureness
        elif by_intent := KIND_OF_INTENT.get(situation.likeliest):
            name, fit = in_keeping(by_intent, text), BY_INTENT
        elif by_mood := mood_of(text, may_be_a_request=situation.likeliest not in ("inform", "affirm", "add_note")):
            name, fit = by_mood, BY_MOOD
        else:
            return None
        fit = min(fit, BY_INTENT) if name == "remark" else fit  # It says so little that another may well do better.
        asked_for = name in BEARS_REPEATING or is_a_refusal(name)
        return Candidate((Line(name),), fit, asked_for=asked_for, decisive=name in MUST_BE_SAID)

    def _kind(self, situation: Situation) -> Kind | None:
        text = situation.text
        kind = self._kinds.of(text, KIND_OF_INTENT.get(situation.likeliest))
        if scope.wants_another_service(text) and not (kind and is_a_refusal(kind.name)):
            return Kind("cant_travel", 0.5)
        if PARTING.search(plain(text)) and not replies.asks(text):
            return Kind("goodbye", max(kind.sureness if kind else 0, 0.5))
        if kind and kind.sureness < NEEDS_SURENESS.get(kind.name, 0):
            return Kind("sorry", kind.sureness) if kind.name == "boundary" and not replies.asks(text) else None
        return kind if kind and kind.name not in FOR_THE_RECOMMENDER and _suits(kind, text) else None


def _suits(kind: Kind, text: str) -> bool:
    """The encoder goes by a message's subject, and hardly by whether it asks or tells, or of whom."""
    if kind.sureness >= BEYOND_DOUBT:
        return True
    if kind.name in TO_A_REMARK:
        return is_a_remark(text)
    return bool(YOU.search(plain(text))) or not kind.name.startswith(("my_", "how_are_you"))
