"""Conditions on a dialogue, and how often each holds in every dialogue of a log."""

from __future__ import annotations

import fnmatch
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pandas as pd

from evaluation.corpus import Corpus, task_turns
from evaluation.deadline import Alarm, alarm
from evaluation.paradise.values import same_value
from evaluation.readers.yaml_values import Value

NAMED = {
    "action": "the action {} ran",
    "form": "the form {} opened",
    "form_closed": "the form {} closed",
    "slot": "the slot {} was filled",
    "intent": "the user had the intent {}",
    "response": "the bot gave the response {}",
}
MATCHED = {
    "reply": "a reply matches {}",
    "last_reply": "the last reply matches {}",
    "payload": "a payload matches {}",
    "message": "a user's message matches {}",
}
KINDS = (*NAMED, *MATCHED, "slots", "all", "any", "not")
DEEPEST = 10
FREE_SECONDS, SECONDS_A_CHARACTER = 5.0, 2e-5


@dataclass(frozen=True)
class Condition:
    """`terms` are alternatives: names, or patterns. For "slots" they are a slot and then its accepted values."""

    kind: str
    place: Value
    terms: tuple[str, ...] = ()
    parts: tuple[Condition, ...] = ()

    def __str__(self) -> str:
        if self.kind == "not":
            return "not (" + " or ".join(map(str, self.parts)) + ")"
        if self.kind in ("all", "any"):
            parts = [
                f"({p})" if len(p.parts) > 1 and p.kind != "not" and len(self.parts) > 1 else str(p) for p in self.parts
            ]
            return (" and " if self.kind == "all" else " or ").join(parts)
        if self.kind == "slots":
            return f"the slot {self.terms[0]} ended as {' or '.join(self.terms[1:])}"
        terms = self.terms if self.kind in NAMED else [f'"{term}"' for term in self.terms]
        return (NAMED | MATCHED)[self.kind].format(" or ".join(terms))

    def leaves(self, *, negated: bool = False) -> Iterator[tuple[Condition, bool]]:
        """Each plain condition, and whether it stands under a `not`."""
        if not self.parts:
            yield self, negated
        for part in self.parts:
            yield from part.leaves(negated=negated or self.kind == "not")


def read_condition(value: Value, *, besides: tuple[str, ...] = (), depth: int = 0) -> Condition:
    """All the lines of a mapping, or of a list of mappings, must hold. Keys `besides` are the caller's to read."""
    if depth > DEEPEST:
        raise value.error(f"conditions nest more than {DEEPEST} deep. Flatten them.")
    if not value.items():
        raise value.error("this is empty. Give a condition, such as `action: action_book_table`.")
    fields = [item.fields((), (*KINDS, *besides), strict=True) for item in value.items()]
    lines = [(kind, given) for mapping in fields for kind, given in mapping.items() if kind not in besides]
    if not all(fields):
        raise value.error("this is empty. Give a condition, such as `action: action_book_table`.")
    return Condition("all", value, parts=tuple(part for kind, given in lines for part in _line(kind, given, depth)))


def _line(kind: str, value: Value, depth: int) -> list[Condition]:
    if not value.items():
        raise value.error("this is empty. Fill it in.")
    if kind in ("all", "any", "not"):
        parts = [read_condition(item, depth=depth + 1) for item in value.items()]
        if kind == "any" and value.is_mapping:
            parts = list(parts[0].parts)
        return [
            Condition(
                kind, value, parts=tuple(p.parts[0] if len(p.parts) == 1 and p.kind == "all" else p for p in parts)
            )
        ]
    if kind == "slots":
        return [Condition(kind, slot, (slot.text(), *_texts(given))) for slot, given in value.pairs()]
    for term in _texts(value) if kind in MATCHED else ():
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # about what a later Python may make of [[
                re.compile(term, re.IGNORECASE)
        except (re.error, OverflowError, RecursionError, ValueError) as error:
            raise value.error(f"this is no regular expression ({error}). Put \\ before a sign meant as text.") from None
    return [Condition(kind, value, _texts(value))]


def _texts(value: Value) -> tuple[str, ...]:
    return tuple(item.text() for item in value.items() or [value])


