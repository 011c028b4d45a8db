"""What the light judge sees in a reply. Saved blends weigh these too, so a part's name keeps its meaning for good."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np

from evaluation.metrics.judge.fluency import garbled
from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run, unit
from evaluation.metrics.shape import Missing
from evaluation.metrics.words import FUNCTION_WORDS, mended, ngrams, stem, tokens
from evaluation.repetition import written_sentences

TURNS_READ, SENTENCES_READ, CHARACTERS_READ = 8, 24, 4000
WORDS_ENOUGH = 30  # More earn nothing, so that padding doesn't pay.
COMMONEST, RAREST = math.log(300), math.log(10_000)  # ranks at which a word counts for nothing, and in full
STOCK_REPLIES = (
    "I don't know.",
    "I'm not sure what you mean.",
    "Sorry, I didn't understand that. Could you rephrase it?",
    "I can't help with that.",
    "That's interesting. I didn't know that.",
    "That is cool. What do you like to do?",
    "Let's talk about something else.",
)

Parts = dict[str, float]


@dataclass(frozen=True)
class Text:
    """`content` is the stem of each word that carries meaning, with how rare the word is, from 0 to 1."""

    whole: str
    words: list[str]
    stems: list[str]
    content: dict[str, float]
    sentences: list[str]


def parts_of(rows: Sequence[Row], run: Run) -> list[Parts]:
    """Of single replies. A part that needs a context, a fact or the encoder is left out where there is none."""
    encoder = run.encoder
    rarity = _any_word if isinstance(encoder, Missing) else lambda word: _rarity(encoder.rank(word))
    read = lru_cache(maxsize=None)(lambda text: _text(text, rarity))
    cases = [
        (read(row.response), [read(turn.text) for turn in row.context[-TURNS_READ:]], read(row.fact or ""))
        for row in rows
    ]
    found = [_of_words(*case) for case in cases]
    if not isinstance(encoder, Missing):
        texts = [
            t
            for reply, turns, fact in cases
            for t in (reply.whole, *reply.sentences, *fact.sentences, *(turn.whole for turn in turns))
        ]
        vectors = run.vectors([*STOCK_REPLIES, *texts])
        for parts, case in zip(found, cases, strict=True):
            parts |= _of_meaning(*case, vectors)
    return found


def _any_word(word: str) -> float:
    return min(len(word) / 10, 1)


def _rarity(rank: int) -> float:
    return min(max((math.log(rank) - COMMONEST) / (RAREST - COMMONEST), 0.1), 1)


def _text(text: str, rarity: Callable[[str], float]) -> Text:
    whole = mended(text[:CHARACTERS_READ])
    words = tokens(whole)
    content = [word for word in words if word not in FUNCTION_WORDS]
    sentences = written_sentences(whole)[:SENTENCES_READ]
    return Text(whole, words, list(map(stem, content)), {stem(word): rarity(word) for word in content}, sentences)


def _of_words(reply: Text, turns: list[Text], fact: Text) -> Parts:
    heard = {word for turn in turns for word in turn.content}
    parts = {
        "length": math.log1p(min(len(reply.words), WORDS_ENOUGH)),
        "news": _amount(reply, reply.content.keys() - heard),
        "rarity": sum(reply.content.values()) / (len(reply.content) + 1),
        "words_twice": _twice(reply.stems),
        "runs_twice": _twice(ngrams(reply.words, 2)),
        "opens_alike": _twice([tuple(tokens(sentence)[:1]) for sentence in reply.sentences]),
        "asks": float("?" in reply.whole),
    }
    if turns:
        last = turns[-1]
        parts |= {
            "picks_up": _amount(reply, reply.content.keys() & last.content.keys()),
            "echo": _copied(reply, turns),
            "dodges": float(last.whole.endswith("?") and bool(reply.sentences) and reply.sentences[0].endswith("?")),
        }
    if fact.words:
        parts |= {
            "fact_words": _amount(reply, (reply.content.keys() & fact.content.keys()) - heard),
            "recital": _copied(reply, [fact]) ** 2,
        }
    return parts


def _amount(reply: Text, stems: set[str]) -> float:
    return math.log1p(min(math.fsum(reply.content[word] for word in stems), WORDS_ENOUGH / 4))


def _twice(items: Sequence[object]) -> float:
    return 1 - len(set(items)) / len(items) if items else 0.0


def _copied(reply: Text, sources: list[Text]) -> float:
    """The share of the reply's runs of three words that a source has."""
    order = max(min(3, len(reply.words)), 1)
    runs, known = ngrams(reply.words, order), {run for source in sources for run in ngrams(source.words, order)}
    return sum(run in known for run in runs) / (len(runs) + 1)


def _of_meaning(reply: Text, turns: list[Text], fact: Text, vectors: Mapping[str, np.ndarray]) -> Parts:
    def of(texts: Sequence[str]) -> np.ndarray:
        return np.array([vectors[text] for text in texts])

    whole, sentences = vectors[reply.whole], of(reply.sentences or [reply.whole])
    parts = {
        "stock": max((of(STOCK_REPLIES) @ whole).max() - 0.2, 0),
        "garbled": garbled(whole, len(reply.words)),
        "says_twice": max([a @ b - 0.4 for a, b in combinations(sentences, 2)] + [0]),
    }
    if turns:
        said = of([turn.whole for turn in turns])
        recent = unit(0.6 ** np.arange(len(said))[::-1] @ said)
        parts |= {
            "follows": min(said[-1] @ whole, 0.5),
            "opening_follows": min(said[-1] @ sentences[0], 0.5),
            "on_topic": min(recent @ whole, 0.5),
            "says_again": max((np.vstack([whole, sentences]) @ said.T).max() - 0.55, 0),
        }
    if fact.sentences:
        parts["fact_meaning"] = min((np.vstack([whole, sentences]) @ of(fact.sentences).T).max(), 0.75)
    return {name: float(value) for name, value in parts.items()}
