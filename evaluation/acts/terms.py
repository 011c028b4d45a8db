"""The names of slots, contexts and acts, and a turn in those terms."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass

SLOTS = ("party_size", "date", "time", "name", "phone", "reference", "note")
CONTEXTS = (None, "party_size", "date", "time", "name", "phone", "reference", "confirm", "choice")
ACTS = (
    *(f"inform:{slot}" for slot in SLOTS),
    *(f"request:{errand}" for errand in ("booking", "change", "cancellation", "lookup")),
    *("greet", "affirm", "deny", "ask", "thank", "withdraw", "give_up"),
)
# Restaurants-8k's names for our slots
SLOT_NAMES = {"people": "party_size", "first_name": "name", "last_name": "name"}
OTHER_BOTS_NAMES = {
    **dict.fromkeys(("num_people", "number_of_people", "guests", "num_guests", "number_of_guests"), "party_size"),
    **dict.fromkeys(("phone_number", "telephone"), "phone"),
    "notes": "note",
}
GAP = re.compile(r"[\s_-]+")


@dataclass(frozen=True)
class Turn:
    """What a user did in one message, after the system `asked` for a slot or for nothing."""

    dialogue: str
    asked: str | None
    acts: frozenset[str]


@dataclass(frozen=True)
class HumanActs:
    """`origin` is "human", or "unstated" where the source doesn't say. `notes` say what was left out in reading."""

    source: str
    origin: str
    turns: tuple[Turn, ...]
    notes: tuple[str, ...] = ()


def slot_name(written: str) -> str:
    name = _plain(written)
    return SLOT_NAMES.get(name) or OTHER_BOTS_NAMES.get(name, name)


def act_name(written: str) -> str:
    kind, colon, about = written.partition(":")
    return _plain(kind) + colon + slot_name(about)


def _plain(name: str) -> str:
    return GAP.sub("_", unicodedata.normalize("NFKC", name).strip().rstrip(".").casefold())
