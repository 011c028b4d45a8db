"""A project's task under way: what has been said for it, and what to ask next."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from evaluation.study.terms import Tag
from maitre.booking.diary import Diary
from maitre.booking.draft import FIELDS, Draft, Notice
from maitre.language.phones import say_phone
from maitre.language.phrasing import say_list, say_party, say_time
from maitre.tasks.definition import Task

OWN_WORDS = ""  # the name of a notice that is no response of the domain's
LABELS = {"party_size": "Party size", "date": "Day", "phone": "Phone number"}


@dataclass(frozen=True)
class Job:
    task: type[Task]
    id: str
    draft: Draft = Draft()  # noqa: RUF009  It is frozen. It holds the values that are read as in a booking.
    texts: Mapping[str, str] = field(default_factory=dict)  # and this the others
    paused: Draft | None = None  # the booking to go back to afterwards

    @property
    def values(self) -> dict[str, Any]:
        return {key: getattr(self.draft, key) if key in FIELDS else self.texts.get(key) for key in self.task.asks}

    @property
    def next_question(self) -> str | None:
        """A key of `asks`, "choice" or "confirm". None once the task can be run with no more ado."""
        missing = (key for key, value in self.values.items() if value is None)
        return self.draft.asking or next(missing, "confirm" if self.task.read_back else None)

    def words(self, diary: Diary) -> dict[str, str]:
        saying: dict[str, Any] = {
            "party_size": say_party,
            "date": diary.say_day,
            "time": say_time,
            "phone": lambda number: say_phone(number, diary.restaurant.phone_region),
        }
        return {key: saying.get(key, str)(value) for key, value in self.values.items()}

    def without(self, keys: list[str]) -> Job:
        emptied: dict[str, Any] = {key: None for key in keys if key in FIELDS}
        texts = {key: text for key, text in self.texts.items() if key not in keys}
        return replace(self, draft=replace(self.draft, asking=None, offers=(), **emptied), texts=texts)

    def question(self, diary: Diary) -> Notice:
        asked, options = self.next_question, tuple(offer.text for offer in self.draft.offers)
        if options:
            return Notice("which_one", {"options": say_list(options, "or")}, options)
        if asked == "choice":
            return Notice("task_what_to_change", {}, tuple(map(label, self.task.asks)))
        if asked == "confirm":
            return _in_own_words(str(self.task.read_back).format_map(self.words(diary)), ("Yes", "No"))
        return _in_own_words(self.task.asks[str(asked)], tuple(self.task.choices.get(str(asked), ())))


@dataclass(frozen=True)
class Heard:
    job: Job
    notices: tuple[Notice, ...] = ()
    tags: tuple[Tag, ...] = ()
    agreed: bool = False  # to the read-back
    given_up: bool = False
    answers: bool = False  # the message's questions are answered first


def label(key: str) -> str:
    return LABELS.get(key, key.replace("_", " ").capitalize())


def _in_own_words(text: str, buttons: tuple[str, ...]) -> Notice:
    return Notice(OWN_WORDS, {"text": text}, buttons)
