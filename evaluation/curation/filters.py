"""Leave dialogues out by date, channel, sender and length."""

from __future__ import annotations

import datetime
import fnmatch
import re
from collections.abc import Sequence

import pandas as pd

from evaluation.corpus import Corpus, narrowed
from evaluation.curation.masking import masked_id
from evaluation.errors import InputError

DAY = 24 * 60 * 60


def by_date(corpus: Corpus, since: str | datetime.date | None, until: str | datetime.date | None) -> Corpus:
    if since is None and until is None:
        return corpus
    first = None if since is None else _span(since, "--since")[0]
    last = None if until is None else _span(until, "--until")[1]
    if first is not None and last is not None and first >= last:
        raise InputError(f"--since {since} is after --until {until}. Swap them.")
    if len(corpus.dialogues) and corpus.dialogues["started_at"].isna().all():
        raise InputError("This log has no times, so it can't be filtered by date. Leave out --since and --until.")
    if first is not None:
        corpus = narrowed(corpus, _starts(corpus) >= first, f"since {since}", f"not known to begin on or after {since}")
    if last is not None:
        corpus = narrowed(corpus, _starts(corpus) < last, f"until {until}", f"not known to begin by {until}")
    return corpus


def _starts(corpus: Corpus) -> pd.Series:
    return corpus.dialogues["started_at"].astype(float)


def _span(moment: str | datetime.date, flag: str) -> tuple[float, float]:
    """The start and end of a day, or of a second."""
    text = str(moment).strip()
    try:
        start = datetime.datetime.fromisoformat(text.replace("Z", "+00:00"))
    except ValueError:
        raise InputError(f'{flag}: "{text}" is no ISO date. Write it as in 2026-03-31 or 2026-03-31T18:00.') from None
    seconds = start.replace(tzinfo=start.tzinfo or datetime.timezone.utc).timestamp()
    return seconds, seconds + (1 if ":" in text else DAY)


def by_channel(corpus: Corpus, channels: Sequence[str]) -> Corpus:
    if not (channels := _listed(channels)):
        return corpus
    logged = corpus.dialogues["channel"].fillna("").astype(str).str.casefold()
    for channel in channels:
        if len(logged) and channel.casefold() not in set(logged):
            held = ", ".join(sorted(set(logged) - {""})) or "none"
            raise InputError(f'No dialogue is on the channel "{channel}". The channels are: {held}.')
    keep = logged.isin([channel.casefold() for channel in channels])
    return narrowed(corpus, keep, f"on {' or '.join(channels)}", f"not on {' or '.join(channels)}")


def by_sender(corpus: Corpus, wanted: Sequence[str], unwanted: Sequence[str]) -> Corpus:
    if wanted := _listed(wanted):
        corpus = narrowed(
            corpus, _matching(corpus, wanted), f"from {' or '.join(map(masked_id, wanted))}", "from other senders"
        )
    if unwanted := _listed(unwanted):
        patterns = " or ".join(map(masked_id, unwanted))
        corpus = narrowed(corpus, ~_matching(corpus, unwanted), "from other senders", f"from {patterns}")
    return corpus


def _matching(corpus: Corpus, patterns: list[str]) -> pd.Series:
    either = re.compile("|".join(map(fnmatch.translate, patterns)), re.IGNORECASE)
    senders = corpus.dialogues["sender_id"]
    return senders.map(lambda sender: sender in patterns or bool(either.match(str(sender)))).astype(bool)


def by_length(corpus: Corpus, fewest: int | None, most: int | None) -> Corpus:
    if fewest is not None and most is not None and fewest > most:
        raise InputError(f"--min-turns {fewest} is above --max-turns {most}. Swap them.")
    if fewest is not None:
        corpus = narrowed(
            corpus, _lengths(corpus) >= fewest, f"of {fewest} or more user messages", f"under {fewest} user messages"
        )
    if most is not None:
        corpus = narrowed(
            corpus, _lengths(corpus) <= most, f"of {most} or fewer user messages", f"over {most} user messages"
        )
    return corpus


def _lengths(corpus: Corpus) -> pd.Series:
    counts = corpus.turns.loc[corpus.turns["speaker"] == "user", "dialogue_id"].value_counts()
    return counts.reindex(corpus.dialogues["dialogue_id"], fill_value=0)


def _listed(names: Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)
