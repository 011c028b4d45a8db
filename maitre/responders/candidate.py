"""What a responder offers."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Candidate:
    """The domain's response `utter_<name>` with what fills it; or, as `text`, the owner's own words."""

    name: str
    values: dict[str, str] = field(default_factory=dict)
    text: str | None = None


DONT_KNOW = Candidate("dont_know")
FALLING_SHORT = ("dont_know", "all_i_know", "menu_none")  # These send the guest to the staff for the answer.
