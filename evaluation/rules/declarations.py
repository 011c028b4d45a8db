"""The parameters of Fraser's (1997) standard report that no log can measure, as the analyst declares them."""

from __future__ import annotations

import re

from evaluation.readers.yaml_values import Value

TERMS = {
    "input_type": ("SPEECH", "TEXT", "DTMF", "PULSE", "OTHER"),
    "output_type": ("SPEECH", "TEXT", "OTHER"),
    "dialogue_type": ("MENU", "SYSTEM-LED", "MIXED-INITIATIVE"),
    "user_type": ("PROJECT", "EXPERT", "NAIVE"),
}
NUMBERS = ("input_vocabulary", "input_perplexity", "users", "tasks")
BRACKETS = re.compile(r"\([^()]*\)")


def read_declarations(value: Value) -> dict[str, str]:
    """A term may have a share before it, and modifiers in brackets: `80% NAIVE (PUBLIC, NEED), 20% PROJECT`."""
    declared = {}
    for name, given in value.fields((), (*TERMS, *NUMBERS), strict=True).items():
        text = ", ".join(item.text() for item in given.items() or [given])
        if name in NUMBERS:
            if given.number() <= 0:
                raise given.error(f"{text} won't do. Write a number above 0.")
        else:
            terms = re.findall(r"[A-Z][A-Z-]*", BRACKETS.sub("", text).upper().replace("Ï", "I"))
            if not terms or not set(terms) <= set(TERMS[name]):
                raise given.error(f'"{text}" won\'t do. Write {" or ".join(TERMS[name])}, and any note in brackets.')
            if "OTHER" in terms and not BRACKETS.search(text):
                raise given.error("OTHER needs a note. Say what it is in brackets.")
        declared[name] = text
    return declared
