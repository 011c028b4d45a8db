"""Find the test files under a path, and tell them from Rasa's own YAML."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from evaluation.errors import InputError
from evaluation.readers.yaml_values import Value, read_yaml
from maitre.trials.conversations.reading import read_scripts
from maitre.trials.conversations.script import Script

MOST_FILES = 5000
EXAMPLE = "{tests: [{name: greets, steps: [{say: hello, intent: greet}]}]}"
OTHER_FILES = {
    "stories": "Rasa stories, which `rasa test` plays",
    "rules": "Rasa rules",
    "nlu": "Rasa NLU examples, which `rasa test nlu` scores",
    "test_cases": "Rasa Pro's end-to-end tests",
    **dict.fromkeys(("intents", "responses"), "a Rasa domain"),
    **dict.fromkeys(("pipeline", "policies"), "Rasa's configuration"),
    "seatings": "a restaurant",
}


def find_scripts(path: Path, tell: Callable[[str], None]) -> list[Script]:
    """In a folder, a file is passed over only if it is plainly something else, so that no test is lost to a slip."""
    if not path.is_dir():
        file = read_yaml(path, example=EXAMPLE)
        if held := _other_content(file):
            raise InputError(f'{path}: this file holds {held}. Give one with a list of "tests", as in {EXAMPLE}.')
        return read_scripts(file)
    scripts = []
    for found in _yaml_files(path):
        file = read_yaml(found, example=EXAMPLE)
        if held := _other_content(file):
            tell(f"Passed over {found}: it holds {held}.")
        else:
            scripts += read_scripts(file)
    return scripts


def _yaml_files(folder: Path) -> list[Path]:
    files = sorted(
        file
        for file in folder.rglob("*")
        if file.suffix.lower() in (".yml", ".yaml")
        and not file.is_dir()
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    )
    if len(files) > MOST_FILES:
        raise InputError(f"{folder}: the folder is over the limit of {MOST_FILES:,} YAML files. Give a part of it.")
    return files


def _other_content(file: Value) -> str | None:
    keys = [str(key.value).lower() for key, _ in file.node.value] if file.is_mapping else []
    return None if "tests" in keys else next((held for key, held in OTHER_FILES.items() if key in keys), None)
