"""Find who gave each form, and for which condition."""

from __future__ import annotations

import re
from collections.abc import Sequence

import pandas as pd

from evaluation.questionnaires.agreement import fold
from evaluation.readers.survey.block import Block
from evaluation.readers.survey.grids import Column
from evaluation.readers.survey.options import NONE, Options

MOST_CONDITIONS = 12
MOST_TRIED = 10  # of the columns that may be people, and of those that may be conditions
UNSTATED = "(not stated)"
PERSON = re.compile(
    r"\b(particip|partecip|respond|subj|person|user|tester|teilnehm|proband|versuchsperson|sujet|usuari|utente"
    r"|deelnemer|uczestni|badan|e ?mail|peserta|katilimci|участник|prolific|worker)"
    r"|\b(id|pid|uid|vp|name|nama|nome|nombre|nom|code|kod|codigo|pseudonym)\b"
)
CONDITION = re.compile(
    r"\b(condi[tcz]|bedingung|system|sistem|interfa|interfejs|versi|wersja|varian|prototyp|prototip|treatment|group"
    r"|grup|product|produkt|chatbot|design|method|techni[qk]|scenario|modalit|application|aplica|aplikasi)"
    r"|\b(cond|arm|app|bot|tool|mode|model|agent|ui)\b"
)
ABOUT_THE_PERSON = re.compile(
    r"\b(age|alter|edad|idade|usia|gender|sex|geschlecht|genero|operating|browser|experience|erfahrung|familiar"
    r"|often|used|before|ever|prefer\w*|educat\w*|language|agent string|user agent|type|role|comments?|score)\b"
)
SEQUENCE = re.compile(r"\b(order|trial|round|run|position|reihenfolge|time|date|timestamp)\b")
YES_OR_NO = {"yes", "no", "ja", "nein", "si", "sim", "nao", "oui", "non", "ya", "tidak", "true", "false"}


def find_person_and_condition(
    block: Block, lines: pd.Index, taken: set[Column], options: Options
) -> tuple[Column | None, Column | None]:
    """Look at these `lines` of the columns that hold no items."""
    grid = block.grid
    free = [column for column in grid.columns if column not in taken]
    values = {column: labels(column, lines) for column in free}
    people = [column for column in free if _may_be_people(column, values[column])]
    conditions = [column for column in free if _may_be_conditions(column, values[column])]
    if options.person:
        people = [] if options.person == NONE else [grid.require(options.person, "--person")]
    if options.condition:
        conditions = [] if options.condition == NONE else [grid.require(options.condition, "--condition")]
    conditions.sort(key=lambda column: (not _is_headed(column, CONDITION), column.is_answers))
    for condition in conditions[:MOST_TRIED]:
        for person in people[:MOST_TRIED]:
            if person is not condition and _crossed(labels(person, lines), labels(condition, lines)):
                return person, condition
    headed = [column for column in conditions if options.condition or _is_headed(column, CONDITION)]
    people = [column for column in people if options.person or column not in headed]
    # A serial number is unique even where people came back, so a column in which a few repeat says more.
    people.sort(key=lambda column: labels(column, lines).is_unique or 2 * labels(column, lines).nunique() < len(lines))
    return next(iter(people), None), next(iter(headed), None)


def labels(column: Column, lines: pd.Index) -> pd.Series:
    """The column's text on these lines. A label that is written once over several rows is filled down."""
    cells = column.cells[lines].astype(object).map(lambda cell: re.sub(r"^(\d+)[.,]0+$", r"\1", " ".join(cell.split())))
    starts = (cells != "").to_numpy().nonzero()[0]
    spans = pd.Series([*starts, len(cells)]).diff().dropna()
    if len(starts) > 1 and starts[0] == 0 and spans.min() > 1 and cells.iloc[starts].is_unique:
        cells = cells.iloc[starts].reindex(cells.index, method="ffill")
    spellings = {cell.casefold(): cell for cell in reversed(cells.unique())}
    return cells.map(lambda cell: spellings[cell.casefold()])


def _is_headed(column: Column, cue: re.Pattern[str]) -> bool:
    header = fold(column.header)
    short = len(header.split()) <= 5 or header.startswith(("which", "welche", "select", "please enter", "what is your"))
    # Numbers under a sentence are answers to it.
    short = short and not (column.is_likert and len(header.split()) > 3)
    return short and bool(cue.search(header)) and not ABOUT_THE_PERSON.search(header)


def _may_be_people(column: Column, values: pd.Series) -> bool:
    filled = values[values != ""]
    addresses = len(filled) > 0 and filled.str.fullmatch(r"[^\s@]+@\S+").all()
    counts = filled.value_counts()
    if len(counts) < 2 or 2 * len(filled) <= len(values) or 2 * counts.max() > len(values):
        return False
    # A few values in uneven numbers are a trait of the people, or a rating.
    like_ids = len(counts) >= 10 or (counts.max() - counts.min() <= 1 and counts.max() <= MOST_CONDITIONS)
    return (like_ids or 3 * len(counts) > 2 * len(filled)) and (addresses or _is_headed(column, PERSON))


def _may_be_conditions(column: Column, values: pd.Series) -> bool:
    filled = values[values != ""]
    few = 2 <= filled.nunique() <= min(MOST_CONDITIONS, len(filled) / 2) and len(filled) >= 0.8 * len(values)
    header = fold(column.header)
    if not few or set(map(fold, filled.unique())) <= YES_OR_NO:
        return False
    return _is_headed(column, CONDITION) or not (column.is_answers or SEQUENCE.search(header) or PERSON.search(header))


def _crossed(people: pd.Series, conditions: pd.Series) -> bool:
    """Whether most people come back, each time for another condition."""
    repeats = pd.DataFrame({"person": people, "condition": conditions}).duplicated()
    return people.duplicated(keep=False).mean() > 0.5 and repeats.mean() <= 0.1


def block_names(blocks: Sequence[Block]) -> list[str]:
    """What to call each block as a condition: the least that tells them apart."""
    sheets = [block.grid.sheet for block in blocks]
    titles = [block.grid.titles[-1] if block.grid.titles else "" for block in blocks]
    names = [block.name for block in blocks]
    groups = [block.columns[0].group for block in blocks]
    both = [f"{sheet} {name}".strip() for sheet, name in zip(sheets, names, strict=True)]
    for candidates in (sheets, groups, names, titles, both):
        if len(set(candidates)) == len(blocks) and all(re.search(r"[^\W\d]", name) for name in candidates):
            return candidates
    return [f"Block {number}" for number in range(1, len(blocks) + 1)]
