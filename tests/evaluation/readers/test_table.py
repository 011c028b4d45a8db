import csv
import io
from math import nan

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluation import InputError
from evaluation.readers.table import read_table

SAME_TABLE = {
    "commas": "name,user_score\nAnn,4.5\nBo,3\n",
    "semicolons and decimal commas": "name;user_score\nAnn;4,5\nBo;3\n",
    "semicolons and decimal points": "name;user_score\nAnn;4.5\nBo;3\n",
    "quoted decimal commas": 'name,user_score\nAnn,"4,5"\nBo,3\n',
    "tabs": "name\tuser_score\nAnn\t4.5\nBo\t3\n",
    "bars": "name|user_score\nAnn|4.5\nBo|3\n",
    "Windows line ends": "name,user_score\r\nAnn,4.5\r\nBo,3\r\n",
    "old Mac line ends, and none last": "name,user_score\rAnn,4.5\rBo,3",
    "quotes and spaces": '"name", "user_score"\n"Ann ", "4.5"\nBo , 3 \n',
    "a header in words": " Name ,User Score\nAnn,4.5\nBo,3\n",
    "another column order": "user_score,name\n4.5,Ann\n3,Bo\n",
    "a separator ending each row": "name,user_score,\nAnn,4.5,\nBo,3,\n",
    "empty rows": "\nname,user_score\n\nAnn,4.5\n,\n  \nBo,3\n\n",
    "Excel's separator line": "sep=;\nname;user_score\nAnn;4,5\nBo;3\n",
    "title rows": "Survey, week 3, both rooms\nExported by Cy\n\nname;user_score\nAnn;4,5\nBo;3\n",
    "a title that is a column's name": "User score\nname,user_score\nAnn,4.5\nBo,3\n",
}


def read(write, text):
    return read_table(write(text), ["user_score"])


@pytest.mark.parametrize("text", SAME_TABLE.values(), ids=SAME_TABLE)
def test_one_table_as_people_save_it(write, text):
    table = read(write, text)
    assert list(table.labels("name")) == ["Ann", "Bo"]
    assert list(table.numbers("user_score")) == [4.5, 3]
    assert table.notes == ()


@pytest.mark.parametrize(
    ("rows", "left_out"),
    [
        ("Ann,4\nBo,3\nTotal,7\n", {4: "a totals row"}),
        (
            "Ann,4\nBo,3\n\nMean:,3.5\nSD,0.7\nSource: our survey\n",
            {5: "a totals row", 6: "a totals row", 7: "a footnote"},
        ),
        ("Ann,4\nSubtotal,4\nBo,3\nGrand Total,7\n", {3: "a totals row", 5: "a totals row"}),
        ("Ann,4\nname,user_score\nBo,3\n", {3: "a repeated header"}),
        ("Ann,4\nBo,3\nAverage,3.5\nName,User score,\n", {4: "a totals row", 5: "a repeated header"}),
        ("SD,4\nBo,3\n", {}),
    ],
)
def test_rows_that_are_not_data_are_left_out_and_declared(write, rows, left_out):
    table = read(write, "name,user_score\n" + rows)
    assert list(table.numbers("user_score")) == [4, 3]
    assert list(table.notes) == [f"table.csv, line {line}: left out as {kind}." for line, kind in left_out.items()]


