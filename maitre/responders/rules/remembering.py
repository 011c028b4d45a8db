"""What the bot says of its memory: what it has noted, what it knows, and what it keeps or forgets."""

from __future__ import annotations

from collections.abc import Sequence

from maitre.language.phrasing import say_list
from maitre.responders.acquaintance import OFFER
from maitre.responders.candidate import Situation
from maitre.responders.lines import Line
from maitre.responders.tastes.memory import Tastes
from maitre.responders.tastes.statements import Statement

OFFER_TO_REMEMBER = Line(OFFER, buttons=("Remember my tastes", "Don't remember them"))
MOST_GUESSES = 3
HEADINGS = {"allergy": "Allergies", "diet": "Diet", "liked": "Likes", "rejected": "Would rather not have"}
NOTED_AS = {
    "liked": "a liking for {}",
    "rejected": "no {}",
    "neutral": "no strong view on {}",
    "diet": "a {} diet",
    "no diet": "not {}",
    "no allergy": "no allergy to {}",
}


def about_the_memory(situation: Situation) -> tuple[Line, ...]:
    """The reply to a request of the memory, if the message is one."""
    news, keeping = situation.news, situation.keeping
    match news.request:
        case "recall":
            return _recalled(situation)
        case "forget all":
            return (Line("forgot_all"),)
        case "forget":
            return (
                Line("forgot", {"topics": say_list(news.forgotten)}) if news.forgotten else Line("nothing_to_forget"),
            )
        case "keep" | "will you keep" if keeping == "impossible":
            return (Line("kept_for_this_chat"),)
        case "keep" | "will you keep" if keeping == "agreed":
            return (Line("kept_tastes"),)
        case "will you keep" if not situation.in_task:
            return (Line("kept_only_if_asked"), OFFER_TO_REMEMBER)
        case "will you keep" | "don't keep":
            return (Line("kept_for_this_chat"),)
    return ()


def noted(told: Sequence[Statement], tastes: Tastes) -> list[Line]:
    """Of all but allergies. Where a message says two things of one topic, the later stands."""
    stances = {one.topic: one.stance for one in told if one.stance in NOTED_AS}
    allergic = Tastes().after(Statement(allergy, "allergy") for allergy in tastes.allergies)
    barred = [topic for topic in stances if stances[topic] == "liked" and allergic.stance(topic) == "rejected"]
    stances = {topic: stance for topic, stance in stances.items() if topic not in barred}
    topics = {stance: [topic for topic in stances if stances[topic] == stance] for stance in stances.values()}
    parts = [
        NOTED_AS[stance].format(say_list(its, "or" if stance == "rejected" else "and"))
        for stance, its in topics.items()
    ]
    lines = [Line("tastes_noted", {"tastes": ", and ".join(parts)})] if parts else []
    return lines + ([Line("liked_but_allergic", {"topics": say_list(barred, "or")})] if barred else [])


def _recalled(situation: Situation) -> tuple[Line, ...]:
    tastes = situation.tastes
    if not tastes:
        return (Line("nothing_recalled"),)
    known = {heading: _topics(tastes, stance) for stance, heading in HEADINGS.items()}
    known["May also like, at a guess"] = list(tastes.possible(situation.restaurant.menu)[:MOST_GUESSES])
    listed = "\n".join(f"{heading}: {', '.join(topics)}" for heading, topics in known.items() if topics)
    where = "known_on_this_device" if situation.keeping == "agreed" else "known_in_this_chat"
    return Line("recalled", {"tastes": listed}), Line(where)


def _topics(tastes: Tastes, stance: str) -> list[str]:
    told = (one for one in tastes.statements if one.stance == stance)
    return list(dict.fromkeys(f"{one.topic} (someone with you)" if one.companion else one.topic for one in told))
