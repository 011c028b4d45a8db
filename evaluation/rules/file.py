"""Read the YAML file of rules."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from evaluation.corpus import DIALOGUE_COLUMNS
from evaluation.paradise.costs import LOW_CONFIDENCE
from evaluation.readers.table import column_key
from evaluation.readers.yaml_values import Value, read_yaml
from evaluation.rules.conditions import Condition, read_condition
from evaluation.rules.declarations import read_declarations

SECTIONS = ("success", "attempted", "rating", "costs", "crash", "low_confidence", "declare")
SCALE = re.compile(r"(-?\d{1,4}) ?(?:\.\.|-|–|to) ?(-?\d{1,4})")
RESERVED = ("success", "kappa", "satisfaction", "chat_rating", "predicted", "performance", *DIALOGUE_COLUMNS)


@dataclass(frozen=True)
class Rating:
    """A slot, with a number for each of its words, or else a number for each intent."""

    place: Value
    slot: str | None
    numbers: dict[str, float]
    scale: tuple[float, float] | None


@dataclass(frozen=True)
class Rules:
    """`key` is a mapping of slots to their right values, or the name of a table of them."""

    path: Path
    success: Condition | None
    key: Value | None
    attempted: Condition | None
    rating: Rating | None
    costs: dict[str, Condition]
    crash: Condition | None
    low_confidence: float
    declared: dict[str, str]

    @property
    def meaning(self) -> str | None:
        """What success is, in words."""
        parts = [str(self.success)] * bool(self.success) + ["every slot matches its key"] * bool(self.key)
        return " and ".join(parts) or None


def read_rules(path: Path) -> Rules:
    top = read_yaml(path, example="the rules that `maitre evaluate` suggests without --rules")
    fields = top.fields((), SECTIONS, strict=True)
    success = key = None
    if given := fields.get("success"):
        success = read_condition(given, besides=("key",))
        key = next(
            (value for item in given.items() for name, value in item.pairs() if name.text().lower() == "key"), None
        )
    elif "attempted" in fields:
        raise fields["attempted"].error("this needs a `success` beside it. Add one.")
    threshold = fields["low_confidence"].number() if "low_confidence" in fields else LOW_CONFIDENCE
    if not 0 < threshold <= 1:
        raise fields["low_confidence"].error("a confidence lies between 0 and 1. Write it as in 0.6.")
    return Rules(
        path=path,
        success=success if success and success.parts else None,
        key=key,
        attempted=read_condition(fields["attempted"]) if "attempted" in fields else None,
        rating=_rating(fields["rating"]) if "rating" in fields else None,
        costs=_costs(fields["costs"]) if "costs" in fields else {},
        crash=read_condition(fields["crash"]) if "crash" in fields else None,
        low_confidence=threshold,
        declared=read_declarations(fields["declare"]) if "declare" in fields else {},
    )


def _rating(value: Value) -> Rating:
    fields = value.fields((), ("slot", "values", "scale", "intent"), strict=True)
    if set(fields) != {"intent"} and ("slot" not in fields or "intent" in fields):
        raise value.error("give either a `slot`, with `values` for its words, or `intent` with a number for each.")
    if "intent" in fields and not fields["intent"].is_mapping:
        raise fields["intent"].error("give each intent its number, as in `intent: {thumbs_up: 1, thumbs_down: 0}`.")
    pairs = given.pairs() if (given := fields.get("values") or fields.get("intent")) else []
    slot = fields["slot"].text() if "slot" in fields else None
    scale = _scale(fields["scale"]) if "scale" in fields else None
    return Rating(value, slot, {name.text(): number.number() for name, number in pairs}, scale)


def _scale(value: Value) -> tuple[float, float]:
    ends = SCALE.fullmatch("..".join(item.text() for item in value.items()))
    if not ends or int(ends[1]) >= int(ends[2]):
        raise value.error("write the lowest and highest answer, as in 1..5.")
    return int(ends[1]), int(ends[2])


def _costs(value: Value) -> dict[str, Condition]:
    costs = {}
    for name, condition in value.pairs():
        if column_key(name.text()) in RESERVED:
            raise name.error("this name is taken. Give the cost another.")
        costs[column_key(name.text())] = read_condition(condition)
    return costs
