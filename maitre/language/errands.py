"""What a guest has come to do. A new booking and an old one are spoken of in nearly the same words, and the few that
differ must outrank a classifier."""

from __future__ import annotations

import re
from collections.abc import Sequence

from maitre.language.readings import Span
from maitre.language.words import MONTHS, plain

BOOKING = r"(?:book(?:ing|in)s?|res(?:ervation|y)?s?|rez|tables?|appointment)"
NOT = r"(?:\b(?:don'?t|do not|not|never|didn'?t|no need|rather than|instead of|without|won'?t)\b(?: \w+){0,3}? )"
OTHER_PLANS = (
    r"(?:(?:my|our|the|a) (?:trip|holiday|vacation|flight|plans?|party|cancel\w+)|(?:one|two|\d) (?:seat|person|place))"
)
CANCEL = rf"(?:cancel+(?:ing|ation)?|canx|cxl|call (?:it )?off|scrap|strike it|get rid of|give up (?:the|our|my) table|release (?:it|our|my|the)|give (?:\w+ ){{1,2}}(?:away|to someone)|take (?:us|me|it) off|delete)\b(?! {OTHER_PLANS})"
CHANGE = (
    r"(?:chang(?:e|ing)|mov(?:e|ing)|am+end|modify|alter|tweak|adjust|edit|resched\w+|rearrange|postpone|push|"
    r"(?<!late )(?<!night )(?<!my )(?<!a )shift|bump|switch|swap|update|correct it|up (?:it|that) to|increase|reduce|bring (?:\w+ ){1,3}forward|make (?:it|that)(?! (?:happen|work|possible))|"
    r"make (?:my|our|the) \w+ (?=for|at|a |an |later|earlier|bigger|smaller|\d|t(?:wo|hree|en)\b|f(?:our|ive)|s(?:ix|even)|eight|nine)\w*|add)\b"
)
CANCELLING = re.compile(rf"\b{CANCEL}")
CHANGING = re.compile(rf"\b(?<!no )(?<!forget the ){CHANGE}|\binstead\b(?! of cancel)")
KEEPING = re.compile(
    rf"{NOT}(?:{CANCEL}|change\b|move\b|modify\b|touch\b)|no changes? needed|cancel the cancel|h(?:ang|old) on to it|as you were|"
    rf"\bstill (?:coming|on|want)|\bkeep (?:it|that|(?:the|my|our) (?:\w+ )?{BOOKING})|"
    r"\b(?:leave|keep) (?:\w+ ){1,2}(?:as|how|the way|alone|be)\b|\bas it (?:is|was)\b"
)
LEAVING_BE = re.compile(
    r"\b(?:(?:leave|keep) (?:\w+ ){1,2}(?:as it|how it|alone|be)\b|do nothing|no changes? needed)[^,.]{0,20}\W*$"
)
NEGATED = re.compile(
    rf"{NOT}(?:{CANCEL}|{CHANGE})|no point (?:\w+ )?{CHANGE}|nothing to {CHANGE}|(?:can'?t|cannot|won'?t|n't be able to|no longer) make it"
)
CHECKING = re.compile(
    r"\b(?:(?:double[ -]?)?check\w*|look(?:ing)? ?up|confirm|make sure|pull up|verify|remind|(?:go|gone|went) through|details|"
    r"what (?:time|day|date|name)|forgot\w*|been cancel+ed|locked in|when(?:'s| is| are)|how many)\b"
)
MADE_ALREADY = re.compile(
    rf"\b(?:(?:my|our|existing) (?:\w+ )?{BOOKING}\b(?!(?<=table) for \d+ (?:on|at|this|tom))|"
    r"the (?:booking|reservation)(?= (?:be|go|is|was|needs|i|we)\b)|(?:to|on|from) the (?:booking|reservation)|"
    r"(?:i'?ve|we'?ve|^got) a (?:table|booking|reservation)(?![^,.]*\?)|'s (?:\S+ )?(?:booking|reservation)|(?:i|we|i'?ve|we'?ve|we'?re|i'?m|are|am) "
    rf"(?:already |have |had )?(?:booked|reserved)\b(?! (?:a|the|our) (?!{BOOKING}))|"
    rf"(?<!can )(?<!could )(?<!may )(?:i|we)(?:'?ve)? (?:have|got|had|made) (?:got )?an? (?:\w+ )?{BOOKING}|"
    r"(?:booking|reservation|table) (?:that )?(?:i|we)(?:'ve)? (?:made|booked|have|had)|(?:my|our|booking) reference|ref|(?:have|got) (?:us|me) down|we'?re down for|booked (?:us|me)|^booked|still coming|in your (?:diary|book|system)|anything under)\b"
)
ALTERING = re.compile(rf"\b(?:{CANCEL}|{CHANGE}|check|look up) (?:on )?(?:my|our|an?|the|that) (?:\w+ )?{BOOKING}")
ELSEWHERE = re.compile(
    rf"\b(?:(?:other|another|different|existing|old|previous|earlier) (?:{BOOKING}|one)|"
    r"(?:made|booked) (?:\w+ ){0,2}(?:last|yesterday|earlier|before|by phone|online))"
)
WANTING_A_TABLE = re.compile(rf"\b(?:a (?:\w+ )?{BOOKING}|to (?:book|reserve)|table for)\b")
ASKING_FOR_A_TABLE = re.compile(rf"\b(?:book|reserve|make|get) (?:me |us )?an? (?:\w+ )?{BOOKING}")
ANOTHER = re.compile(
    rf"\b(?:(?:another|second|2nd|separate|new|extra|additional|fresh|one more) (?:{BOOKING}|one)|book another|^(?:\w+,? )?(?:one more|another)(?=[,:.]| (?:for|please|on))|"
    r"also (?:\w+ ){0,3}(?:book|reserve|a table)|same again|book again|(?:book|table)\b.{0,60}\b(?:as well|too)\W*$)"
)
NOT_WANTING = re.compile(
    rf"\b(?:don'?t|do not|not|no longer|won'?t) (?:\w+ )?(?:want|need)\w* (?:to book|(?:an?|the) {BOOKING})|"
    rf"\bno {BOOKING}(?: after all| needed| then| thanks|[,.!]|$)"
)
ONLY_ASKING = re.compile(
    r"\b(?:not|don'?t|do not|before i|before we|without) (?:\w+ ){0,3}book(?:ing)?\b|"
    r"\b(?:just|only) (?:(?:checking|looking|asking)(?! (?:the|my|with|at|for a|to)\b)|curious|browsing|enquiring|want\w* to (?:know|see|check))"
)
WHATS_FREE = re.compile(
    r"\b(?:what|which|when|wat)(?:'?s)?\b(?: \S+){0,6}? (?:free|available|availability|left|slots?|openings?(?! (?:hours|times|hrs|days)))\b"
    r"(?! (?:on the menu|to eat|for (?:vegan|veg|kids|dessert)))|"
    r"\bwhat (?:other )?(?:times?|days?|else) (?:have|do|can|could) (?:you|u) (?:got|have|do|offer|fit)\b|"
    r"\bfully booked\b|\bhow (?:busy|full)\b|\bcheck (?:\w+ )?availability|"
    r"\b(?:show|list|tell|give) (?:\w+ ){0,3}(?:open|free|available) (?:slots|times|tables)"
)
AVAILABILITY = re.compile(
    r"\b(?:free|avail\w+|times?|slots?|space|room|tables?|spots?|seats?|busy|full|quiet|booked|earl\w+|late\w*|soon\w*|"
    r"any\w*|else|open\w*|options?|left|when|days?|nights?|fit)\b"
)
OPEN_QUESTION = re.compile(r"\b(?:what|wat|which|when|how)(?:'?s)?\b(?! about)")
ABOUT_RULES = re.compile(
    r"\b(?:if (?:i|we) (?:\w+ ){0,4}(?:cancel|change|move)|if something|free to|deposit|cost|policy|fees?|charged?|penalty|how (?:late|much notice|far|long)|(?:do|must|should) (?:i|we|you) (?:need|have)|need to book)\b"
)
NOT_ABOUT_TABLES = re.compile(r"\b(?:gluten|dairy|nut|step|meat|alcohol|sugar)[ -]?free|\b(?:parking|wifi|menu)\b")
OTHER_THINGS = (
    r"taxi|cab|uber|train|flight|bus|minibus|coach|hotel|ticket|haircut|blow ?dry|massage|court|lane|lesson|class|"
    r"cruise|tour|ferry|berth|rental|spa|pitch|tee time|(?:meeting|karaoke|hotel|double|single|escape) room|car|van|plumber|"
    r"(?:dentist|dental|doctor|hair|gp|vet)'?s? appointment"
)
OTHER_SERVICE = re.compile(
    r"(?:\b(?:book|get|order|call|reserve|need|want|find|buy|cancel|change|move|hire|arrange|schedule)"
    rf"(?: (?:me|us))?(?: (?!and|before|after|to|for|then)\w+){{0,3}} |^)(?:{OTHER_THINGS})s?\b(?<!^train)(?<!^car)(?<!^flight)|"
    r"\bseats (?:for|to) (?!lunch|dinner|brunch|break|us|me|my|our|the|this|next|to|\d|[a-z]*day\b|(?:mon|tue|wed|thu|fri|sat|sun)|"
    rf"{'|'.join(month[:3] for month in MONTHS)}|one|two|three|four|five|six|seven|eight|nine|ten|half|an? |later|noon|tm)[a-z]|"
    r"\b(?:haircut|blow ?dry|manicure|tee time|plumber)\b|"
    r"\b(?:tickets|seats|spots|places|up)(?: left)? (?:for|to|on) (?:the|a) (?:\S+ ){0,3}"
    rf"(?:game|match|show|concert|film|movie|cinema|play|gig|{OTHER_THINGS})\b(?<!have tickets)|^(?:\w+ ){{1,2}}tickets\b(?<!have tickets)(?<!got tickets)|\bbuy (?:\w+ ){1, 2}table"
)
ALSO_A_TABLE = re.compile(
    r"(?<!dining )(?<!coffee )\btable|\b(?:reservation|rez|dinner|lunch|park\w*|my booking|our booking)\b"
)
SECOND_REQUEST = re.compile(
    r"(?:[,.;]|\band\b|\bplus\b|\bthen\b)\s*(?:(?:and|then|also|i need|i'd like|we need|can i|could i|can you)\s+)*"
    rf"(?:(?:book |get |have |make )?(?:another|a (?:second|separate|new)|one more)\b(?= (?:{BOOKING}|one|for|on|at)\b)|"
    r"(?:one|a table) (?:for|on|at)\b|(?:re)?book\b)",
    re.IGNORECASE,
)
SEVERAL_TABLES = re.compile(rf"\b(?:2|two) (?:separate )?{BOOKING} (?:for|of)\b")
NOT_AGAIN = re.compile(rf"{NOT}(?:start|begin|restart|reset)")
FROM_SCRATCH = re.compile(r"\b(?:(?:start|begin)(?: \w+){0,2} (?:over|again|afresh)|from scratch|restart|reset)\b")


