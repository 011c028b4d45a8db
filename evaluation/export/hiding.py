"""Mask more than a report does: also links, ids and codes, which lead back to a person or a server."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.curation.contacts import RANDOM_ID, mask_for, without_contacts, without_emails
from evaluation.curation.masking import MASK, SHORTEST_ID, Masker, without_names
from evaluation.curation.names import NAME_SLOT, names_in
from evaluation.study.register import CODE_LENGTH, CODE_SIGNS
from evaluation.study.terms import TYPED_REFERENCE

LINK = re.compile(
    r"(?:\b[a-z][a-z+]{1,11}://|\b(?:www\.|(?:mailto|tel|javascript|data):(?=\S)|localhost:\d|\d{1,3}(?:\.\d{1,3}){3}\b)|"
    r"(?<![\w.@-])(?:[\w-]{1,63}\.){1,5}[a-z]{2,12}(?::\d{2,5}\b|/(?=\w)))(?:[^\s\"<>]*[^\s\"<>.,;:!?)])?",
    re.IGNORECASE,
)
TOKEN = re.compile(r"(?<![\w-])(?=[\w-]{0,200}[a-z][A-Z\d])(?=[\w-]{0,200}[A-Z])[\w-]{22,}")
OUR_CODE = re.compile(rf"\b[{CODE_SIGNS}]{{{CODE_LENGTH}}}\b", re.IGNORECASE)
CUED = re.compile(
    r"\b((?:ref|reference|confirmation|code|id|(?:booking|order|reservation) (?:number|no))(?: number| code)?"
    r"(?: is| was)?[\s:.#]{1,4})((?=[a-z-]{0,20}\d)[a-z\d-]{4,})",
    re.IGNORECASE,
)
# Letters and digits in one word, unless they are a time, a day or a count.
MIXED = re.compile(r"(?<![^\W_])(?=[a-z]{0,40}\d)(?=\d{0,40}[a-z])(?:[a-z\d]{6,})(?![^\W_])", re.IGNORECASE)
RUN_TOGETHER = re.compile(
    r"[a-z]{0,9}\d{1,4}(?:[ap]m|ish|st|nd|rd|th|h\d\d|[a-z]{3,})|[a-z]{3,}\d{1,2}|\d\dT\d\d", re.I
)
MASK_RUN = re.compile(rf"({MASK.pattern})(?: \1)+")
UNWRITABLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\ud800-\udfff]")
PHONE_SLOT = re.compile(r"phone|mobile|^tel$", re.IGNORECASE)


class Hider:
    """A mask stands for each word that is hidden. `codes` are the study's completion codes."""

    def __init__(self, corpus: Corpus, goals: pd.Series, keys: pd.DataFrame, codes: Collection[str]) -> None:
        self._masker, self._dialogues = Masker(corpus), corpus.dialogues.set_index("dialogue_id")
        self._codes = _any_of(codes)
        self._named: dict[str, set[str]] = defaultdict(set)
        for dialogue, goal in goals.dropna().items():
            self._named[str(dialogue)] |= names_in([(True, goal)])
        for dialogue, attribute, *values in keys[["dialogue_id", "attribute", "key", "observed"]].to_numpy():
            self._named[dialogue] |= names_in([], [(attribute, value) for value in values])
        for dialogue, payload in corpus.turns[["dialogue_id", "payload"]].dropna().to_numpy():
            self._named[dialogue] |= names_in([], [("payload", parsed(payload))])
        self._latest: tuple[str, set[str], re.Pattern[str] | None] | None = None

    def text(self, text: str, dialogue: str) -> str:
        names, ids = self._known(dialogue)
        text = without_emails(UNWRITABLE.sub("\ufffd", text.strip()), by_word=True)
        text = _masked(text, "[link]", LINK)
        text = _masked(text, "[id]", ids, RANDOM_ID, TOKEN)
        text = _masked(text, "[code]", self._codes, OUR_CODE, TYPED_REFERENCE)
        text = MIXED.sub(lambda word: word[0] if RUN_TOGETHER.fullmatch(word[0]) else "[code]", text)
        return without_names(names, CUED.sub(r"\1[code]", without_contacts(text, by_word=True)))

    def value(self, attribute: str, value: Any, dialogue: str) -> Any:
        """Of a key, a report or a payload, however deep."""
        if isinstance(value, dict):
            return {self.text(name, dialogue): self.value(name, part, dialogue) for name, part in value.items()}
        if isinstance(value, list):
            return [self.value(attribute, item, dialogue) for item in value]
        if value is None or value == "" or isinstance(value, bool):
            return value
        if NAME_SLOT.fullmatch(attribute) or PHONE_SLOT.search(attribute):
            return "[phone]" if PHONE_SLOT.search(attribute) else "[name]"
        masked = once(self.text(str(value), dialogue))
        return value if masked == str(value) else masked

    def _known(self, dialogue: str) -> tuple[set[str], re.Pattern[str] | None]:
        if not self._latest or self._latest[0] != dialogue:
            own = [dialogue, *self._dialogues.loc[dialogue, ["sender_id", "user_id"]].dropna()]
            ids = _any_of([str(one) for one in own if not _is_everyday(str(one))], re.IGNORECASE)
            self._latest = dialogue, self._masker.names_of(dialogue) | self._named[dialogue], ids
        return self._latest[1:]


def once(text: str) -> str:
    """With one mask for a name or a number of several words."""
    return MASK_RUN.sub(r"\1", text)


def parsed(payload: str) -> Any:
    try:
        return json.loads(payload)
    except ValueError:
        return payload


def _masked(text: str, mask: str, *patterns: re.Pattern[str] | None) -> str:
    for pattern in filter(None, patterns):
        text = pattern.sub(lambda found: mask_for(mask, found[0], by_word=True), text)
    return text


def _is_everyday(word: str) -> bool:
    return len(word) < SHORTEST_ID and (word.isdigit() or word.isalpha())


def _any_of(words: Iterable[str], flags: int = 0) -> re.Pattern[str] | None:
    listed = "|".join(re.escape(word) for word in sorted(set(words), key=len, reverse=True) if word.strip())
    return re.compile(rf"(?<![^\W_])(?:{listed})(?![^\W_])", flags) if listed else None
