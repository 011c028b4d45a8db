"""An instrument as a participant sees it: in Maitre's wording, or in that of a file."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass, replace
from pathlib import Path

from evaluation.questionnaires import wording
from evaluation.questionnaires.instruments import Instrument
from evaluation.readers.yaml_values import Value, read_yaml

AGREE = "How far do you agree?"
LANGUAGE = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")


@dataclass(frozen=True)
class Item:
    """`ends` name the lowest and the highest answer."""

    text: str = ""
    ends: tuple[str, str] | None = None


@dataclass(frozen=True)
class Form:
    """`labels` name every answer of the items that have no ends. `instrument.wording` names these very words."""

    instrument: Instrument
    lead: str
    items: tuple[Item, ...]
    labels: tuple[str, ...] = ()
    language: str = "en"


def own_form(instrument: Instrument) -> Form:
    if instrument.name in ("ueq", "ueq-s"):
        numbers = wording.UEQ_S_FROM_UEQ if instrument.name == "ueq-s" else instrument.numbers
        pairs = enumerate((wording.UEQ_ENDS[number - 1] for number in numbers), 1)
        items = tuple(Item("", ends[::-1] if number in instrument.reversed else ends) for number, ends in pairs)
        return Form(instrument, "Where does the assistant stand between each pair of words?", items)
    if instrument.name == "tlx":
        items = tuple(Item(text, (low, high)) for text, low, high in wording.TLX_ITEMS)
        return Form(instrument, "What was the task like for you?", items)
    lead, texts, labels = {
        "umux-lite": (AGREE, wording.UMUX_LITE_ITEMS, wording.AGREEMENT_OF_SEVEN),
        "paradise": (AGREE, wording.PARADISE_ITEMS, wording.AGREEMENT),
        "rating": ("Please rate the chat.", instrument.items, instrument.labels),
    }.get(instrument.name, (AGREE, instrument.items, instrument.labels))
    return Form(instrument, lead, tuple(map(Item, texts)), labels)


def read_form(path: Path, instrument: Instrument) -> Form:
    """The published wording or a translation. Whatever the file leaves out is Maitre's own."""
    own = own_form(instrument)
    top = read_yaml(path, example=f'a list of the {len(own.items)} items under "items:"')
    fields = top.fields(["items"], ["lead", "labels", "language"], strict=True)
    given = fields["items"].items()
    if len(given) != len(own.items):
        raise fields["items"].error(
            f"{instrument.title} has {len(own.items)} items, and there are {len(given)}. Give all, in their order."
        )
    labels = tuple(label.prose() for label in fields["labels"].items()) if "labels" in fields else own.labels
    if len(labels) != len(own.labels):
        wanted = (
            f"Give {len(own.labels)}, from the lowest answer up." if own.labels else "Give each item's ends instead."
        )
        raise fields["labels"].error(f"{instrument.title} doesn't take {len(labels)} labels. {wanted}")
    language = fields["language"].text() if "language" in fields else own.language
    if not LANGUAGE.fullmatch(language):
        raise fields["language"].error(f'"{language}" won\'t do. Write a code such as de or pt-BR.')
    lead = fields["lead"].prose() if "lead" in fields else own.lead
    items = tuple(_item(value, ours) for value, ours in zip(given, own.items, strict=True))
    digest = hashlib.sha256(repr((lead, items, labels)).encode()).hexdigest()[:12]
    return Form(replace(instrument, wording=f"file-{digest}"), lead, items, labels, language)


def _item(value: Value, ours: Item) -> Item:
    if not ours.ends:
        return Item(value.prose())
    parts = [part.prose() for part in value.items()]
    if len(parts) != 2 + bool(ours.text):
        shape = "[question, low end, high end]" if ours.text else "[left word, right word]"
        raise value.error(f"write each item as {shape}, with quotes around any text that holds a comma.")
    return Item(parts[0] if ours.text else "", (parts[-2], parts[-1]))
