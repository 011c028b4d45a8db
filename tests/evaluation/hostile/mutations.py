"""Damage a file at random: its bytes, or its values inside a JSON text, a database, a workbook or a gzip file."""

import gzip
import io
import json
import re
import sqlite3
import tempfile
import zipfile
from contextlib import closing, suppress
from pathlib import Path

TOKEN = re.compile(rb'"[^"\n]{0,80}"|[\w.+-]+|\s|.', re.DOTALL)
TEXTS = [
    *("", " ", "0", "-1", "1.5", "1,5", "1e308", "-1e308", "1e-320", "1e999", "nan", "inf", "9" * 20, "9" * 5000),
    *("²", "٣", "½", "İ", "ß", "\0", "\r", "\x85", "\u2028", "\ufeff", "\ud800", "🍝", "x" * 300, "a b", "$\\x{$"),
    *("null", "true", "[]", "{}", "[[]]", "[" * 3000, "[" * 600 + "]" * 600, "(", ")", "(?i)", "a{9999999999}", "*"),
    *("'", '"', "\\", "%s", "{0}", ":x", "<b>", "=1", "#", "&a [*a]", "*a", "!!binary", "? ", "%YAML 9.9\n---\n"),
    *("0001-01-01T00:00:00+23:59", "9999-12-31 23:59:59", "2026-02-30 25:61", "1 May 2026 10:00 +9999", "/restart"),
    *("user", "bot", "slot", "origin", "dialogue_id", "success", "satisfaction", "score", "Total", "requested_slot"),
]  # fmt: skip
NUMBERS = [None, 0, -1, 2**63 - 1, 10**400, 1e308, -1e308, 1e-320, 9e10, float("nan"), float("inf")]
VALUES = [
    *TEXTS,
    *NUMBERS,
    *(True, [], {}, [None], [[1]], {"a": {}}),
    *({"name": [1]}, {"$date": {"$numberLong": "9" * 5000}}, {"$numberInt": "²"}, {"N": []}, {"M": {"L": 1}}),
    *({"L": [{"N": "9" * 5000}]}, {"event": "user"}, {"events": 1}, "<deep list>", "<deep object>"),
]  # fmt: skip
DEEP = {'"<deep list>"': "[" * 900 + "]" * 900, '"<deep object>"': '{"$date":' * 900 + "1" + "}" * 900}


def mutated(content, generator):
    if generator.random() < 0.9:
        if content.startswith(b"\x1f\x8b"):
            return gzip.compress(mutated(gzip.decompress(content), generator))
        if content.startswith(b"PK"):
            return _in_workbook(content, generator)
        if content.startswith(b"SQLite"):
            return _in_database(content, generator)
    if generator.random() < 0.6:
        with suppress(ValueError):
            return _encoded(_in_json(content.decode(), generator))
    for _ in range(generator.choice([1, 1, 2, 4])):
        content = _in_bytes(content, generator)
    return content


def _encoded(text):
    return text.encode(errors="surrogatepass")


def _in_bytes(content, generator):
    lines, tokens = content.split(b"\n"), TOKEN.findall(content) or [b""]
    line, token, text = generator.randrange(len(lines)), generator.randrange(len(tokens)), generator.choice(TEXTS)
    match generator.randrange(10):
        case 0:
            return content[: generator.randrange(len(content) + 1)]
        case 1:
            place = generator.randrange(len(content) + 1)
            return content[:place] + generator.randbytes(1) + content[place + 1 :]
        case 2:
            lines[line : line + generator.choice([1, 1, 99])] = generator.choice([[], [generator.choice(lines)] * 2])
            return b"\n".join(lines)
        case 3:
            return content.replace(tokens[token], _encoded(text[:30]))
        case 4:
            tokens[token] = generator.choice(tokens)
        case 5:
            tokens[token] += _encoded(text)
        case _:
            token = generator.choice([place for place, word in enumerate(tokens) if word[:1].isalnum()] or [token])
            tokens[token] = _encoded(text)
    return b"".join(tokens)


def _in_json(text, generator):
    documents = [json.loads(line) for line in text.splitlines()] if text.count("}\n{") else [json.loads(text)]
    places, pending = [], [documents]
    while pending:
        part = pending.pop()
        for key in range(len(part)) if isinstance(part, list) else part:
            places.append((part, key))
            pending += [part[key]] * isinstance(part[key], dict | list)
    for part, key in generator.choices(places, k=generator.choice([1, 1, 3])):
        is_number = isinstance(part[key], int | float) and generator.random() < 0.7
        part[key] = generator.choice(NUMBERS if is_number else VALUES)
    text = "\n".join(map(json.dumps, documents))
    for mark, nested in DEEP.items():
        text = text.replace(mark, nested)
    return text


def _in_workbook(content, generator):
    with zipfile.ZipFile(io.BytesIO(content)) as book, zipfile.ZipFile(changed := io.BytesIO(), "w") as copy:
        chosen = generator.choice(book.namelist() + ["xl/worksheets/sheet1.xml"] * 20)
        for name in book.namelist():
            copy.writestr(name, _in_bytes(book.read(name), generator) if name == chosen else book.read(name))
    return changed.getvalue()


def _in_database(content, generator):
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "changed.db")).write_bytes(content)
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            database.execute("PRAGMA synchronous=OFF")
            columns = "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table'"
            for table, column in generator.choices(database.execute(columns).fetchall(), k=2):
                with suppress(sqlite3.Error, ValueError, OverflowError):
                    _in_column(database, table, column, generator)
        return path.read_bytes()


def _in_column(database, table, column, generator):
    if generator.random() < 0.1:
        database.execute(f"ALTER TABLE {table} RENAME COLUMN {column} TO {generator.choice(['other', 'rowid'])}")
        return
    row, cell = generator.choice(database.execute(f"SELECT _rowid_, {column} FROM {table}").fetchall())
    if isinstance(cell, str) and cell.startswith(("{", "[")) and generator.random() < 0.7:
        value = _in_json(cell, generator)
    else:
        value = generator.choice([*VALUES, b"\xff", b"{}"])
        value = json.dumps(value) if isinstance(value, dict | list) else value
    database.execute(f"UPDATE {table} SET {column} = ? WHERE _rowid_ >= ?", [value, row])
