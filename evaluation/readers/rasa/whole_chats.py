"""What Rasa's events add to a home's own record, where all that a sender did is one dialogue."""

from __future__ import annotations

from collections.abc import Collection
from itertools import chain
from operator import itemgetter
from typing import Any, NamedTuple

from evaluation.readers.rasa.shares import Senders
from evaluation.readers.rasa.splitting import stretches
from evaluation.readers.rasa.transcript import Message, Transcript

_added = itemgetter(*map(Message._fields.index, ("speaker", "response", "attributes", "repaired")))


class Told(NamedTuple):
    """Each message's speaker, response, attributes and repaired slots, and the rows of what the bot did."""

    turns: list[tuple[str, str | None, tuple[str, ...], tuple[str, ...]]]
    events: list[tuple[Any, ...]]


def whole_chats(senders: Senders, form_slots: Collection[str]) -> list[tuple[str, Told]]:
    told = []
    for sender, events in senders:
        transcript = Transcript(list(chain.from_iterable(stretches(events))), form_slots)
        told.append((sender, Told(list(map(_added, transcript.turns)), transcript.events)))
    return told