def told_errand(text: str) -> str | None:
    """The intent for a booking that exists, where the words leave no doubt of it."""
    said = plain(text)
    wished = NEGATED.sub(" ", said)
    cancels, changes = CANCELLING.search(wished), CHANGING.search(wished)
    if (after := LEAVING_BE.search(said)) and not re.search(rf"{CANCEL}|{CHANGE}", said[after.end() :]):
        return "keep_booking"  # "I was going to cancel, but leave it as it is."
    if cancels and not changes:
        return "cancel_booking"
    if changes and not cancels:
        return "change_booking"
    return None if cancels else "keep_booking" if NEGATED.search(said) and KEEPING.search(said) else None


def cancels(text: str) -> bool:
    return bool(CANCELLING.search(NEGATED.sub(" ", plain(text))))


def asks_to_cancel(text: str) -> bool:
    return bool(
        re.search(
            r"\b(?:(?:want|need|like|have) to|can (?:i|we|you)|please) cancel(?: it| please)?(?:$|[,.?!])", plain(text)
        )
    ) and cancels(text)


def changes(text: str) -> bool:
    return bool(CHANGING.search(NEGATED.sub(" ", plain(text))))


def checks(text: str) -> bool:
    return bool(CHECKING.search(plain(text)))


def keeps(text: str) -> bool:
    return bool(KEEPING.search(plain(text))) and not (cancels(text) or changes(text))


