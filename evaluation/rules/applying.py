"""Read success, ratings and costs out of a log by its rules."""

from __future__ import annotations

import difflib
import fnmatch
import math
import re
from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.errors import InputError
from evaluation.paradise.keys import correct
from evaluation.readers.table import quoted
from evaluation.readers.yaml_values import Value
from evaluation.rules.conditions import MATCHED, Condition, last_values, occurrences, subjects
from evaluation.rules.file import Rating, Rules
from evaluation.rules.keys import keys_and_values

RATING = "chat_rating"
WRITTEN_RATING = re.compile(r"([-+]?\d{1,3}(?:[.,]\d+)?)(?: ?(?:/ ?\d+|out of \d+|stars?|points?|[⭐★]\ufe0f?))?[.!]?")
STARS = "⭐★"
A_SLIP = 0.85


def apply_rules(corpus: Corpus, rules: Rules) -> Corpus:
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
    answers = corpus.answers
    if rules.rating:
        scores, rating_notes = _ratings(corpus, rules.rating)
        notes += rating_notes
        rated = pd.DataFrame({"dialogue_id": scores.index, "instrument": RATING, "score": scores.to_numpy(float)})
        answers = answers[answers["instrument"] != RATING]
        answers = pd.concat([answers, rated], ignore_index=True) if len(answers) else rated
        added = replace(added, instrument=added.instrument or RATING)
    return replace(corpus, tasks=tasks, answers=answers, notes=notes, _added=added)


def _tasks(corpus: Corpus, rules: Rules, keys: pd.DataFrame | None) -> pd.DataFrame:
    met = pd.Series(True, corpus.dialogues["dialogue_id"])
    if rules.success:
        met = occurrences(rules.success, corpus) > 0
    if keys is not None:
        matches = correct(keys).groupby(keys["dialogue_id"]).all()
        met = met[met.index.isin(matches.index)]
        met &= matches.reindex(met.index).astype(bool)
    if rules.attempted:
        met = met[met | (occurrences(rules.attempted, corpus) > 0)[met.index]]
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


def _absent(corpus: Corpus, leaf: Condition, *, decides: bool) -> Iterator[str]:
    kind = {"slots": "slot", "form_closed": "form"}.get(leaf.kind, leaf.kind)
    seen = list(subjects(kind, corpus).unique())
    if not seen and decides and len(corpus.dialogues):
        raise leaf.place.error(f"the log records no {kind.replace('_', ' ')} at all. Use another kind of condition.")
    if leaf.kind in MATCHED:
        if not occurrences(leaf, corpus).any():
            yield _note(leaf.place, "nothing in the log matches this.")
        return
    for name in leaf.terms[:1] if leaf.kind == "slots" else leaf.terms:
        if not any(fnmatch.fnmatchcase(known, name) for known in seen):
            problem = f'no {kind} "{name}" is in the log.'
            if meant := _meant(name, seen):
                problem += f' Did you mean "{meant}"?'
            if meant and decides and len(leaf.terms) == 1 + (leaf.kind == "slots"):
                raise leaf.place.error(problem)
            yield _note(leaf.place, problem)


def _meant(name: str, known: list[str]) -> str | None:
    folded = {other.casefold(): other for other in known}
    return next((folded[match] for match in difflib.get_close_matches(name.casefold(), folded, 1, A_SLIP)), None)


def _note(place: Value, problem: str) -> str:
    return str(replace(place, path=type(place.path)(place.path.name)).error(problem))


def _ratings(corpus: Corpus, rating: Rating) -> tuple[pd.Series, tuple[str, ...]]:
    """Each dialogue's last rating."""
    kind = "slot" if rating.slot else "intent"
    seen = subjects(kind, corpus)
    notes = []
    for name in [rating.slot] if rating.slot else rating.numbers:
        if name not in set(seen):
            if meant := _meant(name, [other for other in seen.unique() if other not in rating.numbers]):
                raise rating.place.error(f'no {kind} "{name}" is in the log. Did you mean "{meant}"?')
            notes.append(_note(rating.place, f'no {kind} "{name}" is in the log.'))
    if rating.slot is None:
        scores = seen.map(rating.numbers).dropna()
        return scores[~scores.index.duplicated(keep="last")], tuple(notes)
    words = {word.casefold(): number for word, number in rating.numbers.items()}
    given = last_values(corpus, rating.slot).map(lambda value: str(value).strip())
    scores = given.map(lambda text: _score(text.casefold(), words)).astype(float)
    if len(unread := given[scores.isna()]):
        if len(unread) == len(given):
            raise InputError(
                f"{rating.place.error('no value of this slot is a number.')} Give its words their numbers, as in "
                f"`values: {{{quoted(unread.iloc[0])}: 5}}`."
            )
        notes.append(
            _note(rating.place, f"{len(unread)} of the ratings are left out, being no number and not in `values`.")
        )
    return scores.dropna(), tuple(notes)


def _score(text: str, words: dict[str, float]) -> float:
    if text in words:
        return words[text]
    if text in ("true", "false"):
        return float(text == "true")
    if number := WRITTEN_RATING.fullmatch(text):
        return float(number[1].replace(",", "."))
    stars = sum(text.count(star) for star in STARS)
    return stars if stars and not text.strip(f"{STARS}☆\ufe0f ") else math.nan
