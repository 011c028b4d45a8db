"""Where a language model goes against the conversation: the guest's tastes, or the bot's own earlier words."""

from __future__ import annotations

import re
from collections.abc import Iterator

from evaluation.repetition import written_sentences
from maitre.responders.filters.dishes import marks_in
from maitre.responders.filters.reply import Clause, Reply
from maitre.responders.filters.roles import TASTE, pleads_ignorance
from maitre.responders.filters.spelling import plain
from maitre.responders.filters.terms import assertion, assertions
from maitre.responders.tastes.foods import foods_in

STEERS_AWAY = re.compile(r"\b(?:avoid|skip|steer clear|stay away|not (?:recommend|suggest)|not for you)\b")
INFORMS = re.compile(r"\b(?:marks?|marked|contains?)\b")
SUPPOSES = re.compile(r"\b(?:if|whether|hope)\b")
HAS_DINED = re.compile(
    r"(?<!hope )\byou (?:are |have )?enjoy(?:ing|ed) (?:the|our|your) (?:meal|food|restaurant|visit)|for your visit"
)
TELLS_OF_DINING = re.compile(r"\b(?:came|ate|had|was|were|enjoyed|loved|visited)\b")
HAS_AN_ALLERGY = re.compile(r"\b(?:your(?: \w+)? allerg|you are allergic)")
BARRED_BY = {"allergy": "allergy to", "diet": "diet,", "rejected": "dislike of"}


def inconsistencies(reply: Reply) -> Iterator[str]:
    for clause in reply.clauses:
        if not pleads_ignorance(clause):
            yield from _against_tastes(reply, clause)
            yield from _presumptions(reply, clause)
    if reply.situation.earlier:
        yield from _reversals(reply)


def _against_tastes(reply: Reply, clause: Clause) -> Iterator[str]:
    tastes, menu = reply.situation.tastes, reply.restaurant.menu
    taste = TASTE.search(clause.rest)
    if not (taste or tastes):
        return
    foods = foods_in(clause.text, menu)
    if taste:
        stance = "rejected" if taste["against"] else "liked"
        for food in (food for food in foods if food.start >= taste.end()):
            known = tastes.stance(food.topic)
            if known != stance and (
                known in ("liked", "rejected") or not SUPPOSES.search(clause.rest, 0, taste.start())
            ):
                yield f"It tells the guest that they have {stance} {food.topic}, which they haven't."
    if STEERS_AWAY.search(clause.rest) or INFORMS.search(clause.rest) or (taste and taste["against"]):
        return
    for dish in (dish for named in clause.dishes for dish in named.dishes):
        if bar := tastes.bar(dish, menu):
            yield f"It puts forward {dish.name}, in spite of the guest's {BARRED_BY[bar.kind]} {bar.topic}."
    if not clause.negated and marks_in(reply, clause) and "allerg" not in clause.rest:
        yield from (
            f"It puts forward {f.topic}, which the guest has rejected."
            for f in foods
            if tastes.stance(f.topic) == "rejected"
        )


def _presumptions(reply: Reply, clause: Clause) -> Iterator[str]:
    if HAS_DINED.search(clause.rest) and not TELLS_OF_DINING.search(reply.guests_words):
        yield "It has the guest dining here, which they haven't said."
    if HAS_AN_ALLERGY.search(clause.rest) and not (reply.situation.tastes.allergies or "allerg" in reply.guests_words):
        yield "It gives the guest an allergy that they haven't told of."


def _reversals(reply: Reply) -> Iterator[str]:
    sentences = (sentence for said in reply.situation.earlier for sentence in written_sentences(said.bot))
    stated = [sentence for sentence in sentences if not sentence.endswith("?")]
    earlier = {part: sentence for sentence in stated for part in assertions(plain(sentence))}
    for claim in (assertion(clause.text) for clause in reply.clauses if not pleads_ignorance(clause)):
        if claim.words and (sentence := earlier.get(claim._replace(negated=not claim.negated))):
            yield f"It reverses the bot's earlier “{sentence}”"
