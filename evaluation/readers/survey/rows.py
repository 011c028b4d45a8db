"""Tell a table's forms from its totals, examples, previews and footnotes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

import pandas as pd

from evaluation.questionnaires.agreement import fold
from evaluation.questionnaires.instruments import Instrument
from evaluation.readers.survey.cells import is_summary_label, read_cell
from evaluation.readers.survey.grids import Column, Grid
from evaluation.readers.survey.workings import contributions, recoded, tallies

EXAMPLE = re.compile(r"example|sample|e g|beispiel|exemple|ejemplo|exemplo|esempio|voorbeeld|przykład|contoh")
PREVIEW = re.compile(r"(survey )?(preview|test)|spam|vorschau")
QUALTRICS_UNREAL = {"1", "2", "8", "9", "12", "17"}  # its codes for previews, tests and spam
PLAIN_LABEL = re.compile(r"(grand |sub ?)?(totals?|mean|summe|mittelwert|moyenne|promedio|jumlah|rata rata)")
YARDSTICK = re.compile(
    r"((skor|nilai|score) )?(ideal|best|worst|perfect|highest|lowest|(maxi|maksi|mini)m(al|um|o|a)|tertinggi|terendah)"
    r"( (possible|case|score|answers?))*|weights?|bobot|peso|gewicht"
)
POLARITY = re.compile(r"\(?[-+−]\)?|(?i:(posi|nega)ti(ve?|f|vo|va))")
LABELS_AT_AN_END = 15  # of the columns to the left of the items, in which a row may be named
MOST_ODD_ROWS = 8  # in a foot, that show nothing of being figures
LONGEST_FOOT = 40  # rows of figures under a table
TOTALS, BLANK, DERIVED = "a row of totals or other figures", "no answers", "worked out from earlier answers"


def rows_left_out(grid: Grid, items: Sequence[Column], instrument: Instrument) -> dict[int, str]:
    """Each row that is no form of these items, with what it is."""
    whole_answers = instrument.whole_answers
    cells = pd.DataFrame({number: column.cells for number, column in enumerate(items)})
    numbers = pd.DataFrame({number: column.numbers for number, column in enumerate(items)})
    read = {text: read_cell(text) for text in pd.unique(cells.to_numpy().ravel())}
    filled = (~cells.isin([text for text, cell in read.items() if cell.is_blank])).sum(axis=1)
    answered = cells.isin([text for text, cell in read.items() if cell.is_answer]).any(axis=1)
    # A remark in one of the cells is no form, but a whole row of unknown words may be.
    left_out = dict.fromkeys(cells.index[(filled == 0) | (~answered & (3 * filled < len(items)))], BLANK)
    signs = cells.isin([text for text in read if POLARITY.fullmatch(text)]).all(axis=1)
    left_out |= dict.fromkeys(cells.index[signs], BLANK)
    labels = list(grid.columns[: min(item.position for item in items)])
    del labels[LABELS_AT_AN_END:-LABELS_AT_AN_END]
    left_out = _unreal(grid, labels) | left_out
    numbers = numbers.drop(list(left_out))
    if whole_answers and len(items) >= 8:
        # A template's formulas show 0 where nothing was filled in.
        zeros = (numbers == 0).all(axis=1)
        if not (numbers[~zeros] <= 0).any(axis=None):
            left_out |= dict.fromkeys(numbers.index[zeros], BLANK)
            numbers = numbers[~zeros]
        left_out |= dict.fromkeys(contributions(numbers), DERIVED)
        left_out |= dict.fromkeys(_yardsticks(numbers, labels), "weights, or the best or worst possible answers")
        left_out |= dict.fromkeys(tallies(numbers, instrument), TOTALS)
    numbers = numbers.drop(list(left_out), errors="ignore")
    totals = _totals(grid, numbers, labels, whole_answers=whole_answers)
    if len(items) >= 8 and (copies := recoded(cells.loc[numbers.index.drop(totals)], grid.after_gaps, instrument)):
        left_out |= dict.fromkeys(copies, DERIVED)
        # Without the copy, the figures under the answers are the table's foot.
        totals += _totals(grid, numbers.drop(copies + totals), labels, whole_answers=whole_answers)
    return left_out | dict.fromkeys(totals, TOTALS)


def _unreal(grid: Grid, labels: list[Column]) -> dict[int, str]:
    found: dict[int, str] = {}
    for column in grid.columns:
        if column.names and fold(column.names[0]) in ("status", "distribution channel", "response type"):
            codes = QUALTRICS_UNREAL if grid.is_qualtrics else set()
            texts = [text for text in column.cells.unique() if PREVIEW.fullmatch(fold(text)) or text in codes]
            found |= dict.fromkeys(column.cells.index[column.cells.isin(texts)], "a preview, test or spam")
    for column in labels[:2]:
        examples = [line for line, text in column.cells.head(3).items() if EXAMPLE.fullmatch(fold(text))]
        if examples and column.cells.isin(column.cells[examples]).sum() == len(examples) < len(column.cells):
            found |= dict.fromkeys(examples, "an example")
    return found


def _totals(grid: Grid, numbers: pd.DataFrame, labels: list[Column], *, whole_answers: bool) -> list[int]:
    """The rows labelled as figures, and the table's foot from its first such row on."""
    if not (lines := list(numbers.index)):
        return []
    said = pd.DataFrame({column.position: column.cells for column in labels}, index=numbers.index)
    texts = dict(zip(lines, map(tuple, said.to_numpy()), strict=True))
    large = max(7, 2 * numbers.fillna(0).median().median()) if whole_answers else 100
    odd_cells = (numbers > large) | ((numbers % 1 > 0) & whole_answers)
    odd = set(numbers.index[odd_cells.any(axis=1) & (2 * odd_cells.sum(axis=1) >= numbers.notna().sum(axis=1))])
    named = {line for line in lines if any(map(is_summary_label, texts[line]))}
    repeats = Counter(texts[line] for line in named)
    named = {line for line in named if line in odd or (sum(map(bool, texts[line])) == 1 and repeats[texts[line]] <= 3)}
    # "Max" may be a person and "Average" their skill, so a row that could be a form needs more than its label.
    sure = {line for line in named if line in odd or PLAIN_LABEL.fullmatch(fold(" ".join(texts[line])))}
    if named | odd == set(lines) and named and len(repeats) == len(named):
        return lines
    usual = {_shape(texts[line]) for line in lines[: (len(lines) + 1) // 2] if line not in named}
    start, passed = len(lines), 0
    for index in reversed(range(max(len(lines) - LONGEST_FOOT, 0), len(lines))):
        line = lines[index]
        above = numbers.loc[[earlier for earlier in lines[:index] if earlier not in sure and earlier not in odd]]
        strange = _shape(texts[line]) not in usual
        apart = strange or line in named or (line in grid.after_gaps and not any(texts[line]))
        tally = strange and any(read_cell(text).level is not None for text in texts[line][-1:])
        if (
            line in sure
            or (tally and (line in grid.after_gaps or start == index + 1))
            or (line in odd and (strange or len(odd) == len(lines) < 4) and (numbers.loc[line] % 1 > 0).any())
            or _is_computed(numbers.loc[line], above, roughly=apart or line in odd)
        ):
            start = index
        elif not (strange or line in odd or line in named) or passed == MOST_ODD_ROWS:
            break
        else:
            passed += 1
    return sorted({*sure, *lines[start:]})


def _shape(texts: tuple[str, ...]) -> tuple[tuple[bool, bool], ...]:
    """Whether each of the first labels is filled, and has a digit."""
    return tuple((bool(text), any(map(str.isdigit, text))) for text in texts[:2])


def _is_computed(row: pd.Series, forms: pd.DataFrame, *, roughly: bool) -> bool:
    """Whether the row is the forms' sum or mean. A rounded figure looks like a form, so it counts only if `roughly`."""
    row = row.dropna()
    forms = forms[row.index]
    if len(forms) < 2 or row.empty or forms.isna().all().any():
        return False
    if roughly and len(row) >= 6:
        figures = [forms.sum(), forms.mean(), forms.median(), forms.std(), forms.count(), forms.min(), forms.max()]
        figures.append(forms.mode().iloc[0])
        return any(((row - figure).abs() <= 0.5).all() for figure in figures)
    exact = [*[forms.sum()] * (roughly or len(row) >= 6), *[forms.mean()] * bool((row % 1 > 0).any())]
    return any(((row - figure).abs() <= 0.051).all() for figure in exact)


def _yardsticks(numbers: pd.DataFrame, labels: list[Column]) -> list[int]:
    """Rows that are labelled as weights, or as the best or worst that could be answered, and hold just that."""
    return [
        line
        for column in labels[:2]
        for line, text in column.cells.drop_duplicates(keep=False).items()
        if line in numbers.index and YARDSTICK.fullmatch(read_cell(text).words) and numbers.loc[line].nunique() <= 2
    ]
