"""Pick the name for the booking from the tagger's chances. Where a name is expected, a lower chance will do."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from heapq import nlargest

from maitre.language.people import COMPANION
from maitre.language.readings import Span
from maitre.language.remarks import CLAUSE_END
from maitre.language.slips import unslipped
from maitre.language.tagger import Word
from maitre.language.words import EVERYDAY_WORDS, MONTHS, WEEKDAYS, spell

NEVER, SURE, LIKELY, JOINS, EXPECTED, FAINT, SLIGHT = 2.0, 0.9, 0.5, 0.15, 0.05, 0.02, 0.002
PARTICLES = frozenset([
    "van", "von", "de", "der", "den", "ter", "da", "das", "dos", "di", "du", "del", "della", "la", "le", "bin", "ibn",
    "al", "el", "ap",
])  # fmt: skip
PARTICLE = r"(?:van|von|de|ter|da|das|dos|di|du|del|della|bin|ibn|al|el)(?: (?:der|den|la))?"
MOST_WORDS = 6
MOST_CHARACTERS = 80
MOST_CANDIDATES = 8  # Each is weighed against every word and every other.
REACH = 50  # characters before a word, in which to look for what leads up to it

IS = r"(?:['’]?s| is| \w+ (?:be|read|say)| is \w+ to be| (?:i|we)['’]?\w* \w+ is| to|)"
CUE = re.compile(
    rf"\b(?:(?<!restaurant )(?<!by the )(?:sur|last ?|first ?|full )?(?:name|nmae|naem|nme)"
    rf"(?: of| (?:for|on) (?:(?:the|this) \w+|it))?{IS}|under(?: the name(?: of)?)?|i['’]?m called|"
    r"^myself|i go by|(?:know[ns]? me|i(?:['’]?m| am) known) as(?: plain| just| simply)?|"
    r"you(?:['’]?re| are) (?:speak|talk|chatt)ing (?:with|to)|"
    r"spel(?:t|led))\b[\s:,=\"“-]*$",
    re.IGNORECASE,
)
FAMILY_NAME = re.compile(r"\W*(?:and |my |the )*(?:sur|last ?|family |second )name(?:['’]s| is)?\W+", re.IGNORECASE)
GIVEN_NAME = re.compile(r"\W*(?:and |my )*(?:first ?|given |fore)name(?:['’]s| is)?\W+", re.IGNORECASE)
ONLY_MENTIONED = re.compile(
    rf"(?<!for )(?<!under )\b(?:my|our) (?:{COMPANION}),? $|\b(?:not|from|ask|instead of) $", re.IGNORECASE
)
# One word alone may be slang or a slip, so it needs something beside it that points to a name.
HINT_BEFORE = re.compile(
    r"(?:\b(?:this is|it['’]?s|it is|i['’]?m|i am|call me|for|as|put|be|thanks|thank you|cheers|regards|ta)|"
    r"\d|[ap]m|people|ppl|persons|adults|kids|of us|thx|thirty|soy|love)[\s,.!/|–—-]*$",
    re.IGNORECASE,
)
HINT_AFTER = re.compile(
    r" (?:here|speaking|calling|is (?:the|my) (?:sur)?name|(?:for|as) the name|not)\b|,? that['’]?s me\b|"
    r",? party of| family\b| ?[/|–—-] ?\d|"
    r"[\s,/|–—-]+\(?[+\d][\d ().-]{6}",
    re.I,
)
PLACE_BEFORE = re.compile(
    r"\b(?:dear|in|at|near|about|on|(?:go|going|get|close|next) to|want|like|"
    r"(?:restaurant|place|pub|bar|cafe|hotel)s?(?: (?:name[ds]?|called|is|by the name of))?)(?: the)? $",
    re.IGNORECASE,
)
PLACE_WITHIN = re.compile(
    r"\b(?:restaurant|cuisine|food|area|neighbou?rhoods?|lane(?<=[a-z] lane)(?=,)|street|road|station|"
    r"theat(?:re|er)|hotel)\b",
    re.I,
)
ONLY_A_LEAD_IN = re.compile(r"\W*(?:(?:it['’]?s|i['’]?m|under|(?:my )?name(?: is|['’]?s)?) )?", re.IGNORECASE)
CORRECTING = re.compile(r"(?:\W+(?:sorry|no|oops|wait|actually|i meant?|rather|make it|make that))+\W+", re.IGNORECASE)
POSSESSIVE = re.compile(r"['’]s (?!the name|fine|good|ok|name|party|table|booking)", re.IGNORECASE)
# All that may stand in the clause of a name that answers the question.
ONLY_A_NAME = re.compile(
    r"(?:\W*\b(?:ok\w*|oh|um+|erm?|yes|sure|just|it|its|is|the|hi|please|pls|thanks|x+|here|'s|will|do|"
    r"fine|works|go|with|use|say|that|that'll|would|be|name)\b)*\W*"
)
NEVER_A_NAME = re.compile(
    r"\b(?:hi|hiya|hey+a?|hello|dear|morning|evening|afternoon|please|pls|plz|thanks?|thx|cheers|sorry|yes|ok(?:ay)?|"
    r"x+|home|here|name|number|phone|mobile|table|booking|under|it['’]?s|it is|"
    r"i['’]m|will do|god bless|llamo|"
    r"aunt(?:ie|y)?|myself|called|speaking|supposed|note(?=:)|(?-i:just)|put|written|incorrect(?:ly)?|"
    r"eek|w?h?oops|yikes|a+rgh+|ugh|ooh)\b"
    r"(?![-'’]\w)|^(?:skip|pass|none)\W*$",
    re.IGNORECASE,
)
ANSWERING = re.compile(r"\W*(?:that|it|this)(?:['’]?s| is|(?:['’]?ll| will| would|['’]d) be) ", re.IGNORECASE)
IS_THE_NAME = re.compile(r"(?: is|['’]s| for| as) (?:the|my) (?:sur)?name\b|,? that['’]?s me\b", re.IGNORECASE)
GOES_ON = re.compile(r" (?:i|we|here|calling|speaking)\b", re.IGNORECASE)  # in speech typed without commas
SPELT_OUT = re.compile(r"\b[a-z](?:[ -][a-z]){2,}\b", re.IGNORECASE)


def read_name(text: str, words: Sequence[Word], others: Sequence[Span], *, asked: bool) -> Span | None:
    """`others` are what the grammars found. A name may take a word from a date: Thu Tran, or a guest called Tomo."""
    firm = [span for span in others if not (span.kind == "date" and text[span.start : span.end].isalpha())]
    firm_places = [range(*match.span()) for match in SPELT_OUT.finditer(text)] + [range(s.start, s.end) for s in firm]
    firm_places += [range(*match.span()) for match in NEVER_A_NAME.finditer(text)]
    firm_places += [range(w.start, w.end) for w in words if NEVER_A_NAME.fullmatch(unslipped(w.text))]
    if asked:
        whole = _is_one_name(text, words) or _is_in_capitals(text, words)
        words = [
            replace(w, chance=max(w.chance, SURE if whole else LIKELY))
            if whole or _is_a_name_when_asked(text, w)
            else w
            for w in words
        ]
    taken = {at for place in firm_places for at in place}
    free = [word for word in words if word.start not in taken]
    days = [span for span in others if span not in firm]
    # After "my name is", a word that the tagger has only met as a word is still a name: the name's Page.
    free = [replace(w, chance=max(w.chance, EXPECTED)) if _is_rare(w) and _named(text, w) else w for w in free]
    free = [replace(w, chance=max(w.chance, LIKELY)) if _is_presented(text, w, asked=asked) else w for w in free]
    runs = [run for run in _runs(text, free, days, asked=asked) if not ONLY_MENTIONED.search(text, 0, run[0].start)]
    if not runs:
        return None
    runs = [run for run in runs if not any(_gives_way(text, run, other) for other in runs)]
    run = max(runs, key=lambda run: _chance(run) + 0.2 * _pointed_at(text, run) + 0.05 * (len(run) > 1))
    for other in runs:
        earlier, later = sorted((run, other), key=lambda words: words[0].start)
        if FAMILY_NAME.fullmatch(text, earlier[-1].end, later[0].start):
            run = earlier + later
        elif len(earlier) == 1 and GIVEN_NAME.fullmatch(text, earlier[-1].end, later[0].start):
            run = later + earlier
    guessed = _chance(run) < (LIKELY if asked or _cued(text, run[0]) else SURE)
    return Span("name", min(word.start for word in run), max(word.end for word in run), _written(run), guessed)


def is_introduced(text: str, name: Span) -> bool:
    return bool(CUE.search(text, 0, name.start) or IS_THE_NAME.match(text, name.end))


def _gives_way(text: str, run: Sequence[Word], other: Sequence[Word]) -> bool:
    """To a fuller form of itself, or to what corrects it."""
    fuller = {word.text.lower() for word in run} < {word.text.lower() for word in other}
    corrected = run[-1].end < other[0].start and CORRECTING.fullmatch(text, run[-1].end, other[0].start)
    return bool(corrected) or (fuller and not CORRECTING.fullmatch(text, other[-1].end, run[0].start))


def _runs(text: str, words: Sequence[Word], days: Sequence[Span], *, asked: bool) -> list[list[Word]]:
    cores = [core for core in _cores(text, words, days) if len(core) <= MOST_WORDS]
    runs = []
    for core in sorted(nlargest(MOST_CANDIDATES, cores, key=_chance), key=lambda core: core[0].start):
        run = _widened(text, core, words, days, asked=asked)
        fits = len(run) <= MOST_WORDS and run[-1].end - run[0].start <= MOST_CHARACTERS
        spelt = any(len(word.text) > 1 or not word.text.isascii() for word in run)
        if fits and spelt and _chance(run) >= _needed(text, run, days, asked=asked):
            runs.append(run)
    return runs


def _cores(text: str, words: Sequence[Word], days: Sequence[Span]) -> list[list[Word]]:
    """Stretches of words that may each be part of a name, less the doubtful ends of a full one."""
    cores: list[list[Word]] = []
    for word in words:
        if word.chance >= _least_chance(text, word, days) or word.text.lower() in PARTICLES:
            if not (cores and _adjoin(text, cores[-1][-1], word)):
                cores.append([])
            cores[-1].append(word)
    for core in cores:
        if (
            len(core) > 1
            and core[0].text in ("to", "so", "do", "be", "is", "as", "read")
            and _before(text, core[0]).strip()
        ):
            core.pop(0)
        for end in (-1, 0):
            while (
                len(core) > 2
                and core[end].chance < (LIKELY if end else EXPECTED if core[0].text.istitle() else JOINS)
                and core[end].text.lower() not in PARTICLES
                and not (end and core[-2].text.lower() in PARTICLES)
            ):
                core.pop(end)
    return cores


def _least_chance(text: str, word: Word, days: Sequence[Span]) -> float:
    """From which a word may be part of a name."""
    if _is_day(word, days):
        return JOINS if _named(text, word) else LIKELY
    if _is_rare(word):
        return EXPECTED
    return JOINS if word.text.istitle() else 0.75


def _widened(text: str, core: list[Word], words: Sequence[Word], days: Sequence[Span], *, asked: bool) -> list[Word]:
    """Half a name takes the word beside it, if that has a capital for no other reason: Hope Mwangi, Amy Down."""
    if asked and _chance(core) >= LIKELY:  # In a reply that is only a name, no word of it is left out.
        line = [word for word in words if _is_rare(word) or word in core]
        whole = all(map(functools.partial(_adjoin, text), line, line[1:])) and len(line) <= 4
        if whole and not re.search(r"\w", text[line[-1].end :]) and ONLY_A_LEAD_IN.fullmatch(text[: line[0].start]):
            return line
    if len(core) == 1 and core[0].chance >= LIKELY and core[0].text.islower():
        family = [w for w in words if _adjoin(text, core[0], w) and _is_rare(w) and not _is_day(w, days)]
        return [*core, *(w for w in family if w.chance >= (SLIGHT if GOES_ON.match(text, w.end) else FAINT))]
    if sum(word.chance >= LIKELY for word in core) != 1 or not core[-1].text[0].isupper():
        return core
    for word in words:
        follows, leads = _adjoin(text, core[-1], word), _adjoin(text, word, core[0])
        if not (follows or leads):
            continue
        opens_sentence = not re.search(r"[\w,] ?$", _before(text, word)) and not (asked and _is_rare(word))
        capital = word.text.istitle() and len(word.text) > 1 and "'" not in word.text and word.chance >= SLIGHT
        if (
            capital
            and (asked or not _is_day(word, days) or text.startswith(" here", word.end))
            and (follows or (leads and not opens_sentence))
        ):
            return [*core, word] if follows else [word, *core]
    return core


def _needed(text: str, run: Sequence[Word], days: Sequence[Span], *, asked: bool) -> float:
    """The chance from which these words are a name, given what stands around them."""
    before, after, rare = text[: run[0].start], text[run[-1].end :], any(map(_is_rare, run))
    if _cued(text, run[0]):
        return LIKELY if not rare else JOINS if before.lower().endswith("under ") else EXPECTED
    if POSSESSIVE.match(after):
        return NEVER
    if all(_is_day(word, days) for word in run):
        return SURE if asked else NEVER
    hinted = HINT_BEFORE.search(before[-20:]) or HINT_AFTER.match(after)
    if asked:
        clause = CLAUSE_END.split(before)[-1] + " " + CLAUSE_END.split(after)[0]
        if ONLY_A_NAME.fullmatch(re.sub(r"\d", "", clause.lower())):
            return EXPECTED if rare else LIKELY
        if hinted or len(run) > 1:
            return LIKELY
        # Amid other words, only a capital that opens no sentence marks it.
        marked = rare and run[0].text.istitle() and re.search(r"[a-z] $", before) and not PLACE_BEFORE.search(before)
        return JOINS if marked and "?" not in after and not re.search(r"\b(?:with|and|by) $", before) else NEVER
    if not rare or PLACE_BEFORE.search(before) or PLACE_WITHIN.search(text, run[0].start, run[-1].end + 16):
        return NEVER
    if not before.strip() and re.match(r"[,!.] *(?:we|i|my|is|can|could|do|see|thank\w*)\b", after, re.IGNORECASE):
        return NEVER  # A greeting, in any language
    if before.lower().endswith("be ") and not run[0].text.istitle():
        return NEVER
    if len(run) == 1:  # "A cake for Malcolm" is not his booking.
        return LIKELY if hinted and not (before.lower().endswith("for ") and not HINT_AFTER.match(after)) else NEVER
    if hinted or all(word.text[0].isupper() for word in (run[0], run[-1])):
        return LIKELY
    return (
        SURE
        if all(word.chance >= SURE or word.text in PARTICLES for word in run) and not re.search(r"[a-z] $", before)
        else NEVER
    )


def _adjoin(text: str, first: Word, second: Word) -> bool:
    return 0 <= second.start - first.end <= 2 and not text[first.end : second.start].strip(" \u00a0")


def _before(text: str, word: Word) -> str:
    return text[max(word.start - REACH, 0) : word.start]


def _is_day(word: Word, days: Sequence[Span]) -> bool:
    return any(day.start == word.start for day in days)


def _is_a_name_when_asked(text: str, word: Word) -> bool:
    """Will or April alone, the Joy of "put it as Joy", and the first word of My Tran."""
    if text.strip(" .!") == word.text:
        return word.text.lower() in MONTHS or (_is_rare(word) and word.chance >= FAINT)
    if word.text.istitle() and _is_rare(word) and re.search(r"\b(?:as|under|it['’]?s|put) $", _before(text, word)):
        return True
    leads = word.start == 0 and re.fullmatch(r"(?:My|No|Oh|An|Do|So|To|He)(?: [A-Z][\w-]+){1,2}", text)
    return bool(leads) and not EVERYDAY_WORDS.intersection(text.lower().split()[1:])


def _is_presented(text: str, word: Word, *, asked: bool) -> bool:
    """A capital in mid-sentence, where the words around it can only be giving a name: "that would be Lamb"."""
    before, after = _before(text, word), text[word.end : word.end + REACH]
    if not _is_rare(word) or spell(word.text.lower()) in (*WEEKDAYS, *MONTHS):
        return False
    if asked and (re.fullmatch(rf"\W*(?:{PARTICLE}|myself) ", before, re.IGNORECASE) or IS_THE_NAME.match(after)):
        return True
    if re.search(r"\bthis is $", before, re.IGNORECASE) and re.match(r" (?:speaking|calling)\b", after):
        return True
    if not word.text.istitle():
        return False
    follows_a_particle = re.search(rf"(?:\b[A-Z]\w+|\bby|\bunder|\bis) {PARTICLE} $", before)
    cued = _cued(text, word) and not re.match(r" (?:Day|Street|Road|Bridge)\b|['’]s", after)
    return bool(follows_a_particle or cued or (asked and ANSWERING.fullmatch(before)) or IS_THE_NAME.match(after))


def _is_one_name(text: str, words: Sequence[Word]) -> bool:
    """Three bare words, of which the outer two may be names: "mei see tan"."""
    if len(words) != 3 or len(text.split()) != 3 or re.search(r"[\d,?!]", text) or NEVER_A_NAME.search(text):
        return False
    joins = words[1].text.lower() in ("and", "or", "not", "is", "for", "with", "from", "at", "in", "as", "plus", "then")
    outer = words[::2]
    return not joins and _chance(outer) >= JOINS and all(_is_rare(word) and word.chance >= EXPECTED for word in outer)


def _is_in_capitals(text: str, words: Sequence[Word]) -> bool:
    """Two bare words with a capital each, of which one may be a name and neither is everyday: "Thu Tran"."""
    bare = len(words) == 2 and text.strip(" .") == " ".join(word.text for word in words)
    return bare and all(word.text.istitle() and _is_rare(word) for word in words) and _chance(words) >= JOINS


def _is_rare(word: Word) -> bool:
    plain = spell(word.text.lower().replace("’", "'"))
    return plain not in EVERYDAY_WORDS and not plain[0].isdigit()


def _cued(text: str, word: Word) -> bool:
    return bool(CUE.search(text, max(word.start - REACH, 0), word.start))


def _named(text: str, word: Word) -> bool:
    return bool(re.search(r"\b(?:name(?:['’]?s| is|:)|i(?:['’]?m| am) called) $", _before(text, word), re.IGNORECASE))


def _pointed_at(text: str, run: Sequence[Word]) -> bool:
    return (_cued(text, run[0]) and _chance(run) >= LIKELY) or bool(HINT_AFTER.match(text, run[-1].end))


def _chance(run: Sequence[Word]) -> float:
    return max(word.chance for word in run)


def _written(run: Sequence[Word]) -> str:
    name = unicodedata.normalize("NFC", " ".join(word.text for word in run).replace("’", "'"))
    if not (name.islower() or name.isupper()):
        return name
    parts = name.lower().split()
    return " ".join(p if p in PARTICLES and 0 < i < len(parts) - 1 else p.title() for i, p in enumerate(parts))
