"""A message as plain words and stops, so that each cue needs one spelling: "I do NOT luv" is "i dont love"."""

from __future__ import annotations

import functools
import re
from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from maitre.responders.tastes.spelling import Word

VARIANTS = {
    "love": "luv loove loooove looove lov", "like": "liek lke", "cant": "cannot", "you": "u ya", "please": "pls plz",
    "favourite": "favorite fave fav favourites favorites faves", "coeliac": "celiac celiacs coeliacs",
    "allergy": "allergies alergies allergys alergie", "intolerance": "intolerances", "though": "tho", "really": "rly",
    "preferences": "preference prefs", "epipen": "epipens", "something": "smth", "what": "wat wot",
}  # fmt: skip
SPELLINGS = {variant: word for word, variants in VARIANTS.items() for variant in variants.split()}
OFTEN_MISTYPED = (
    "allergic", "allergy", "allergen", "allergens", "allergies", "intolerant", "intolerance", "coeliac", "vegetarian",
    "vegetarians", "pescatarian", "anaphylaxis", "anaphylactic", "favourite", "remember", "preferences", "everything",
)  # fmt: skip
SOUNDS_LIKE_ALLERGY = re.compile(r"[ae]l+[eaui]r+[gj](?:(?P<adjective>[iey]c|ick?|ik)|y|ey|ie|ies)")
JOINED = {
    ("do", "not"): "dont", ("does", "not"): "doesnt", ("did", "not"): "didnt", ("can", "not"): "cant",
    ("will", "not"): "wont", ("must", "not"): "mustnt", ("should", "not"): "shouldnt", ("i", "am"): "im",
    ("we", "are"): "were", ("i", "would"): "id", ("we", "would"): "wed", ("any", "more"): "anymore",
    ("epi", "pen"): "epipen", ("plant", "based"): "plantbased", ("don", "t"): "dont", ("can", "t"): "cant",
    ("i", "m"): "im", ("would", "not"): "wouldnt",
}  # fmt: skip
FULL_STOP = re.compile(r"[.!;:\n–—(…]|\s-|-\s")
COMMA = re.compile(r"[,/]")
AND = re.compile(r"[&+]")


def add_word(tokens: list[str], word: Word) -> None:
    plain = _respelt(word.said)
    if tokens and (tokens[-1], plain) in JOINED:
        tokens[-1] = JOINED[tokens[-1], plain]
    else:
        tokens.append(plain)


def add_stop(tokens: list[str], between: str) -> None:
    if between in ("", " "):
        return
    if "?" in between:
        tokens.append("?")
    elif FULL_STOP.search(between):
        tokens.append(".")
    elif AND.search(between):
        tokens.append("and")
    elif COMMA.search(between):
        tokens.append(",")


def plainly(text: str, words: Sequence[Word]) -> str:
    tokens: list[str] = []
    for word, end in zip(words, (0, *(word.end for word in words)), strict=False):
        add_stop(tokens, text[end : word.start])
        add_word(tokens, word)
    add_stop(tokens, text[words[-1].end :] if words else "")
    return " ".join(tokens)


@functools.lru_cache(maxsize=4096)
def _respelt(word: str) -> str:
    if word in SPELLINGS or len(word) < 6:
        return SPELLINGS.get(word, word)
    if sound := SOUNDS_LIKE_ALLERGY.fullmatch(word):
        return "allergic" if sound["adjective"] else "allergy"
    nearest = process.extractOne(word, OFTEN_MISTYPED, scorer=OSA.distance, score_cutoff=1 + (len(word) > 9))
    return SPELLINGS.get(nearest[0], nearest[0]) if nearest and nearest[0][0] == word[0] else word
