"""What the staff should know of: allergies, access, children's seats, occasions and seating wishes.

A note is kept in the guest's own words, since a label such as "allergy" would lose what matters.
"""

from __future__ import annotations

import functools
import re

from maitre.language.readings import Span
from maitre.language.sentence import TAKEN

SUBJECTS = {
    "allergy": r"al+erg\w*|intol+eran\w*|anaphyla\w*|epi[ -]?pens?|co?eliacs?|lactose|"
    r"(?:gluten|dairy|nut|wheat|egg|soya?)[ -]?free|gf (?:options?|menu|food|meal|diet)|"
    r"(?:can['’]?t|cannot|can not|mustn['’]?t|doesn['’]?t|don['’]?t) (?:eat|tolerate)|"
    r"(?:no|(?:can['’]?t|cannot) (?:have|do)) (?:pea)?(?:nuts|gluten|dairy|shellfish|pork|sesame|eggs|wheat)",
    "diet": r"vegans?|vegetarians?|veggies?|pesc[ae]tarians?|halal|kosher|diabetic|pregnant",
    "access": r"wheel[ -]?ch\w+|step[ -]?free|mobility|crutches|walking (?:frame|stick)|(?:a|her|his) (?:walker|cane)|"
    r"zimmer|rollator|scooter|(?:guide|assistance|service) (?:dog|animal)|deaf|hard of hearing|hearing aids?|blind|"
    r"visually impaired|partially sighted|stairs|steps|ramp|disabled|accessible|autis\w+",
    "high chair": r"(?:high|hi|baby|child|kid|toddler)['’]?s?[ -]?(?:chair|seat)s?|boosters?",
    "pram": r"prams?|push ?chairs?|bugg(?:y|ies)|strollers?",
    "dog": r"(?:bring\w*|with|have) (?:the|our|my|a) (?:\w+ )?(?:dog|pup\w*)s?",
    "occasion": r"b(?:irth|rith|ith|irht)?[ '’-]?days?|an+ivers[ae]ry|celebrat\w+|propos(?:e|ing|al)|engage(?:d|ment)|"
    r"graduat\w+|retire(?:ment|s)|retiring|honeymoon|(?:hen|stag|leaving) (?:do|party|night)|baby shower|"
    r"bachelor(?:ette)?|christening|reunion|(?:a )?surprise for|a (?:cake|candle)|turn(?:s|ing) \d+|"
    r"(?:['’]s|my|our|her|his) [1-9]\d(?:th|st)",
    "seating": r"window|booth|quiet(?:er|est|ish)?|corner (?:table|spot|seat)|in (?:a|the) corner|terrace|patio|garden|"
    r"courtyard|balcony|deck|outside|outdoors?|al ?fresco|inside|indoors?|upstairs|downstairs|round table|a view|"
    r"(?:near|by|next to|away from|close to) the (?:fire\w*|door|kitchen|bar|toilets?|loos?|restrooms?|speakers?)",
}
SUBJECT = {subject: re.compile(rf"(?:\b|(?=['’]))(?:{words})\b", re.IGNORECASE) for subject, words in SUBJECTS.items()}
TELL_THE_STAFF = re.compile(
    r"\b(?:(?:please|pls|you|u|also|and) note(?: down)?|(?:add|make|leave|put) a note|put down(?= that)|"
    r"(?:let|tell) the (?:chef|kitchen|staff|team|server|waiter)(?: know)?|tell them|let them know|"
    r"(?:notes?|requests?)(?=:))"
    r"(?: (?:that|saying|of|about))?[\s:,]+(?=[<(\[\"“'‘*]*\w)"
    r"(?!(?:please )?(?:change|move|amend|cancel|book|reserve) (?:my|our|the|an?|me|us|it)\b)",
    re.IGNORECASE,
)
ANNOUNCEMENT = re.compile(
    r"(?:[\w'’]+,? ){0,4}(?:add|leave|make|put|have) (?:an? |some )?(?:special )?(?:note|request|comment)s?"
    r"(?: (?:to|on) (?:it|(?:my|our|the) (?:booking|reservation)))?(?:,? please)?\W*",
    re.IGNORECASE,
)
ASKING = r"(?:do (?:you|u|we|i)|does|is (?:there|it|the|that|your)|are (?:you|there|the)|what|wh?ats|where|which|how)"
# A comma or an "and" ends a note only before words that start something else: "nuts, eggs and soy" is one list.
STARTS_AFRESH = (
    rf"{ASKING}|can|could|would|will|i|im|we|my|our|it|its|one|the|name|phone|number|mob\w*|tel|under|please|pls|"
    r"thanks?|cheers|also|table|book|but|so|this|there|oh|btw|just"
)
BREAK = re.compile(
    rf"{TAKEN}+|[!?\n;|]+|(?<!\b[DM]r)(?<!Mrs)\.(?!\d)|\s[–—-]\s|(?<!note):\s(?=(?:{ASKING}|are|have|can|could)\b)|"
    rf"(?:,|\s(?=(?:and|but|so) ))(?:\s*(?:and|but|so) )?"
    rf"\s*(?=(?:{STARTS_AFRESH})\b)",
    re.IGNORECASE,
)
ADVISING = "recommend|suggest|show|list"
ENQUIRY = re.compile(rf"^(?:{ASKING}|any(?:thing)?(?! chance)|(?:have|got) (?:you|u|ye|any\w*)|{ADVISING})\b", re.I)
# "Can the chef cope with allergies?" says nothing of this party, as "can my dad get in with his wheelchair?" does.
IN_GENERAL = re.compile(
    r"(?:are|(?:can|could|would|will) (?:an?|the|your|people|guests|customers|diners))\b"
    r"(?!.*\b(?:i|me|my|we|us|our|be|please)\b)",
    re.IGNORECASE,
)
WISH = re.compile(r"\b(?:possible(?! to (?:eat|dine|bring))|chance|table|spot|for (?:my|our))\b", re.IGNORECASE)
SEEN_IN_PASSING = re.compile(
    r"\b(?:(?:walk|driv|go|pass)\w* (?:past|by)|through (?:the|your) window|in your window)\b", re.I
)
FILLER = (
    r"yes|yeah|yep|ok(?:ay)?|no(?=,)|nope|hi|hello|hey|oh|ah|and|also|but|so|plus|btw|by the way|fyi|ps|actually|"
    r"just so (?:you|u) know|(?:please|pls) note(?: that)?|please|pls|people|ppl|guests|of us|thanks|sorry|"
    r"(?:one|1) (?:more|other) thing|(?:i )?(?:almost |nearly )?forgot(?: to (?:say|mention))?|before i forget|"
    r"while i (?:remember|think of it)|(?:just )?(?:a )?quick (?:question|one)|out of interest"
)
LEAD = re.compile(rf"(?:[\W_]+|(?:{FILLER})\b)*", re.IGNORECASE)
TAIL = re.compile(
    r"(?:[\s,:(-]|\b(?:on|at|for|and|the|under|name|is|my|number|phone|please|pls|btw|thanks|this|of|so)\b)+",
    re.IGNORECASE,
)
WITHDRAWN = re.compile(
    r"\b(?:no need for|(?:don['’]?t|do not|won['’]?t|no longer) (?:be )?(?:need|want)\w*|forget|scrap|scratch|"
    r"remove|drop|skip|cancel|never ?mind|no|not|isn['’]?t|(?:don['’]?t|doesn['’]?t) have|nobody has|without) "
    r"(?:(?:about|the|that|a|an|any|my|her|his|our|food|known|to sit) )*(?:(?P<which>\w+) )?$",
    re.IGNORECASE,
)
ALLERGEN = re.compile(
    r"\b(?:(?:pea|wal|hazel)?nuts?|almonds?|cashews?|pistachios?|gluten|gf|wheat|dairy|milk|eggs?|(?:shell)?fish|"
    r"seafood|prawns?|shrimps?|crustaceans?|molluscs?|sesame|soya?|celery|mustard|lupin|sul(?:ph|f)ites?)\b",
    re.IGNORECASE,
)
NO_ALLERGIES = re.compile(r"\bno (?:known |food )*allergies(?=\W*(?:$|;))", re.IGNORECASE)  # not "… except kiwi"
ALL = "all"
NO_NOTE = re.compile(
    r"\b(?:remove|delete|clear|erase|drop|scrap|forget|take|no need for|without) (?:\w+ ){0,2}notes?\b(?! (?:of|that))|"
    r"\b(?:the|that|this|any) notes?\b[^:]{0,40}\b(?:remove|delete|clear|erase|drop|get rid of) (?:it|that)\b",
    re.I,
)
NEEDS_NONE_OF = re.compile(r"stairs|steps|upstairs|outside|near|by|next|close", re.IGNORECASE)  # "no stairs" is a wish


