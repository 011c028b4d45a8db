"""What one cell says: a number, a degree of agreement, both, or nothing."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from evaluation.questionnaires.agreement import DONT_KNOW, NO_ANSWER, NO_OPINION, agreement, fold, folded
from evaluation.readers.table import BLANKS

LONGEST_ANSWER = 70
MISSING_CODES = {"-9", "-66", "-77", "-99", "-999", "999", "#div/0!", "#value!", "#null!"}
NUMBER = re.compile(r"[-+]?\d{1,4}([.,]\d+)?([eE][-+]0\d)?")
NUMBER_FIRST = re.compile(r"[(\[]?(?P<number>[-+]?\d{1,3})(?:\s*[-–—=:.)\](]\s*|\s+)(?P<words>[^\d]*[^\W\d][^\d]*)")
NUMBER_LAST = re.compile(r"(?P<words>[^\W\d][^\d]*?)(?:\s*[(\[=:]\s*|\s+[-–—]\s+|\s*)(?P<number>-?\d{1,2})[)\]]?")
LIMESURVEY_CODE = re.compile(r"(?:A|AO|L)0*(\d{1,2})")
LEGEND = re.compile(r"(?<![\d.])(-?\d{1,2})\s*[=:(–-]\s*([^\d,;()\[\]]+)")
SUMMARY_WORDS = folded("""
    total totals totale totaal subtotal sum summe suma soma somme gesamt mean means average averages avg median mediana
    mode modus moda count sd std stdev st_dev standard_deviation variance varianz min max minimum maximum mittelwert mw
    durchschnitt standardabweichung moyenne écart_type media promedio desvio desviación gemiddelde średnia průměr medel
    keskiarvo jumlah rata_rata rerata ortalama toplam среднее итого
""")
SUMMARY = re.compile(rf"(grand |sub |overall |item |sus |cuq )?({'|'.join(sorted(SUMMARY_WORDS))})( \w+){{0,3}}")


@dataclass(frozen=True)
class Cell:
    """words: the folded text beside any number. level: the agreement that they express, from -3 to 3."""

    number: float | None = None
    words: str = ""
    level: int | None = None
    is_code: bool = False

    @property
    def is_blank(self) -> bool:
        return self.number is None and not self.words

    @property
    def is_answer(self) -> bool:
        return self.number is not None or self.level is not None or self.words in NO_OPINION or self.words in DONT_KNOW


@lru_cache(maxsize=100_000)
def read_cell(cell: str) -> Cell:
    text = " ".join(cell.replace("−", "-").replace("\u200b", "").split()).lstrip("'").removeprefix("=").strip('"')
    if text.casefold() in BLANKS or text.casefold() in MISSING_CODES:
        return Cell()
    if len(text) > LONGEST_ANSWER:
        return Cell(words=text[:LONGEST_ANSWER])
    if NUMBER.fullmatch(text):
        return Cell(float(text.replace(",", ".")))
    if code := LIMESURVEY_CODE.fullmatch(text):
        return Cell(float(code[1]), is_code=True)
    match = NUMBER_FIRST.fullmatch(text) or NUMBER_LAST.fullmatch(text)
    words = fold(match["words"] if match else text)
    if words in NO_ANSWER:
        return Cell()
    if match and (words in DONT_KNOW or words in NO_OPINION):
        return Cell(words=words)
    level = agreement(match["words"] if match else text)
    # Without known words, "1. Easy to use" is more likely a header, and "Group 2" a name.
    if match and level is not None:
        return Cell(float(match["number"]), words, level)
    return Cell(words=fold(text) or text, level=None if match else level)


def number_beside_words(cell: str) -> float | None:
    """The 7 of "7 - exciting", once the cell is known to hold an answer."""
    text = " ".join(cell.split())
    match = NUMBER_FIRST.fullmatch(text) or NUMBER_LAST.fullmatch(text)
    return float(match["number"]) if match else None


def legend(text: str) -> dict[float, int]:
    """The agreement that a header such as "(1 = strongly agree, 5 = strongly disagree)" gives to each number."""
    levels = {float(number): agreement(words) for number, words in LEGEND.findall(text[:2000])}
    return {number: level for number, level in levels.items() if level}


def is_summary_label(cell: str) -> bool:
    return len(cell) < LONGEST_ANSWER and bool(SUMMARY.fullmatch(read_cell(cell).words))
