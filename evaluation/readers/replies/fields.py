"""One record as a row, with an error that names the field wherever it can't be read."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NoReturn

from evaluation.errors import InputError
from evaluation.metrics.rows import Row, Turn
from evaluation.readers.plain import SPEAKERS
from evaluation.readers.replies.names import FLAT_RATING, NUMBERED_REFERENCE, fields_of
from evaluation.readers.table import BLANKS, LARGEST, TRUTHS, column_key
from evaluation.repetition import normalised
from evaluation.study.terms import ORIGINS, UNSTATED

SHAPE = 'Write each row as in {"response": "At seven.", "references": ["At 7 pm."], "context": ["When?"]}.'
TURNS = 'a list of turns, each a text or as in {"speaker": "user", "text": "Hello"}'
MOST_REFERENCES = 100
NOTHING: tuple[Any, ...] = (None, "", [], {})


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

    def row(self, system: str | None = None) -> Row:
        """Its `pair` and `cluster` are empty unless the record names them."""
        response, context, whole = self._said()
        references, weights = self._references()
        *earlier, topic = self._topics(len(context) + 1)
        ratings, given = self._figures()
        return Row(
            response,
            tuple(turn._replace(topic=topic) for turn, topic in zip(context, earlier, strict=True)),
            "\n".join(self._each("fact", _text, "a text, or a list of texts")).strip() or None,
            references,
            whole,
            id=self._label("id"),
            system=self._label("system") or system,
            pair=self._label("context_id") or "",
            cluster=self._label("user_id") or self._label("dialogue_id") or "",
            origin=self._one("origin", _origin, f"one of {', '.join(ORIGINS)}") or UNSTATED,
            by_human=bool(self._one("by_human", _truth, "true or false")),
            topic=topic,
            weights=weights,
            slots=self._one("slots", _slots, 'values by name, as in {"party_size": 4, "time": "7 pm"}') or {},
            candidates=self._candidates(),
            votes=self._votes(response),
            sensible=self._each("sensible", _truth, "a yes or no, or a list of them"),
            specific=self._each("specific", _truth, "a yes or no, or a list of them"),
            log_chances=self._each("token_logprobs", _log_chance, "a list of natural logs, none above 0")
            or self._each("token_probabilities", _logged, "a list of numbers from 0 to 1"),
            ratings=ratings,
            given=given,
        )

    def _said(self) -> tuple[str, tuple[Turn, ...], bool]:
        if "response" not in self._keys and (
            turns := self._one("dialogue", _whole_dialogue, f"{TURNS}, with the bot's")
        ):
            return turns[-1].text, turns[:-1], True
        if "response" not in self._keys:
            raise InputError(f'{self._place}: there is no "response". {SHAPE}')
        if not isinstance(response := self._fields[self._keys["response"]], str):
            self._refuse(self._keys["response"], 'a text, which is "" for an empty reply')
        return _text(response), self._one("context", _context, TURNS) or (), False

    def _references(self) -> tuple[tuple[str, ...], tuple[float, ...]]:
        numbered = (
            self._read(key, _text, "a text") for n, key in self._others.items() if NUMBERED_REFERENCE.fullmatch(n)
        )
        texts = (*self._each("references", _text, "a text, or a list of texts"), *filter(None, numbered))
        weights = self._each("weights", _weight, "a list of numbers from -1 to 1")
        if weights and len(weights) != len(texts):
            self._refuse(self._keys["weights"], f"a weight for each of the {len(texts)} references")
        if len(texts) > MOST_REFERENCES:
            raise InputError(f"{self._place}: it is over the limit of {MOST_REFERENCES} references. Keep the best.")
        kept = [place for place, text in enumerate(texts) if text.strip()]
        return tuple(texts[place] for place in kept), tuple(weights[place] for place in kept if weights)

    def _topics(self, turns: int) -> list[str | None]:
        topics = self._one(
            "topics", lambda value: [_name(part) if part not in NOTHING else None for part in _list(value)], "a list"
        )
        if topics and len(topics) != turns:
            self._refuse(self._keys["topics"], f"a topic or null for each of the {turns} turns, the reply's last")
        return topics or [None] * turns

    def _candidates(self) -> tuple[tuple[str, float], ...]:
        shape = 'a list of texts, the best first, or of objects as in {"text": "At seven.", "score": 0.8}'
        return self._one("candidates", _candidates, shape) or ()

    def _votes(self, response: str) -> tuple[bool, ...]:
        lists = self._each("accepted", _each_text, "a list for each judge, of the replies that they accept")
        votes = self._each("votes", _truth, "a list with a yes or no from each judge, as in [1, 0, 1]")
        return votes or tuple(normalised(response) in map(normalised, accepted) for accepted in lists)

    def _figures(self) -> tuple[dict[str, float], dict[str, float]]:
        """People's ratings, and all other numbers."""
        shape = "a number, or a list with one from each rater"
        ratings = self._one("ratings", _ratings, 'numbers by aspect, as in {"overall": 4, "natural": [2, 3]}') or {}
        if "rating" in self._keys:
            ratings[column_key(str(self._keys["rating"]))] = self._one("rating", _mean, shape)
        given = {}
        for name, key in self._others.items():
            value = self._fields[key]
            if (flat := FLAT_RATING.fullmatch(name)) and not isinstance(value, str):
                ratings[flat[1]] = self._read(key, _mean, shape)
            elif isinstance(value, int | float) and abs(value) < LARGEST:
                given[name] = float(value)
        return {name: rating for name, rating in ratings.items() if rating is not None}, given

    def _label(self, job: str) -> str | None:
        return self._one(job, _name, "a name or a number") or None

    def _each(self, job: str, read: Callable[[Any], Any], shape: str) -> tuple[Any, ...]:
        """One item may stand for a list of one."""
        if job not in self._keys:
            return ()
        return self._one(job, lambda value: tuple(read(part) for part in _list(value) if part is not None), shape) or ()

    def _one(self, job: str, read: Callable[[Any], Any], shape: str) -> Any:
        return self._read(self._keys[job], read, shape) if job in self._keys else None

    def _read(self, key: Any, read: Callable[[Any], Any], shape: str) -> Any:
        if (value := self._fields[key]) in NOTHING:
            return None
        try:
            return read(value)
        except (AttributeError, LookupError, OverflowError, TypeError, ValueError):
            self._refuse(key, shape)

    def _refuse(self, key: Any, shape: str) -> NoReturn:
        raise InputError(
            f'{self._place}: "{key}" can\'t be read. Write {shape}. If it means something else, rename it.'
        ) from None


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError


