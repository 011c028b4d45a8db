"""Names, found by the words around them. There is no list of names, only one of words that are never names."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from importlib.resources import files

from maitre.language.readings import Span
from maitre.language.sentence import TAKEN
from maitre.language.words import MONTHS, WEEKDAYS, spell

NOT_NAMES = frozenset(files("maitre.language").joinpath("not_names.txt").read_text("utf-8").split())
# Ordinary words at the head of a sentence, but names in some languages.
ALSO_NAMES = frozenset(["an", "can", "do", "he", "so", "to", "soon", "best", "love"])
SURNAMES_TOO = frozenset(["good", "hope", "close", "free", "fine", "early", "new", "ring", "speak", "ta", "oh", "her"])
AFTER_A_NAME = re.compile(
    r"please|thank\w*|thx|cheers|here|speaking|calling|again|to(?:day|night|morrow)|only|ok\w*|x+"
)
PARTICLES = frozenset(["van", "von", "de", "der", "den", "da", "di", "du", "del", "la", "le", "bin", "ibn", "al", "el"])
MOST_WORDS = 6
MOST_CHARACTERS = 80

LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff])*"
WORD = re.compile(rf"(?:(?:mr|mrs|ms|mx|dr|prof|st|[a-z])\.(?= ?\w))|{LETTERS}(?:['’-]{LETTERS})*", re.IGNORECASE)
IS = r"(?:['’]?s| is| will be| would be| should be| to|)"
STRONG_CUE = re.compile(
    rf"\b(?:(?:sur|last ?|first ?|full )?(?:name|nmae|naem|nme)(?: of| for (?:the|this) \w+)?{IS}|"
    r"under(?: the name(?: of)?)?|i['’]?m called|spel(?:t|led)|who(?=:)|(?:guest|contact)(?=:))\b[\s:=-]*",
    re.IGNORECASE,
)
WEAK_CUE = re.compile(
    r"\b(?:this is|it['’]?s|it is|i['’]?m|i am|call me|myself|for|put(?: down)?|pencil in)\s+", re.IGNORECASE
)
SELF_CUE = re.compile(r"this is|i['’]?m|i am|call me|myself", re.IGNORECASE)
SIGN_OFF = re.compile(
    r"\b(?:thanks|thank you|cheers|regards|wishes|sincerely|faithfully|truly|best)\b[,.!\s-]+", re.IGNORECASE
)
ANNOUNCED = re.compile(r" (?:here|speaking|calling|is (?:the|my) name)\b", re.IGNORECASE)
LEAD_IN = re.compile(r"\b(?:just|put|use|say|um+|erm?|ok|yes|sure|as)\W*$", re.IGNORECASE)
PLACE_CUE = re.compile(r"\b(?:from|in|at|to|near|on|of|the|dear|hi|hello) $", re.IGNORECASE)
STARTS_LIKE_A_WORD = re.compile(rf"(?:My|No|Oh) ({LETTERS})(?:[ -]{LETTERS}){{0,2}}")  # My Tran, No Min-woo
TITLE = re.compile(r"(?:mr|mrs|ms|mx|miss|dr|prof)\b", re.IGNORECASE)
ENDS_PHRASE = re.compile(
    rf"\s*(?:$|[,.;!\n{TAKEN}(/|–—-]|(?:and|on|at|please|pls|thanks|x+|my|here|for)\b)", re.IGNORECASE
)
STARTS_PHRASE = re.compile(
    rf"(?:^|[,.;!?\n{TAKEN}/|–—-]|\b(?:it['’]?s|it is|for|please|pls|people|ppl|us))\s*$", re.IGNORECASE
)
PHONE_LEAD = re.compile(
    r"[\s,.;:/|(–—-]*(?:(?:and|on|my|tel|phone|mobile|mob|cell|number|no|is)\b[\s.:]*)*", re.IGNORECASE
)


def read_introduced_name(text: str) -> Span | None:
    """A name after words that can introduce nothing else. Read before dates, as the guest may be called April."""
    for cue in STRONG_CUE.finditer(text):
        if words := _run(text, cue.end()):
            return _span(text, words)
    words = _run(text, 0)  # "Hunter, party of five"
    if words and _is_capitalised(words) and text.startswith(", party of ", words[-1].end()):
        return _span(text, words) if spell(words[0][0].lower()) not in (*WEEKDAYS, *MONTHS) else None
    return None


def read_other_name(text: str, others: list[Span], *, asked: str | None) -> Span | None:
    """A name in what the other grammars left of a message."""
    runs = list(_runs(text))
    cues = {cue.end(): cue[0] for cue in WEAK_CUE.finditer(text)}
    sign_offs = {cue.end() for cue in SIGN_OFF.finditer(text)}
    phones = [span for span in others if span.kind == "phone"]
    full_names = [words for words in runs if _is_full_name(words) and not PLACE_CUE.search(text, 0, words[0].start())]
    if phones and len(full_names) == 1 and asked != "phone":
        return _span(text, full_names[0])
    for words in runs:
        start, end = words[0].start(), words[-1].end()
        if ANNOUNCED.match(text, end) or (TITLE.match(words[0][0]) and len(words) > 1):
            return _span(text, words)
        if not ENDS_PHRASE.match(text, end):
            continue
        capitalised = words[0][0][0].isupper() and words[-1][0][0].isupper()
        introduces_self = start in cues and SELF_CUE.match(cues[start])
        if introduces_self and (capitalised or asked == "name" or len(words) > 1):
            return _span(text, words, guessed=not capitalised)
        if start in sign_offs and others and not re.search(r"\w\w", text[end:]):
            return _span(text, words)
        # Asked for a number, a guest has given their name, and what stands beside it is "home" or "area code".
        beside_phone = asked != "phone" and any(
            PHONE_LEAD.fullmatch(text, end, phone.start) or PHONE_LEAD.fullmatch(text, phone.end, start)
            for phone in phones
        )
        stands_alone = start in cues or STARTS_PHRASE.search(text, max(start - 12, 0), start)
        full_name = capitalised and len(words) > 1 and asked != "phone" and (others or start in cues)
        if stands_alone and (beside_phone or full_name):
            return _span(text, words, guessed=not beside_phone and asked != "name")
    return _answer(text, runs) if asked == "name" else None


def _answer(text: str, runs: list[list[re.Match[str]]]) -> Span | None:
    """In a reply to "what name?": the one full name in capitals, or a short reply's one stretch of unknown words."""
    if whole := STARTS_LIKE_A_WORD.fullmatch(text):
        words = list(WORD.finditer(text))
        if all(_could_be_name(word[0], []) for word in words[1:]) and whole[1].istitle():
            return _span(text, words)
    full_names = [words for words in runs if _is_full_name(words)]
    if len(full_names) == 1 and "?" not in text[: full_names[0][-1].end() + 1]:
        return _span(text, full_names[0])
    other_words = len(WORD.findall(text)) - sum(map(len, runs))
    if len(runs) != 1 or other_words > 6 or ("?" in text and other_words):
        return None
    (words,) = runs
    before = text[: words[0].start()]
    if not (WEAK_CUE.search(before + " ") or LEAD_IN.search(before) or STARTS_PHRASE.search(before)):
        return None
    # A reply that is all name is one, though a classifier may see something else in "jo park".
    return _span(text, words, guessed=bool(other_words) or "?" in text)


