"""Replies from wherever they are, with the rows that belong together marked as such."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, starmap
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from evaluation.corpus import Corpus, require_origin
from evaluation.errors import InputError
from evaluation.metrics.rows import Row
from evaluation.readers.headers import leading_rows
from evaluation.readers.replies.fields import SHAPE, Record
from evaluation.readers.replies.files import is_json, records_in
from evaluation.readers.replies.names import NAMES, OF_REPLIES
from evaluation.readers.streams import decoded, head_of
from evaluation.readers.turn_columns import turn_columns
from evaluation.report.wording import listed
from evaluation.study.terms import UNSTATED

MOST_ROWS = 200_000
MOST_SYSTEMS = 50
NO_SYSTEM = "(no system)"
LOG_STARTS = ("SQLite format 3", "--", "PRAGMA", "BEGIN", "CREATE ", "INSERT INTO", "COPY ")

Place = str | os.PathLike[str]
Source: TypeAlias = Place | Sequence[Place] | Corpus | pd.DataFrame | Iterable[Mapping[str, Any]]


@dataclass(frozen=True, eq=False)
class Replies:
    """`shown` gives the reply at a place as a report may show it, which for a log is masked."""

    name: str
    rows: list[Row]
    origin: str
    shown: Callable[[int], str]
    notes: tuple[str, ...] = ()


def read_replies(source: Source, *, whole: bool = False, origin: str | None = None, progress: bool = True) -> Replies:
    """Several files are several systems, unless their rows name their own. `whole` makes each row a dialogue."""
    require_origin(origin)
    if isinstance(source, Corpus):
        return _of_corpus("the log", source, whole, origin)
    if isinstance(source, Mapping) or not isinstance(source, Iterable | os.PathLike):
        raise InputError(f"Replies are a path, a DataFrame or a list of rows, not a {type(source).__name__}.")
    if isinstance(source, pd.DataFrame):
        source = list(map(_from_frame, source.to_dict("records")))
    items: list[Any] = [source] if isinstance(source, str | os.PathLike) else list(source)
    unused: set[str] = set()
    if not items or not all(isinstance(item, str | os.PathLike) for item in items):
        records = (Record(_plain(item), f"Row {number}") for number, item in enumerate(items, 1))
        return _of_rows("the rows", "The rows", _rows_of("The list", records, unused), unused, whole, origin)
    if len(items) == 1 and _is_log(place := os.fspath(items[0])):
        from evaluation.readers.logs import read_logs

        name = "the database" if "://" in place else Path(place).resolve().name
        return _of_corpus(name, read_logs(place, progress=progress).of_study(), whole, origin)
    paths = [Path(item).expanduser() for item in items]
    return _of_rows(
        ", ".join(path.name for path in paths),
        ", ".join(map(str, paths)),
        _in_files(paths, unused),
        unused,
        whole,
        origin,
    )


def _in_files(paths: list[Path], unused: set[str]) -> list[Row]:
    """Of several files each is a system, or several where its rows name them."""
    files = [_rows_of(str(path), starmap(Record, records_in(path)), unused) for path in paths]
    if len(paths) == 1:
        return files[0]
    stems = [path.stem if [other.stem for other in paths].count(path.stem) == 1 else str(path) for path in paths]
    files_with = Counter(system for rows in files for system in {row.system for row in rows})
    return [
        row
        if row.system and files_with[row.system] == 1
        else replace(row, system=f"{stem}: {row.system}" if row.system else stem)
        for stem, rows in zip(stems, files, strict=True)
        for row in rows
    ]


def _rows_of(place: str, records: Iterable[Record], unused: set[str]) -> list[Row]:
    """`unused` gathers the names of the fields that were passed over."""
    rows = []
    for record in islice(records, MOST_ROWS + 1):
        rows.append(record.row())
        unused.update(record.unused)
    if not rows:
        raise InputError(f"{place}: there is no reply in it. {SHAPE}")
    return _within_limit(place, rows)


def _is_log(place: str) -> bool:
    path = Path(place).expanduser()
    try:
        if "://" in place or path.is_dir():
            return True
        if not path.is_file():  # A pipe can be read only once.
            return False
        head = decoded(head_of(path)).lstrip("\ufeff")
    except OSError:
        return False
    if is_json(head):
        return '"event' in head and not any(
            f'"{name}"' in head[: head.find('"event')] for name in NAMES["response"][:2]
        )
    headers = [] if head.startswith(LOG_STARTS) else leading_rows(path)
    if any(name in header for header in headers for name in OF_REPLIES):
        return False
    return head.startswith(LOG_STARTS) or any(turn_columns(header) or "type_name" in header for header in headers)


def _from_frame(record: dict[Any, Any]) -> dict[Any, Any]:
    """pandas reads an empty reply as NaN."""
    return {key: "" if key in NAMES["response"] and pd.isna(value) is True else value for key, value in record.items()}


def _plain(value: Any) -> Any:
    """As JSON would hold it, with none of NumPy's or pandas' own values."""
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        return {key: _plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple | np.ndarray):
        return list(map(_plain, value))
    return None if pd.isna(value) is True else value.item() if isinstance(value, np.generic) else value


def _of_corpus(name: str, corpus: Corpus, whole: bool, origin: str | None) -> Replies:
    from evaluation.curation.masking import Masker
    from evaluation.readers.replies.logged import logged_rows

    corpus = corpus.of_origin(origin)
    masker = Masker(corpus)
    found = list(islice(logged_rows(corpus, masker, whole=whole), MOST_ROWS + 1))
    if not found:
        raise InputError(f"There is no reply by a bot in {name}. Check that it is the right log.")
    rows = _with_systems(name, _within_limit(name, [row for row, _ in found]))
    notes = tuple(map(masker.note, corpus.notes))
    return Replies(name, rows, rows[0].origin, lambda at: masker.text(rows[at].response, found[at][1]), notes)


def _of_rows(name: str, place: str, rows: list[Row], unused: set[str], whole: bool, origin: str | None) -> Replies:
    _within_limit(place, rows)
    if len(origins := {row.origin for row in rows} - {UNSTATED} or {origin or UNSTATED}) > 1:
        raise InputError(
            f"{place}: the rows are of {' and '.join(sorted(origins))} origin, which are not pooled. Split them."
        )
    if origin and origins != {origin}:
        raise InputError(
            f"{place}: the rows say that they are of {origins.pop()} origin, not {origin}. Leave out --origin."
        )
    rows = list(_grouped(_with_systems(place, rows), whole))
    fields = listed([field[:30] for field in sorted(unused)], 8)
    passed_over = f"No metric reads the fields {fields}. Rename any that hold references or context."
    return Replies(name, rows, origins.pop(), lambda at: rows[at].response, (passed_over,) * bool(unused))


def _within_limit(place: str, rows: list[Row]) -> list[Row]:
    if len(rows) > MOST_ROWS:
        raise InputError(f"{place}: there are more replies than the limit of {MOST_ROWS:,}. Score a part at a time.")
    return rows


def _with_systems(place: str, rows: list[Row]) -> list[Row]:
    """Either every row has a system, or none has."""
    systems = {row.system for row in rows}
    if len(systems) > MOST_SYSTEMS:
        raise InputError(f"{place}: the rows name {len(systems)} systems, and the limit is {MOST_SYSTEMS}. Keep fewer.")
    return [row if row.system else replace(row, system=NO_SYSTEM) for row in rows] if systems != {None} else rows


def _grouped(rows: list[Row], whole: bool) -> Iterator[Row]:
    """With no id for it, a context is known by its text. With no text, by its references and their order."""
    numbers: dict[Any, int] = {}
    has_clusters = len({row.cluster for row in rows}) > 1  # One user id for all is an id that everyone shares.
    seen: Counter[Any] = Counter()
    for row in rows:
        key: Any = row.pair or (row.context and (tuple(turn.text for turn in row.context), row.fact))
        if not key:
            seen[row.system, known := row.references or row.id] += 1
            key = (known, seen[row.system, known]) if known else object()
        pair = f"context {numbers.setdefault(key, len(numbers))}"
        yield replace(row, pair=pair, cluster=(has_clusters and row.cluster) or pair, whole=row.whole or whole)
