"""Read a test file. Whatever could make a test pass by mistake is refused, with its line and the mend."""

from __future__ import annotations

from pathlib import Path

from evaluation.errors import InputError
from evaluation.readers.yaml_values import Value
from maitre.trials.conversations.assertions import ASSERTIONS, read_checks
from maitre.trials.conversations.script import DEFAULT_NOW, Given, Script, Step
from maitre.trials.conversations.values import fields_of, line_of, moment, words

MOST_STEPS = 500
MOST_STEPS_IN_A_FILE = 20_000
MOST_GIVEN = 200


def read_scripts(file: Value) -> list[Script]:
    if not file.is_mapping or not any(key.text().lower().startswith("test") for key, _ in file.pairs()):
        raise InputError(
            f'{file.path}, line {line_of(file)}: there is no "tests:" at the top level. '
            "Put the list of tests under one, or keep this file apart from the tests."
        )
    fields = fields_of(file, ("tests",), ("restaurant", "now", "given"))
    restaurant = _restaurant(fields["restaurant"]) if "restaurant" in fields else None
    now = moment(fields["now"]) if "now" in fields else DEFAULT_NOW
    given = _bookings(fields.get("given"))
    scripts: dict[str, Script] = {}
    count = 0
    for test in fields["tests"].items():
        own = fields_of(test, ("name", "steps"), ("now", "given"))
        name, steps = own["name"].text(), _steps(own["steps"])
        if name in scripts:
            raise own["name"].error(f"the test on line {scripts[name].line} has this name too. Rename one.")
        if not any(step.checks for step in steps):
            raise test.error('this test asserts nothing. Add an assertion to a step, such as text: "Hello".')
        if (count := count + len(steps)) > MOST_STEPS_IN_A_FILE:
            raise test.error(f"the file is over the limit of {MOST_STEPS_IN_A_FILE:,} steps. Split it.")
        clock = moment(own["now"]) if "now" in own else now
        bookings = given + _bookings(own.get("given"))
        scripts[name] = Script(file.path, line_of(test), name, restaurant, clock, bookings, steps)
    return list(scripts.values())


def _restaurant(value: Value) -> Path:
    return value.path.parent / value.text().replace("\\", "/")


def _steps(value: Value) -> tuple[Step, ...]:
    if not 0 < len(value.items()) <= MOST_STEPS:
        raise value.error(f'a test has 1 to {MOST_STEPS} steps. Write each as in "- say: Hello".')
    remembered: set[str] = set()
    return tuple(_step(item, remembered) for item in value.items())


def _step(value: Value, remembered: set[str]) -> Step:
    if not value.is_mapping:
        raise value.error('a step starts with a key. Write it as in "- say: Hello", with a space after the colon.')
    fields = fields_of(value, (), ("say", "tap", "given", *ASSERTIONS))
    if ("say" in fields) == ("tap" in fields):
        raise value.error(
            'a step has either "say" or "tap". Start each step with a dash, and put its assertions below with none.'
        )
    text = words(fields.get("say") or fields["tap"], remembered)
    checks = tuple(read_checks(fields, remembered))
    return Step(text, "tap" in fields, _bookings(fields.get("given")), checks, line_of(value))


def _bookings(value: Value | None) -> tuple[Given, ...]:
    if value and len(value.items()) > MOST_GIVEN:
        raise value.error(f"this is over the limit of {MOST_GIVEN} bookings. Use a restaurant with fewer tables.")
    return tuple(map(_booking, value.items())) if value else ()


def _booking(value: Value) -> Given:
    fields = fields_of(value, ("name", "phone", "party_size", "start"), ("notes", "reference"))
    return Given(
        name=fields["name"].text(),
        phone=fields["phone"].text(),
        party_size=fields["party_size"].whole_number(1, 500),
        start=moment(fields["start"]),
        notes=fields["notes"].text() if "notes" in fields else "",
        reference=fields["reference"].text().upper() if "reference" in fields else None,
        line=line_of(value),
    )
