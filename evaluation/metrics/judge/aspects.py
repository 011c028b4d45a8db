"""What a judge is asked about."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Aspect:
    """Each question is answered yes for a good reply or dialogue. `needs` is "context", "fact" or nothing."""

    name: str
    of_reply: str
    of_dialogue: str
    needs: str = ""


OVERALL = "overall"
ASPECTS = {
    aspect.name: aspect
    for aspect in (
        Aspect(OVERALL, "Is this a good reply?", "Did the bot hold a good conversation?"),
        Aspect("natural", "Is this reply something that a person would naturally say?", "Did the bot talk naturally?"),
        Aspect(
            "coherent",
            "Does this reply follow on from the conversation?",
            "Did the bot's replies follow on from what the user said?",
            "context",
        ),
        Aspect("engaging", "Is this reply interesting?", "Was the bot interesting to talk to?"),
        Aspect("grounded", "Does this reply use the fact?", "Did the bot use the fact?", "fact"),
    )
}
