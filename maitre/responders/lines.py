"""One message of a reply, before it is put into words."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Line:
    """The domain's response `utter_<name>` with what fills it; or, as `text`, the owner's or a generator's words."""

    name: str
    values: dict[str, str] = field(default_factory=dict)
    text: str | None = None
    buttons: tuple[str, ...] = ()


DONT_KNOW = Line("dont_know")
FALLING_SHORT = ("dont_know", "all_i_know", "menu_none")  # These send the guest to the staff for the answer.


def is_a_refusal(name: str) -> bool:
    return name.startswith("cant_") or name == "out_of_scope"
