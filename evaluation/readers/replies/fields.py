"""One record as a row, with an error that names the field wherever it can't be read."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NoReturn

from evaluation.errors import InputError
from evaluation.metrics.rows import Row, Turn
from evaluation.readers.replies import values
from evaluation.readers.replies.names import FLAT_RATING, FURTHER_REFERENCE, fields_of
from evaluation.readers.replies.turns import as_context, as_dialogue
from evaluation.readers.table import column_key
from evaluation.repetition import normalised
from evaluation.study.terms import ORIGINS, UNSTATED

SHAPE = 'Write each row as in {"response": "At seven.", "references": ["At 7 pm."], "context": ["When?"]}.'
TURNS = 'a list of turns, each a text or as in {"speaker": "user", "text": "Hello"}'
TEXTS = "a text, or a list of texts"
MOST_REFERENCES = 100


@lru_cache(maxsize=256)
def _layout(keys: tuple[Any, ...]) -> tuple[dict[str, Any], dict[str, Any]]:
    """A record's key for each job, and its other keys by their plain names."""
    plain = {column_key(str(key)): key for key in keys}
    jobs = fields_of(plain)
    return {job: plain[name] for job, name in jobs.items()}, {n: k for n, k in plain.items() if n not in jobs.values()}


class Record:
    def __init__(self, fields: Any, place: str) -> None:
        if not isinstance(fields, Mapping):
            raise InputError(f"{place}: this is not an object with a response. {SHAPE}")
        self._fields, self._place = fields, place
        self._keys, self._others = _layout(tuple(fields))
        self._numbers = self._read_numbers()

    def row(self) -> Row:
        """Its `pair` and `cluster` are empty unless the record names them."""
        response, context, whole = self._said()
        references, weights = self._references()
        *earlier, topic = self._topics(len(context) + 1)
        ratings, given = self._figures()
        return Row(
            response,
            tuple(turn._replace(topic=topic) for turn, topic in zip(context, earlier, strict=True)),
            "\n".join(self._each("fact", values.as_text, TEXTS)).strip() or None,
            references,
            whole,
            id=self._label("id"),
            system=self._label("system"),
            pair=self._label("context_id") or "",
            cluster=self._label("user_id") or self._label("dialogue_id") or "",
            origin=self._one("origin", values.as_origin, f"one of {', '.join(ORIGINS)}") or UNSTATED,
            by_human=bool(self._one("by_human", values.as_truth, "true or false")),
            topic=topic,
            weights=weights,
            slots=self._one("slots", values.as_slots, 'values by name, as in {"party_size": 4, "time": "7 pm"}') or {},
            candidates=self._candidates(),
            votes=self._votes(response),
            sensible=self._each("sensible", values.as_truth, "a yes or no, or a list of them"),
            specific=self._each("specific", values.as_truth, "a yes or no, or a list of them"),
            log_chances=self._each("token_logprobs", values.as_log_chance, "a list of natural logs, none above 0")
            or self._each("token_probabilities", values.as_logged_chance, "a list of numbers from 0 to 1"),
            ratings=ratings,
            given=given,
        )

    @property
    def unused(self) -> list[str]:
        """The names of the texts that no metric reads."""
        texts = (name for name, key in self._others.items() if isinstance(self._fields[key], str | list))
        return [name for name in texts if not FURTHER_REFERENCE.fullmatch(name) and name not in self._numbers]

    def _said(self) -> tuple[str, tuple[Turn, ...], bool]:
        if "response" not in self._keys:
            if turns := self._one("dialogue", as_dialogue, f'{TURNS}, where one speaker is "bot"'):
                return turns[-1].text, turns[:-1], True
            raise InputError(f'{self._place}: there is no "response". {SHAPE}')
        if not isinstance(response := self._fields[self._keys["response"]], str):
            self._refuse(self._keys["response"], 'a text, which is "" for an empty reply')
        context = self._one("context", as_context, TURNS) or self._turns_before(response)
        return values.as_text(response), context, False

    def _turns_before(self, response: str) -> tuple[Turn, ...]:
        """A dialogue beside a reply is its context, and may end with the reply itself. Or it is just an id."""
        if not isinstance(self._fields.get(self._keys.get("dialogue")), list):
            return ()
        turns: tuple[Turn, ...] = self._one("dialogue", as_context, TURNS) or ()
        return self._one("dialogue", as_dialogue, TURNS)[:-1] if turns and turns[-1].text == response else turns

    def _references(self) -> tuple[tuple[str, ...], tuple[float, ...]]:
        keys = [key for name, key in self._others.items() if FURTHER_REFERENCE.fullmatch(name)]
        further = (text for key in keys for text in self._read(key, values.as_texts, TEXTS) or ())
        texts = (*self._each("references", values.as_text, TEXTS), *further)
        weights = self._each("weights", values.as_weight, "a list of numbers from -1 to 1")
        if weights and len(weights) != len(texts):
            self._refuse(self._keys["weights"], f"a weight for each of the {len(texts)} references")
        if len(texts) > MOST_REFERENCES:
            raise InputError(f"{self._place}: it is over the limit of {MOST_REFERENCES} references. Keep the best.")
        kept = [place for place, text in enumerate(texts) if text.strip()]
        return tuple(texts[place] for place in kept), tuple(weights[place] for place in kept if weights)

    def _topics(self, turns: int) -> list[str | None]:
        topics = self._one(
            "topics",
            lambda value: [
                values.as_name(part) if part not in values.NOTHING else None for part in values.as_list(value)
            ],
            "a list",
        )
        if topics and len(topics) != turns:
            self._refuse(self._keys["topics"], f"a topic or null for each of the {turns} turns, the reply's last")
        return topics or [None] * turns

    def _candidates(self) -> tuple[tuple[str, float], ...]:
        shape = 'a list of texts, the best first, or of objects as in {"text": "At seven.", "score": 0.8}'
        return self._one("candidates", values.as_candidates, shape) or ()

    def _votes(self, response: str) -> tuple[bool, ...]:
        lists = self._each("accepted", values.as_texts, "a list for each judge, of the replies that they accept")
        votes = self._each("votes", values.as_truth, "a list with a yes or no from each judge, as in [1, 0, 1]")
        return votes or tuple(normalised(response) in map(normalised, accepted) for accepted in lists)

    def _figures(self) -> tuple[dict[str, float], dict[str, float]]:
        """People's ratings, and all other numbers. Ratings that are only numbered are those of several raters."""
        shape = 'numbers by aspect, as in {"overall": 4, "natural": [2, 3]}'
        ratings = self._one("ratings", values.as_ratings, shape) or {}
        if "rating" in self._keys:
            shape = "a number, or a list with one from each rater"
            ratings[column_key(str(self._keys["rating"]))] = self._one("rating", values.as_mean, shape)
        flat = {name: found[1] for name in self._numbers if (found := FLAT_RATING.fullmatch(name))}
        if raters := [self._numbers[name] for name, aspect in flat.items() if aspect.isdigit()]:
            ratings.setdefault("rating", values.as_mean(raters))
        ratings |= {aspect: self._numbers[name] for name, aspect in flat.items() if not aspect.isdigit()}
        given = {name: number for name, number in self._numbers.items() if name not in flat}
        return {name: rating for name, rating in ratings.items() if rating is not None}, given

    def _read_numbers(self) -> dict[str, float]:
        numbers = {}
        for name, key in self._others.items():
            with suppress(*values.FAULTS):
                if (number := values.as_mean(self._fields[key])) is not None:
                    numbers[name] = number
        return numbers

    def _label(self, job: str) -> str | None:
        return self._one(job, values.as_name, "a name or a number") or None

    def _each(self, job: str, read: Callable[[Any], Any], shape: str) -> tuple[Any, ...]:
        """One item may stand for a list of one."""
        if job not in self._keys:
            return ()
        return (
            self._one(job, lambda value: tuple(read(part) for part in values.as_list(value) if part is not None), shape)
            or ()
        )

    def _one(self, job: str, read: Callable[[Any], Any], shape: str) -> Any:
        return self._read(self._keys[job], read, shape) if job in self._keys else None

    def _read(self, key: Any, read: Callable[[Any], Any], shape: str) -> Any:
        if (value := self._fields[key]) in values.NOTHING:
            return None
        try:
            return read(value)
        except values.FAULTS:
            self._refuse(key, shape)

    def _refuse(self, key: Any, shape: str) -> NoReturn:
        raise InputError(
            f'{self._place}: "{key}" can\'t be read. Write {shape}. If it means something else, rename it.'
        ) from None
