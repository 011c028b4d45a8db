"""What a guest has come to do. A new booking and an old one are spoken of in nearly the same words, and the few that
differ must outrank a classifier."""

from __future__ import annotations

import re
from collections.abc import Sequence

from maitre.language.readings import Span
from maitre.language.words import plain

BOOKING = r"(?:book(?:ing|in)s?|res(?:ervation|y)?s?|rez|tables?|appointment)"
NOT = r"(?:\b(?:don'?t|do not|not|never|didn'?t|no need|rather than|instead of|without|won'?t)\b(?: \w+){0,3}? )"
OTHER_PLANS = (
    r"(?:(?:my|our|the|a) (?:note|high ?chair|cake|trip|holiday|vacation|flight|plans?|party|cancel\w+)|"
    r"(?:one|two|\d) (?:seat|person|place))"
)
CANCEL = (
    r"(?:cancel+(?:ing|ation)?|canx|cxl|call (?:it )?off|scrap|strike it|get rid of|give up (?:the|our|my) table|"
    r"release (?:it|our|my|the)|give (?:\w+ ){1,2}(?:away|to someone)|take (?:us|me|it) off|delete|"
    rf"take (?:my|our|the) {BOOKING} (?:off|out)|no longer (?:need|want|require) (?:my|our|the|that) {BOOKING}|"
    rf"(?:pull|back) out of (?:my|our|the) {BOOKING}|"
    rf"(?:get|need|want|like)s? (?:it|(?:my|our|the|that) {BOOKING})(?: \w+){{0,3}} (?:cancel+ed|called off|deleted)|"
    rf"remove (?:(?:my|our|the|that) )?(?:{BOOKING}|(?=[a-z]*\d)\w{{6}}))\b"
    rf"(?! {OTHER_PLANS})"
)
CHANGE = (
    r"(?:chang(?:e|ing)|mov(?:e|ing)|am+end|modify|alter|tweak|adjust|edit|resched\w+|rearrange|postpone|push|"
    r"revise|rejig|rework|"
    r"(?:get|need|want|like)s? (?:\w+ ){0,3}(?:changed|switched|moved|edited|amended|altered|updated|rescheduled)|"
    r"(?<!late )(?<!night )(?<!my )(?<!a )shift|bump|switch|swap|update|correct it|up (?:it|that) to|increase|"
    r"reduce|bring (?:\w+ ){1,3}forward|make (?:it|that)(?! (?:happen|work|possible))|"
    r"make (?:my|our|the) \w+ (?=for|at|a |an |later|earlier|bigger|smaller|\d|t(?:wo|hree|en)\b|f(?:our|ive)|"
    r"s(?:ix|even)|eight|nine)\w*|add)\b"
)
CANCELLING = re.compile(rf"\b{CANCEL}")
CHANGING = re.compile(rf"\b(?<!no )(?<!forget the ){CHANGE}|\binstead\b(?! of cancel)")
KEEPING = re.compile(
    rf"{NOT}(?:{CANCEL}|change\b|move\b|modify\b|touch\b)|no changes? needed|cancel the cancel|"
    r"h(?:ang|old) on to it|as you were|\b(?:don'?t|do not) (?:do (?:it|that)|go ahead)(?! yet)|"
    r"\b(?:stick|stay) (?:with|to) (?:what|it\b|things|(?:the|our|my) (?:orig|exist|curr|old|first|booking|reserv))|"
    rf"\bstill (?:coming|on|want)|\bkeep (?:it|that|(?:the|my|our) (?:\w+ )?{BOOKING})|"
    r"\b(?:leave|keep) (?:\w+ ){1,2}(?:as|how|the way|alone|be)\b|\bas it (?:is|was)\b"
)
LEAVING_BE = re.compile(
    r"\b(?:(?:leave|keep) (?:\w+ ){1,2}(?:as it|how it|alone|be)\b|do nothing|no changes? needed)[^,.]{0,20}\W*$"
)
NEGATED = re.compile(
    rf"{NOT}(?:{CANCEL}|{CHANGE})|no point (?:\w+ )?{CHANGE}|nothing to {CHANGE}|"
    r"(?:can'?t|cannot|won'?t|n't be able to|no longer) make it"
)
CHECKING = re.compile(
    r"\b(?:(?:double[ -]?)?check(?! something| one thing| a thing)\w*|look(?:ing)? ?up|confirm|make sure|"
    r"pull (?:it |that )?up|verify|remind|"
    r"(?:go|gone|went) through|details|"
    r"(?:are we|am i) (?:due|expected)|what (?:time|day|date|name)|forgot\w*|been cancel+ed|locked in|when(?:'s| is|"
    r" are)|how many)\b"
)
MADE_ALREADY = re.compile(
    rf"\b(?:(?:my|our|existing) (?:\w+ )?{BOOKING}\b(?!(?<=table) for \d+ (?:on|at|this|tom))|"
    r"(?:the|that|this) (?:booking|reservation)(?= (?:be|go|is|was|needs|i|we)\b)|(?:to|on|from) the (?:booking|"
    r"reservation)|"
    r"(?:i'?ve|we'?ve|^got|^have) a (?:table|booking|reservation)(?![^,.]{0,200}\?)|"
    r"'s (?:\S+ )?(?:booking|reservation)|"
    r"(?:i|we|i'?ve|we'?ve|we'?re|i'?m|are|am) "
    rf"(?:already |have |had )?(?:booked|reserved)\b(?! (?:a|the|our) (?!{BOOKING}))|"
    rf"(?<!can )(?<!could )(?<!may )(?:i|we)(?:'?ve)? (?:have|got|had|made) (?:got )?an? (?:\w+ )?{BOOKING}|"
    r"(?:booking|reservation|table) (?:that )?(?:i|we)(?:'ve)? (?:made|booked|have|had)|"
    r"(?:my|our|booking) reference|^(?:booking|reservation) (?:details|info\w*|status)|^check (?:booking|reservation)|"
    r"(?:what|when) (?:did|have) (?:i|we) (?:book|reserv)\w*|"
    r"ref|(?:have|got) (?:us|me) down|we'?re down for|booked (?:us|me)|^booked|"
    rf"made (?:us |me )?an? {BOOKING}|"
    r"(?:are we|am i|we'?re|we are) (?:due|expected)\b(?! to)|still coming|in your (?:diary|book|system)|"
    r"anything under)\b"
)
ALTERING = re.compile(rf"\b(?:{CANCEL}|{CHANGE}|check|look up) (?:on )?(?:my|our|an?|the|that) (?:\w+ )?{BOOKING}")
ELSEWHERE = re.compile(
    rf"\b(?:(?:other|another|different|existing|old|previous|earlier) (?:{BOOKING}|one)|"
    r"(?:made|booked) (?:\w+ ){0,2}(?:last|yesterday|earlier|before|by phone|online))"
)
MADE_HERE = re.compile(
    r"\b(?:just (?:now|made|did|booked|confirmed|done)|a (?:minute|moment|second) ago|(?:in|from) this (?:chat|conv))"
)
# In "a table for two. Add a high chair to the booking", the booking is the one just asked for.
THAT_SAME_TABLE = re.compile(rf"\b(?:to|on|at|for) (?:the|our|my) {BOOKING}\b")
WANTING_A_TABLE = re.compile(
    rf"\b(?:a (?:\w+ )?{BOOKING}|(?:to|wanna) (?:book|reserve)|table (?:for|wanted)|get(?:ting)? (?:me|us) booked|"
    r"(?:need|want) table|about booking|^make (?:booking|reservation))\b"
)
BOOKING_IT = (
    r"\b(?:(?:can|could|would|will) (?:you|u|i|we) (?:please )?(?:book|reserve) (?:it|that|us|me)|"
    r"how (?:(?:do|can|would) (?:i|we)|to) (?:go about )?(?:book|reserve|booking|reserving))"
    r"(?: (?:in|please|for (?:me|us)|then))*\W*$"
)
ASKING_FOR_A_TABLE = re.compile(
    rf"\b(?:book|reserve|make|get) (?:me |us )?an? (?:\w+ )?{BOOKING}|{BOOKING_IT}|"
    r"\byou (?:have|got) a table (?:at|on|for) (?=\d|(?:one|two|three|four|five|six|seven|eight|nine|half|\w+day)\b)"
)
ANOTHER = re.compile(
    rf"\b(?:(?:another|second|2nd|separate|new|extra|additional|fresh|one more) (?:{BOOKING}|one)|book another|"
    r"^(?:\w+,? )?(?:one more|another)(?=$|[,:.]| (?:for|please|on))|"
    r"also (?:\w+ ){0,3}(?:book|reserve|a table)|same again|book again|(?:book|table)\b.{0,60}\b(?:as well|too)\W*$)"
)
NOT_WANTING = re.compile(
    rf"\b(?:don'?t|do not|not|no longer|won'?t) (?:\w+ )?(?:want|need)\w* (?:to book|(?:an?|the) {BOOKING})|"
    rf"\bno {BOOKING}(?: after all| needed| then| thanks|[,.!]|$)"
)
SECOND_REQUEST = re.compile(
    r"(?:[,.;]|\band\b|\bplus\b|\bthen\b)\s*(?:(?:and|then|also|i need|i'd like|we need|can i|could i|can you)\s+){0,4}"
    r"(?:(?:book |get |have |make )?(?:another|a (?:second|separate|new)|one more)\b"
    rf"(?= (?:{BOOKING}|one|for|on|at)\b)|"
    r"(?:one|a table) (?:for|on|at)\b|(?<=and )(?=\d\d? (?:people )?on )|(?:re)?book\b)",
    re.IGNORECASE,
)
SEVERAL_TABLES = re.compile(rf"\b(?:2|two) (?:separate )?{BOOKING}(?: (?:for|of)\b|.{{0,100}}\beach\b)")
BARE_COMMAND = re.compile(
    r"(?:(?:hi|hello|hey|sorry|actually|oh|please)\W+)*"
    r"(?:(?:i |we |i'?d |we'?d )?(?:want|need|like|have) to |(?:can|could|may) (?:i|we|you) )?(?:please )?"
    r"(?:(?P<change_booking>change|amend|modify|edit|alter|move|make (?:a change|some changes))|"
    r"(?P<cancel_booking>cancel(?! th)|cancell?ation)|(?P<look_up_booking>look ?up))"
    r"(?: (?:it|that|this|something))?(?:,? please)?\W*"
)
SOMETHING_WRONG = re.compile(
    r"\b(?:(?<!not )(?<!nothing )(?<!anything )wrong|incorrect|(?:a|my) (?:mistake|typo)|"
    r"(?:not|isn'?t) (?:right|correct))\b"
)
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


