from __future__ import annotations

import json
import textwrap
from contextlib import closing
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from evaluation.errors import InputError, NotEnoughData
from maitre import settings
from maitre.cli.options import Seed
from maitre.cli.project import DatabaseUrl, Home, require_one_database, require_the_bot
from maitre.cli.reporting import Json

if TYPE_CHECKING:
    from evaluation.choosing.learning import Learned
    from maitre.database.connection import Database

WIDTH = 100
UNDO = "They hold from the next reply, and `maitre learn --reset` goes back to the fixed ones."

Origin = Annotated[str, typer.Option(metavar="NAME", help="human, simulated or scripted: the chats to learn from.")]
Adopt = Annotated[bool, typer.Option("--adopt", help="Put the learned offsets in force. Nothing changes without it.")]
Reset = Annotated[bool, typer.Option("--reset", help="Go back to the fixed offsets.")]


def learn(
    context: typer.Context,
    home: Home = settings.DEFAULT_HOME,
    database: DatabaseUrl = None,
    origin: Origin = "human",
    adopt: Adopt = False,
    reset: Reset = False,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Learn from guests' reactions which responders to favour. Servers may go on meanwhile."""
    if adopt and reset:
        raise InputError("--adopt puts learned offsets in force, and --reset takes them away. Give only one.")
    require_the_bot()
    require_one_database(context, database)
    from evaluation.corpus import require_origin
    from maitre.database import schema
    from maitre.database.connection import Database
    from maitre.database.failures import OUT_OF_REACH, cause_of

    require_origin(origin)
    with closing(Database(home, database or None, as_it_is=True)) as stored:
        try:
            with stored.read() as connection:
                schema.require_latest(connection, stored.name)
            figures, paragraphs = _reset(stored) if reset else _learn(stored, origin, seed, adopt=adopt)
        except OUT_OF_REACH as error:
            raise InputError(f"{stored.name}: nothing was changed ({cause_of(error)}). Check the database.") from None
    wrapped = (text if "\n" in text else textwrap.fill(text, WIDTH, break_on_hyphens=False) for text in paragraphs)
    print(json.dumps(figures) if as_json else "\n\n".join(wrapped))


def _reset(database: Database) -> tuple[dict[str, object], list[str]]:
    from maitre.database.offsets import adopt_offsets, offsets_in_force

    with database.write() as connection:
        adopt_offsets(connection, None)
        return {"in_force": dict(offsets_in_force(connection))}, ["The fixed offsets are in force."]


def _learn(database: Database, origin: str, seed: int, *, adopt: bool) -> tuple[dict[str, object], list[str]]:
    from evaluation.choosing.advice import advice, shortfall
    from evaluation.choosing.learning import learn_offsets
    from evaluation.choosing.log import count_others, replies_of
    from maitre.database.offsets import adopt_offsets, offsets_in_force

    with database.snapshot() as connection:
        left_out = count_others(connection, origin)
        learned = learn_offsets(replies_of(connection, origin), offsets_in_force(connection), seed=seed)
    proposal = learned.proposal
    if adopt:
        if not proposal:
            raise NotEnoughData(f"{database.name}: nothing was adopted. {shortfall(learned.evidence)}")
        with database.write() as connection:
            adopt_offsets(connection, proposal.offsets)
    figures = {
        **{"origin": origin, "seed": seed, "left_out": left_out, **asdict(learned), "adopted": adopt},
        **{"verdict": proposal and proposal.verdict, "skipped": None if proposal else shortfall(learned.evidence)},
    }
    return figures, [*advice(learned, origin, left_out), _what_was_done(learned, origin, adopt=adopt)]


def _what_was_done(learned: Learned, origin: str, *, adopt: bool) -> str:
    if not learned.proposal:
        return "Nothing has changed."
    is_proven = learned.proposal.verdict == "better"
    if adopt:
        caveat = "" if is_proven and origin == "human" else ", though they are not shown to please real guests more"
        return f"The learned offsets are adopted{caveat}. {UNDO}"
    if is_proven:
        return "Nothing has changed. To put them in force, run this again with --adopt."
    return "Nothing has changed. You can wait for more chats, or put them in force regardless with --adopt."
