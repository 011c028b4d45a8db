"""Names and values as pg_dump, sqlite3 and mysqldump write them."""

from __future__ import annotations

import re
from collections.abc import Iterator

ESCAPE = re.compile(r"\\([0-7]{1,3}|x[0-9A-Fa-f]{1,2}|.)", re.DOTALL)
CONTROLS = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}
PLAIN_STRING = r"'[^']*(?:''[^']*)*'"
ESCAPING_STRING = r"'[^'\\]*(?:(?:\\.|'')[^'\\]*)*'"
# By whether a backslash escapes in every string, as in MySQL.
STRINGS = {False: rf"\b[Ee]{ESCAPING_STRING}|{PLAIN_STRING}", True: ESCAPING_STRING}
TOKENS = {key: re.compile(rf"{string}|--[^\n]*|[(),']|[^\s(),']+", re.DOTALL) for key, string in STRINGS.items()}
STATEMENT_ENDS = {key: re.compile(rf"{string}|--[^\n]*|[;']", re.DOTALL) for key, string in STRINGS.items()}
DEEPEST_BRACKETS = 10
BRACKETED = re.compile(r"\([^()]*\)|'[^']*'")
CONSTRAINT = re.compile(r"(PRIMARY|FOREIGN|UNIQUE|CONSTRAINT|CHECK|KEY|INDEX|FULLTEXT)\b", re.IGNORECASE)


def unquoted(name: str) -> str:
    return re.sub(r'["`\[\]]', "", name)


def column_names(definitions: str) -> list[str]:
    """The columns of a CREATE TABLE, from what follows its opening bracket."""
    for _ in range(DEEPEST_BRACKETS):
        definitions = BRACKETED.sub(" ", definitions)
    parts = [part.strip() for part in definitions.partition(")")[0].split(",")]
    return [unquoted(part.split()[0]) for part in parts if part and not CONSTRAINT.match(part)]


def copied_row(line: str) -> list[str | None]:
    return [None if cell == "\\N" else _unescaped(cell) for cell in line.removesuffix("\n").split("\t")]


def split_statements(text: str, *, backslashes: bool) -> Iterator[str]:
    start = 0
    for match in STATEMENT_ENDS[backslashes].finditer(text):
        if match[0] == "'":  # It is never closed, and the search for an end would start again at each later one.
            break
        if match[0] == ";":
            yield text[start : match.start()]
            start = match.end()
    yield text[start:]


def inserted_rows(values: str, *, backslashes: bool) -> Iterator[list[str | None]]:
    """The rows after VALUES. One that is cut off comes as an empty row.

    Of a cell that is an expression, such as a cast, this takes the first string.
    """
    row: list[str | None] = []
    cell: list[str] = []
    depth = 0
    for match in TOKENS[backslashes].finditer(values):
        token = match[0]
        if token.startswith("--"):
            continue
        if token == "'" or (depth == 0 and token not in ("(", ",")):
            break
        depth += (token == "(") - (token == ")")
        if (token, depth) in ((",", 1), (")", 0)):
            row.append(_value(cell, backslashes))
            cell = []
            if depth == 0:
                yield row
                row = []
        elif depth and token != "(":
            cell.append(token)
    if depth:
        yield []


def _value(tokens: list[str], backslashes: bool) -> str | None:
    for token in tokens:
        if token.endswith("'"):
            text = token[token.index("'") + 1 : -1]
            if backslashes or token[0] != "'":
                return _unescaped(text.replace("\\\\", "\\134").replace("\\'", "\\047").replace("''", "'"))
            return text.replace("''", "'")
    return None if not tokens or tokens[0].upper() == "NULL" else tokens[0]


def _unescaped(text: str) -> str:
    return ESCAPE.sub(_character, text) if "\\" in text else text


def _character(escape: re.Match[str]) -> str:
    code = escape[1]
    if code[0] in "01234567":
        return chr(int(code, 8))
    return chr(int(code[1:], 16)) if len(code) > 1 else CONTROLS.get(code, code)
