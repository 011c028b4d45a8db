"""A bot that says one thing and then its opposite. Only near-identical sentences are compared."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from evaluation.causes.chats import Chat, Exchange, Sign
from evaluation.causes.texts import Sentence, Text
from evaluation.consistency.checks import Meanings, words
from evaluation.live.phrases import Phrases
from evaluation.live.signs import POINTING
from evaluation.live.words import BREAK, word_set

OBJECTS = Phrases(
    [
        "you are/just/keep? contradict/contradicted/contradicting yourself",
        "that/this contradicts",
        "but/thought you just/earlier? said/told_me !that_already",
        "earlier/before/first you said/told_me",
        "you said/told_me ... earlier/before $ ^ but/now",
        "now you say/are_saying/tell_me/are_telling_me",
        "not what you said/told_me",
    ]
)
DENIALS = word_set("not never no hate dislike")
LIKING = dict.fromkeys(word_set("love enjoy hate dislike"), "like") | {"has": "have"}
IDLE = word_set(f"{BREAK} do does did really also any a an")
OPENERS = word_set(f"{BREAK} yes no oh well sorry but and ok")
# With one of these a sentence may be true now and false later, or of another thing.
SHIFTING = POINTING | word_set("you your yet now still today there one ones these if left free available")


class Claim(NamedTuple):
    """`frame` is a sentence's words without its denial, and with a blank for each of its `values`."""

    frame: str
    denied: bool
    values: tuple[Meanings, ...]


def contradiction(chat: Chat) -> Sign | None:
    made: dict[str, tuple[Claim, Exchange, Sentence]] = {}
    for place, now in enumerate(chat.exchanges):
        if place and _objects(now.said):
            return Sign("the user says that the bot had said otherwise", (chat.exchanges[place - 1].bot(), now.user()))
        if now.tagged("repair") or now.of_message("attributes") or _has_a_value(now.said):
            # What follows from the user's values rightly changes with them.
            made = {frame: old for frame, old in made.items() if not old[0].values}
        claims = [(claim, sentence) for sentence in now.reply.prose if (claim := _claim(sentence))]
        for claim, sentence in claims:
            if claim.frame in made:
                old, then, earlier = made[claim.frame]
                if (how := _clash(old, claim)) and now.said.topics <= sentence.topics | then.said.topics:
                    return Sign(how, (then.bot(earlier), now.user(), now.bot(sentence)))
        # Within one reply, like sentences with other numbers are a list.
        made |= {claim.frame: (claim, now, sentence) for claim, sentence in claims}
    return None


def _clash(old: Claim, new: Claim) -> str | None:
    same_values = all(first & second for first, second in zip(old.values, new.values, strict=True))
    if old.denied != new.denied:
        return "the bot had said the opposite" if same_values else None
    return None if same_values or new.denied else "the bot had given another figure"


@lru_cache(maxsize=5000)
def _claim(sentence: Sentence) -> Claim | None:
    said = sentence.words.split()
    if sentence.asks or not sentence.topics or not SHIFTING.isdisjoint(said):
        return None
    opening = next((place for place, word in enumerate(said) if word not in OPENERS), 0)
    denied = sum(word in DENIALS for word in said[opening:]) % 2 == 1
    values = _values(sentence.written)
    kept = (LIKING.get(word, word) for word in said[opening:] if word not in IDLE)
    frame = [word for word in kept if word not in DENIALS and not _is_of_a_value(word)]
    return Claim(f"{len(values)} {' '.join(frame)}", denied, values) if len(frame) >= 3 - bool(values) else None


def _values(text: str) -> tuple[Meanings, ...]:
    return tuple(word for word in words(text) if any(meaning[0].isdigit() for meaning in word))


@lru_cache(maxsize=20_000)
def _is_of_a_value(word: str) -> bool:
    return word in ("am", "pm", "p", "m", "oclock") or bool(_values(word))


@lru_cache(maxsize=2000)
def _has_a_value(said: Text) -> bool:
    return any(map(_is_of_a_value, said.topics))


@lru_cache(maxsize=2000)
def _objects(said: Text) -> bool:
    return OBJECTS.found_in(said.words)
