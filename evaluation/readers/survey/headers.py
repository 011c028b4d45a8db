"""Group a table's columns by what their headers share: a question, a code, or a run of numbers."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from evaluation.readers.survey.grids import Column

# Google Forms and LimeSurvey write "Question [item]", and Qualtrics "Question - item".
JOINT = re.compile(r"[\[\]]| - | -> |: ")
DIGITS = re.compile(r"\d{1,4}")
LEADING_NUMBER = re.compile(r"\W*([^\W\d]{0,9})\W?(\d{1,2})\b\W+\w")
TRIMMINGS = re.compile(r"(?i)[\W_]{0,9}(?:(?<![a-z])(?:sq|q|item|question)[\W_]{0,9})?#[\W_]*")
LONGEST_HEADER = 1000
NUMBERS_AT_AN_END = 4
MOST_PIECES = 20
GRID_OF = 6  # So many neighbours with the same words share a question.


@dataclass(frozen=True)
class Family:
    """Columns that belong together, in their likely item order. `name` is what their headers share."""

    name: str
    columns: tuple[Column, ...]
    numbered: bool = False


def _pieces(column: Column) -> list[str]:
    pieces = (piece.strip() for name in (column.group, *column.names) for piece in JOINT.split(name[-LONGEST_HEADER:]))
    return list(dict.fromkeys(filter(None, pieces)))[-MOST_PIECES:]


def own_words(columns: Sequence[Column]) -> dict[Column, str]:
    """Each header without the question that it shares with its neighbours."""
    shared: dict[Column, set[str]] = defaultdict(set)
    for family in by_shared_words(columns):
        for _, run in groupby(enumerate(family.columns), lambda pair: pair[1].position - pair[0]):
            neighbours = [column for _, column in run]
            for column in neighbours if len(neighbours) >= GRID_OF else ():
                shared[column].add(family.name)
    return {column: " ".join(piece for piece in _pieces(column) if piece not in shared[column]) for column in columns}


def by_shared_words(columns: Sequence[Column]) -> list[Family]:
    sharing = defaultdict(list)
    for column in columns:
        for piece in _pieces(column):
            sharing[piece].append(column)
    return [Family(piece, tuple(members)) for piece, members in sharing.items() if len(members) > 1]


def by_numbers(columns: Sequence[Column]) -> list[Family]:
    """Columns whose headers differ only in a number that counts up, sorted by it. Neighbours come first."""
    series: dict[tuple[int, str], list[dict[int, Column]]] = defaultdict(lambda: [{}])
    for column in columns:
        for row, stem, number in _numberings(column):
            if number in series[row, stem][-1]:
                series[row, stem].append({})
            series[row, stem][-1][number] = column
    families = [
        Family(TRIMMINGS.sub(" ", stem).strip(), tuple(members[number] for number in sorted(members)), numbered=True)
        for (_, stem), repeats in series.items()
        for members in repeats
        if len(members) > 1 and max(members) - min(members) == len(members) - 1
    ]
    return sorted(families, key=lambda family: (_spread(family.columns), family.columns[0].position))


def _spread(columns: Sequence[Column]) -> float:
    positions = [column.position for column in columns]
    return (max(positions) - min(positions)) / (len(positions) - 1)


def _numberings(column: Column) -> Iterator[tuple[int, str, int]]:
    for row, name in enumerate(column.names):
        name = re.sub(r"^(\d+)\.0$", r"\1", name[-LONGEST_HEADER:])
        numbers = list(DIGITS.finditer(name))
        found = {
            (f"{name[: digits.start()]}#{name[digits.end() :]}", int(digits[0]))
            for digits in numbers[:NUMBERS_AT_AN_END] + numbers[-NUMBERS_AT_AN_END:]
        }
        if (leading := LEADING_NUMBER.match(name)) and is_worded(name):
            found.add((f"{leading[1]} # ", int(leading[2])))
        yield from ((row, stem, number) for stem, number in sorted(found))


def by_position(columns: Sequence[Column]) -> list[Family]:
    """Runs of neighbours, without any column that only counts the rows."""
    kept = [column for column in columns if not _counts_rows(column)]
    runs = groupby(enumerate(kept), lambda pair: pair[1].position - pair[0])
    return [Family("", tuple(column for _, column in run)) for _, run in runs]


def _counts_rows(column: Column) -> bool:
    numbers = column.numbers.dropna()
    return len(numbers) >= 3 and numbers.iloc[0] in (0, 1) and bool((numbers.diff().iloc[1:] == 1).all())


def is_worded(header: str) -> bool:
    """Whether a header is a statement or a pair of adjectives, rather than a code."""
    return sum(map(str.isalpha, header)) >= 14 or sum(ord(letter) > 0x2E80 for letter in header) >= 4
