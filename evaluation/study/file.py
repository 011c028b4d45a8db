"""Read a study file."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar, get_args

from evaluation.errors import InputError
from evaluation.questionnaires.forms import Form, own_form, read_form
from evaluation.questionnaires.instruments import INSTRUMENTS, find_instrument
from evaluation.readers.yaml_values import Value, read_yaml
from evaluation.remote_bot import RemoteBot
from evaluation.study.assigning import sequences
from evaluation.study.cards import IN_THE_BOOK, Card, read_card, read_name
from evaluation.study.plan import TIMEOUT_SECONDS, Arm, Design, Plan, Primary
from evaluation.study.terms import MOST_KEEP_DAYS, NO_STUDY

Named = TypeVar("Named", Arm, Card)
EXAMPLE = "{questionnaire: cuq, arms: [{name: quick}, {name: slow, delay: 2}]}"
MOST_ARMS, MOST_CARDS, MOST_TASKS, MOST_PARTICIPANTS = 8, 100, 10, 100_000
LONGEST_DELAY, LONGEST_WAIT = 10, 15  # seconds. The server gives up on any message after 20.
FEWEST_AN_ARM = 4
# For 80% power at a difference of half a standard deviation: in each arm, and in all if each meets every arm.
USUAL_SAMPLE = {"between": 64, "within": 34}
TEXTS = {
    "title": "Try a chat assistant",
    "consent": (
        "You will chat with an automated assistant, and then answer some questions about it. Nothing that you book or "
        "order is real.\n\nYour messages and answers are stored, and may be published for research with personal "
        "details masked. Please don't give your real name or number.\n\nTaking part is up to you. You can stop at any "
        "point, and have your data erased."
    ),
    "instructions": "Use the assistant as you would if you wanted to book a table. Make up any personal details.",
    "greeting": "Hello! How can I help?",
}
OPTIONAL = (
    "name", "design", "participants", "tasks", "outcome", "wording", "cards", *TEXTS, "completion_code",
    "completion_url", "keep_days",
)  # fmt: skip


@dataclass(frozen=True, eq=False)
class Study:
    """`instructions` stand in for a task card where there are none. `remotes` has a bot for each remote arm."""

    path: Path
    plan: Plan
    form: Form
    cards: dict[str, Card]
    remotes: dict[str, RemoteBot]
    title: str
    consent: str
    instructions: str
    greeting: str
    completion_code: str | None
    completion_url: str | None
    keep_days: int | None


def read_study(path: Path) -> Study:
    fields = read_yaml(path, example=EXAMPLE).fields(["questionnaire", "arms"], OPTIONAL, strict=True)
    given = {name: value for name, value in fields.items() if name not in OPTIONAL or not value.is_empty}
    listed = _listed(given["arms"], 2, MOST_ARMS)
    arms = _distinct([_arm(value) for value in listed], listed)
    remotes = {name: _remote(value) for (name, arm), value in zip(arms.items(), listed, strict=True) if arm.remote}
    listed = _listed(given["cards"], 0, MOST_CARDS) if "cards" in given else []
    cards = _distinct([read_card(value) for value in listed], listed)
    for card in cards.values():
        if remotes and card.needs_our_book:
            raise card.source.error('a remote bot has no book to put "booked" or "taken" in. Leave this card out.')
    form = _form(given, path)
    plan = Plan(
        name=_name(given, path),
        arms=tuple(arms.values()),
        design=_choice(given.get("design"), get_args(Design)),
        participants=0,
        tasks=given["tasks"].whole_number(1, MOST_TASKS) if "tasks" in given else 1,
        outcome=_choice(given.get("outcome"), get_args(Primary)),
        questionnaire=form.instrument.name,
        wording=form.instrument.wording,
        cards={name: card.digest for name, card in cards.items()},
        self_report=bool(remotes) or any(name not in IN_THE_BOOK for card in cards.values() for name in card.key),
    )
    return Study(
        path=path,
        plan=replace(plan, participants=_sample(given.get("participants"), plan)),
        form=form,
        cards=cards,
        remotes=remotes,
        completion_code=_matching(given.get("completion_code"), r"[\w-]{1,64}", "up to 64 letters and digits"),
        completion_url=_matching(given.get("completion_url"), r"https?://[^\s/]\S*", "an address that starts https://"),
        keep_days=given["keep_days"].whole_number(1, MOST_KEEP_DAYS) if "keep_days" in given else None,
        **{name: given[name].prose() if name in given else usual for name, usual in TEXTS.items()},
    )


def _name(given: dict[str, Value], path: Path) -> str:
    name = read_name(given["name"]) if "name" in given else re.sub(r"[^\w.+-]+", "-", path.stem)[:64]
    if name == NO_STUDY:
        raise InputError(f'{path}: "{NO_STUDY}" stands for the chats outside any study. Give this one another name.')
    return name


def _listed(value: Value, fewest: int, most: int) -> list[Value]:
    if not fewest <= len(items := value.items()) <= most:
        raise value.error(f'a study has {fewest} to {most}, not {len(items)}. Start each with "- name:".')
    return items


def _distinct(things: Sequence[Named], values: Sequence[Value]) -> dict[str, Named]:
    names = [thing.name.casefold() for thing in things]
    for place, value in enumerate(values):
        if names[place] in names[:place]:
            raise value.error(f'two are named "{things[place].name}". Give each its own name.')
    return {thing.name: thing for thing in things}


def _arm(value: Value) -> Arm:
    fields = value.fields(["name"], ["url", "timeout", "mishear", "delay", "confirm_each"], strict=True)
    for name in ("mishear", "confirm_each") if "url" in fields else ("timeout",):
        if name in fields:
            mend = "a remote bot can't be given this" if "url" in fields else 'this is for an arm with a "url"'
            raise fields[name].error(f"{mend}. Leave it out.")
    delay = _number(fields["delay"], 0, LONGEST_DELAY) if "delay" in fields else 0.0
    timeout = min(TIMEOUT_SECONDS, LONGEST_WAIT - delay) if "url" in fields else TIMEOUT_SECONDS
    return Arm(
        name=read_name(fields["name"]),
        remote="url" in fields,
        mishear=_number(fields["mishear"], 0, 1) if "mishear" in fields else 0.0,
        delay=delay,
        confirm_each=_choice(fields.get("confirm_each"), ("false", "no", "true", "yes")) in ("true", "yes"),
        timeout=_number(fields["timeout"], 0.1, LONGEST_WAIT - delay) if "timeout" in fields else timeout,
    )


def _remote(arm: Value) -> RemoteBot:
    url = next(value for key, value in arm.pairs() if key.text().lower() == "url")
    address = url.text()
    try:
        return RemoteBot(address)
    except InputError as error:
        raise url.error(str(error)) from None


def _form(given: dict[str, Value], path: Path) -> Form:
    if len(given["questionnaire"].items()) > 1:
        raise given["questionnaire"].error(
            "a study asks one. Join any other afterwards, with `maitre evaluate --survey`."
        )
    name = given["questionnaire"].text()
    try:
        instrument = find_instrument(name, INSTRUMENTS)
    except InputError as error:
        raise given["questionnaire"].error(str(error)) from None
    return read_form(path.parent / given["wording"].text(), instrument) if "wording" in given else own_form(instrument)


def _sample(value: Value | None, plan: Plan) -> int:
    groups = len(plan.arms) if plan.design == "between" else 1
    if value:
        return value.whole_number(FEWEST_AN_ARM * groups, MOST_PARTICIPANTS)
    orders = len(sequences(plan))
    return math.ceil(USUAL_SAMPLE[plan.design] * groups / orders) * orders


def _choice(value: Value | None, among: Sequence[str]) -> Any:
    """The first, unless told."""
    if value and value.text().lower() not in among:
        raise value.error(f'"{value.text()}" won\'t do. Choose from {", ".join(among)}.')
    return value.text().lower() if value else among[0]


def _number(value: Value, lowest: float, highest: float) -> float:
    if not lowest <= (number := value.number()) <= highest:
        raise value.error(f"{number:g} won't do. Write a number from {lowest:g} to {highest:g}.")
    return number


def _matching(value: Value | None, pattern: str, shape: str) -> str | None:
    if value and not re.fullmatch(pattern, value.text()):
        raise value.error(f"this won't do. Write {shape}.")
    return value.text() if value else None
