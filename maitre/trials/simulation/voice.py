"""Put a guest's dialogue acts into words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from maitre.trials.simulation.goals import TABLE, Table
from maitre.trials.simulation.manners import MANNERS
from maitre.trials.simulation.phrasebook import phrasebook
from maitre.trials.simulation.spelling import Speller, shift_between
from maitre.trials.simulation.typing_errors import with_typos

OWN_PHRASING = 0.75  # the chance of a phrasing of the manner's own, where it has any


@dataclass(frozen=True)
class Move:
    """A message, or a part of one. Typos leave what is `exact` alone: a wrong value is a slip, and chosen apart."""

    acts: tuple[str, ...]
    text: str
    exact: tuple[str, ...] = ()

    def __add__(self, other: Move) -> Move:
        joint = " " if self.text[-1] in ".?!" else ". "
        return Move(self.acts + other.acts, self.text + joint + other.text, self.exact + other.exact)


class Dice:
    """A stream for each purpose. So when the bot asks one thing more, the guest's other words stay as they were."""

    def __init__(self, seed: str) -> None:
        self._seed, self._uses = seed, Counter[str]()

    def __call__(self, purpose: str) -> Random:
        self._uses[purpose] += 1
        return Random(f"{self._seed}/{purpose}/{self._uses[purpose]}")

    def roll(self, purpose: str, chance: float) -> bool:
        return self(purpose).random() < chance


@dataclass(frozen=True)
class Voice:
    manner: str
    speller: Speller
    dice: Dice

    def say(self, phrasing: str, *acts: str, **values: str) -> Move:
        """The act has the phrasing's name, unless `acts` are given."""
        return Move(acts or (phrasing,), self._template(phrasing).format(**values))

    def ask_for_a_table(self, values: dict[str, Any]) -> Move:
        random = self.dice("request")
        order = random.choice([TABLE, TABLE, ("party_size", "time", "date"), ("date", "time", "party_size")])
        fields = [field for field in order if field in values]
        table = "".join(f" {self.speller.spell(field, values[field], random).phrase}" for field in fields)
        return self.say("request:booking", "request:booking", *_informing(fields), table=table)

    def ask_for_a_change(self, wish: Table, old: dict[str, Any], *, relative: bool) -> Move:
        change = self._change(wish, old, relative=relative)
        return self.say("request:change:to", "request:change", *_informing(old), change=change)

    def tap(self, payload: str, act: str) -> Move:
        return Move((act,), payload, (payload,))

    def inform(self, field: str, value: Any, *, asked: bool = False) -> Move:
        if field == "note":
            text = self.dice(field).choice(phrasebook().notes[value])
            return Move(("inform:note",), text, (*re.findall(rf"{value}\w*", text),))
        spelt = self.speller.spell(field, value, self.dice(field))
        answers = asked and f"answer:{field}" in phrasebook().acts and self.dice.roll(f"bare {field}", 0.7)
        template = self._template(f"{'answer' if answers else 'inform'}:{field}")
        # A bare "seven" says enough only as an answer.
        text = template.format(value=spelt.value if asked else spelt.noun, noun=spelt.noun, phrase=spelt.phrase)
        return Move(_informing([field]), text, () if field in TABLE else (spelt.value,))

    def replace(self, phrasing: str, wish: Table, old: dict[str, Any], *, relative: bool = False) -> Move:
        """Give new values for `old` ones: to "correct", "rethink", "amend" or "settle"."""
        random, parts = self.dice(phrasing + " values"), []
        if table := {field: value for field, value in old.items() if field in TABLE}:
            known = None not in table.values()
            nouns = {
                "noun": self._nouns(vars(wish), table, random),
                "old": self._nouns(table, table, random) if known else "",
            }
            text = self._template(phrasing, lacking=() if known else ("{old}",))
            change = self._change(wish, table, relative=relative and known)
            parts.append(Move(_informing(table), text.format(**nouns, change=change)))
        for field in (field for field in old if field not in TABLE):
            if field == "note":
                parts.append(self.inform(field, wish.note) if wish.note else self.say("correct:note", "inform:note"))
                continue
            value = self.speller.spell(field, getattr(wish, field), random).value
            said = self.say(f"{'correct' if phrasing == 'correct' else 'rethink'}:{field}", value=value)
            parts.append(Move(_informing([field]), said.text, (value,)))
        move = sum(parts[1:], parts[0])
        return Move(("deny", *move.acts), move.text, move.exact) if phrasing in ("correct", "rethink") else move

    def typed(self, move: Move) -> str:
        typos = MANNERS[self.manner].typos
        return with_typos(move.text, typos, self.dice(f"typos {move.acts}"), move.exact) if typos else move.text

    def _template(self, phrasing: str, lacking: Sequence[str] = ()) -> str:
        random, lists = self.dice(phrasing), phrasebook().acts[phrasing]
        own, plain = (
            [t for t in lists.get(name, ()) if not any(part in t for part in lacking)]
            for name in (self.manner, "plain")
        )
        return random.choice(own if own and random.random() < OWN_PHRASING else plain)

    def _nouns(self, values: dict[str, Any], fields: Iterable[str], random: Random) -> str:
        first, *rest = (self.speller.spell(field, values[field], random) for field in fields)
        return " ".join([first.noun, *(spelt.phrase for spelt in rest)])

    def _change(self, wish: Table, old: dict[str, Any], *, relative: bool) -> str:
        random, (field, *others) = self.dice("change"), old
        shift = shift_between(field, old[field], getattr(wish, field)) if relative and not others else None
        return shift if shift and random.random() < 0.5 else f"to {self._nouns(vars(wish), old, random)}"


def _informing(fields: Iterable[str]) -> tuple[str, ...]:
    return tuple(f"inform:{field}" for field in fields)
