"""A message as the detectors read it. Each distinct text is taken apart once."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from evaluation.live.phrases import Phrases
from evaluation.live.signs import ADMISSION, ASKING, ENDING, POINTING, SLIGHT
from evaluation.live.words import BREAK, is_payload, spelled, word_set
from evaluation.repetition import normalised, written_sentences

LONGEST_TEXT = 2000
QUESTION_END = re.compile(r"[?？؟]\W*$")
LIST_ITEM = re.compile(r"\s*(?:[-•*]|\d\d?[.)])\s")
# What manners and talk about the talk are made of.
EMPTY = word_set(
    "sorry talk chat discuss speak let lets something anything other others here than up out way youd youll ill "
    "welcome enjoy hope day night help happy sounds problem question questions feel free might may well actually "
    "his her him their all each which while who into"
)
NO_TOPIC = SLIGHT | POINTING | EMPTY
OPENS_A_QUESTION = ASKING | word_set("can could do does is are will would")
WANTS = Phrases(["i/we want/need/would_like", "id/wed like"])


@dataclass(frozen=True, eq=False)
class Sentence:
    """`key` is what two sentences share if they are the same. `words` are as `spelled` gives them."""

    written: str
    key: str

    @cached_property
    def words(self) -> str:
        return spelled(self.written)

    @cached_property
    def topics(self) -> frozenset[str]:
        return topics_in(self.words)

    @cached_property
    def length(self) -> int:
        return self.key.count(" ") + 1

    @cached_property
    def asks(self) -> bool:
        return bool(QUESTION_END.search(self.written[-10:]))

    @cached_property
    def admits(self) -> bool:
        """That the bot didn't understand."""
        return ADMISSION.found_in(self.words)


@dataclass(frozen=True, eq=False)
class Text:
    written: str

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        return _sentences(self.written[:LONGEST_TEXT])

    @cached_property
    def prose(self) -> tuple[Sentence, ...]:
        """Without the items of a list, which recur whenever a menu is shown in part."""
        lines, listing = [], False
        for line in self.written[:LONGEST_TEXT].splitlines():
            if not listing and not LIST_ITEM.match(line):
                lines.append(line)
            listing = bool(line.strip()) and (listing or line.rstrip(" *").endswith(":"))
        return _sentences("\n".join(lines))

    @cached_property
    def words(self) -> str:
        return "" if is_payload(self.written) else spelled(self.written)

    @cached_property
    def topics(self) -> frozenset[str]:
        return frozenset() if is_payload(self.written) else frozenset().union(*(s.topics for s in self.sentences))

    @cached_property
    def requests(self) -> bool:
        """It asks for something that has a subject."""
        words = self.words.replace(BREAK, "").split()
        if len(words) < 3 or not self.topics:
            return False
        return words[0] in OPENS_A_QUESTION or any(s.asks for s in self.sentences) or WANTS.found_in(self.words)


@lru_cache(maxsize=2000)
def text_of(written: str) -> Text:
    return Text(written)


def topics_in(words: str) -> frozenset[str]:
    """The stems of the `spelled` words that say what a text is about."""
    return frozenset(filter(None, map(topic_of, words.split())))


@lru_cache(maxsize=20_000)
def topic_of(word: str) -> str:
    return "" if word in NO_TOPIC or (len(word) < 3 and not word.isdigit()) else ENDING.sub("", word)


def _sentences(text: str) -> tuple[Sentence, ...]:
    return tuple(map(_sentence, written_sentences(text)))


@lru_cache(maxsize=5000)
def _sentence(written: str) -> Sentence:
    return Sentence(written, normalised(written))
