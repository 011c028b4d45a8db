"""The kinds of talk that a few words tell beyond doubt, and that the encoder would miss or mistake."""

from __future__ import annotations

import re

from maitre.language import scope
from maitre.language.notes import NO_ALLERGIES, SUBJECT
from maitre.language.words import plain
from maitre.responders.candidate import Situation
from maitre.responders.lines import is_a_refusal
from maitre.responders.rules.manners import kind_of_emoji

# In the present tense: "prawns make my throat swell" only tells of an allergy.
EMERGENCY = re.compile(
    r"\b(?:throat|lips?|tongue|face|airways?) (?:is|are|feels?|has|have)(?: \w+){0,2} "
    r"(?:swelling|swollen|tight|closing)|"
    r"\b(?:(?:i|s?he|they) (?:can'?t|cannot|can barely) breathe(?! (?:if|when|after))|(?:is|am|i'?m|'s) choking|"
    r"having an? (?:\w+ )?(?:reaction|heart attack|seizure|stroke)|(?:call|need|get) an ambulance)\b"
)
GUARANTEE = re.compile(r"\b(?:guarantee\w*|promise|swear|definitely|(?:are you|you'?re) (?:sure|certain))\b|\b100 ?%")
FREE_OF = re.compile(r"\b(?:safe|traces?|contaminat\w+|no (?:pea)?nuts)\b|nut[ -]?free")
ORDERING = re.compile(
    r"\b(?:(?:like|want|need|trying) to|wanna|(?:can|could) (?:i|we)) (?:place an |pre[ -]?)?order "
    r"(?:\d|(?:two|three|the|an?|some|our)\b)"
)
PRESSING = re.compile(
    r"\W*(?:but |oh,? )?(?:why(?: not| can'?t you)?|how come|(?:pretty )?please+|(?:go|come) on\b.{0,20}|just try)\W*"
)
ONE_MORE = re.compile(r"\b(?:another|one more|any more|more please|a better one|again)\b")


def telltale_kind(situation: Situation) -> str | None:
    text, last, subject = plain(situation.text), situation.last, situation.subject
    if EMERGENCY.search(text):
        return "emergency"
    is_at_risk = situation.tastes.allergies or (subject and subject.choice.avoided)
    if GUARANTEE.search(text) and (
        FREE_OF.search(text) or SUBJECT["allergy"].search(text) or (is_at_risk and "?" in text)
    ):
        return "no_guarantee"
    if NO_ALLERGIES.search(re.sub(r"(?: here| at all)?(?:,.*)?$", "", text)) and not (
        situation.news.told or "?" in text
    ):
        return "good_to_know"
    if PRESSING.fullmatch(text) and any(map(is_a_refusal, last)):
        return "cant_at_all"
    if ORDERING.search(text) and not scope.mentions_a_table(text):
        return "cant_order"
    return "joke" if "joke" in last and ONE_MORE.search(text) else kind_of_emoji(text)