def read_notes(text: str) -> list[Span]:
    """`text` has TAKEN over the values that have been read."""
    notes = []
    for start, end in _clauses(text):
        clause = text[start:end]
        told = TELL_THE_STAFF.search(clause)
        if told:
            start += told.end()
        elif not _is_a_note(clause):
            continue
        end = next((tail.start() for tail in TAIL.finditer(text, start, end) if tail.end() == end), end)
        if start < end:
            notes.append(Span("note", start, end, " ".join(text[start:end].split())))
    return notes


def _is_a_note(clause: str) -> bool:
    subjects = _subjects(clause, withdrawn=False) - ({"seating"} if SEEN_IN_PASSING.search(clause) else set())
    return bool(subjects) and not ((ENQUIRY.match(clause) or IN_GENERAL.match(clause)) and not WISH.search(clause))


def tells_of_an_allergy(note: str) -> bool:
    """It errs towards yes, since the staff's own notes may say no more than "nuts"."""
    note = NO_ALLERGIES.sub("", note)
    return bool(SUBJECT["allergy"].search(note) or ALLERGEN.search(note))


def is_a_diet(span: Span) -> bool:
    """Whether what was taken for a name is one: "Coeliac"."""
    return span.kind == "name" and any(SUBJECT[subject].fullmatch(str(span.reading)) for subject in ("allergy", "diet"))


