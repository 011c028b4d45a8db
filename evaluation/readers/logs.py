"""Read a log from wherever it is: a file, a folder or a database server."""

from __future__ import annotations

import os
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path

from evaluation.corpus import Corpus
from evaluation.errors import InputError
from evaluation.parallel.collector import collector_paused
from evaluation.parallel.jobs import WorkerFailed
from evaluation.progress import Progress
from evaluation.readers.database import Database, locate, open_server, open_sqlite
from evaluation.readers.formats import KINDS, Format, NotALog, format_of
from evaluation.readers.home import is_home, read_home
from evaluation.readers.plain import read_plain_tables
from evaluation.readers.rasa.dialogues import corpus_of
from evaluation.readers.rasa.dumps import read_dump
from evaluation.readers.rasa.exported_table import read_exported_table, read_headless_table, read_tracker_table
from evaluation.readers.rasa.json_files import read_json
from evaluation.readers.rasa.store import read_store
from evaluation.readers.rasa.trackers import UnnamedSenders
from evaluation.readers.rasa.trails import EventLog, Places, abridged
from evaluation.readers.streams import lines_of
from evaluation.study.terms import DATABASE_FILE

MOST_FILES = 200_000
TABLE_ENDINGS = (".csv", ".tsv", ".csv.gz", ".tsv.gz", ".xlsx", ".xls", ".ods")
SQLITE_COMPANIONS = ("-wal", "-shm", "-journal")
NEVER_LOGS = ("node_modules", "site-packages", "__pycache__", "__MACOSX")


def read_logs(source: str | os.PathLike[str], *, progress: bool = True, executor: Executor | None = None) -> Corpus:
    """Read a Maitre home, Rasa's events in any usual form, or plain tables of turns. Nothing is written.

    `source` is a file, a folder or a database URL, and its format is recognised from its content.
    A read that takes more than two seconds shows its `progress` on standard error.
    An `executor`, such as a ProcessPoolExecutor or a Dask client's `get_executor()`, shares out the work on a large
    log. The result is the same, and its workers need not see the source.
    """
    place = locate(os.fspath(source))
    # An executor may leave cycles that hold the jobs' data, and those must be collected.
    with Progress(shown=progress) as shown, collector_paused() if executor is None else nullcontext():
        if not isinstance(place, Path):
            found = _read_database(open_server(place), shown, executor)
        else:
            try:
                if place.is_dir():
                    return _read_folder(place, shown, executor)
                found = _read_file(place, UnnamedSenders(), shown, executor)
            except OSError as error:
                raise InputError(f"{error.filename or place}: {error.strerror}. {KINDS}") from None
        return found if isinstance(found, Corpus) else corpus_of(found, shown, executor)


def _read_database(
    opening: AbstractContextManager[Database], progress: Progress, executor: Executor | None
) -> Corpus | list[EventLog]:
    with opening as database:
        return (read_home if is_home(database) else read_store)(database, progress, executor)


def _read_file(
    path: Path, unnamed: UnnamedSenders, progress: Progress, executor: Executor | None
) -> Corpus | list[EventLog]:
    match format_of(path):
        case Format.SQLITE:
            return _read_database(open_sqlite(path), progress, executor)
        case Format.DUMP:
            return read_dump(path, lines_of(path, progress))
        case Format.EVENT_TABLE:
            return [read_exported_table(path, progress)]
        case Format.HEADLESS_EVENT_TABLE:
            return [read_headless_table(path)]
        case Format.TRACKER_TABLE:
            return [read_tracker_table(path, unnamed)]
        case Format.TURN_TABLE:
            return read_plain_tables(path, None)
    log = read_json(path, lines_of(path, progress), unnamed, executor)
    if not log.kept and (log.passed_over or not log.has_senders):
        raise NotALog(f'{path}: this JSON is not a log, since it holds no tracker with "events" and no event. {KINDS}')
    return [log]


def _read_folder(folder: Path, progress: Progress, executor: Executor | None) -> Corpus:
    named = {file.name.casefold(): file for file in folder.iterdir()}
    turns, ratings = (
        next((named[stem + ending] for ending in TABLE_ENDINGS if stem + ending in named), None)
        for stem in ("turns", "ratings")
    )
    if DATABASE_FILE in named:
        files = [named[DATABASE_FILE]]
    elif turns:
        return read_plain_tables(turns, ratings)
    elif "toc.dat" in named:  # pg_dump's directory format, which this file gives away
        files = [named["toc.dat"]]
    else:
        files = list(_files_in(folder))
    logs: list[EventLog] = []
    whole: dict[Path, Corpus] = {}
    unrelated, errors, unnamed = Places(), [], UnnamedSenders()
    for file in progress.over(files, f"Reading {len(files)} files", lambda count: count / len(files)):
        try:
            found = _read_file(file, unnamed, progress, executor)
        except WorkerFailed:
            raise
        except NotALog:
            unrelated.add(file.relative_to(folder).as_posix())
        except InputError as error:
            errors.append(error)
        else:
            if isinstance(found, Corpus):
                whole[file] = found
            else:
                logs += found
    notes = abridged([f"Not read: {error}" for error in errors])
    if logs:
        notes += [f"Not read: {file} holds turns, which can't be merged with events. Give it alone." for file in whole]
        corpus = corpus_of(logs, progress, executor)
    elif len(whole) == 1:
        ((file, corpus),) = whole.items()
        if ratings and format_of(file) is Format.TURN_TABLE:
            return read_plain_tables(file, ratings)
    elif whole:
        first, second, *_ = whole
        raise InputError(f"{folder}: {first.name} and {second.name} both hold turns. Give one, or join them in one.")
    else:
        seen = f", only {unrelated}" if unrelated.count else ""
        raise errors[0] if errors else InputError(f"{folder}: the folder holds no log{seen}. {KINDS}")
    if unrelated.count:
        notes.append(f"Passed over: {unrelated.count} of the files, which are not logs ({unrelated}).")
    return replace(corpus, notes=(*notes, *corpus.notes))


def _files_in(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise error

    count = 0
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in NEVER_LOGS)
        if (count := count + len(names)) > MOST_FILES:
            raise InputError(f"{folder}: the folder is over the limit of {MOST_FILES:,} files. Give a part of it.")
        files = (
            Path(parent, name) for name in sorted(names) if name[0] != "." and not name.endswith(SQLITE_COMPANIONS)
        )
        yield from filter(Path.is_file, files)