def _list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _text(value: Any) -> str:
    _require(isinstance(value, str))
    # Half an emoji can't be written out, and an accent is the same however the file stored it.
    return value if value.isascii() else unicodedata.normalize("NFC", value.encode(errors="replace").decode())


def _each_text(value: Any) -> list[str]:
    return list(map(_text, _list(value)))


def _name(value: Any) -> str:
    return (
        f"{_number(value):.15g}"
        if isinstance(value, float)
        else str(value)
        if isinstance(value, int)
        else _text(value).strip()
    )


def _number(value: Any) -> float:
    _require(abs(number := float(value)) < LARGEST)
    return number


def _mean(value: Any) -> float | None:
    numbers = [_number(part) for part in _list(value) if str(part).strip().casefold() not in BLANKS]
    return sum(numbers) / len(numbers) if numbers else None


def _ratings(value: Any) -> dict[str, float | None]:
    by_name = value if isinstance(value, Mapping) else {"rating": value}
    return {column_key(_text(name)): _mean(rating) for name, rating in by_name.items()}


def _truth(value: Any) -> bool:
    number = float(TRUTHS.get(value.strip().casefold(), value) if isinstance(value, str) else value)
    _require(number in (0, 1))
    return bool(number)


def _weight(value: Any) -> float:
    _require(-1 <= (weight := float(value)) <= 1)
    return weight


def _log_chance(value: Any) -> float:
    _require((log_chance := float(value)) <= 0)
    return log_chance


def _logged(value: Any) -> float:
    return _log_chance(math.log(chance)) if (chance := float(value)) else -math.inf


def _origin(value: Any) -> str:
    _require((origin := value.strip().casefold()) in (*ORIGINS, UNSTATED))
    return str(origin)


def _slots(value: Any) -> dict[str, tuple[str, ...]]:
    slots = {
        _text(name): tuple(_name(one) for one in _list(given) if one not in NOTHING) for name, given in value.items()
    }
    return {name: spellings for name, spellings in slots.items() if any(map(normalised, spellings))}


def _candidates(value: Any) -> tuple[tuple[str, float], ...]:
    if isinstance(value, Mapping):
        return tuple((_text(text), _number(score)) for text, score in value.items())
    _require(isinstance(value, list | tuple))
    if all(isinstance(part, str) for part in value):
        return tuple((_text(text), -float(rank)) for rank, text in enumerate(value))
    return tuple((_text(part["text"]), _number(part["score"])) for part in value)


def _context(value: Any) -> tuple[Turn, ...]:
    return _turns(value, bot_is_last=False)


def _whole_dialogue(value: Any) -> tuple[Turn, ...]:
    """Up to the bot's last turn."""
    turns = _turns(value, bot_is_last=True)
    return turns[: max(place for place, turn in enumerate(turns) if turn.by_bot) + 1]


def _turns(value: Any, *, bot_is_last: bool) -> tuple[Turn, ...]:
    """A text has a turn on each line. Where speakers aren't named, they alternate."""
    parts: list[Any] = [line for line in value.splitlines() if line.strip()] if isinstance(value, str) else _list(value)
    if any(isinstance(part, Mapping) and part.get("role") == "assistant" for part in parts):
        parts = [part for part in parts if part.get("role") != "system"]  # There it is the bot's instructions.
    turns = []
    for place, part in enumerate(parts):
        by_bot = (len(parts) - place) % 2 == bot_is_last
        if isinstance(part, Mapping):
            speaker = str(part.get("speaker") or part.get("role")).strip().casefold()
            by_bot = SPEAKERS[speaker] == "system" if speaker in SPEAKERS else by_bot
            part = part["text"] if "text" in part else part["content"]
        turns.append(Turn(_text(part), by_bot))
    return tuple(turn for turn in turns if turn.text.strip() or (bot_is_last and turn.by_bot))
