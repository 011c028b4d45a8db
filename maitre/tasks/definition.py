"""What a developer writes. `Task` and `TaskRequest` are public, as `maitre.Task` and `maitre.TaskRequest`."""

from __future__ import annotations

import difflib
import math
import re
import string
from collections.abc import Awaitable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from numbers import Real
from pathlib import Path
from typing import Any, ClassVar

from maitre.booking.draft import FIELDS

NAME = re.compile(r"[a-z][a-z0-9_]{0,31}")  # The study tables keep 32 characters of a task's kind.
FEWEST_EXAMPLES = 5


@dataclass
class Effects:
    costs: dict[str, float] = field(default_factory=dict)
    for_the_staff: list[str] = field(default_factory=list)
    refused: bool = False


@dataclass(frozen=True, kw_only=True)
class TaskRequest:
    """What the guest asked for, once they have given and agreed to it all.

    values: by the keys of `asks`. `party_size` is an int, `date` a date, `time` a time, and `phone` is in E.164.
    words: the same as the bot says them, such as "4 people" and "Friday 4 June".
    notes: allergies that the guest told of on the way. `tell_staff` adds them by itself.
    id: the same if `run` is called again for this request, as after a crash. Store it, to do nothing twice.
    now: in the restaurant's time zone.
    home: the folder for stored things. A test or a simulation has a temporary one.
    is_real: false in a test, a simulation and a study.
    """

    values: Mapping[str, Any]
    words: Mapping[str, str]
    id: str
    now: datetime
    home: Path
    is_real: bool
    notes: tuple[str, ...] = ()
    _effects: Effects = field(default_factory=Effects, repr=False)

    def count(self, cost: str, amount: float = 1) -> None:
        """Add to a cost of this chat. `maitre evaluate` tries it as a factor of satisfaction."""
        if not NAME.fullmatch(cost):
            raise ValueError(f'"{cost}" is no name for a cost. Write one such as days_in_doubt.')
        if not (isinstance(amount, Real) and math.isfinite(amount)):
            raise ValueError(f"The cost {cost} needs a finite number, not {amount!r}.")
        self._effects.costs[cost] = self._effects.costs.get(cost, 0) + float(amount)

    def tell_staff(self, text: str) -> None:
        """List this on the staff's pages and send it as a notice, with the guest's name and number if asked for."""
        self._effects.for_the_staff.append(str(text))

    def refuse(self) -> None:
        """Record that the task was rightly turned down, and not completed."""
        self._effects.refused = True


class Task:
    """Subclass this in a module under a project's `actions`, and the bot learns it at its next training.

    name: of its intent, and of its kind in the logs.
    examples: ways in which a guest asks for it.
    keywords: words or phrases that start it even where the classifier doubts it.
    asks: each value's question, in order. `party_size`, `date`, `time`, `name` and `phone` are read as in a booking.
        Under any other key, the guest's whole answer is kept as text.
    choices: for some of those other keys, all that the answer may be. They are offered, and heard in any message.
    read_back: a question with `{key}` for each value. With one, `run` is called only after a yes to it.
    """

    name: ClassVar[str]
    examples: ClassVar[Sequence[str]]
    keywords: ClassVar[Sequence[str]] = ()
    asks: ClassVar[Mapping[str, str]] = {}
    choices: ClassVar[Mapping[str, Sequence[str]]] = {}
    read_back: ClassVar[str | None] = None

    def run(self, request: TaskRequest) -> str | Awaitable[str]:
        """Do it, and return what to tell the guest. Make this `async` if it waits for a network."""
        raise NotImplementedError


def declared() -> dict[str, type[Task]]:
    """By name. A subclass with no `name` of its own is only a base for others."""
    return {task.name: task for task in subclasses(Task) if "name" in vars(task)}


def is_named_in(task: type[Task], text: str) -> bool:
    return bool(phrases_in(text, task.keywords))


def phrases_in(text: str, phrases: Sequence[str]) -> list[str]:
    """As whole words. One that is only there as part of another doesn't count."""
    words, found = _words(text), []
    for phrase in sorted(phrases, key=len, reverse=True):
        if _words(phrase) in words:
            words = words.replace(_words(phrase), " | ")
            found.append(phrase)
    return found


def _words(text: str) -> str:
    return " ".join(["", *re.findall(r"\w+", text.casefold()), ""])


def subclasses(base: type[Task]) -> Iterator[type[Task]]:
    for task in base.__subclasses__():
        yield task
        yield from subclasses(task)


def fault_of(task: type[Task]) -> str | None:
    """What is wrong with a declaration, and the mend."""
    if "name" not in vars(task):
        return None if task.__subclasses__() else 'it has no name. Add one, as in name = "waiting_list".'
    unset = [name for name in Task.__annotations__ if name not in vars(task)]
    for name in vars(task):
        if name not in Task.__annotations__ and (meant := difflib.get_close_matches(name.lower(), unset, 1, 0.85)):
            return f"`{name}` means nothing to a task. Did you mean `{meant[0]}`?"
    if not (isinstance(task.name, str) and NAME.fullmatch(task.name)):
        return f"{task.name!r} won't do as a name. Use up to 32 small letters, digits and underscores."
    examples = getattr(task, "examples", None)
    if not (isinstance(examples, list | tuple) and _are_texts(examples) and len(set(examples)) >= FEWEST_EXAMPLES):
        return f"`examples` must be a list of at least {FEWEST_EXAMPLES} ways in which a guest asks for it."
    if not (isinstance(task.keywords, list | tuple) and _are_texts(task.keywords)):
        return '`keywords` must be a list of words or phrases, as in ["waiting list"].'
    if not (isinstance(task.asks, Mapping) and _are_texts([*task.asks, *task.asks.values()])):
        return '`asks` must give each value its question, as in {"date": "Which day?"}.'
    if unfit := [key for key in task.asks if not NAME.fullmatch(key) or key in ("confirm", "choice", "reference")]:
        return f'"{unfit[0]}" won\'t do as a key of `asks`. Choose another, in small letters.'
    if not isinstance(task.choices, Mapping) or not all(
        key in task.asks and key not in FIELDS and isinstance(options, list | tuple) and options and _are_texts(options)
        for key, options in task.choices.items()
    ):
        return '`choices` must give keys of your own in `asks` a list each, as in {"flavour": ["lemon", "carrot"]}.'
    if task.run is Task.run:
        return "it has no `run`. Add `def run(self, request)`, which returns what to tell the guest."
    return None if task.read_back is None else _fault_of_the_read_back(task.read_back, task.asks)


def _fault_of_the_read_back(read_back: str, asks: Mapping[str, str]) -> str | None:
    try:
        named = [key for _, key, _, _ in string.Formatter().parse(read_back) if key is not None]
        if unknown := [key for key in named if key not in asks]:
            return f"`read_back` has {{{unknown[0]}}}, which is not in `asks`. Add it there, or take it out."
        read_back.format_map(dict.fromkeys(asks, ""))
    except (TypeError, ValueError) as error:
        return f"`read_back` must be a text with {{key}} for each value ({error})."
    if unsaid := [key for key in asks if key not in named]:
        return f"`read_back` leaves out {{{unsaid[0]}}}. Add it, so that no guest agrees to a value unseen."
    return None


def _are_texts(values: Sequence[object]) -> bool:
    return all(isinstance(value, str) and value.strip() for value in values)
