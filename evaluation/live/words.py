"""A message in the one spelling that the labels' phrases are written in."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

LONGEST_READ = 400
BREAK = "|"
WORD = re.compile(r"[^\W_]+")
TOKEN = re.compile(r"[^\W_]+|[:;]-?[()]|[.,;:!?\n…]|[\u2639\u263a\u2764\U0001f300-\U0001f9ff]")
PAYLOAD = re.compile(r"/[\w.-]+(?:[{@]|$)")
STRETCHED = re.compile(r"([a-z])\1\1+")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_FACES = {
    "great": "👍 👌 👏 ❤ 😍 🥰",
    "thanks": "🙏",
    "glad": ":) :-) ;) ;-) ☺ 🙂 😊 😀 😃 😄 😁",
    "haha": "😂 🤣",
    "shame": ":( :-( ☹ 🙁 😞 😢",
    "ugh": "🙄 😒 🤦",
    "awful": "👎 😡 😠 🤬 🖕",
}
SPELLINGS = {
    **dict.fromkeys(".,;:!?\n…", BREAK),
    **{face: f"{BREAK} {word} {BREAK}" for word, faces in _FACES.items() for face in faces.split()},
    **{f"{verb}nt": f"{verb} not" for verb in word_set("do does did is was are were has have had could would should")},
    **{f"{word}s": f"{word} is" for word in word_set("that what it where there who how")},
    **dict.fromkeys(["cant", "cannot"], "can not"),
    **dict.fromkeys(["youre", "ur"], "you are"),
    **dict.fromkeys(["wat", "wot", "wut", "waht", "wht"], "what"),
    **dict.fromkeys(["thx", "thanx", "thnx", "ty", "thankyou", "cheers"], "thanks"),
    **dict.fromkeys(["pls", "plz"], "please"),
    **dict.fromkeys(["nope", "nah"], "no"),
    **dict.fromkeys(["yeah", "yep", "yup", "yea", "yeh"], "yes"),
    **dict.fromkeys(["okay", "k", "kk"], "ok"),
    **{"wont": "will not", "aint": "is not", "im": "i am", "ive": "i have", "youve": "you have", "u": "you"},
    **{"r": "are", "ment": "meant", "sed": "said", "siad": "said", "teh": "the", "dnt": "do not", "chatbot": "bot"},
    # These only add force, and would double the number of phrases.
    **dict.fromkeys(word_set("even literally actually clearly completely totally simply entirely specifically"), ""),
}
# One slip in one of these is mended. No everyday word is one slip from them, but for their own other forms.
OFTEN_MISTYPED = word_set(
    "understand understands understood understanding misunderstand misunderstood misunderstanding "
    "listening question questions answer answers answered already repeating irrelevant"
)


@dataclass(frozen=True, slots=True, eq=False)
class Said:
    """A user's message, and its `spelled` words. A button's payload has none."""

    text: str
    words: str


def said_in(text: str) -> Said:
    return Said(text, "" if is_payload(text) else spelled(text))


def is_payload(text: str) -> bool:
    return bool(PAYLOAD.match(text[:LONGEST_READ]))


def spelled(text: str) -> str:
    """Lower-case words without contractions, and a `BREAK` for punctuation, with one space between."""
    tokens = TOKEN.findall(text[:LONGEST_READ].casefold().replace("'", "").replace("’", ""))
    return " ".join(filter(None, map(_spelled_word, tokens)))


def clauses_of(words: str) -> list[str]:
    return [clause for part in words.split(BREAK) if (clause := part.strip())]


@lru_cache(maxsize=20_000)
def _spelled_word(word: str) -> str:
    if word.isdigit() or word in OFTEN_MISTYPED:
        return word
    word = STRETCHED.sub(r"\1", word)
    if word in SPELLINGS or len(word) < 5:
        return SPELLINGS.get(word, word)
    return min((known for known in OFTEN_MISTYPED if OSA.distance(word, known, score_cutoff=1) == 1), default=word)
