"""What leaves the report for a paper or a notebook."""

import re

import pytest

from evaluation import evaluate, fit_paradise, read_logs
from evaluation.report.as_html import paper_as_html
from evaluation.report.as_latex import as_latex
from evaluation.report.document import Table
from evaluation.report.sections.model import paper_table
from tests.evaluation.pizzeria import RULES, Chat, trade
from tests.evaluation.studies import MadeUpStudy


def test_the_table_of_walkers_example_stands_alone(walker):
    table = paper_table(fit_paradise(walker, factors=["kappa", "utterances", "repairs"]))
    assert [row[:3] for row in table.rows + table.footer[:2] + table.footer[-1:]] == [
        ["Task success (kappa)", "0.40", "0.22 to 0.58"],
        ["Repairs", "-0.78", "-0.95 to -0.60"],
        ["R²", "0.92", "0.81 to 0.96"],
        ["Held-out R²", "0.78", "0.37 to 0.96"],
        ["Ratings (n)", "16", ""],
    ]
    told = ("simulated origin", "utterances (not significant", "optimistic", "nothing about real users")
    assert all(part in table.caption for part in told)


def test_latex_has_booktabs_rules_needs_no_package_and_keeps_the_methods_in_a_comment():
    latex = as_latex(Table(["a", "b"], [["c", "1"]], "Caption", [["n", "2"]]), "50% of\n\\input{x} " * 20)
    table, methods = latex.split("\\end{table}\n\n")
    assert re.findall(r"(?m)^ +\\(\w+rule)$", table) == ["toprule", "midrule", "midrule", "bottomrule"]
    assert re.findall(r"\\providecommand\{\\(\w+)}\{\\hline}", table) == ["toprule", "midrule", "bottomrule"]
    assert all(line.startswith("% ") for line in methods.splitlines())
    assert methods.count(r"50\%") == methods.count(r"\textbackslash{}input") == 20


def test_text_stays_text_on_the_page_for_word():
    text = "<script>&"
    page = paper_as_html(Table([text], [[text]], text, [[text]]), text, text)
    assert (page.count("&lt;script&gt;&amp;"), "<script>" in page) == (6, False)


def test_a_model_without_success_says_what_that_risks(pizzeria):
    def warned(rules):
        return any("no task success" in note for note in evaluate(pizzeria(trade(20), rules)).figures["notes"])

    assert (warned("rating: {slot: rating}"), warned(RULES)) == (True, False)


def test_differences_come_as_a_table_with_no_p_for_a_studys_arms(home):
    MadeUpStudy(home.engine.begin).fill(12, {"plain": 0.8, "deaf": 0.4})
    report = evaluate(read_logs(home.path))
    means = report.tables["groups"].set_index(["measure", "group"])["value"]["rating"]
    row = report.tables["comparisons"].set_index("measure").loc["rating"]
    assert (row["first"], row["second"], row["n"], "p" in row) == ("deaf", "plain", 12, False)
    assert row["low"] < row["difference"] == pytest.approx(means["deaf"] - means["plain"])
    assert "p" in evaluate(read_logs(home.path), by="card").tables["comparisons"]


def test_a_drop_out_is_not_quoted_for_replies_in_other_words(pizzeria):
    answers = ["We close at ten.", "Park behind us.", "Park behind us."]
    chats = [Chat(f"s{n}").user("a question").bot(text, "utter_answer") for n, text in enumerate(answers)]
    report = evaluate(pizzeria(chats))
    (found,) = report.figures["drop_outs"]
    assert (found["message"], found["quoted"], found["left"]) == ("Park behind us.", 2, 3)
    assert "utter_answer, in several wordings. 2 ended on: Park behind us." in report._repr_html_()


def test_a_home_can_be_named_by_the_flag_that_the_server_takes(maitre, home, monkeypatch):
    home.rated_chats([4, 2])
    monkeypatch.setenv("MAITRE_HOME", "elsewhere")
    assert maitre("evaluate", "--home", home.path, "--json").json["corpus"]["dialogues"] == 2
    assert maitre("evaluate", "rasa.db", "--home", home.path).refusal.endswith("Give one.")
