import codecs

import pytest

from evaluation import InputError
from evaluation.readers.text import read_text

WESTERN = "speaker,text\nuser,Zoë’s crème brûlée at the café\n"
RUSSIAN = "speaker,text\nuser,Здравствуйте! Столик на двоих пожалуйста\n"
JAPANESE = "speaker,text\nuser,こんにちは、二人の予約をお願いします\n"


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *((name, WESTERN) for name in ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
        ("cp1252", WESTERN),
        ("mac_roman", WESTERN),
        ("cp1251", RUSSIAN),
        ("cp932", JAPANESE),
    ],
    ids=lambda value: value.split(",")[0],
)
def test_usual_encodings(write, encoding, text):
    assert read_text(write(text.encode(encoding)), most_megabytes=1) == text


def test_marks_that_programs_add_at_either_end_are_removed(write):
    assert read_text(write(codecs.BOM_UTF8 * 2 + b"a,b\x1a"), most_megabytes=1) == "a,b"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"PK\x03\x04", "this is a workbook or an archive"),
        (b"\xd0\xcf\x11\xe0", "this is a workbook or an archive"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "this is not a text file"),
        (b"a,b\n1,\0\n", "this is not a text file"),
    ],
    ids=["xlsx", "xls", "png", "nul"],
)
def test_what_is_not_text_is_refused(write, content, message):
    with pytest.raises(InputError, match=f"table.csv: {message}"):
        read_text(write(content), most_megabytes=1)


def test_the_size_limit_is_exact(write):
    assert len(read_text(write("x" * 1_000_000), most_megabytes=1)) == 1_000_000
    with pytest.raises(InputError, match="over the limit of 1 MB"):
        read_text(write("x" * 1_000_001), most_megabytes=1)


@pytest.mark.parametrize("name", ["absent.csv", "."])
def test_a_path_that_is_no_file_is_refused(tmp_path, name):
    with pytest.raises(InputError, match="Check the path"):
        read_text(tmp_path / name, most_megabytes=1)
