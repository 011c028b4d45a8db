import json
import sqlite3
from contextlib import closing

import pytest

from evaluation import InputError, read_logs
from tests.evaluation.readers.rasa.logged import (
    STORE_COLUMNS,
    STORE_TABLE,
    assert_same,
    store_rows,
    write_store,
)

HEAD = "--\n-- PostgreSQL database dump\n--\nSET client_encoding = 'UTF8';\n"
# Data that a person laid out has real line ends, which a dump keeps inside its strings.
ROWS = [(*row[:-1], json.dumps(json.loads(row[-1]), indent=1, ensure_ascii=False)) for row in store_rows()[::-1]]
OTHER_TABLE = "INSERT INTO notes VALUES ('it''s;\nINSERT INTO events VALUES (0, ''x'', ''user'', 1, 0, 0, 0);\n');\n"


def escaped(cell):
    return str(cell).replace("\\", "\\\\").replace("\n", "\\n")


def tuples(quote):
    cell = {str: quote, type(None): lambda _: "NULL"}
    return ["(" + ", ".join(cell.get(type(value), str)(value) for value in row) + ")" for row in ROWS]


STANDARD = tuples(lambda text: "'" + text.replace("'", "''") + "'")
BACKSLASHED = tuples(lambda text: "'" + escaped(text).replace("'", "\\'").replace('"', '\\"') + "'")
CAST = tuples(lambda text: "E'" + escaped(text).replace("'", "''") + "'::text")
COPY = f"{HEAD}COPY bot.events ({STORE_COLUMNS}) FROM stdin;\n" + "".join(
    "\t".join("\\N" if cell is None else escaped(cell) for cell in row) + "\n" for row in ROWS
)
DUMPS = {
    "COPY": COPY + "\\.\n",
    "CRLF": (COPY + "\\.\n").replace("\n", "\r\n"),
    "CR": (COPY + "\\.\n").replace("\n", "\r"),
    "inserts": f"{HEAD}{STORE_TABLE};\n{OTHER_TABLE}" + "".join(f"INSERT INTO events VALUES {r};\n" for r in STANDARD),
    "data alone, on one line": " ".join(f"insert into public.events values {row};" for row in STANDARD),
    "column inserts": f'INSERT INTO "log" ({STORE_COLUMNS}) VALUES\n' + ", -- next\n".join(CAST) + ";\n",
    "mysqldump": f"-- MySQL dump 10.13\n{STORE_TABLE} ENGINE=InnoDB;\n"
    f"INSERT INTO `events` VALUES {','.join(BACKSLASHED)};\n",
}


@pytest.mark.parametrize("form", DUMPS)
def test_every_dump_gives_the_same_corpus(write, clean, form):
    corpus = read_logs(write(DUMPS[form], "backup"))
    assert_same(corpus, clean)
    assert corpus.notes == ()


def test_sqlites_own_dump_gives_the_same_corpus(tmp_path, write, clean):
    with closing(sqlite3.connect(write_store(tmp_path / "rasa.db"))) as store:
        assert_same(read_logs(write("\n".join(store.iterdump()), "backup")), clean)


def test_a_dump_that_breaks_off_says_so(write):
    notes = read_logs(write(COPY + "99\tann\tus")).notes
    assert "breaks off inside this table" in notes[0]
    assert f"damaged or hold no event (line {COPY.count(chr(10)) + 1})" in notes[1]
    assert "1 of the rows or lines are damaged" in read_logs(write(DUMPS["mysqldump"][:-30])).notes[0]


@pytest.mark.parametrize(
    ("dump", "message"),
    [
        (f"{HEAD}{STORE_TABLE};\n", "no events. Dump it again"),
        (HEAD + OTHER_TABLE, "no log. Its tables are notes"),
        (DUMPS["inserts"].replace("'cy'", "'c'y'", 1), "line 12: a quotation mark is never closed"),
    ],
    ids=["schema alone", "another program's", "a stray quote"],
)
def test_a_dump_whose_events_cannot_be_read_is_refused(write, dump, message):
    with pytest.raises(InputError, match=message):
        read_logs(write(dump))
