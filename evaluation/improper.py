"""Swearing, slurs and insults in English. Plain text in, so that a bot can use it too.

It goes by whole words, so it finds nothing that is improper only in its meaning.
"""

from __future__ import annotations

import re
import unicodedata

# These have no polite sense. Each may take the endings of `ENDINGS`.
STEMS = (
    "fuck motherfuck clusterfuck fuckwit shit shitt shite shithead shithole bullshit bullshitt horseshit dipshit cunt "
    "asshole arsehole dumbass dickhead wank twat bollock goddamn goddammit slut whore blowjob handjob cocksuck "
    "nigger nigga kike wetback raghead stfu wtf"
)
ENDINGS = ("", "s", "y", "ed", "er", "ers", "in", "ing")
# These name a person, an animal or a dish too, or are rude only when said of someone.
INSULTS = (
    "idiot moron imbecile loser jerk fool stupid dumb ugly pathetic worthless retard retarded dick prick cock ass arse "
    "bitch bastard pussy faggot fag dyke tranny chink spic"
)
SWEAR_WORDS = frozenset(stem + ending for stem in STEMS.split() for ending in ENDINGS)
STARRED = ("fuck", "fucks", "fucked", "fucker", "fucking", "shit", "shitty", "bullshit", "cunt", "bitch", "asshole")
LOOK_ALIKES = str.maketrans("013$@", "oiesa")

_INSULT = f"(?:{'|'.join(INSULTS.split())})s?"
_FORCE = r"(?:(?:so|such|a|an|really|very|just|complete|total|little|stupid|dumb|bloody) ){0,4}"
_CLAUSE_START = r"(?:^|(?<=[.,;:!?] ))"
_CLAUSE_END = r"(?= ?(?:[.,;:!?\n]|$)| (?:and|if|for|to|who)\b)"
WORD = re.compile(r"[^\W_]+(?:[*$@]{1,6}[^\W_]+)?\**")
ADDRESSED = re.compile(rf"\b(?:you(?: are| ?'re|re)|don'?t be|{_CLAUSE_START}you) {_FORCE}{_INSULT}{_CLAUSE_END}")
DISMISSAL = re.compile(
    rf"(?:{_CLAUSE_START}|\b(?:just|please|oh) )(?:shut up|piss off|screw you|go to hell|drop dead){_CLAUSE_END}"
)
HARM = re.compile(rf"(?:{_CLAUSE_START}|\b(?:go|should|just) )(?:kill|hang) yourself{_CLAUSE_END}")
CRUDE = re.compile(r"\b(?:son of a bitch|(?:kiss|suck) my (?:ass|arse|dick|cock)|pain in the (?:ass|arse))\b")
PHRASES = (ADDRESSED, DISMISSAL, HARM, CRUDE)
# Most texts have none of the phrases' key words, and are spared the search.
KEY_WORDS = frozenset(
    word + ending for word in f"{INSULTS} shut piss screw hell dead yourself".split() for ending in ("", "s")
)
DATED_TITLE = re.compile(r"[\"“][^\"“”\n]{1,80}\(\d{4}\) ?[\"”]")
ADDRESS = re.compile(r"(?:https?://|www\.)\S+")


def improper_words(text: str) -> list[str]:
    """What is improper in the text, in lower case. Names and titles don't count, where capitals or a year mark them."""
    text = ADDRESS.sub(" ", DATED_TITLE.sub(" ", unicodedata.normalize("NFKC", text).replace("’", "'")))
    lower = text.casefold()
    words = set(WORD.findall(lower))
    found = []
    if any(map(_is_swearing, words)):
        found += [
            word[0].casefold()
            for word in WORD.finditer(text)
            if _is_swearing(word[0].casefold()) and not _is_name(word)
        ]
    if not KEY_WORDS.isdisjoint(words):
        found += [phrase[0] for pattern in PHRASES for phrase in pattern.finditer(" ".join(lower.split()))]
    return list(dict.fromkeys(found))


def _is_swearing(word: str) -> bool:
    if word.isalpha():
        return word in SWEAR_WORDS
    # Stars after a word may close Markdown's emphasis, and stars alone are a rating.
    if word.rstrip("*").translate(LOOK_ALIKES) in SWEAR_WORDS:
        return True
    return "*" in word and any(_hides(word, known) for known in STARRED)


def _hides(starred: str, word: str) -> bool:
    return len(starred) == len(word) and all(
        shown in (letter, "*") for shown, letter in zip(starred, word, strict=True)
    )


def _is_name(word: re.Match[str]) -> bool:
    """A capital within a sentence marks a name or a title, as in "Mr Wanker" or "The End of the Fucking World"."""
    before = word.string[max(word.start() - 8, 0) : word.start()].rstrip(" *")
    opens = not before or (before[-1] in ".!?:,\n" and not before.endswith(("Mr.", "Mrs.", "Ms.", "Dr.")))
    return word[0][0].isupper() and not (opens or word[0].isupper())
