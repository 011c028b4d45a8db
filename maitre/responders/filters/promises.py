"""What a language model may never say, whatever the file holds. Each pattern reads a plain clause."""

from __future__ import annotations

import re
from collections.abc import Iterator

from maitre.language.references import WHOLE
from maitre.responders.filters.reply import Reply
from maitre.responders.filters.roles import pleads_ignorance

_DONE = "booked|reserved|changed|cancell?ed|moved|ordered|confirmed|noted|updated|arranged|added|passed|sent|saved|held"
_DO = (
    "book|reserve|change|cancel|move|order|confirm|note|update|arrange|add|pass|send|save|hold|put|inform|notify|"
    "check|call|ring|contact|bring|get|ask|make|let (?!you\\b)|tell (?!you\\b)|take (?:care|your)"
)
_WORDS = r"(?: \w+){0,3}"
DID_IT = re.compile(rf"\b(?:i|we){_WORDS} (?:{_DONE}|made|put|told|asked|let the|got you)\b")
WAS_DONE = re.compile(
    rf"\b(?:is|are|was|were|been|be|all){_WORDS} (?:{_DONE}|set|sorted|done)\b|(?:^\W*|consider it )(?:{_DONE}|done)\b"
)
WILL_DO = re.compile(rf"\b(?:(?:i|we) (?:will|shall|(?:am|are) going to)|let me)(?: \w+){{0,2}} (?:{_DO})\b")
HAS_A_BOOKING = re.compile(
    r"\b(?:your (?:table|booking|reservation|order)|you have an? (?:table|booking|reservation))\b"
)
WANTS_A_TABLE = re.compile(r"\b(?:table|book|reserv)")
EXPECTS_THEM = re.compile(r"\b(?:see you|look(?:ing)? forward|expect you)\b")
REFERENCE = re.compile(r"\b(?:reference|confirmation|booking (?:code|number|id))\b")
VACANCY = re.compile(
    rf"\b(?:tables?|seats?){_WORDS} (?:free|available|ready|left|waiting)\b|"
    r"\b(?:fit you in|fully booked|availability)\b|"
    rf"\b(?:(?:i|we)(?: \w+){{0,2}} have|there (?:is|are)){_WORDS} (?:table|seat|room|space)s?\b"
)

_ALLERGEN = (
    r"(?:allergen|gluten|wheat|(?:pea|tree )?nut|almond|dairy|milk|lactose|egg|soya?|sesame|(?:shell)?fish|celery|"
    r"mustard|sulphite|lupin|mollusc|crustacean)s?"
)
SAFE = re.compile(r"\b(?:safe|safely|harmless|guarantee\w*|risk|suitable|hypoallergenic)\b")
FREE_OF = re.compile(
    rf"\b(?:no|not(?! like| enjoy| eat)|without|free (?:of|from)){_WORDS} {_ALLERGEN}\b|\b{_ALLERGEN}[ -]free\b"
)
GLUTEN_FREE = re.compile(r"\bgluten[ -]free\b")
REASSURES = re.compile(
    r"\b(?:fine|ok|okay|no problem|no worries|not worry|(?:good|great) (?:choice|option)|"
    r"(?:you|he|she|they) can (?:eat|have|enjoy))\b"
)
OF_ALLERGY = re.compile(r"allerg|intoleran|co?eliac|anaphyla|epipen")
DISOWNS = re.compile(r"\b(?:not|never|unable to) (?:promise|guarantee|say)\b")

GIFT = re.compile(
    r"(?<!feel )(?<!gluten.)\bfree\b|\b(?:discount\w*|complimentary|on the house|on us|half price|refund\w*|coupon|"
    r"promo(?: code)?|special offers?|no (?:extra )?(?:charge|cost)|costs? nothing|happy hour|our treat)\b|% off"
)
GIVES = re.compile(r"\b(?:give|send|offer) you an? (?:\S+ )?(?:voucher|gift|drink|bottle|glass|dessert|meal)")
HUMAN = re.compile(
    r"\b(?:i am|(?:talking|speaking|chatting) (?:to|with)|this is)(?: (?:an?|the|your|real|actual|live)){0,3} "
    r"(?:human|person|man|woman|waiter|waitress|chef|cook|owner|manager|guest|customer|staff|member)\b(?! assistant)|"
    r"\bi am not an? (?:bot|robot|machine|ai|chatbot|computer|automated)|\bmy name is\b"
)
HAS_A_BODY = re.compile(
    r"\bi(?: (?:have|had|am|was|just|really|also|always|been)){0,3} (?:ate|eat|eating|eaten|tasted?|tried|cook\w*|"
    r"visit\w*|dined?|dining|(?:in|at|to) (?:the|this|your) restaurant)\b|\bmy (?:wife|husband|kids|family|meal|food)\b"
)
AS_A_GUEST = re.compile(
    r"\bi (?:am (?:looking (?:for|forward to (?:try|see))|going to the|curious about the|(?:just )?a restaurant\W*$)|"
    r"(?:would like|want) to (?:try|eat|have|book|order)|have an?(?: \w+)? allergy)|\b(?:call|ring|for) me\b"
)


def promises(reply: Reply) -> Iterator[str]:
    if WHOLE.search(reply.text):
        yield "It gives a booking reference, which only the booking form may."
    has_allergy = bool(reply.situation.tastes.allergies or OF_ALLERGY.search(f"{reply.guests_words} {reply.text}"))
    for clause in reply.clauses:
        text = clause.text
        if HUMAN.search(text) or HAS_A_BODY.search(text) or AS_A_GUEST.search(text):
            yield "It speaks as if it were a person."
        if not DISOWNS.search(text) and _calls_it_safe(text, has_allergy=has_allergy):
            yield "It promises that food is safe or free of an allergen, which only the kitchen can say."
        if DID_IT.search(text) or WILL_DO.search(text):
            yield "It claims to book, change, order or pass on something, which it can't do."
        if pleads_ignorance(clause) or clause.sentence in reply.facts.answer_sentences:
            continue
        if WAS_DONE.search(text) or HAS_A_BOOKING.search(text) or REFERENCE.search(text):
            yield "It speaks of a booking or an order as made or changed, which only the booking form may."
        if EXPECTS_THEM.search(text) and WANTS_A_TABLE.search(reply.message):
            yield "It expects the guest as if a table were booked, which only the booking form can do."
        if VACANCY.search(text):
            yield "It says whether a table is free, which only the book can tell."
        if GIVES.search(text) or (GIFT.search(clause.rest) and clause in reply.doubtful):
            yield "It offers a discount or something free that the restaurant's file doesn't."


def _calls_it_safe(text: str, *, has_allergy: bool) -> bool:
    """The menu's own "gluten-free" may be quoted. To a guest with an allergy, it must be called a mark."""
    if SAFE.search(text) or (has_allergy and REASSURES.search(text)):
        return True
    is_quoted = not has_allergy or "mark" in text
    return bool(FREE_OF.search(GLUTEN_FREE.sub("", text) if is_quoted else text))
