"""Find one dialogue in a log."""

from __future__ import annotations

import textwrap
from datetime import datetime, timezone

import pandas as pd

from evaluation.curation.masking import Masker
from evaluation.errors import InputError
from evaluation.report.as_text import printable

LAST = "last"
MOST_LISTED = 20
TROUBLE = ("fallback", "repair", "reprompt")


def choose(masker: Masker, wanted: str) -> str:
    """By its id, the masked id that reports show, the start of either, or "last"."""
    ids = _in_order(masker)
    if wanted == LAST and wanted not in ids:
        return ids[-1]
    spellings = {name: (str(name), str(masker.ids[name])) for name in ids}
    found = [name for name in ids if wanted in spellings[name]]
    found = found or [name for name in ids if any(one.startswith(wanted) for one in spellings[name])]
    if len(found) == 1:
        return found[0]
    if found:
        raise InputError(
            f"{len(found)} dialogues have an id that starts so. Give more of it:\n{listing(masker, found)}"
        )
    raise InputError("No dialogue of this log has that id. Leave DIALOGUE out to see the latest.")


def listing(masker: Masker, ids: list[str] | None = None) -> str:
    """The latest dialogues, with how much went wrong in each and how it began."""
    ids = ids or _in_order(masker)
    starts = masker.corpus.dialogues.set_index("dialogue_id")["started_at"]
    said = masker.corpus.turns[masker.corpus.turns["speaker"] == "user"]
    rows = [("dialogue", "began (UTC)", "turns", "troubled", "first message")]
    for name in ids[-MOST_LISTED:]:
        turns = said[said["dialogue_id"] == name]
        troubled = sum(isinstance(tags, tuple) and any(tag in TROUBLE for tag in tags) for tags in turns["tags"])
        began = f"{start:%Y-%m-%d %H:%M}" if (start := moment_of(starts[name])) else ""
        opening = textwrap.shorten(masker.text(turns["text"].iloc[0], name), 44, placeholder=" …")
        rows.append((str(masker.ids[name]), began, str(len(turns)), str(troubled), opening))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    earlier = [f"These are the latest of {len(ids)}. The report of `maitre evaluate` names the troubled ones."]
    return printable("\n".join(lines + earlier * (len(ids) > MOST_LISTED)))


def moment_of(seconds: float | None) -> datetime | None:
    """None for a log with no times, or with times counted from a dialogue's start."""
    is_dated = not pd.isna(seconds) and seconds is not None and 1e8 < seconds < 1e10
    return datetime.fromtimestamp(seconds or 0, timezone.utc) if is_dated else None


def _in_order(masker: Masker) -> list[str]:
    corpus = masker.corpus
    spoken = corpus.dialogues["dialogue_id"].isin(corpus.turns.loc[corpus.turns["speaker"] == "user", "dialogue_id"])
    if not spoken.any():
        raise InputError("The log holds no dialogue in which a user wrote. Chat with the bot first.")
    return list(corpus.dialogues[spoken].sort_values("started_at", kind="stable", na_position="first")["dialogue_id"])