def speaks_of_a_booking(text: str) -> bool:
    return bool(MADE_ALREADY.search(plain(text)) or ALTERING.search(plain(text)))


def alters_a_booking(text: str) -> bool:
    return bool(ALTERING.search(plain(text)))


def means_a_booking_elsewhere(text: str) -> bool:
    """Not the one in hand."""
    return bool(ELSEWHERE.search(plain(text)))


def wants_new_table(text: str, *, in_full: bool) -> bool:
    """`in_full` says that the message gives a party, a day and a time."""
    wants = in_full or WANTING_A_TABLE.search(plain(text))
    return bool(wants) and not (speaks_of_a_booking(text) or cancels(text) or changes(text) or wants_no_table(text))


def asks_for_a_table(text: str) -> bool:
    return bool(ASKING_FOR_A_TABLE.search(plain(text))) and not (cancels(text) or wants_no_table(text))


def names_a_table(text: str) -> bool:
    """Of the kind that a restaurant has."""
    return bool(re.search(r"\b(?:a|the) table\b(?! (?:of|in|lamp|leg|tennis))", plain(text))) and len(text.split()) < 9


def wants_another_table(text: str) -> bool:
    return bool(ANOTHER.search(plain(text)))


def wants_two_alike(text: str) -> bool:
    return bool(SEVERAL_TABLES.search(plain(text)))


