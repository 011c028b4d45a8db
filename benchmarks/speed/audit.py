"""Hold what guests were told against the book and their transcripts."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from benchmarks.speed.chats import Json, MaitreChat, Turn
from benchmarks.speed.scripts import Script, Wish

REFERENCE = re.compile(r"\b(?:[A-Z]{2}[0-9]){2}\b")


@dataclass
class Visit:
    script: Script
    chat: MaitreChat
    seen: list[Turn] = field(default_factory=list)
    transcript: list[Json] = field(default_factory=list)
    refusal: str | None = None  # an answer that sending again wouldn't mend

    @property
    def told(self) -> set[str]:
        """The references in the bot's words."""
        return {found for turn in self.seen for said in turn.messages for found in REFERENCE.findall(said["text"])}


@dataclass(frozen=True)
class Audit:
    told: int
    lost: int
    doubled: int
    derailments: list[str]


def audit(visits: Sequence[Visit], bookings: Sequence[Json]) -> Audit:
    """Each visit books with a phone number of its own."""
    by_phone = defaultdict(list)
    for booking in bookings:
        if booking["status"] == "confirmed":
            by_phone[booking["phone"]].append(booking)
    in_the_book = {booking["reference"] for own in by_phone.values() for booking in own}
    derailments = []
    for visit in visits:
        assert visit.script.wish
        if fault := _derailment(visit, visit.script.wish, by_phone[_international(visit.script.wish.phone)]):
            said = [(turn.text, [message["text"] for message in turn.messages]) for turn in visit.seen]
            derailments.append(f"{fault}: {said}")
    return Audit(
        told=sum(len(visit.told) for visit in visits),
        lost=sum(len(visit.told - in_the_book) for visit in visits),
        doubled=sum(len(own) - 1 for own in by_phone.values() if own),
        derailments=derailments,
    )


def _derailment(visit: Visit, wish: Wish, own: Sequence[Json]) -> str | None:
    if visit.refusal:
        return visit.refusal
    if not all(turn.is_answered for turn in visit.seen):
        return "A reply was empty"
    if len(own) != 1:
        return f"The guest has {len(own)} bookings"
    [booking] = own
    if (booking["party_size"], booking["start"]) != (wish.party_size, f"{wish.start:%Y-%m-%dT%H:%M}"):
        return f"The booking is for {booking['party_size']} at {booking['start']}"
    if visit.told != {booking["reference"]}:
        return f"The guest wasn't told of {booking['reference']}, and of that alone"
    stored = [(turn["text"], _portless(turn["messages"])) for turn in visit.transcript]
    if stored != [(turn.text, _portless(turn.messages)) for turn in visit.seen]:
        return "The transcript isn't what the guest saw"
    return None


def _portless(messages: Sequence[Json]) -> list[Json]:
    """An `image` names the server's port, which each start changes. The `picture` beside it is still compared."""
    return [{key: value for key, value in message.items() if key != "image"} for message in messages]


def _international(phone: str) -> str:
    return "+44" + phone.replace(" ", "").removeprefix("0")
