"""Read a YAML file of scenarios."""

from __future__ import annotations

from datetime import datetime
from pathlib import Path

from evaluation.consistency.checks import Checks, words
from evaluation.consistency.scenarios import Prompt, ScenarioSet, split_id
from evaluation.readers.yaml_values import Value, read_yaml

SHIPPED = tuple(Path(__file__).parent / "shipped" / name for name in ("restaurant.yml", "open_chat.yml"))
EXAMPLE = "{scenarios: {name: [{say: I am Ada}, {say: 'Who am I?', holds: Ada}]}}"
MOST_TURNS = 100
MOST_PROMPTS = 5_000
MOST_ITEMS = 50
ANSWERS = {"yes": True, "true": True, "no": False, "false": False}


def read_scenarios(path: Path) -> ScenarioSet:
    top = read_yaml(path, example=EXAMPLE)
    fields = top.fields(["scenarios"], ["name", "about", "restaurant", "now"], strict=True)
    prompts: list[Prompt] = []
    warnings: list[str] = []
    for key, value in fields["scenarios"].pairs():
        if (parts := split_id(f"{key.text()}_1")) is None:
            raise key.error("this name won't do. Use up to 100 letters, digits and underscores.")
        if not 0 < len(turns := value.items()) <= MOST_TURNS:
            raise key.error(f"this has {len(turns)} turns. Give it 1 to {MOST_TURNS}, each starting with `- say:`.")
        if len(prompts) + len(turns) > MOST_PROMPTS:
            raise key.error(f"the file is over the limit of {MOST_PROMPTS:,} turns. Split it.")
        for number, turn in enumerate(turns, 1):
            prompts.append(prompt := _prompt(parts[0], number, turn))
            if faults := [fault for reference in prompt.references for fault in prompt.checks.faults(reference)]:
                warnings.append(turn.note(f"a reference fails the turn's own checks: it {faults[0]}. Mend either."))
    if not prompts:
        raise fields["scenarios"].error("there is no scenario. Add one.")
    return ScenarioSet(
        fields["name"].text() if "name" in fields else path.stem,
        tuple(prompts),
        fields["about"].text() if "about" in fields else "",
        path.parent / fields["restaurant"].text() if "restaurant" in fields else None,
        _moment(fields["now"]) if "now" in fields else None,
        tuple(warnings),
    )


def _prompt(scenario: str, number: int, turn: Value) -> Prompt:
    fields = turn.fields(["say"], ["references", "holds", "lacks", "needs_context"], strict=True)
    if not (wordings := tuple(item.text() for item in _items(fields["say"]))):
        raise fields["say"].error("this is empty. Write what the user says.")
    holds = tuple(_choice(item) for item in _items(fields.get("holds")))
    lacks = tuple(_phrase(item) for item in _items(fields.get("lacks")))
    follows_up = number > 1
    if told := fields.get("needs_context"):
        if told.text().lower() not in ANSWERS:
            raise told.error(f'"{told.text()}" won\'t do. Write yes or no.')
        if (follows_up := ANSWERS[told.text().lower()]) and number == 1:
            raise told.error("nothing comes before a first turn. Remove this line.")
    references = tuple(item.text() for item in _items(fields.get("references")))
    return Prompt(scenario, number, follows_up, references, wordings, Checks(holds, lacks))


def _items(value: Value | None) -> list[Value]:
    if value and len(value.items()) > MOST_ITEMS:
        raise value.error(f"this list is over the limit of {MOST_ITEMS} items. Shorten it.")
    return value.items() if value else []


def _choice(value: Value) -> tuple[str, ...]:
    if not (phrases := tuple(map(_phrase, _items(value)))):
        raise value.error("one item is empty. Fill it in, or remove it.")
    return phrases


def _phrase(value: Value) -> str:
    if not words(value.text()):
        raise value.error(f'"{value.text()}" has no letter or digit, and only those are compared. Write a word.')
    return value.text()


def _moment(value: Value) -> datetime:
    text = value.text()
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        raise value.error(f'"{text}" won\'t do. Write a day and a time, as in 2027-03-16 10:00.') from None
