"""Check a project that has the bot installed. Nothing is written, trained or sent."""

from __future__ import annotations

import logging
import os
from collections.abc import Callable, Iterator
from datetime import datetime, timezone
from pathlib import Path

import sqlalchemy as sa

from evaluation.errors import InputError
from evaluation.study.terms import DATABASE_FILE
from maitre import logs, settings
from maitre.bundle import BUNDLE
from maitre.database import schema
from maitre.database.connection import Database
from maitre.database.failures import cause_of
from maitre.project.doubts import doubts_about
from maitre.project.findings import Finding
from maitre.project.mistakes import line_of, mistakes_in
from maitre.restaurant.book import Book
from maitre.restaurant.description import Restaurant
from maitre.restaurant.file import restaurant_from
from maitre.restaurant.file.document import read_document
from maitre.restaurant.outside.endpoints import load_booking_system
from maitre.restaurant.stranded import find_stranded
from maitre.tasks.loading import load_tasks

# Each with the reason why it can't be missed.
NEEDED = {
    "config.yml": "training",
    "actions/__init__.py": "the bot's actions",
    "endpoints.yml": "`maitre shell` and Rasa's own commands",
}


def check_restaurant(file: Path) -> tuple[Restaurant | None, list[Finding]]:
    warnings: list[str] = []
    with logs.diverted(logging.WARNING, lambda record: warnings.append(record.getMessage())):
        try:
            document = read_document(file)
        except InputError as error:
            return None, [Finding("mistake", "restaurant", str(error))]
        sample = read_document(BUNDLE / "restaurant.yml")
        mistakes = mistakes_in(document, sample)
        restaurant = None if mistakes else restaurant_from(document)
    if restaurant:
        warnings += doubts_about(restaurant, document, restaurant_from(sample), _now(restaurant).date())
    return restaurant, [
        *(Finding("mistake", "restaurant", message) for message in mistakes),
        *(Finding("warning", "restaurant", message) for message in sorted(dict.fromkeys(warnings), key=line_of)),
    ]


def check_project(
    project: Path, read_training_data: Callable[[Path], None], tell: Callable[[str], None]
) -> Iterator[Finding]:
    """`tell` gets what the project adds to the bot, so that what it fails to add shows too."""
    missing = [name for name in NEEDED if not (project / name).is_file()]
    for name in missing:
        mend = "Copy it from a project that `maitre init` has written."
        yield Finding("mistake", "project", f"{project / name}: this is missing, and needed for {NEEDED[name]}. {mend}")
    if not missing:
        try:
            if tasks := load_tasks(project):
                tell(f"Tasks of your own: {', '.join(task.name for task in tasks)}.")
        except InputError as error:
            yield Finding("mistake", "project", str(error))
            return
        try:
            if load_booking_system(project):
                tell("Bookings go to the booking system that endpoints.yml names.")
        except InputError as error:
            yield Finding("mistake", "project", str(error))
        try:
            read_training_data(project)
        except InputError as error:
            yield Finding("mistake", "project", str(error))
    if not _is_writable(project / "models"):
        yield Finding("warning", "project", f"{project / 'models'}: this can't be written, so training would fail.")


def check_home(home: Path, url: str | None, restaurant: Restaurant | None) -> Iterator[Finding]:
    if not _is_writable(home):
        yield Finding("mistake", "installation", f"{home}: the home can't be written. Choose another with --home.")
    elif url or (home / DATABASE_FILE).exists():
        try:
            yield from _check_database(Database(home, url, as_it_is=True), restaurant)
        except InputError as error:
            yield Finding("mistake", "installation", str(error))


def check_environment(restaurant: Restaurant | None) -> Iterator[Finding]:
    if now := settings.fixed_time():
        try:
            settings.read_clock(now)
            yield Finding("warning", "installation", f"MAITRE_NOW stops the calendar at {now}. Unset it for guests.")
        except InputError as error:
            yield Finding("mistake", "installation", str(error))
    if restaurant and restaurant.mail and restaurant.mail.user and not os.environ.get("MAITRE_SMTP_PASSWORD"):
        problem = "MAITRE_SMTP_PASSWORD is not set here. Without it, the server can't e-mail you"
        yield Finding("warning", "installation", f"{problem}. Set it to the password of {restaurant.mail.user}.")


def _check_database(database: Database, restaurant: Restaurant | None) -> Iterator[Finding]:
    try:
        with database.read() as connection:
            revision = schema.revision_of(connection)
            if revision and revision < schema.latest_revision():
                problem = "an earlier Maitre wrote this, and the next start upgrades it. Take a copy first."
                yield Finding("warning", "installation", f"{database.name}: {problem}")
            elif revision:
                schema.require_latest(connection, database.name)
                if restaurant and (stranded := find_stranded(Book(connection, restaurant), _now(restaurant))):
                    references = ", ".join(one.booking.reference for one in stranded[:10])
                    problem = f"The restaurant file has no seating or table for {len(stranded)} of the bookings to come"
                    yield Finding("warning", "restaurant", f"{problem}: {references}. The staff's pages list them.")
    except sa.exc.SQLAlchemyError as error:
        raise InputError(f"{database.name}: the database can't be read ({cause_of(error)}).") from None
    finally:
        database.close()


def _now(restaurant: Restaurant) -> datetime:
    try:
        return restaurant.local(settings.read_clock(settings.fixed_time()) or datetime.now(timezone.utc))
    except InputError:
        return datetime.now(restaurant.timezone)


def _is_writable(folder: Path) -> bool:
    """Or can be made."""
    there = next(one for one in (folder.absolute(), *folder.absolute().parents) if os.path.lexists(one))
    return there.is_dir() and os.access(there, os.W_OK | os.X_OK)
