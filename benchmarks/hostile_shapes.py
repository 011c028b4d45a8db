"""Files made to slow a reader down, each at any size. A shape takes a count, and gives the file's content."""

from __future__ import annotations

import gzip
import io
import json
import zipfile
from collections.abc import Callable, Iterable
from typing import Any

Shape = Callable[[int], str | bytes]

STORE = "CREATE TABLE events (id, sender_id, type_name, data);\n"
ROW = """INSERT INTO events VALUES (1, 'a', 'user', '{"event": "user", "text": "hi"}');\n"""
TURNS = "dialogue_id,speaker,text"
SUS = ",".join(f"SUS{item}" for item in range(1, 11))
FORMS = ["4,2,5,1,4,2,5,1,4,2", "5,1,4,2,3,2,5,1,5,1", "3,3,4,2,4,1,4,2,4,2"]
USER = {"event": "user", "text": "hi"}


def each(pattern: str, count: int) -> str:
    return "".join(pattern.replace("#", str(number)) for number in range(count))


def tracker(events: Iterable[dict[str, Any]], sender: str = "a") -> str:
    return json.dumps({"sender_id": sender, "events": list(events)})


def slots(count: int) -> list[dict[str, Any]]:
    return [{"event": "slot", "name": f"s{number}", "value": "hi"} for number in range(count)]


def said(text: str) -> str:
    """A chat whose every message the report shows, and so masks."""
    bot, lost = {"event": "bot", "text": f"{text} Your name?"}, {"event": "user", "text": text, "intent": "fallback"}
    return tracker([lost, bot, lost, {"event": "slot", "name": "name", "value": text}, bot])


def aliases(count: int) -> str:
    """Each level holds the one before it `count` times."""
    levels = [f"&a{n} {{any: [{', '.join([f'*a{n - 1}'] * count)}]}}" for n in range(1, 8)]
    return f"success: [&a0 {{action: x}}, {', '.join(levels)}]"


