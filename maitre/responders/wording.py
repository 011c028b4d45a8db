"""Put a line into the domain's words, as Rasa will, so that the filters and the ranker see what the guest would."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from evaluation.repetition import repeated_from
from maitre.responders.lines import Line

BLANK = re.compile(r"\{([^\n{}]+?)\}")


@dataclass(frozen=True)
class Wording:
    """`responses` are the domain's. `earlier` are the latest replies, whose words are better not used again."""

    responses: Mapping[str, Sequence[Mapping[str, Any]]]
    slots: Mapping[str, Any]
    earlier: Sequence[str] = ()
    channel: str | None = None

    def of(self, line: Line) -> str:
        """Where Rasa would draw a variant by lot, this takes the first that is fresh."""
        if line.text is not None:
            return line.text
        values = {**self.slots, **line.values}
        texts = [
            BLANK.sub(lambda blank: str(values.get(blank[1], blank[0])), variant.get("text") or "")
            for variant in self._variants(line.name)
        ]
        if len(texts) < 2:
            return "".join(texts)
        return min(texts, key=self._staleness)

    def has_variants(self, line: Line) -> bool:
        return line.text is None and len(self._variants(line.name)) > 1

    def _staleness(self, text: str) -> tuple[bool, int]:
        last_said = max((place for place, said in enumerate(self.earlier, 1) if text in said), default=0)
        return bool(repeated_from(text, self.earlier)), last_said

    def _variants(self, name: str) -> list[Mapping[str, Any]]:
        """In Rasa's order: a channel's own before the rest, and those with a condition that holds before the rest."""
        variants = self.responses.get(f"utter_{name}", ())
        for channel in dict.fromkeys((self.channel, None)):
            own = [variant for variant in variants if variant.get("channel") == channel]
            met = [one for one in own if one.get("condition") and all(map(self._holds, one["condition"]))]
            if found := met or [variant for variant in own if not variant.get("condition")]:
                return found
        return []

    def _holds(self, condition: Mapping[str, Any]) -> bool:
        return bool(self.slots.get(condition["name"]) == condition["value"])
