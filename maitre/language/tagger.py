"""Learn which words of a message are the name for the booking.

Each word is described by the sentence encoder's vector for it, its letters, its case and its neighbours, and a
logistic regression weighs those. It trains on the examples with other names swapped in, so it learns no list.
"""

from __future__ import annotations

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from scipy import sparse
from sklearn.utils import murmurhash3_32

from maitre.language.slips import KEY_ROWS
from maitre.language.words import EVERYDAY_WORDS, spell

LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff])*"
WORD = rf"(?:(?:mr|mrs|ms|mx|dr|prof|st|[a-z])\.(?= ?\w))|{LETTERS}(?:(?:['’](?!s\b)|-){LETTERS})*"
TOKEN = re.compile(rf"(?P<word>{WORD})|['’]s\b|\d+|\n|\S", re.IGNORECASE)
STUCK_KEY = re.compile(r"(.)\1\1")
CONSONANTS = re.compile(r"[b-df-hj-np-tv-xz]+")
ALONG_A_ROW = " ".join(row + row[::-1] for row in KEY_ROWS)
BUCKETS = 2**16  # that the names of the features are hashed into
SWAPS, LONE_NAMES, SCRAPS, MASHES, MISTYPED_SHARE = 3, 500, 600, 200, 0.25
MOST_NAMELESS = 2000  # More would only slow the training. Those with a capital in them are all kept.
CAPITAL_WITHIN = re.compile(r"\w [A-Z][a-z]")
STRENGTH = 1.0

Pieces = tuple[list[tuple[int, int]], np.ndarray]


class PieceEncoder(Protocol):
    def pieces(self, text: str) -> Pieces: ...

    def pieces_of_many(self, texts: Sequence[str]) -> Iterator[Pieces]: ...


@dataclass(frozen=True)
class Example:
    text: str
    names: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class Word:
    text: str
    start: int
    end: int
    chance: float  # of being part of the name


@dataclass(frozen=True, eq=False)
class NameTagger:
    weights: np.ndarray  # the last is the intercept
    encoder: PieceEncoder | None

    @classmethod
    def learn(
        cls, examples: Sequence[Example], lookups: Mapping[str, Sequence[str]], encoder: PieceEncoder | None
    ) -> NameTagger | None:
        """`lookups` has the lists `given_name` and `family_name`. With no name among the examples, return None."""
        if not any(example.names for example in examples):
            return None
        from maitre.language.regression import fit_yes_or_no

        varied = list(_varied(examples, lookups, random.Random(0)))
        encoded = encoder.pieces_of_many([example.text for example in varied]) if encoder else [None] * len(varied)
        buckets, vectors, labels = [], [], []
        for example, pieces in zip(varied, encoded, strict=True):
            words, own_buckets = _describe(example.text)
            buckets += own_buckets
            vectors.append(_vectors(words, pieces))
            labels += [any(start <= word.start() < end for start, end in example.names) for word in words]
        columns = np.array(buckets)
        rows = (np.ones(columns.size), columns.ravel(), range(0, columns.size + 1, columns.shape[1]))
        hashed = sparse.csr_matrix(rows, shape=(len(columns), BUCKETS))
        return cls(fit_yes_or_no(hashed, np.vstack(vectors), np.array(labels), STRENGTH), encoder)

    def tag(self, text: str) -> list[Word]:
        words, buckets = _describe(text)
        if not words:
            return []
        vectors = _vectors(words, self.encoder.pieces(text) if self.encoder else None)
        scores = self.weights[np.array(buckets)].sum(axis=1) + vectors @ self.weights[BUCKETS:-1] + self.weights[-1]
        chances = np.exp(-np.logaddexp(0, -scores)).tolist()
        return [Word(word[0], *word.span(), chance) for word, chance in zip(words, chances, strict=True)]


def _describe(text: str) -> tuple[list[re.Match[str]], list[list[int]]]:
    """The words, and the buckets of each one's features."""
    tokens = list(TOKEN.finditer(text))
    places = [i for i, token in enumerate(tokens) if token["word"]]
    words = [tokens[i] for i in places]
    cases = {_case(word[0]) for word in words[1:]}
    style = "mixed" if len(cases) > 1 else "".join(cases)  # A capital says little in a message that is all capitals.
    plain = ["<", "<", "<", *(_plain(token[0]) for token in tokens), ">", ">"]
    shapes = ["<", *(_shape(token) for token in tokens), ">"]
    names = []
    for i in places:
        third, second, before, word, after, next_but_one = plain[i : i + 6]
        case = _case(tokens[i][0]) + " first" * (before in "<.!?\n")
        names.append(
            [
                *(f"{n}:{value}" for n, value in enumerate((second, before, after, next_but_one, word))),
                f"led by {second} {before}",
                f"led from {third} {second}",
                f"followed by {after} {next_but_one}",
                f"case {case} in {style}",
                f"is {shapes[i + 1]}",
                f"after {shapes[i]} {shapes[i + 1]}",
                f"before {shapes[i + 1]} {shapes[i + 2]}",
                f"among {' '.join(shapes[i : i + 3])}",
                f"ends {word[-3:]}",
                *_spelling(word),
            ]
        )
    return words, [list(map(bucket_of, own)) for own in names]


