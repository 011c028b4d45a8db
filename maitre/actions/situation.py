"""What the responders are shown of a conversation. `action_hear` hands over its part in the slot `aside`."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from typing import Any

from rasa_sdk import Tracker

from maitre.actions import slots
from maitre.booking.intent import trusted
from maitre.responders.acquaintance import Acquaintance, News
from maitre.responders.candidate import Said, Situation
from maitre.responders.subject import Subject
from maitre.responders.tastes.reading import Statement
from maitre.restaurant.description import Restaurant

EXCHANGES = 4  # The tracker store always has so many at hand.


@dataclass(frozen=True)
class Aside:
    """As things stood when the message came, and what it did to the memory."""

    subject: Subject | None = None
    asked: str | None = None
    news: News = News()  # noqa: RUF009  It is frozen.


def aside_slots(aside: Aside | None) -> dict[str, Any]:
    if aside is None or aside == Aside():
        return {"aside": None}
    news = aside.news
    told = [one.as_row() for one in news.told]
    stored = {"asked": aside.asked, "told": told, "request": news.request, "forgotten": list(news.forgotten)}
    return {"aside": stored | slots.subject_slots(aside.subject)}


def read_aside(tracker: Tracker) -> Aside:
    if not (stored := tracker.get_slot("aside")):
        return Aside()
    news = News(tuple(Statement(*one) for one in stored["told"]), stored["request"], tuple(stored["forgotten"]))
    return Aside(slots.subject_from(stored["subject"]), stored["asked"], news)


def situation_of(
    tracker: Tracker, restaurant: Restaurant, today: date, known: Acquaintance, aside: Aside, *, in_task: bool
) -> Situation:
    text, ranking, spans = slots.read_message(tracker, restaurant)
    exchanges = _exchanges(tracker)
    return Situation(
        restaurant,
        text,
        today,
        intent=trusted(text, ranking),
        likeliest=next(iter(ranking)),
        spans=spans,
        earlier=[Said(guest, "\n".join(event.get("text") or "" for event in reply)) for guest, reply in exchanges],
        last=latest_responses(tracker),
        tastes=known.tastes,
        keeping=known.keeping,
        subject=aside.subject,
        asked=aside.asked,
        news=aside.news,
        in_task=in_task,
    )


def latest_responses(tracker: Tracker) -> list[str]:
    return [name.removeprefix("utter_") for name in _of_the_latest_reply(tracker, "utter_action")]


def message_before(tracker: Tracker) -> str:
    return "".join(guest for guest, _ in _exchanges(tracker)[-1:])


def latest_pictures(tracker: Tracker) -> list[str]:
    return [picture["title"] for picture in _of_the_latest_reply(tracker, "picture")]


def _of_the_latest_reply(tracker: Tracker, key: str) -> list[Any]:
    said = [event.get("metadata") or {} for _, reply in _exchanges(tracker)[-1:] for event in reply]
    return [metadata[key] for metadata in said if metadata.get(key)]


def _exchanges(tracker: Tracker) -> list[tuple[str, list[dict[str, Any]]]]:
    """Those before the latest message, oldest first."""
    found: list[tuple[str, list[dict[str, Any]]]] = []
    reply: list[dict[str, Any]] = []
    for event in reversed(tracker.events):
        if event["event"] == "bot":
            reply.insert(0, event)
        elif event["event"] == "user":
            found.append((event.get("text") or "", reply))
            reply = []
            if len(found) > EXCHANGES:
                break
    return found[:0:-1]
