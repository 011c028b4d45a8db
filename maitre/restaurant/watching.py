"""Notice when the restaurant file has been edited."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from evaluation.errors import InputError
from evaluation.readers.text import read_text
from evaluation.readers.yaml_values import MOST_MEGABYTES
from maitre.restaurant.description import Restaurant
from maitre.restaurant.file import read_restaurant
from maitre.restaurant.file.pictures import USUAL_FOLDER

PLACE = re.compile(r", line (\d+)(?: to (\d+))?")
MOST_LINES = 6
SECRET = re.compile(r"(?<=://)[^/\s@]*:\S*@|(?<=webhook:).*")


@dataclass(frozen=True)
class Mistake:
    """What is wrong with the file, and the numbered lines that it is on."""

    message: str
    lines: tuple[tuple[int, str], ...]


class WatchedFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._seen = self._read = self._signature()

    def edited(self) -> Restaurant | Mistake | None:
        """An edit counts once two calls in a row find it the same, since an editor may be halfway through saving."""
        before, self._seen = self._seen, self._signature()
        if self._seen != before or self._seen == self._read:
            return None
        self._read = self._seen
        try:
            return read_restaurant(self.path)
        except InputError as error:
            return Mistake(str(error), self._lines(str(error)))

    def _signature(self) -> tuple[int, ...]:
        """A picture may be put in its folder only after the line that names it was saved."""
        return _stamp(self.path) + _stamp(self.path.parent / USUAL_FOLDER)

    def _lines(self, message: str) -> tuple[tuple[int, str], ...]:
        if not (place := PLACE.match(message.removeprefix(str(self.path)))):
            return ()
        try:
            lines = read_text(self.path, most_megabytes=MOST_MEGABYTES).split("\n")
        except InputError:
            return ()
        first, last = int(place[1]), min(int(place[2] or place[1]), len(lines))
        numbers = list(range(first, last + 1))
        shown = numbers if len(numbers) <= MOST_LINES else [first, *numbers[1 - MOST_LINES :]]
        return tuple((number, SECRET.sub(" …", lines[number - 1].rstrip())[:200]) for number in shown)


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        stat = path.stat()
    except OSError:
        return ()
    return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
