"""The messages that the generator is sent. Whatever a guest wrote goes in the user's, never in the system's."""

from __future__ import annotations

from maitre.responders.candidate import Situation
from maitre.responders.generation.briefing import briefing
from maitre.responders.generation.guideline import guideline
from maitre.responders.generation.masking import shareable
from maitre.responders.generation.wording import INSTRUCTIONS, NOTE


def messages_for(situation: Situation) -> list[dict[str, str]]:
    earlier, text = shareable(situation)
    restaurant = situation.restaurant
    system = f"{INSTRUCTIONS}\n\n{briefing(restaurant, text, situation.today)}"
    turns = [("system", system)]
    for said in earlier:
        if said.guest and said.bot:  # Some models insist that the roles alternate.
            turns += [("user", said.guest), ("assistant", said.bot)]
    note = guideline(situation.tastes, restaurant.menu)
    turns.append(("user", f"({NOTE} {note})\n\n{text}" if note else text))
    return [{"role": role, "content": content} for role, content in turns]
