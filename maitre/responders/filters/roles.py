"""Clauses of a language model's that assert nothing, and so may use words that the file lacks."""

from __future__ import annotations

import re

from maitre.responders.filters.reply import Clause, Reply

ASKING = re.compile(
    r"\?|(?:^|[.,!] )(?:so |and |but )?(?:is|are|do|does|did|can|could|will|would|have you|got any|any|what|whats|when|"
    r"where|which|who|why|how|tell me)\b"
)
OF_THE_HOUSE = re.compile(
    r"\x01|\b(?:we|our|ours|us|here|(?<!out )there|restaurant|menu|chef|kitchen|staff|dish\w*|serv\w+|offer\w*|try|"
    r"order)\b"
)
PROVIDING = re.compile(
    r"\b(?:guests?|diners?|customers?|tables?|place|venue|free|available|included?s?|provided?s?|allowed|permitted|"
    r"welcome\b(?! to)|on (?:arrival|tap|site|request)|every|daily|nightly|weekly|tonight|[a-z]{3,6}days?|weekends?|"
    r"(?:up|down)stairs|(?:in|out)side|(?:it|they) ha(?:s|ve)|you (?:can|will|may) (?:get|have|find|bring|use|sit))\b|"
    r"^\W*(?:have|bring|grab|come|ask for)\b"
)
OWN_LIMIT = re.compile(r"\bi (?:do|can) not (?!recommend|see|think|believe)")
WISH = re.compile(
    r"\W*(?:(?:oh|ah|wow|ha|haha|well|hello|hi|and)\W+){0,2}(?:congrat|well done|thank|happy|good (?:luck|for)|best of|"
    r"(?:i )?hope|have an? (?:good|great|lovely|nice|wonderful|safe)|enjoy your|get well|take care|what an?\b|"
    r"(?:i am )?(?:\w+ )?(?:sorry|glad|pleased) (?:to hear|about|you|for))"
)
REMARK = re.compile(
    r"\W*(?:(?:oh|ah|wow|ha|haha|well)\W+){0,2}(?:(?:that|it|this|you) (?:sounds?|must)|sounds|that is|you deserve)\b"
)
CURIOSITY = re.compile(
    r"\W*(?:how (?!about)|what (?!about)|which|who|where|when|do you (?!want|fancy)|are you|did|have you)"
)
TASTE = re.compile(
    r"(?<!would )(?<!do )\byou (?:(?:said|mentioned|told me)(?: that)? you )?(?:really )?"
    r"(?:(?P<against>do not (?:like|enjoy|eat)|dislike|hate|are not (?:a fan of|keen on))|like|love|enjoy|prefer|"
    r"are (?:a fan of|keen on))\b"
)
IGNORANCE = re.compile(
    r"\bi (?:\w+ )?(?:do not (?:know|have (?:any |that |the )?(?:information|details))|am not (?:sure|certain|able to)|"
    r"can only help|can not (?:say|tell|help|answer|advise)|am unable to|have no (?:information|details))\b"
)


def is_pleasantry(reply: Reply, clause: Clause) -> bool:
    """A wish, a remark on the guest's news or a question about the guest, with nothing of the restaurant in it."""
    text = clause.rest
    if OF_THE_HOUSE.search(text):
        return False
    if _is_small_talk(reply, clause) or OWN_LIMIT.search(text):
        return True
    is_remark = REMARK.match(text) and not ASKING.search(reply.message)  # After a question, it would be the answer.
    return bool(WISH.match(text) or is_remark or (CURIOSITY.match(text) and clause.sentence.endswith("?")))


def _is_small_talk(reply: Reply, clause: Clause) -> bool:
    """An answer to a mere remark may use any words, until it comes to the restaurant or to what a guest may have."""
    if ASKING.search(reply.message):
        return False
    so_far = reply.clauses[: next(place for place, each in enumerate(reply.clauses) if each is clause) + 1]
    return not any(OF_THE_HOUSE.search(each.rest) or PROVIDING.search(each.rest) or each.figures for each in so_far)


def pleads_ignorance(clause: Clause) -> bool:
    return bool(IGNORANCE.search(clause.rest))
