import csv

import numpy as np
import openpyxl
import pandas as pd
import pytest

from evaluation import InputError, evaluate, write_coding_sheet
from evaluation.coding.agreement import agreement
from tests.evaluation.pizzeria import Chat, trade

CLOSED = "success: {form_closed: order_form}"


def code(path, copy, verdict):
    """Fill in a copy of the workbook, as a coder who reads only the transcript."""
    workbook = openpyxl.load_workbook(path)
    for _, transcript, success, *_ in workbook.active.iter_rows(min_row=3):
        success.value = verdict(transcript.value)
    workbook.save(path.with_name(copy))
    return path.with_name(copy)


def verdicts(**by_coder):
    rows = [
        (n, coder, value) for coder, values in by_coder.items() for n, value in enumerate(values) if value is not None
    ]
    return (
        pd.DataFrame(rows, columns=["dialogue_id", "coder", "success"]).astype({"success": float}).assign(rule=np.nan)
    )


def test_coders_catch_a_rule_that_passes_closed_forms(pizzeria, tmp_path):
    chats = [*trade(39), Chat("+447700900123").order(ending="closed")]
    corpus = pizzeria(chats, CLOSED)
    assert write_coding_sheet(corpus, tmp_path / "sheet.xlsx", size=99) == 40
    sheets = [
        code(tmp_path / "sheet.xlsx", "first.xlsx", lambda text: "Yes" if "order is in" in text else "no"),
        code(tmp_path / "sheet.xlsx", "second.xlsx", lambda text: "order is in" in text),
    ]
    figures = evaluate(corpus.with_coding(*sheets)).figures
    refused = sum("kitchen" in str(chat.events) for chat in chats)
    pairs = {(pair["first"], pair["second"]): pair for pair in figures["agreement"]["pairs"]}
    assert pairs["first", "second"]["kappa"]["value"] == 1 > pairs["first", "second"]["kappa"]["low"]
    assert pairs["first", "the rule"]["agreement"]["value"] == 1 - refused / 40
    assert (len(figures["agreement"]["false_successes"]), figures["agreement"]["false_failures"]) == (refused, [])
    assert "7700900123" not in str(figures)
    by_rule, by_coders = (corpus.with_coding(*sheets, overrule=o).factors()["success"].sum() for o in (False, True))
    assert by_rule - by_coders == refused


def test_without_a_rule_success_is_the_share_of_coders_and_marked_as_rated(pizzeria, write):
    chats = list(trade(30))
    rows = [f"{chat.sender}#1;{int(chat.rating > 3)};{['nein', 'ja'][chat.rating > 2]}" for chat in chats[:20]]
    sheet = write("\n".join(["Dialogue ID;Success A;Success B", *rows, "gone#1;1;1", "s029x#1;?;"]))
    corpus = pizzeria(chats, "rating: {slot: rating}").with_coding(sheet)
    assert list(corpus.factors()["success"].dropna()) == [((c.rating > 3) + (c.rating > 2)) / 2 for c in chats[:20]]
    assert corpus.notes == ("table.csv: left out 1 of the rows, not in this log (lines 22).",)
    assert list(evaluate(corpus, factors=["success"]).model.weights["source"]) == ["rated"]


def test_a_sheet_is_a_repeatable_masked_sample_that_shows_no_verdict(pizzeria, tmp_path):
    corpus = pizzeria(trade(30), CLOSED)
    for name, seed in (("a.csv", 1), ("b.csv", 1), ("c.csv", 2)):
        write_coding_sheet(corpus, tmp_path / name, size=10, seed=seed)
    a, b, c = (pd.read_csv(tmp_path / f"{name}.csv") for name in "abc")
    assert (len(a), a.equals(b), a.equals(c), a["success"].count()) == (10, True, False, 0)
    assert a["transcript"].str.contains("Who is it for?\nUSER: [name]\n", regex=False).all()


def test_text_stays_text_in_a_sheet(pizzeria, tmp_path, write):
    corpus = pizzeria([Chat("=1+1").user("bell \x07 \ud83d" + "x" * 40_000)])
    write_coding_sheet(corpus, tmp_path / "s.xlsx")
    name, transcript = openpyxl.load_workbook(tmp_path / "s.xlsx").active["A3:B3"][0]
    assert (name.value, name.data_type, len(transcript.value) < 32_767) == ("=1+1#1", "s", True)
    write_coding_sheet(corpus, tmp_path / "s.csv")
    with (tmp_path / "s.csv").open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    assert row["dialogue_id"] == "'=1+1#1"
    assert list(corpus.with_coding(write(f"dialogue_id,success\n{row['dialogue_id']},y")).tasks["success"]) == [1]


@pytest.mark.parametrize(("name", "message"), [("taken.csv", "may hold someone's coding"), ("s.txt", ".xlsx or .csv")])
def test_a_sheet_never_replaces_a_file(pizzeria, write, name, message):
    taken = write("hours of work", "taken.csv")
    with pytest.raises(InputError, match=message):
        write_coding_sheet(pizzeria(trade(2)), taken.with_name(name))
    assert taken.read_text() == "hours of work"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("dialogue_id,success\na#1,maybe so\n", 'line 2, column "success": "maybe so" is no verdict'),
        ("dialogue_id,success\na#1,\n", "nothing is coded yet"),
        ("dialogue_id,verdict\na#1,yes\n", 'no column "success"'),
        ("dialogue_id,success\nb#1,yes\n", "no coded dialogue is in this log"),
        (
            "dialogue_id,success,coder\na#1,yes,Jo\na#1,no,\n",
            "line 3: this coder has given the dialogue another verdict",
        ),
    ],
)
def test_a_bad_sheet_is_refused(pizzeria, write, text, message):
    with pytest.raises(InputError, match=message):
        pizzeria([Chat("a").order()]).with_coding(write(text))


def test_cohens_kappa_worked_by_hand():
    # They agree on 35 of 50. By chance they would on .5 × .6 + .5 × .4.
    [pair] = agreement(verdicts(a=[1] * 25 + [0] * 25, b=[1] * 20 + [0] * 5 + [1] * 10 + [0] * 15)).pairs
    assert (pair.agreement.value, pair.kappa.value) == pytest.approx((0.7, 0.4))


@pytest.mark.parametrize("values", [[1] * 20, [1, 0, 1]], ids=["one verdict", "too few"])
def test_kappa_can_be_undefined(values):
    [pair] = agreement(verdicts(a=values, b=values)).pairs
    assert (pair.agreement.value, pair.kappa.value) == (1, None)


def test_krippendorffs_alpha_follows_its_definition_with_gaps():
    random = np.random.default_rng(0)
    grid = ((random.random((30, 1)) + random.normal(0, 0.25, (30, 3))) > 0.5).astype(object)
    grid[random.random(grid.shape) < 0.2] = None
    units = [unit for row in grid if len(unit := [v for v in row if v is not None]) > 1]
    everything = [value for unit in units for value in unit]
    within = sum(a != b and 1 / (len(unit) - 1) for unit in units for a in unit for b in unit) / len(everything)
    by_chance = sum(a != b for a in everything for b in everything) / (len(everything) * (len(everything) - 1))
    found = agreement(verdicts(**dict(zip("abc", grid.T, strict=True)))).alpha
    assert (found.n, found.value) == (len(units), pytest.approx(1 - within / by_chance))
    assert found.low < found.value < found.high