def bucket_of(feature: str) -> int:
    """As scikit-learn's FeatureHasher has it. Stored models depend on this."""
    return abs(murmurhash3_32(feature.encode(errors="replace"))) % BUCKETS


def _vectors(words: Sequence[re.Match[str]], pieces: Pieces | None) -> np.ndarray:
    """For each word, the mean of the pieces that overlap it. One beyond the encoder's reach has zeros."""
    if pieces is None:
        return np.zeros((len(words), 0), dtype=np.float32)
    places, spans = np.array(pieces[0]), np.array([word.span() for word in words]).reshape(-1, 2)
    own = ((places[:, 0] < spans[:, 1:]) & (spans[:, :1] < places[:, 1])).astype(np.float32)
    return own @ pieces[1] / np.maximum(own.sum(axis=1, keepdims=True), 1)


def _plain(token: str) -> str:
    plain = spell(token.lower().replace("’", "'"))
    return "0" * min(len(plain), 3) if plain.isdigit() else plain


def _case(word: str) -> str:
    return "upper" if word.isupper() and len(word) > 1 else "title" if word[0].isupper() else "lower"


def _shape(token: re.Match[str]) -> str:
    if not token["word"]:
        return "digits" if token[0].isdigit() else "mark"
    return f"{_case(token[0])}-{'everyday' if _plain(token[0]) in EVERYDAY_WORDS else 'other'}"


def _spelling(word: str) -> list[str]:
    """What tells a rare name from a hand on the keyboard."""
    along_a_row = sum(word[i : i + 3] in ALONG_A_ROW for i in range(len(word) - 2))
    consonants = max(map(len, CONSONANTS.findall(word)), default=0)
    return [
        f"keys {min(along_a_row, 3)}",
        f"consonants {min(consonants, 6)}",
        f"vowelless {consonants == len(word) > 2}",
        f"stuck {bool(STUCK_KEY.search(word))}",
        f"ascii {word.isascii()}",
    ]


def _varied(examples: Sequence[Example], lookups: Mapping[str, Sequence[str]], rng: random.Random) -> Iterator[Example]:
    annotated = [example.text[start:end].split() for example in examples for start, end in example.names]
    given = list(lookups.get("given_name", ())) or [words[0] for words in annotated]
    family = list(lookups.get("family_name", ())) or [words[-1] for words in annotated]

    def invent(words: int) -> str:
        parts = [given] * (1 + (rng.random() < 0.1)) + [family] if words > 1 else [rng.choice([given, family])]
        return " ".join(map(rng.choice, parts))

    def recased(example: Example) -> Example:
        (text,) = rng.choices([example.text, example.text.lower(), example.text.upper()], [5, 4, 0.5])
        return Example(text, example.names) if len(text) == len(example.text) else example

    nameless = sum(not example.names for example in examples)
    for example in examples:
        if not example.names and rng.random() > MOST_NAMELESS / nameless and not CAPITAL_WITHIN.search(example.text):
            continue
        yield _mistyped(example, rng) if rng.random() < MISTYPED_SHARE else example
        for _ in range(SWAPS * (len(example.names) == 1)):
            ((start, end),) = example.names
            name = invent(rng.choice([len(example.text[start:end].split())] * 3 + [1, 2]))
            yield recased(Example(example.text[:start] + name + example.text[end:], ((start, start + len(name)),)))
    for name in (invent(rng.choice([1, 2, 2])) for _ in range(LONE_NAMES)):
        yield recased(Example(name, ((0, len(name)),)))
    # Scraps of other messages, so that a word is not taken for a name because it stands alone or comes last.
    scraps = [scrap for example in examples if not example.names for scrap in _scraps(example.text)]
    for scrap in rng.sample(scraps, min(SCRAPS, len(scraps))):
        other = rng.choice(examples)
        yield Example(scrap) if rng.random() < 0.5 else Example(f"{other.text.rstrip('.?!')}, {scrap}", other.names)
    for _ in range(MASHES):
        keys = [rng.choice([*KEY_ROWS, "".join(KEY_ROWS)]) for _ in range(rng.randint(1, 3))]
        yield Example(" ".join("".join(rng.choices(row, k=rng.randint(4, 9))) for row in keys))


def _scraps(text: str) -> list[str]:
    """Each run of one or two lower-case words that are not everyday ones."""
    runs = re.sub(
        r"\S+",
        lambda w: w[0] if w[0].isalpha() and w[0].islower() and _plain(w[0]) not in EVERYDAY_WORDS else "|",
        text,
    )
    return re.findall(r"[^\W\d]{4,}(?: [^\W\d]{3,})?", runs)


def _mistyped(example: Example, rng: random.Random) -> Example:
    """With two letters swapped, so that a word is not taken for a name because it is unknown."""
    text = example.text
    places = [match.start() for match in re.finditer(r"(?<=[a-z])(?=[a-z]{2})", text)]
    if not places:
        return example
    at = rng.choice(places)
    return Example(text[:at] + text[at + 1] + text[at] + text[at + 2 :], example.names)