def _is_full_name(words: list[re.Match[str]]) -> bool:
    return len(words) > 1 and _is_capitalised(words)


def _is_capitalised(words: list[re.Match[str]]) -> bool:
    return all(word[0][0].isupper() and not (len(word[0]) > 2 and word[0].isupper()) for word in (words[0], words[-1]))


def _runs(text: str) -> Iterator[list[re.Match[str]]]:
    position = 0
    while word := WORD.search(text, position):
        words = _run(text, word.start())
        position = (words or [word])[-1].end()
        if words and not text[: word.start()][-1:].isdigit():
            # The first word of "mate Brodie Tuck" is no part of the name.
            stray = words[0][0].islower() and words[0][0] not in PARTICLES and _is_full_name(words[1:])
            yield words[1:] if stray else words


def _run(text: str, position: int) -> list[re.Match[str]]:
    """The words from here on that could be a name."""
    words: list[re.Match[str]] = []
    while word := WORD.match(text, position):
        if not (_could_be_name(word[0], words) or _is_day_as_name(text, word, words) or _is_surname(text, word, words)):
            break
        if _is_full_name(words) and word[0].islower() and word[0] not in PARTICLES:
            break
        words.append(word)
        position = word.end() + (text[word.end() : word.end() + 1] in (" ", "\u00a0"))
    goes_on = WORD.match(text, position) is not None
    # "Sam Hill can we ..." and "will you ...": these start the next sentence.
    while words and goes_on and words[-1][0].lower() in ALSO_NAMES | {"will", "may"}:
        if re.match(r"(?i)(?:and|here|please|pls|thanks|on|my)\b", text[position:]):
            break
        words.pop()
    too_long = len(words) > MOST_WORDS or sum(len(word[0]) + 1 for word in words) > MOST_CHARACTERS
    return [] if too_long or all(len(word[0]) < 2 and word[0].isascii() for word in words) else words


def _could_be_name(word: str, before: list[re.Match[str]]) -> bool:
    plain = word.lower().replace("’", "'")
    if plain in SURNAMES_TOO and word.istitle() and (before or plain == "hope"):
        return True
    spelt = spell(plain)
    return not (spelt[0].isdigit() or plain.removesuffix("'s") in NOT_NAMES or spelt in NOT_NAMES or plain in WEEKDAYS)


def _is_surname(text: str, word: re.Match[str], before: list[re.Match[str]]) -> bool:
    """Any word is one, where it has a capital, follows a lone first name and ends the sentence: Amy Down."""
    spelt = spell(word[0].lower())
    if len(before) != 1 or spelt in WEEKDAYS or spelt[0].isdigit() or AFTER_A_NAME.fullmatch(spelt):
        return False
    return before[0][0].istitle() and word[0].istitle() and text[word.end() : word.end() + 1] in ("", ",", ".", "\n")


def _is_day_as_name(text: str, word: re.Match[str], before: list[re.Match[str]]) -> bool:
    """Sunday Okafor, and Joe Friday where the message gives nothing else."""
    if word[0].lower() not in WEEKDAYS or not word[0].istitle():
        return False
    if before:
        return before[-1][0].istitle() and TAKEN not in text and not re.search(r"\w", text[word.end() :])
    following = WORD.match(text, word.end() + 1) if text[word.end() : word.end() + 1] == " " else None
    return bool(following and following[0].istitle() and _could_be_name(following[0], []))


def _span(text: str, words: list[re.Match[str]], *, guessed: bool = False) -> Span:
    start, end = words[0].start(), words[-1].end()
    name = unicodedata.normalize("NFC", " ".join(text[start:end].replace("’", "'").split()))
    if name.islower() or name.isupper():
        parts = name.lower().split()
        name = " ".join(p if p in PARTICLES and 0 < i < len(parts) - 1 else p.title() for i, p in enumerate(parts))
    return Span("name", start, end, name, guessed)