def repeated_cells(count: int) -> bytes:
    cell = f'<table:table-cell table:number-columns-repeated="{count}" office:value-type="float" office:value="1"/>'
    rows = f'<table:table-row table:number-rows-repeated="{count}">{cell}</table:table-row>'
    with zipfile.ZipFile(file := io.BytesIO(), "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<table:table table:name="a">{rows}</table:table>')
    return file.getvalue()


def unclosed_cell(count: int) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as book:
        book.writestr("xl/worksheets/sheet1.xml", "<c " + 'r="A1" ' * count)
    return file.getvalue()


# By what reads them: a name, the smaller count, and the shape.
SHAPES: dict[str, list[tuple[str, int, Shape]]] = {
    "log": [
        ("brackets never closed", 20_000, lambda n: "[" * n),
        ("a damaged document on each line", 500, lambda n: tracker([USER]) * n + '\n{"event": "user", x\n' * n),
        ("snapshots of one tracker", 1000, lambda n: f"{tracker([USER])}\n" * n),
        (
            "flows never closed",
            2000,
            lambda n: tracker([USER, *({"event": "flow_started", "flow_id": i + 1} for i in range(n))]),
        ),
        (
            "a form of ever more slots",
            1500,
            lambda n: tracker([{"event": "form", "name": "f"}, *(e for s in slots(n) for e in (USER, s))]),
        ),
        ("slots after a huge message", 2000, lambda n: tracker([{"event": "user", "text": "x" * 50 * n}, *slots(n)])),
        ("a huge sender with many chats", 500, lambda n: tracker([USER, {"event": "restart"}] * n, "x" * 500 * n)),
        ("gzip of one byte", 2_000_000, lambda n: gzip.compress(b"[" + b" " * n)),
        ("CREATE TABLE never closed", 20_000, lambda n: STORE + ROW + "CREATE TABLE t (\n" + each("c# text,\n", n)),
        ("spaces in a statement", 5000, lambda n: f"{STORE}{ROW}COPY t{' ' * n}x\n{ROW[:-1]}{' ' * n}x;\n"),
        (
            "escaped quotes never closed",
            3000,
            lambda n: f"-- MySQL dump\n{STORE}{ROW}INSERT INTO t VALUES ('" + "\\'" * n,
        ),
        (
            "inserts into a wide table",
            1000,
            lambda n: f"{STORE}{ROW}CREATE TABLE t ({each('c#,', n)}d);\n" + "INSERT INTO t VALUES (1);\n" * n,
        ),
        ("a wide header over short rows", 190, lambda n: f"{TURNS}{each(',c#', n)}\n" + "1,user,hi\n" * 20 * n),
        ("a huge time", 5000, lambda n: f"{TURNS},time\n1,user,hi,2024-03-01 18:30 {'1.' * n}\n"),
        ("a workbook's repeated cells", 2000, repeated_cells),
        ("a workbook's cell never closed", 2000, unclosed_cell),
    ],
    "report": [
        ("digits", 3000, lambda n: said("1 " * n)),
        ("addresses never ended", 700, lambda n: said("a." * n + "@" + "a." * n + " a at b" * n)),
        ("spoken digits", 700, lambda n: said("one two x " * n)),
        ("names", 400, lambda n: said("my name is Ann Lee-" * n)),
        ("one word", 10_000, lambda n: said("Aa" * n)),
        (
            "greetings among many attributes",
            500,
            lambda n: f"{TURNS},attributes\n" + each("1,user,hi,a#\n1,bot,hi,\n", n),
        ),
        (
            "ratings of a slot each",
            100,
            lambda n: tracker([USER, *({"event": "slot", "name": f"rating_{i}", "value": 1} for i in range(n))]),
        ),
    ],
    "survey": [
        ("header rows", 100, lambda n: each(f"{each('h#x@,', 10).replace('@', '#')}\n", n) + "\n".join([SUS, *FORMS])),
        ("titles", 600, lambda n: "\n".join([SUS, *FORMS, each("title #\n", n), SUS.lower(), *FORMS])),
        ("many tables", 3, lambda n: "\n".join([SUS, *FORMS, "\n"]) * n),
        ("many columns", 60, lambda n: "\n".join([each("q#,", n), *(f"{form}," * (n // 10) for form in FORMS)])),
        (
            "many sets of items",
            3,
            lambda n: "\n".join(
                [each("".join(f"#x SUS{i}," for i in range(1, 11)), n), *(f"{form}," * n for form in FORMS)]
            ),
        ),
        ("numbers and signs in headers", 45, lambda n: "\n".join([SUS.replace("SUS", "1-" * n + "!" * n), *FORMS])),
        (
            "a huge header and cell",
            5000,
            lambda n: "\n".join([f"{SUS},id {'easy ' * n}", *(f"{form},{'@' * n} x" for form in FORMS)]),
        ),
        ("blank lines", 500, lambda n: "\n" * 10 * n + " x\n" + "1 " * n),
    ],
    "fit": [
        (
            "many factors",
            20,
            lambda n: (
                f"satisfaction{each(',f#', n)}\n"
                + "".join(",".join(str(hash((row, c * c)) % 97) for c in range(n + 1)) + "\n" for row in range(30))
            ),
        )
    ],
    "rules": [
        ("aliases of aliases", 3, aliases),
        ("brackets never closed", 2000, lambda n: "success: " + "[" * n),
        ("a huge key over many", 20, lambda n: f"costs:\n  ? {'k' * 100 * n}\n  : slots: {{{each('s#: 1, ', n)}}}"),
    ],
    "scenarios": [
        ("many scenarios", 100, lambda n: "scenarios:\n" + each("  s#: [{say: hi, holds: x, references: [x]}]\n", n))
    ],
    "replies": [
        ("a huge heading", 5000, lambda n: f"id,{'a_' * n},reply\nred_1,{' ' * n}x,'{' ' * n}x\n"),
        ("repeated headers", 300, lambda n: f"id,reply{each(',c#', n)}\nred_1,x\n" + "Total\n" * 10 * n),
    ],
    "references": [("many prompts", 400, lambda n: json.dumps({f"a_{turn + 1}": "x" for turn in range(n)}))],
    "coding": [("many coders", 10, lambda n: f"dialogue_id{each(',success_#', n)}\na#1{',yes' * n}\n")],
    "acts": [("turns on one line", 2000, lambda n: '{"requested": ["date"], "acts": []} ' * n)],
    "model": [("brackets never closed", 20_000, lambda n: '{"weights": ' + "[" * n)],
}