def wants_no_table(text: str) -> bool:
    return bool(NOT_WANTING.search(plain(text)))


def only_asks(text: str) -> bool:
    return bool(ONLY_ASKING.search(plain(text)))


def asks_what_is_free(text: str) -> bool:
    return bool(WHATS_FREE.search(plain(text))) and not NOT_ABOUT_TABLES.search(plain(text))


def touches_on_availability(text: str) -> bool:
    return bool(AVAILABILITY.search(plain(text)))


def mentions_a_table(text: str) -> bool:
    return bool(
        re.search(
            rf"\b(?:{BOOKING}|book|reserve|room|space|seats?|spot|(?:like|love|want|hoping|hope) to (?:come|eat|dine|visit)|(?:fit|squeeze|get) (?:us|me))\b",
            plain(text),
        )
    )


def is_about_dining(text: str) -> bool:
    return mentions_a_table(text) or bool(
        re.search(r"\b(?:dinner|lunch|meal|eat|cancel|hours|of us|people)\b", plain(text))
    )


def asks_openly(text: str) -> bool:
    """A question that a yes doesn't answer."""
    return bool(OPEN_QUESTION.search(plain(text)))


def asks_about_rules(text: str) -> bool:
    return bool(ABOUT_RULES.search(plain(text)))


def wants_another_service(text: str) -> bool:
    """A taxi has a time and a head count too, and must not become a table."""
    return bool(OTHER_SERVICE.search(plain(text))) and not ALSO_A_TABLE.search(plain(text))


def starts_over(text: str) -> bool:
    return bool(FROM_SCRATCH.search(NEGATED.sub(" ", plain(text)))) and not NOT_AGAIN.search(plain(text))


def second_request_starts(text: str, spans: Sequence[Span]) -> int | None:
    """Where a second table is asked for, in a message that has asked for one or cancelled one."""
    for joint in SECOND_REQUEST.finditer(text):
        sides = [
            {span.kind for span in spans if (span.start >= joint.end()) == after} & {"party_size", "date", "time"}
            for after in (False, True)
        ]
        if sides[1] and (
            cancels(text[: joint.start()]) or (len(sides[0]) > 1 and sides[0] & sides[1] and not changes(text))
        ):
            return joint.start()
    return None
