"""A small study with a survey, and the slips that such a study has, from the export to the paper."""

import shutil
import subprocess
from dataclasses import replace

import pytest

from evaluation import evaluate, read_logs, read_survey
from evaluation.curation.near_ids import near_ids
from evaluation.paradise.fit import Settings
from evaluation.report.as_latex import as_latex
from evaluation.report.document import Table
from evaluation.report.findings import findings_from_table
from evaluation.report.summary import summary
from tests.evaluation.pizzeria import MONDAY, WEEK, Chat, save

HEADER = "Participant,Comment," + ",".join(f"SUS{n}" for n in range(1, 11))


def form(sender, level, comment=""):
    return f'{sender},"{comment}",' + ",".join([f"{level},{6 - level}"] * 5)


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    """P01 chats twice, P02 answers twice, P08 mistypes, Z99 never chatted, and "test" is the student."""
    folder, people = tmp_path_factory.mktemp("study"), range(1, 21)
    chats = [Chat(f"P{n:02}").order(ending=["left", "placed"][n % 2], fallbacks=n % 3) for n in people]
    chats += [Chat("P01", at=MONDAY + WEEK).order(), Chat("test").order()]
    forms = [form("P02", 1, "one\ntwo\r\nthree"), form("Z99", 2), form("test", 5)]
    forms += [form("P8" if n == 8 else f"P{n:02}", 3 + 2 * (n % 2) - n % 3 + (n == 4)) for n in people]
    (folder / "sus.csv").write_bytes("\n".join([HEADER, *forms]).encode())
    (folder / "rules.yml").write_text("success: {action: action_submit_order}")
    save(folder / "log.jsonl", chats)
    return folder


def report_on(study, rules):
    corpus = read_logs(study / "log.jsonl").with_rules(rules).with_survey(study / "sus.csv")
    return evaluate(corpus.where(exclude_senders=["test"]), factors=["success", "fallbacks"])


@pytest.fixture(scope="module")
def report(study):
    return report_on(study, study / "rules.yml")


def test_unjoined_forms_have_a_spreadsheets_rows_and_a_hint(report):
    assert report.tables["unjoined"].to_numpy().tolist() == [
        [2, "P02", "a later form has this id"],
        [3, "Z99", "no sender has this id"],
        [12, "P8", "no sender has this id (did you mean P08?)"],
    ]


@pytest.mark.parametrize("in_one_cell", [False, True])
def test_a_line_break_in_a_comment_moves_no_row(write, in_one_cell):
    rows = [HEADER, form("a", 4, "x\ny"), "", form("b", 2), form("c", 5, "x\n\ny"), form("d", 4)]
    rows = ['"' + row.replace('"', '""') + '"' for row in rows] if in_one_cell else rows
    assert list(read_survey(write("\n".join(rows), "sus.csv")).forms["row"]) == [2, 4, 5, 6]


@pytest.mark.parametrize(
    ("stray", "meant"),
    [("p-8", "P08"), ("P4O", "P40"), ("P72", "P27"), ("P41", None), ("visitr-x", "visitor-x"), ("visitor-z", None)],
)
def test_an_id_is_hinted_only_where_one_alone_is_close(stray, meant):
    assert near_ids([stray], ["P08", "P40", "P27", "visitor-x", "visitor-y"]).get(stray) == meant


def test_a_hint_gives_away_no_phone_number(pizzeria, write):
    forms = write("\n".join([HEADER, form("ab-1", 4), form("447700900124", 2)]), "sus.csv")
    corpus = pizzeria([Chat("ab-1").order(), Chat("+447700900123").order()]).with_survey(forms)
    assert list(evaluate(corpus).tables["unjoined"]["reason"]) == [
        "no sender has this id (--show-personal names a close one)"
    ]


def test_the_methods_account_for_every_dialogue_and_form(report):
    for sentence in (
        "We analysed 21 dialogues",
        "From the 22 that were logged, we left out 1 (from test) beforehand.",
        "action_submit_order ran; 11 of 21 did.",
        "Of the 23 that could be scored, we left out 2 that matched no dialogue, 1 superseded by a later one with the "
        "same id and 1 for excluded dialogues, leaving 19.",
        "Of the 21 dialogues, 20 had a rating and 1 had none",
        "the 20 rated dialogues gave 19 ratings.",
        "(n = 19, treated as independent)",
    ):
        assert sentence in report.figures["methods"]


def test_the_report_tells_one_story_of_the_forms_and_their_mean(report):
    said, mean = " ".join(repr(report).split()), report.figures["ratings"]["sus"]
    assert "Cautions -------- Left out: 2 of the 23 forms, which could not be joined" in said
    assert "Left out: 1 of the 23 forms, since the same id answered again" in said
    assert "keeps them" not in said
    assert "In a paper, give this mean, of the 19 ratings" in said
    assert f"{mean['value']:.1f} [{mean['low']:.1f}, {mean['high']:.1f}]" in said


def test_a_rule_that_nothing_meets_opens_the_report_and_the_papers_table(study, report, write):
    found = report_on(study, write("success: {response: action_submit_order}", "wrong.yml"))
    unmet = "None of the 21 dialogues met the rule for success"
    assert unmet in found.figures["summary"][0]
    assert "It is an action there, so write `action: action_submit_order`." in found.figures["summary"][0]
    assert found._document.paper.caption.startswith(unmet)
    assert "success is 0 in 19 of the 19" in " ".join(found.model.warnings)
    assert "met the rule" not in repr(report)


@pytest.mark.parametrize(("high", "named"), [(0.58, False), (0.65, True)])
def test_a_factor_of_about_the_same_size_shares_the_headline(walker_file, high, named):
    findings = findings_from_table(walker_file, Settings(), satisfaction="satisfaction")
    weights = findings.model.weights
    weights = weights.assign(high=weights["high"].mask(weights["factor"] == "kappa", high))
    said = summary(replace(findings, model=replace(findings.model, weights=weights)))[1]
    assert ("weight -0.78" in said, "weight 0.40" in said) == (True, named)


def test_the_terminal_ends_with_the_headline_and_the_files(maitre, study):
    said = maitre("evaluate", study / "log.jsonl", "--survey", study / "sus.csv", "--out", "out").prose
    opening, closing = said.split(" In short -------- ")
    assert closing[:200] == opening[:200]
    assert closing.endswith("out/report.tex, or for Word out/report-paper.html The full report: out/report.html")


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_tables_fit_a_two_column_article(report, tmp_path):
    narrow, wide = as_latex(report._document.paper), as_latex(Table(["Measure", *["0.50 [0.25, 0.75]"] * 4], []))
    assert (narrow.split()[0], wide.split()[0]) == (r"\begin{table}", r"\begin{table*}")
    paper = rf"\documentclass[twocolumn]{{article}}\begin{{document}}Text{narrow}{wide}\end{{document}}"
    (tmp_path / "paper.tex").write_text(paper)
    done = subprocess.run(["pdflatex", "-interaction=batchmode", "paper"], cwd=tmp_path, capture_output=True)
    assert (done.returncode, r"Overfull \hbox" in (tmp_path / "paper.log").read_text()) == (0, False)
    assert r"\newlabel{tab:paradise}{{1}" in (tmp_path / "paper.aux").read_text()
