"""A fitted model's JSON file, which names its format and version."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from evaluation.errors import InputError
from evaluation.readers.text import read_text
from evaluation.report.as_json import as_json

Model = TypeVar("Model")


@dataclass(frozen=True)
class Format:
    """`what` is the word for it in messages, and unless `files` are named, its file's name beside a report."""

    name: str
    version: int
    what: str
    most_megabytes: int
    files: str = ""

    def stamped(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {"format": self.name, "version": self.version, **fields}

    def write(self, stamped: dict[str, Any], path: Path) -> None:
        try:
            path.write_text(as_json(stamped) + "\n", encoding="utf-8")
        except OSError as error:
            problem = f"the {self.what} can't be written ({error.strerror})"
            raise InputError(f"{path}: {problem}. Choose another place.") from None

    def read(self, path: Path, build: Callable[[dict[str, Any]], Model]) -> Model:
        """Whatever `build` trips over is damage."""
        text, what = read_text(path, most_megabytes=self.most_megabytes), self.what
        try:
            stored = json.loads(text)
        except (ValueError, RecursionError):
            stored = None
        if not isinstance(stored, dict) or stored.get("format") != self.name:
            files = self.files or f"{what}.json"
            raise InputError(f"{path}: this is not a saved {what}. Give the {files} that stands beside a report.")
        if stored.get("version") != self.version:
            problem = f"this {what} is of a later format than {self.version}"
            raise InputError(f"{path}: {problem}. Upgrade Maitre to open it.")
        try:
            return build(stored)
        except (AttributeError, LookupError, OverflowError, RecursionError, TypeError, ValueError):
            raise InputError(
                f"{path}: the {what} is damaged, with a field missing or changed. Save it again."
            ) from None