def bare_command(text: str) -> str | None:
    """The intent of "cancel" or "I need to change it", which are too short for a classifier."""
    command = BARE_COMMAND.fullmatch(plain(text))
    return command.lastgroup if command else None


def finds_a_mistake(text: str) -> bool:
    return bool(SOMETHING_WRONG.search(plain(text)))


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
    said = plain(text)
    if opens_with_a_request(text):
        said = THAT_SAME_TABLE.sub("", said)
    return bool(MADE_ALREADY.search(said) or ALTERING.search(said))


def opens_with_a_request(text: str) -> bool:
    """Whether the first sentence that has an errand in it asks for a new table, whatever the later ones add."""
    for sentence in re.split(r"(?<=[.?!]) ", plain(text))[:-1]:
        if any(words.search(sentence) for words in (MADE_ALREADY, CANCELLING, CHANGING, CHECKING, NOT_WANTING)):
            return False
        if WANTING_A_TABLE.search(sentence):
            return True
    return False


def means_the_booking_just_made(text: str) -> bool:
    return bool(MADE_HERE.search(plain(text)))


def alters_a_booking(text: str) -> bool:
    return bool(ALTERING.search(plain(text)))


def means_a_booking_elsewhere(text: str, *, made_here: bool = True) -> bool:
    """Not the one in hand. Unless that was made in this chat, it may well be "my existing booking"."""
    return bool(ELSEWHERE.search(plain(text) if made_here else plain(text).replace("existing ", "")))


def wants_new_table(text: str, *, in_full: bool) -> bool:
    """`in_full` says that the message gives a party, a day and a time."""
    wants = in_full or WANTING_A_TABLE.search(plain(text))
    return bool(wants) and not (speaks_of_a_booking(text) or cancels(text) or changes(text) or wants_no_table(text))


def asks_for_a_table(text: str) -> bool:
    return bool(ASKING_FOR_A_TABLE.search(plain(text))) and not (cancels(text) or wants_no_table(text))


def asks_to_book(text: str) -> bool:
    """A request in the shape of a question, with no other subject: "could you book that?"."""
    return bool(re.search(BOOKING_IT, plain(text)))


def picks_out_a_booking(text: str) -> bool:
    """As in "the Thursday one"."""
    return bool(re.search(rf"\bthe (?:\w+day|first|other|earlier)(?:'s)? (?:one|{BOOKING})\b", plain(text)))


def wants_another_table(text: str) -> bool:
    return bool(ANOTHER.search(plain(text)))


def wants_two_alike(text: str) -> bool:
    return bool(SEVERAL_TABLES.search(plain(text)))


def wants_no_table(text: str) -> bool:
    return bool(NOT_WANTING.search(plain(text)))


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
