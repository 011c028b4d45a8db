import csv
import io
import json
import re

import pandas as pd
import pytest

from evaluation import evaluate
from evaluation.report.as_csv import as_csv
from evaluation.report.as_latex import as_latex
from evaluation.report.document import Table
from tests.evaluation.pizzeria import NAMES, RULES, Chat, trade


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\tx", "＝1"])
def test_a_csv_cell_or_header_never_starts_a_formula(text):
    header, row = csv.reader(io.StringIO(as_csv(pd.DataFrame({text: [text], "n": [-1.5]}))))
    assert (header, row) == ([f"'{text}", "n"], [f"'{text}", "-1.5"])


def test_csv_text_is_quoted_for_spreadsheets_that_split_on_semicolons():
    assert as_csv(pd.DataFrame({"id": ["a;=1+1"]})) == '"id"\n"a;=1+1"\n'


def test_text_stays_text_in_latex():
    text = "\\input{x} 5% & $a_b^c$ #1 ~[2]\n\nnext"
    latex = as_latex(Table([text, "n"], [[text, "-0.5"]], text))
    escaped = r"\textbackslash{}input\{x\} 5\% \& \$a\_b\textasciicircum{}c\$ \#1 \textasciitilde{}{[}2{]}  next"
    assert (latex.count(escaped), f"{escaped} & $-$0.5 \\\\" in latex) == (3, True)


@pytest.fixture
def personal(pizzeria):
    worst = Chat("+447700900123").user("<b>I'm Zuleika</b>, zq@example.org", "nlu_fallback", 0.1).bot("Hi Zuleika.")
    return pizzeria([*trade(40), worst.slot("rating", 0), Chat("test@example.org").order()], RULES)


def written(report, folder):
    report.save(folder)
    return {file.name: file.read_text(encoding="utf-8-sig") for file in folder.iterdir()} | {"terminal": repr(report)}


def test_no_format_holds_a_name_phone_or_address_unless_asked(personal, tmp_path):
    details = re.compile(
        "|".join(["Zuleika", "example.org", "7700900123", "496 0123", *" ".join(NAMES).split()[:-2], "Obuya"])
    )
    for name, text in written(evaluate(personal, by="name"), tmp_path / "masked").items():
        assert not details.search(re.sub(r'src="data:[^"]*"', "", text)), name
    shown = written(evaluate(personal, show_personal=True), tmp_path / "shown")
    assert "&lt;b&gt;I&#39;m Zuleika&lt;/b&gt;, zq@example.org" in shown["report.html"]
    assert "'+447700900123#1" in shown["report-dialogues.csv"]


def test_the_page_tells_its_story_in_order(pizzeria, tmp_path):
    report = evaluate(pizzeria(trade(60), RULES))
    files = written(report, tmp_path / "out")
    page = files["report.html"].partition("</nav>")[2]
    marks = ["associations, not causes", "predicted without it", "Costs alone", "Where users drop out"]
    marks += ["Messages that went wrong", "The worst transcripts", "Adds to the score", "Crash rate", "Following"]
    places = [page.index(mark) for mark in marks]
    assert places == sorted(places)
    assert json.loads(files["report.json"]) == report.figures
    assert [len(re.findall(r"[.] [A-Z]|[.]$", sentence)) for sentence in report.figures["summary"]] == [1, 1, 1]
    assert set(report.model.weights["factor"]) == {"success", "fallbacks"}
    assert "success & 0." in files["report.tex"]
    assert "<h1>" not in report._repr_html_()
    assert "&lt;h1&gt;" in report._repr_html_()
