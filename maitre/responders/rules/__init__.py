"""The responder for small talk, who the bot is, what it can't do, the wish to stop, abuse, and its own memory."""

from __future__ import annotations

import re

from evaluation.metrics.encoder import SentenceEncoder
from maitre.language import replies, scope
from maitre.language.words import plain
from maitre.responders.candidate import Candidate, Situation
from maitre.responders.lines import Line
from maitre.responders.rules.kinds import Kind, kinds_of_talk
from maitre.responders.rules.manners import is_abusive, mood_of
from maitre.responders.rules.remembering import about_the_memory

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
# A question, or abuse, calls for its answer however often it comes.
BEARS_REPEATING = (
    "boundary", "emergency", "help", "i_am_a_bot", "privacy", "english_only", "my_name", "my_making", "sorry", "stop",
    "goodbye",
)  # fmt: skip
# To say one of these by mistake would hurt, so a mere likeness isn't enough.
NEEDS_SURENESS = {"boundary": 0.55, "emergency": 0.6, "congratulations": 0.15, "many_happy_returns": 0.5, "stop": 0.3}
LEAST_FIT, MOST_FIT, BY_INTENT, BY_MOOD = 0.3, 0.85, 0.45, 0.25
WHY_NOT = re.compile(r"\W*(?:but |oh,? )?(?:why(?: not| can'?t you)?|how come|please+|pretty please|go on|come on)\W*")


class Rules:
    name = "rules"

    def __init__(self, encoder: SentenceEncoder | None) -> None:
        self._kinds = kinds_of_talk(encoder)

    async def offer(self, situation: Situation) -> Candidate | None:
        if lines := about_the_memory(situation):
            return Candidate(lines, 1, asked_for=True, decisive=True)
        if is_abusive(situation.text, situation.spans):
            return Candidate((Line("boundary"),), 1, asked_for=True, decisive=True)
        if situation.news.told:
            return Candidate((Line("ask_me_to_suggest"),), LEAST_FIT)
        if kind := self._kind(situation):
            line, fit = Line(kind.name), LEAST_FIT + (MOST_FIT - LEAST_FIT) * kind.sureness
            bears_repeating = kind.name in BEARS_REPEATING or is_a_refusal(line)
            return Candidate((line,), fit, asked_for=bears_repeating, decisive=kind.name == "emergency")
        if name := KIND_OF_INTENT.get(situation.likeliest):
            return Candidate((Line(name),), BY_INTENT, asked_for=name in BEARS_REPEATING)
        name = None if replies.asks(situation.text) else mood_of(situation.text)
        return Candidate((Line(name),), BY_MOOD) if name else None

    def _kind(self, situation: Situation) -> Kind | None:
        text, last = situation.text, situation.last
        if WHY_NOT.fullmatch(plain(text)) and any(is_a_refusal(Line(name)) for name in last):
            return Kind("cant_at_all", 1)
        kind = self._kinds.of(text, KIND_OF_INTENT.get(situation.likeliest))
        if scope.wants_another_service(text) and not (kind and is_a_refusal(Line(kind.name))):
            return Kind("cant_travel", 0.5)
        if kind is None:
            return None
        if "joke" in last and kind.name == "another":
            return Kind("joke", 1)
        if kind.sureness < NEEDS_SURENESS.get(kind.name, 0):
            return (
                Kind("sorry", kind.sureness) if kind.name == "boundary" and situation.likeliest == "complain" else None
            )
        return None if kind.name in FOR_THE_RECOMMENDER else kind


def is_a_refusal(line: Line) -> bool:
    return line.name.startswith("cant_") or line.name == "out_of_scope"
