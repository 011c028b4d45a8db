from __future__ import annotations

import json
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, timezone
from typing import TYPE_CHECKING, Annotated

import typer

from evaluation.errors import InputError
from evaluation.study.terms import MOST_KEEP_DAYS
from maitre import settings
from maitre.cli.project import DatabaseUrl, Home, RestaurantFile, require_one_database, require_the_bot
from maitre.cli.reporting import Json

if TYPE_CHECKING:
    from maitre.database.connection import Database
    from maitre.privacy.forgetting import Forgotten

BEYOND_REACH = ("backups", "exports", "reports", "e-mails and webhooks already sent")
OF_POSTGRES = "PostgreSQL's own files, write-ahead log and standbys, until it reuses the room"
UNWIPED = "old bytes in the database's files, as it was busy or full. Stop the servers and run `sqlite3 {} VACUUM`"

Who = Annotated[
    str | None,
    typer.Argument(help="A participant's id, phone number, booking reference, conversation id or e-mail address."),
]
OlderThan = Annotated[
    int | None,
    typer.Option(metavar="DAYS", min=0, max=MOST_KEEP_DAYS, help="Erase not one person but all that is so old."),
]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Say what would be erased, and erase nothing.")]


def forget(
    context: typer.Context,
    who: Who = None,
    older_than: OlderThan = None,
    home: Home = settings.DEFAULT_HOME,
    database: DatabaseUrl = None,
    restaurant: RestaurantFile = settings.DEFAULT_RESTAURANT,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Erase one person everywhere, or all that is old. Servers may go on meanwhile."""
    who = (who or "").strip()
    if bool(who) == (older_than is not None):
        raise InputError("Say either whom to forget, as in `maitre forget '07700 900123'`, or --older-than DAYS.")
    if not " ".join(who.split()).isprintable():
        raise InputError("That id has signs in it that can't be typed. Check it.")
    require_the_bot()
    require_one_database(context, database)
    from maitre.database.connection import Database
    from maitre.database.failures import OUT_OF_REACH, cause_of
    from maitre.privacy import forgetting
    from maitre.restaurant.file import read_restaurant

    with closing(Database(home, database or None, as_it_is=True)) as stored:
        described = read_restaurant(restaurant)
        now = described.local(settings.read_clock(settings.fixed_time()) or datetime.now(timezone.utc))
        try:
            _require_this_version(stored)
            if who:
                done = forgetting.forget(stored, described, who, now, dry_run=dry_run)
            else:
                done = _sweep(stored, older_than, now, dry_run=dry_run)
        except OUT_OF_REACH as error:
            raise InputError(f"{stored.name}: erasing failed ({cause_of(error)}). Check it, and try again.") from None
        beyond = list(BEYOND_REACH)
        if not stored.is_sqlite:
            beyond.append(OF_POSTGRES)
        elif not dry_run and not stored.wipe(thorough=bool(who)):
            beyond.append(UNWIPED.format(stored.name))
    if as_json:
        print(json.dumps({"dry_run": dry_run, **vars(done), "beyond_reach": beyond}))
    else:
        print("\n".join(_lines(done, beyond, dry_run=dry_run)))


def _require_this_version(database: Database) -> None:
    from maitre.database import schema

    with database.read() as connection:
        schema.require_latest(connection, database.name)


def _sweep(database: Database, days: int | None, now: datetime, *, dry_run: bool) -> Forgotten:
    from maitre.privacy.forgetting import Forgotten
    from maitre.privacy.retention import BETWEEN_BATCHES_SECONDS, sweep

    erased, remote = Counter[str](), []
    for batch in sweep(database, days, now, dry_run=dry_run):
        erased += batch.counts
        remote += batch.remote
        time.sleep(BETWEEN_BATCHES_SECONDS)
    return Forgotten(dict(erased), remote)


def _lines(done: Forgotten, beyond: list[str], *, dry_run: bool) -> Iterator[str]:
    from maitre.privacy.erasing import in_words

    if dry_run:
        yield "This is a dry run, and nothing has changed. Without --dry-run:"
    if done.names:
        yield f"Guest: {', '.join(map(repr, done.names))}."
    yield f"Erased: {in_words(done.erased) or 'no whole rows'}."
    for booking in done.kept:
        yield (
            "Still to come: {reference} ({start}, party of {party_size}). It keeps its table, with no name, number or "
            "notes. If the guest isn't coming, cancel it on the staff's pages."
        ).format(**booking)
    if done.blotted:
        yield f"Blotted out of other people's: {in_words(done.blotted)}."
    if done.doubtful:
        yield f"Left, as they may be somebody else's: {', '.join(done.doubtful)}. Forget any that is theirs."
    yield f"Beyond reach: {'; '.join(beyond)}."
    for chat in done.remote:
        yield 'Ask the owner of the remote bot "{arm}", in the study "{study}", to erase sender {sender_id}.'.format(
            **chat
        )