@pytest.mark.parametrize(
    ("separator", "cells", "numbers"),
    [
        (",", ["-2", "−2", "+2", "2e3", ".5", "'7"], [-2, -2, 2, 2000, 0.5, 7]),
        (",", ["85%", "12.5 %"], [0.85, 0.125]),
        (",", ["TRUE", "yes", "False", "No"], [1, 1, 0, 0]),
        (",", ["", "NA", "n/a", "#N/A", "null", "-"], [nan] * 6),
        (",", ["1,234", "1,234,567", "1.234"], [1234, 1234567, 1.234]),
        (",", ["1,234", "2,5"], [1.234, 2.5]),
        (";", ["1,234", "2"], [1.234, 2]),
        (";", ["1.234", "1.234,5", "1\u00a0234,5"], [1234, 1234.5, 1234.5]),
        (";", ["1.234", "0.125", "1'234.5"], [1.234, 0.125, 1234.5]),
        ("\t", ["4,333", "4,5"], [4.333, 4.5]),
        ("\t", ["4,333", "4.5"], [4333, 4.5]),
        ("\t", ["4.333", "4"], [4.333, 4]),
    ],
    ids=repr,
)
def test_numbers_as_people_write_them(write, separator, cells, numbers):
    table = read(write, f"name{separator}user_score\n" + "".join(f'Ann{separator}"{cell}"\n' for cell in cells))
    assert list(table.numbers("user_score")) == pytest.approx(numbers, nan_ok=True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ": the file is empty. It needs a header row with user_score."),
        ("name,rating\nAnn,4\n", ', line 1: there is no column "user_score". It has: name, rating.'),
        ("user_score,User Score\n4,5\n", ', line 1: two columns are named "user_score".'),
        ("name,user_score\nLee, Ann,4\n", ", line 2: 3 cells under 2 column names. Put quotes around"),
        ('name,user_score\nAnn,4\n"Bo,3\nCy,2\n', ", line 3: a quotation mark is never closed."),
        ('name,user_score\nAnn,4\nBo,"3', ", line 3: a quotation mark is never closed."),
        ('name,user_score\n"Ann,4\nBo,3\n"Cy",2\n', ", line 2: a quotation mark is never closed."),
        ("name,user_score\nAnn,#DIV/0!\n", ', line 2, column "user_score": "#DIV/0!" is not a number. Correct it'),
        ("name,user_score\nAnn,inf\n", ', line 2, column "user_score": "inf" is not a number.'),
        ("name,user_score\nAnn,4_5\n", ', line 2, column "user_score": "4_5" is not a number.'),
        ('Title\n\nname,user_score\n"Ann\nLee",4\nBo,good\n', ', line 6, column "user_score": "good" is not'),
        ('name,user_score\nAnn,"4\n\x1b[2J"\n', r', line 2, column "user_score": "4\n\u001b[2J" is not'),
        ("name;user_score\nAnn;980\nBo;1.234\n", ', line 3, column "user_score": "1.234" could be a decimal or'),
        ("name\tuser_score\nAnn\t4,333\n", ', line 2, column "user_score": "4,333" could be a decimal or'),
    ],
    ids=lambda value: repr(value[-30:]),
)
def test_an_error_names_the_file_and_the_place(write, tmp_path, text, message):
    with pytest.raises(InputError) as refused:
        read(write, text).numbers("user_score")
    assert str(refused.value).startswith(f"{tmp_path / 'table.csv'}{message}")


def test_a_short_row_ends_in_empty_cells(write):
    table = read(write, "user_score,name\n4\n3,Bo\n")
    assert list(table.cells["name"]) == ["", "Bo"]
    with pytest.raises(InputError, match='line 2, column "name": the cell is empty'):
        table.labels("name")


def test_a_very_long_cell_is_read_whole(write):
    assert len(read(write, f"user_score,text\n4,{'x' * 300_000}\n").cells.at[2, "text"]) == 300_000


@pytest.fixture(scope="module")
def scratch_file(tmp_path_factory):
    return tmp_path_factory.mktemp("tables") / "table.csv"


@settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(
    separator=st.sampled_from(",;\t|"),
    texts=st.lists(st.text("aé好 ,;\t|\"'\n", max_size=12).map(str.strip), min_size=1, max_size=5),
)
def test_whatever_a_csv_writer_wrote_is_read_back(scratch_file, separator, texts):
    written = io.StringIO()
    csv.writer(written, delimiter=separator).writerows([("id", "text"), *enumerate(texts)])
    scratch_file.write_bytes(written.getvalue().encode())
    assert list(read_table(scratch_file, ["id", "text"]).cells["text"]) == texts
