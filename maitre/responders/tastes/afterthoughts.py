"""How a message adds to, narrows or corrects the statements of the one before."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from maitre.responders.tastes.lists import Listed
from maitre.responders.tastes.meaning import DIET_WITHOUT, FISH
from maitre.responders.tastes.outline import Outline, Thing
from maitre.responders.tastes.people import KIN
from maitre.responders.tastes.statements import TASTES, Stance, Statement
from maitre.responders.tastes.topics import topic_of

OPENING = (
    r" (?:(?:oh|ah|um|hmm|well|ok|yes|yeah|no|sorry|oops|wait|hang on|actually|mistake|my (?:bad|mistake)|typo|"
    r"correction|lol|haha|[,.]) ){0,6}"
)
SOME = r"(?:(?:to|the|maybe|any|all|(?:any|every|some)thing|things|with|containing|of|raw) ){0,4}"
ENDING = r"(?:(?:in|it|them|though|really|obviously|actually|sorry|thanks) ){0,3}"
ADDITION = re.compile(
    rf"{OPENING}(?:i meant (?:to say )?)?(?P<and>(?:(?:and|also|plus|or|ditto|same(?: goes)? (?:for|with)) ){{1,2}})?"
    rf"{SOME}@ {ENDING}(?P<too>too |as well |either )?{ENDING}[.,]"
)
EXCEPTION = re.compile(
    rf"{OPENING}(?:(?:but|just|though|maybe) ){{0,2}}(?:(?P<not>not)|except(?: for)?|apart from|other than|bar) "
    rf"{SOME}@ {ENDING}[.,]"
)
MEANT = re.compile(
    rf"{OPENING}(?:i (?:meant|mean)(?: to (?:say|type))?|(?:that )?should (?:be|say|have been)|"
    rf"(?<=\S )(?:its|it is)) {SOME}@ {ENDING}(?:[.,]|not\b)"
)
NOT_THIS_BUT = re.compile(rf"{OPENING}not @ [,.] (?:its |i meant )?@ {ENDING}[. ]*")
OWNS_A_SLIP = re.compile(
    rf"{OPENING}(?:mistake|my (?:bad|mistake)|typo|correction|i meant(?! to )|i misspoke|i got (?:that|it) wrong)\b"
)
BESIDES = re.compile(r"\b(?:too(?= [.,])|also|as well|plus|both|forgot|add|mention|tell you|not (?:just|only))\b")
IS_ANOTHERS = re.compile(
    rf"{OPENING}(?:not me [,.] )?(?:thats|that (?:is|was)|its|it (?:is|was)|i meant?) (?:actually |for )?"
    rf"(?:my|our) {KIN} (?:actually )?(?:[.,]|not me|whos? )"
)
DENIAL = re.compile(
    rf"{OPENING}(?:(?:(?:im|its|it is|(?P<other>hes|shes|s?he is|my {KIN} is)) )?(?:actually |really )?not "
    rf"(?:actually |really )?(?:allergic|an allergy)(?: to @)?|(?:just|only|i was(?: just| only)?) (?:kidding|joking)) "
    rf"{ENDING}(?:[,.] )?(?:(?:i |s?he )?just (?P<dislike>(?:dont|doesnt) like|hates?|not keen(?: on)?) (?:@ )?)?"
    rf"(?:(?:sorry|my (?:bad|mistake)|lol|haha|[,.]) )*"
)
OF_A_HABIT = re.compile(
    r"\b(?:cut(?:ting)? (?:down|back|out)|(?:gone|went|going) (?:right )?off|(?:given|giving|gave) up|anymore|"
    r"these days|used to|stopped|changed my mind|allergic to)\b"
)
ON_REFLECTION = re.compile(r"\b(?:actually|wait|i meant?|on second thoughts?)\b")
OF_AN_OFFER = re.compile(r"\b(?:fancy|want|sounds?|looks?|id|ill|tonight|today)\b")
TAKEN_BACK: dict[Stance, Stance] = {
    "liked": "neutral",
    "rejected": "neutral",
    "allergy": "no allergy",
    "diet": "no diet",
}
LONGEST = 200


def still_meant(outline: Outline, just_said: Sequence[Statement], *, has_a_dish_in_view: bool) -> list[Thing]:
    """The foods that "it" means in "actually I've gone off it", though a dish has been suggested since."""
    if not just_said or not all(thing.topic in ("it", "them", "em") for thing in outline.things):
        return []
    words = "@".join(outline.gaps)
    habit = OF_A_HABIT.search(words)
    if habit and habit[0] == "allergic to" and has_a_dish_in_view and outline.things[:1] == (Thing("pronoun", "it"),):
        return []
    if not (habit or (ON_REFLECTION.search(words) and not OF_AN_OFFER.search(words))):
        return []
    return [Thing("food", one.topic) for one in _last_told(just_said) if not one.stance.endswith("diet")]


def following_on(
    outline: Outline, lists: Sequence[Listed], said: Sequence[Statement], just_said: Sequence[Statement]
) -> list[Statement]:
    """`said` is what the message states on its own."""
    told, words = _last_told(just_said), _with_lists_as_one(outline, lists)
    if not told or len(words) > LONGEST:
        return list(said)
    if denial := DENIAL.fullmatch(f"{words} "):
        is_of_the_same = all(thing.kind == "pronoun" for thing in outline.things)
        return _denied(denial, told) if is_of_the_same else list(said)
    if IS_ANOTHERS.match(f"{words} ") and not BESIDES.search(words):
        own = [one for one in told if not one.companion and one.stance in TAKEN_BACK]
        return [*_taken_back(own), *(replace(one, companion=True) for one in own), *said]
    if NOT_THIS_BUT.fullmatch("@".join(outline.gaps)):
        wrong, right = outline.things
        slips = [one for one in told if one.topic == wrong.topic]
        if slips and right.kind == wrong.kind:
            return [*_taken_back(slips), replace(slips[0], topic=right.topic)]
    foods = [one for one in lists if outline.things[one.places[0]].kind == "food"]
    topics = [[outline.things[at].topic for at in one.places] for one in foods]
    if topics and foods[0].places[0] == 0 and not told[-1].stance.endswith("diet"):
        said = _carried_on(words, topics[0], said, told[-1])
    elif topics and EXCEPTION.match(words) and FISH.issuperset(topics[0]) and " not " not in outline.gaps[0]:
        said = [replace(told[-1], topic=topic, stance="neutral") for topic in topics[0]]
    return [*_replaced(words, said, told), *_with_fish(said, just_said), *said]


def _last_told(just_said: Sequence[Statement]) -> list[Statement]:
    """Those of one stance and person with the last. In "love fish but not mussels", that is the mussels alone."""
    return [one for one in just_said if replace(one, topic=just_said[-1].topic) == just_said[-1]]


def _with_lists_as_one(outline: Outline, lists: Sequence[Listed]) -> str:
    inner = {at for one in lists for at in one.places[1:]}
    return "@".join(gap for at, gap in enumerate(outline.gaps) if at not in inner) + "."


def _taken_back(told: Sequence[Statement]) -> list[Statement]:
    return [replace(one, stance=TAKEN_BACK[one.stance]) for one in told if one.stance in TAKEN_BACK]


def _denied(denial: re.Match[str], told: Sequence[Statement]) -> list[Statement]:
    if "allerg" not in denial[0]:
        return _taken_back(told)
    allergies = [one for one in told if one.stance == "allergy" and one.companion == bool(denial["other"])]
    if denial["dislike"]:
        return [*_taken_back(allergies), *(replace(one, stance="rejected") for one in allergies)]
    # A coeliac is "not allergic" either, and is kept as an allergy to gluten. The food must stay barred.
    intolerances = [] if OWNS_A_SLIP.match(denial[0]) else [one for one in allergies if one.topic in DIET_WITHOUT]
    return [
        *_taken_back(allergies),
        *(Statement(DIET_WITHOUT[one.topic], "diet", one.companion) for one in intolerances),
    ]


def _carried_on(words: str, named: Sequence[str], said: Sequence[Statement], last: Statement) -> list[Statement]:
    """A list with no cue of its own takes the stance just told, or its opposite."""
    addition, exception, meant = ADDITION.match(words), EXCEPTION.match(words), MEANT.match(words)
    stance = last.stance
    if meant and stance == "allergy" and " the @" in meant[0]:  # It is the dish that was asked about.
        return list(said)
    if exception and last.stance in TASTES:
        if last.stance == "rejected" and exception["not"]:
            return list(said)
        stance = "liked" if last.stance == "rejected" else "rejected"
    elif not (meant or (addition and (addition["and"] or addition["too"]) and not words.endswith("? ."))):
        return list(said)
    if any(one.topic in named and one.stance == "allergy" for one in said):
        return list(said)
    return [*(Statement(topic, stance, last.companion) for topic in named), *(o for o in said if o.topic not in named)]


def _replaced(words: str, said: Sequence[Statement], told: Sequence[Statement]) -> list[Statement]:
    """What a correction takes back. Where several things were told, nobody knows which was the slip."""
    wrong = told[0]
    is_a_correction = (OWNS_A_SLIP.match(words) or MEANT.match(words)) and not BESIDES.search(words)
    if len(told) > 1 or not is_a_correction or any(one.topic == wrong.topic for one in said):
        return []
    # "I mean prawns" may only spell an allergy out, so it doesn't end one.
    spells_out = not OWNS_A_SLIP.match(words) and " should " not in words
    if wrong.stance == "allergy" and (spells_out or _is_narrowed(wrong, said)):
        return []
    return _taken_back(told) if any(replace(one, topic=wrong.topic) == wrong for one in said) else []


def _is_narrowed(wrong: Statement, said: Sequence[Statement]) -> bool:
    return any(topic_of(one.topic).is_within(topic_of(wrong.topic)) for one in said)


def _with_fish(said: Sequence[Statement], just_said: Sequence[Statement]) -> list[Statement]:
    eaters = {one.companion for one in said if one.topic in FISH and one.stance == "neutral"}
    was = [one for one in just_said if (one.topic, one.stance) == ("vegetarian", "diet") and one.companion in eaters]
    # The guest's own diet gives way to its rival, but a companion's may be another companion's.
    return [*_taken_back([one for one in was if one.companion]), *(replace(one, topic="pescatarian") for one in was)]
