"""Rewrite a dialogue's texts so that they hold nothing personal or random, and still work as a test."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence

from evaluation.curation.contacts import EMAIL, RANDOM_ID, SPOKEN_EMAIL
from evaluation.study.terms import TYPED_REFERENCE
from maitre.trials.conversations.placeholders import escaped
from maitre.trials.conversations.recording.logged import Logged
from maitre.trials.conversations.recording.names import NameStandIns
from maitre.trials.conversations.recording.phones import PhoneStandIns, key_of

UNKNOWN = "\0"
CODE = re.compile(
    rf"(?i:{RANDOM_ID.pattern})|\b(?=[A-Z-]*\d)(?=[\d-]*[A-Z])(?!\d+(?:AM|PM|ST|ND|RD|TH)\b)[A-Z\d][A-Z\d-]{{3,18}}[A-Z\d]\b"
)
NUMBERED = re.compile(r"(?:\b(?:reference|order|ticket|booking|code|id)(?: number)?(?: is)?:? |#)(\d{3,12})\b", re.I)


class Disguise:
    """What the user gave gets a stand-in. What only the bot knew becomes UNKNOWN, since a replay won't change it.

    Take the turns in order: a code that the bot made up is captured where it first appears.
    """

    def __init__(self, turns: Sequence[Logged], public: Collection[str]) -> None:
        self._names = NameStandIns(turns, public)
        self._phones = PhoneStandIns(
            value for turn in turns for value in turn.changed.values() if isinstance(value, str)
        )
        self._given: set[str] = set()
        self._others: dict[str, str] = {}
        self._codes: dict[str, str] = {}
        self._typed = ""
        self.earlier_references: dict[str, str] = {}

    @property
    def has_guessed_a_name(self) -> bool:
        return self._names.has_guessed

    def said(self, text: str) -> str:
        self._typed += re.sub(r"[\s-]", "", text).casefold() + " "
        for found in TYPED_REFERENCE.finditer(text):
            if (reference := re.sub(r"\W", "", found[0]).upper()) not in self._codes:
                count = len(self.earlier_references)
                stand_in = f"CD{'34679'[count // 5 % 5]}FH{'46793'[count % 5]}"
                self.earlier_references.setdefault(reference, stand_in)
        return self._rewrite(text, from_bot=False)

    def heard(self, text: str) -> str:
        """A bot's text, or a slot's."""
        return self._rewrite(text, from_bot=True)

    def capture(self, text: str) -> list[str]:
        """Patterns for the codes that are new in a bot's text."""
        patterns = []
        spans = [found.span() for found in CODE.finditer(text)] + [found.span(1) for found in NUMBERED.finditer(text)]
        for start, end in sorted(spans):
            code = text[start:end]
            if code in self._codes or code.replace("-", "").casefold() in self._typed:
                continue
            name = self._codes[code] = f"code{len(self._codes) + 1 if self._codes else ''}"
            lead = re.search(r"(?:\b[a-z]+[:,]? ){1,2}#?$", text[max(start - 40, 0) : start])
            cue = lead[0] if lead and self.heard(lead[0]) == lead[0] else ""
            shape = rf"[A-Z0-9]{{{len(code)}}}" if code.isalnum() and code.isupper() else r"[\w-]*\d[\w-]*"
            patterns.append(rf"{cue}\b(?P<{name}>{shape})\b".replace(r" \b", " "))
        return patterns

    def _rewrite(self, text: str, *, from_bot: bool) -> str:
        parts, done, name_ended = [], 0, None
        for start, end, kind in self._spans(text):
            follows_a_name = name_ended is not None and start - name_ended <= len(" van der ")
            parts += [escaped(text[done:start]), self._replacement(text[start:end], kind, from_bot, follows_a_name)]
            done, name_ended = end, end if kind == "name" else None
        return "".join([*parts, escaped(text[done:])])

    def _spans(self, text: str) -> list[tuple[int, int, str]]:
        """Where two overlap, the one that is found first counts."""
        spans: list[tuple[int, int, str]] = []
        for start, end, kind in self._candidates(text):
            if all(end <= other[0] or other[1] <= start for other in spans):
                spans.append((start, end, kind))
        return sorted(spans)

    def _candidates(self, text: str) -> Iterator[tuple[int, int, str]]:
        yield from ((*found.span(), "e-mail") for form in (EMAIL, SPOKEN_EMAIL) for found in form.finditer(text))
        for code in (*self._codes, *self.earlier_references):
            spelt = rf"(?<![^\W_]){'[ -]?'.join(map(re.escape, code))}(?![^\W_])"
            yield from ((*found.span(), code) for found in re.finditer(spelt, text, re.IGNORECASE))
        yield from ((*span, "phone") for span in self._phones.find(text))
        yield from ((*span, "name") for span in self._names.find(text))

    def _replacement(self, written: str, kind: str, from_bot: bool, follows_a_name: bool) -> str:
        if kind in self._codes:
            return f"${self._codes[kind]}"
        if kind in self.earlier_references:
            return self.earlier_references[kind]
        key = key_of(written) if kind == "phone" else written.casefold()
        if not from_bot:
            self._given.add(key)
        elif key not in self._given:
            return UNKNOWN
        if kind == "phone":
            return self._phones.stand_in(written, from_bot=from_bot) or UNKNOWN
        if kind == "name":
            return self._names.stand_in(written, follows_a_name=follows_a_name)
        return self._others.setdefault(key, f"guest{len(self._others) + 1}@example.com")