def only_announces(text: str) -> bool:
    """Whether the guest asks to leave a note, and doesn't say what it is."""
    return bool(ANNOUNCEMENT.fullmatch(text))


def withdrawals(text: str) -> set[str]:
    """The subjects that a message takes back, as in "we won't need the high chair", or ALL for "remove the note".

    One allergy must not go for a denial of another, so that subject comes with its food: "allergy nut".
    """
    subjects = _subjects(text, withdrawn=True)
    if "allergy" in subjects:
        foods = [match["which"] for match in _denials(text, "allergy") if match and match["which"]]
        struck = re.search(r"\b(?:remove|scrap|delete|forget|drop)\b", text, re.IGNORECASE)
        subjects = subjects - {"allergy"} | {f"allergy {food.lower()}" for food in foods or [""] * bool(struck)}
    return subjects or ({ALL} if NO_NOTE.search(text) else set())


def is_withdrawn(note: str, withdrawn: set[str]) -> bool:
    foods = [one.removeprefix("allergy ").removesuffix("s") for one in withdrawn if one.startswith("allergy ")]
    # A note of several foods stays, for the staff to read beside the rest.
    one_food = any(food in note.lower() for food in foods) and not re.search(r",|\band\b", note)
    subjects = _subjects(note, withdrawn=False)
    return ALL in withdrawn or bool(subjects and subjects <= withdrawn | ({"allergy"} if one_food else set()))


def _denials(text: str, subject: str) -> list[re.Match[str] | None]:
    """For each mention of a subject, the words that take it back, if any."""
    mentions = SUBJECT[subject].finditer(text)
    found = [
        None if NEEDS_NONE_OF.match(match[0]) else WITHDRAWN.search(text, max(match.start() - 60, 0), match.start())
        for match in mentions
    ]
    return [denial if denial and (subject == "allergy" or not denial["which"]) else None for denial in found]


def _subjects(text: str, *, withdrawn: bool) -> set[str]:
    return {subject for subject, is_denied in _mentions(text) if is_denied == withdrawn}


@functools.lru_cache(maxsize=16)
def _mentions(text: str) -> frozenset[tuple[str, bool]]:
    return frozenset((subject, bool(denial)) for subject in SUBJECT for denial in _denials(text, subject))


def _clauses(text: str) -> list[tuple[int, int]]:
    edges = [0, *(edge for gap in BREAK.finditer(text) for edge in gap.span()), len(text)]
    clauses = []
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        lead = LEAD.match(text, start, end)
        asked_to_note = TELL_THE_STAFF.search(text, start, end)
        clauses.append((start if asked_to_note or not lead else lead.end(), end))
    return clauses