def occurrences(condition: Condition, corpus: Corpus) -> pd.Series:
    """A count for each dialogue. Parts that must all hold give the count of the rarest."""
    ids = corpus.dialogues["dialogue_id"]
    if condition.parts:
        counts = pd.concat([occurrences(part, corpus) for part in condition.parts], axis="columns")
        if condition.kind == "not":
            return (counts.sum(axis="columns") == 0).astype(int)
        if condition.kind == "any":
            return counts.sum(axis="columns")
        counted = counts.loc[:, [part.kind != "not" for part in condition.parts]]
        return counted.min(axis="columns").fillna(1).astype(int) * (counts > 0).all(axis="columns")
    if condition.kind == "slots":
        values = last_values(corpus, condition.terms[0])
        hits = [d for d, value in values.items() if any(_holds(value, term) for term in condition.terms[1:])]
        return pd.Series(ids.isin(hits).to_numpy(int), ids)
    seen = subjects(condition.kind, corpus)
    if condition.kind in NAMED:
        patterns = [re.compile(r"\A" + fnmatch.translate(term)) for term in condition.terms]
    else:
        patterns = [re.compile(term, re.IGNORECASE) for term in condition.terms]
    matching = _matching(patterns, seen.unique(), condition.place)
    return seen.index[seen.isin(matching)].value_counts().reindex(ids, fill_value=0)


def _matching(patterns: list[re.Pattern[str]], texts: Sequence[str], place: Value) -> list[str]:
    """A pattern such as (a+)+$ can take years on one message, so the search has a time in step with the texts."""
    try:
        with alarm(FREE_SECONDS + SECONDS_A_CHARACTER * len(patterns) * sum(map(len, texts))):
            return [text for text in texts if any(pattern.search(text) for pattern in patterns)]
    except Alarm:
        raise place.error("this pattern takes too long on the log. Take out any repeat within a repeat.") from None


def _holds(value: object, term: str) -> bool:
    return any(same_value(term, part) for part in (value, *(value if isinstance(value, list) else ())))


def subjects(kind: str, corpus: Corpus) -> pd.Series:
    """Every name or text that a kind of condition looks at, indexed by its dialogue."""
    turns, events = task_turns(corpus) if kind == "last_reply" else corpus.turns, corpus.events
    from_user = turns["speaker"] == "user"
    if kind in ("action", "form", "slot", "slots"):
        rows = events["kind"] == {"action": "action", "form": "loop"}.get(kind, "slot")
        return _by_dialogue(events, "name", rows & events["value"].notna() if kind.startswith("slot") else rows)
    if kind == "form_closed":
        loops = events[events["kind"] == "loop"]
        before = loops.groupby("dialogue_id")["name"].shift()
        return _by_dialogue(loops.assign(name=before), "name", loops["name"].isna())
    if kind == "payload":
        pressed = from_user & turns["text"].map(lambda text: text.startswith("/")).astype(bool)
        payloads = turns["payload"].astype(object).mask(pressed, turns["text"])
        return _by_dialogue(turns[["dialogue_id"]].assign(payload=payloads), "payload", payloads.notna())
    if kind == "last_reply":
        heard = from_user.groupby(turns["dialogue_id"]).cumsum()[~from_user]
        last = heard == heard.groupby(turns["dialogue_id"]).transform("max")
        return _by_dialogue(turns, "text", last.reindex(turns.index, fill_value=False))
    column = kind if kind in ("intent", "response") else "text"
    return _by_dialogue(turns, column, from_user if kind in ("intent", "message") else ~from_user)


def _by_dialogue(table: pd.DataFrame, column: str, wanted: pd.Series) -> pd.Series:
    rows = wanted.to_numpy(bool) & table[column].notna().to_numpy()
    names = list(map(str, table[column].array[rows]))
    return pd.Series(names, pd.Index(table["dialogue_id"].array[rows], name="dialogue_id"), object, column)


def last_values(corpus: Corpus, slot: str) -> pd.Series:
    """The last value that a slot held in each dialogue. Bots empty their slots when a task is over."""
    events = corpus.events
    rows = events[(events["kind"] == "slot") & (events["name"] == slot) & events["value"].notna()]
    return rows.drop_duplicates("dialogue_id", keep="last").set_index("dialogue_id")["value"]
