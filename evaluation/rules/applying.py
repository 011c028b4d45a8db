"""Read success, ratings and costs out of a log by its rules."""

from __future__ import annotations

import difflib
import fnmatch
from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.paradise.keys import correct
from evaluation.rules.conditions import MATCHED, Condition, occurrences, subjects
from evaluation.rules.file import Rating, Rules
from evaluation.rules.keys import keys_and_values
from evaluation.rules.ratings import rating_messages, read_ratings

RATING = "chat_rating"
A_SLIP = 0.85
KINDS_OF_NAME = {
    "form": "a form",
    "action": "an action",
    "response": "a response",
    "intent": "an intent",
    "slot": "a slot",
}


def apply_rules(corpus: Corpus, rules: Rules) -> Corpus:
    corpus = _with_ratings(corpus, rules.rating) if rules.rating else corpus
    notes = corpus.notes + tuple(_absences(corpus, rules))
    keys = None
    if rules.key:
        keys, key_notes = keys_and_values(corpus, rules.key)
        notes += key_notes
    tasks = _tasks(corpus, rules, keys) if rules.meaning else corpus.tasks
    added = replace(corpus._added, rules=rules)
    if keys is not None:
        added = replace(added, keys=keys[keys["dialogue_id"].isin(tasks["dialogue_id"])])
    if rules.costs:
        added = replace(added, costs=pd.DataFrame({name: occurrences(c, corpus) for name, c in rules.costs.items()}))
    return replace(corpus, tasks=tasks, notes=notes, _added=added)


def _with_ratings(corpus: Corpus, rating: Rating) -> Corpus:
    absent = tuple(_absent_ratings(corpus, rating))
    scores, notes = read_ratings(corpus, rating)
    rated = pd.DataFrame({"dialogue_id": scores.index, "instrument": RATING, "score": scores.to_numpy(float)})
    earlier = corpus.answers[corpus.answers["instrument"] != RATING]
    return replace(
        corpus,
        turns=corpus.turns.assign(of_rating=rating_messages(corpus, rating)),
        answers=pd.concat([earlier, rated], ignore_index=True) if len(earlier) else rated,
        notes=(*corpus.notes, *absent, *notes),
        _added=replace(corpus._added, instrument=corpus._added.instrument or RATING),
    )


def _tasks(corpus: Corpus, rules: Rules, keys: pd.DataFrame | None) -> pd.DataFrame:
    met = pd.Series(True, corpus.dialogues["dialogue_id"])
    if rules.success:
        met = occurrences(rules.success, corpus) > 0
    if keys is not None:
        matches = correct(keys).groupby(keys["dialogue_id"]).all()
        met = met[met.index.isin(matches.index)]
        met &= matches.reindex(met.index).astype(bool)
    if rules.attempted:
        met = met[(occurrences(rules.attempted, corpus) > 0)[met.index]]
    outcomes = ["completed" if success else "failed" for success in met]
    return pd.DataFrame(
        {
            "dialogue_id": met.index,
            "kind": "task",
            "outcome": outcomes,
            "success": met.to_numpy(float),
            "source": "rule",
        }
    )


def _absences(corpus: Corpus, rules: Rules) -> Iterator[str]:
    """A misspelt name would pass for a task that always fails, so say what the log never shows."""
    deciding = [condition for condition in (rules.success, rules.attempted) if condition]
    for condition in (*deciding, *rules.costs.values(), *([rules.crash] if rules.crash else [])):
        for leaf, negated in condition.leaves():
            yield from _absent(corpus, leaf, decides=condition in deciding and not negated)


def notes_on_success(corpus: Corpus, rules: Rules) -> list[str]:
    """Those of the corpus's notes that say what a rule for success looked for in vain."""
    deciding = [condition for condition in (rules.success, rules.attempted) if condition]
    places = tuple(leaf.place.note("") for condition in deciding for leaf, _ in condition.leaves())
    return [note for note in corpus.notes if note.startswith(places)]


def _absent(corpus: Corpus, leaf: Condition, *, decides: bool) -> Iterator[str]:
    kind = {"slots": "slot", "form_closed": "form"}.get(leaf.kind, leaf.kind)
    seen = list(subjects(kind, corpus).unique())
    if not seen and decides and len(corpus.dialogues):
        raise leaf.place.error(f"the log records no {kind.replace('_', ' ')} at all. Use another kind of condition.")
    if leaf.kind in MATCHED:
        if not occurrences(leaf, corpus).any():
            yield leaf.place.note("nothing in the log matches this.")
        return
    if leaf.kind == "slots" and leaf.terms[0] in seen and not occurrences(leaf, corpus).any():
        yield leaf.place.note("the slot never ends with this value.")
    for name in leaf.terms[:1] if leaf.kind == "slots" else leaf.terms:
        if not any(fnmatch.fnmatchcase(known, name) for known in seen):
            problem = f'no {kind} "{name}" is in the log.'
            meant = _meant(name, seen)
            if other := next((other for other in KINDS_OF_NAME if (subjects(other, corpus) == name).any()), None):
                problem += f" It is {KINDS_OF_NAME[other]} there, so write `{other}: {name}`."
            elif meant:
                problem += f' Did you mean "{meant}"?'
            if meant and decides and len(leaf.terms) == 1 + (leaf.kind == "slots"):
                raise leaf.place.error(problem)
            yield leaf.place.note(problem)


def _meant(name: str, known: list[str]) -> str | None:
    folded = {other.casefold(): other for other in known}
    return next((folded[match] for match in difflib.get_close_matches(name.casefold(), folded, 1, A_SLIP)), None)


def _absent_ratings(corpus: Corpus, rating: Rating) -> Iterator[str]:
    kind = "slot" if rating.slot else "intent"
    seen = list(subjects(kind, corpus).unique())
    for name in [rating.slot] if rating.slot else rating.numbers:
        if name not in seen:
            if meant := _meant(name, [other for other in seen if other not in rating.numbers]):
                raise rating.place.error(f'no {kind} "{name}" is in the log. Did you mean "{meant}"?')
            yield rating.place.note(f'no {kind} "{name}" is in the log.')
