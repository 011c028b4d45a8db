import datetime as dt
import gzip
import zipfile

import openpyxl
import pytest

from evaluation import InputError
from evaluation.readers.table import read_table
from evaluation.readers.text import read_text
from tests.surveys import save_workbook


def test_the_sheet_with_the_columns_is_read_whatever_the_file_is_called(tmp_path):
    rows = [
        ["Ratings"],
        [],
        ["ID", "Rating", "At"],
        [12, 1.234, dt.datetime(2024, 3, 1, 9, 30)],
        ["b", "3,5"],
        ["Total", 5],
    ]
    table = read_table(save_workbook(tmp_path / "a.csv", About=[["id", "a", "b", "c"]], Data=rows), ["id", "rating"])
    assert table.ids("id").to_dict() == {4: "12", 5: "b"}
    assert table.numbers("rating").tolist() == [1.234, 3.5]
    assert table.cells["at"].tolist() == ["2024-03-01 09:30:00", ""]


def test_an_empty_workbook_is_refused(tmp_path):
    with pytest.raises(InputError, match="the file is empty"):
        read_table(save_workbook(tmp_path / "a.xlsx"), ["id"])


@pytest.mark.parametrize("content", [b"PK\x03\x04 cut short", b"\xd0\xcf\x11\xe0 cut short"])
def test_a_damaged_workbook_is_refused(write, content):
    with pytest.raises(InputError, match="damaged or locked workbook"):
        read_table(write(content), ["id"])


def test_a_workbook_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("evaluation.readers.table.MOST_MEGABYTES", 1)
    path = save_workbook(tmp_path / "a.xlsx", Data=[["id"], [1]])
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding.xml", " " * 1_000_001)
    with pytest.raises(InputError, match="unpacked, the file is over the limit of 1 MB"):
        read_table(path, ["id"])


def test_a_far_off_cell_is_refused_before_it_takes_the_memory(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = workbook.active["ALL30000"] = "id"
    workbook.save(tmp_path / "a.xlsx")
    with pytest.raises(InputError, match="30,000 rows by 1,000 columns"):
        read_table(tmp_path / "a.xlsx", ["id"])


def test_gzip_is_unpacked_within_the_limit(write):
    assert read_table(write(gzip.compress(b"id;n\na;2\n")), ["id"]).numbers("n").tolist() == [2]
    with pytest.raises(InputError, match="unpacked, the file is over the limit of 1 MB"):
        read_text(write(gzip.compress(b"x" * 1_000_001)), most_megabytes=1)
    with pytest.raises(InputError, match="gzip file is damaged"):
        read_text(write(gzip.compress(b"id;n\na;2\n")[:-9]), most_megabytes=1)


def test_an_opendocument_sheet_is_read(tmp_path):
    cells = ['office:value-type="string"><text:p>ID</text:p>', 'office:value-type="float" office:value="7">']
    rows = "".join(f"<table:table-row><table:table-cell {cell}</table:table-cell></table:table-row>" for cell in cells)
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="Data">{rows}</table:table>')
    assert read_table(tmp_path / "a.ods", ["id"]).ids("id").to_dict() == {2: "7"}
