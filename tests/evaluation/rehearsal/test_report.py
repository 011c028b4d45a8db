import base64
import json
import re
import shutil

import pandas as pd
import pytest

from evaluation.errors import InputError
from evaluation.rehearsal.folder import require_apart
from evaluation.rehearsal.rehearsing import rehearse
from evaluation.rehearsal.report import rehearsal_report
from evaluation.report.as_json import as_json
from evaluation.report.as_text import as_text
from evaluation.report.files import write_document


@pytest.fixture(scope="module")
def document(rehearsal):
    return rehearsal_report(rehearsal)


@pytest.fixture(scope="module")
def out(document, tmp_path_factory):
    out = tmp_path_factory.mktemp("rehearsal")
    write_document(document, out)
    return out


def test_every_part_of_the_page_says_synthetic(out):
    page = (out / "report.html").read_text(encoding="utf-8")
    images = [base64.b64decode(image).decode() for image in re.findall(r'base64,([^"]+)"', page)]
    for parts, count in [
        (re.findall("<title>.*", page), 1),
        (re.findall('class="banner".*', page), 1),
        (re.findall(r"</table></div>\s*.*", page), page.count("<table>")),
        (re.findall("<figcaption.*", page), 6),
        (images, 6),
    ]:
        assert len(parts) == count
        assert all("synthetic" in part.casefold() for part in parts)


def test_every_other_file_says_synthetic_and_no_model_is_saved(out, document):
    names = {"report.html", "report.json", "report.tex", "report-paper.html"}
    names |= {"report-weights.csv", "report-dialogues.csv"}
    assert {file.name for file in out.iterdir()} == names
    assert all(pd.read_csv(file)["notice"].str.contains("Synthetic").all() for file in out.glob("*.csv"))
    figures = json.loads((out / "report.json").read_text(encoding="utf-8"))
    assert figures["synthetic"] is figures["paradise"]["synthetic"] is True
    assert figures["methods"].startswith("This was a rehearsal with synthetic ratings")
    assert r"\caption{Rehearsal with synthetic ratings" in (out / "report.tex").read_text(encoding="utf-8")
    assert as_text(document).startswith("Rehearsal with synthetic ratings")


def test_no_sentence_reads_as_a_finding_about_the_bot(out, document):
    for name in ("report.html", "report.json"):
        assert not re.search("Satisfaction goes|best lead|grade|into a paper", (out / name).read_text(encoding="utf-8"))
    for section in document.sections[3:]:
        assert re.search("synthetic|simulated", section.blocks[0])


def test_what_is_left_behind_is_never_passed_off_as_real(out, maitre):
    assert "holds no log" in maitre("evaluate", out).refusal
    fitted = maitre("fit", out / "report-dialogues.csv", "--satisfaction", "synthetic_sus", "--factors", "kappa").prose
    assert "The average synthetic SUS" in fitted
    assert "Origin: simulated. These figures say nothing about real users." in fitted


def test_a_rehearsal_may_replace_an_earlier_one_until_a_real_report_is_written_there(
    out, tmp_path, maitre, walker_file
):
    again = shutil.copytree(out, tmp_path / "again")
    require_apart(again, tmp_path / "home")
    assert maitre("fit", walker_file, "--out", again).code == 0
    with pytest.raises(InputError, match="report on real data"):
        require_apart(again, tmp_path / "home")


def test_the_machines_pace_changes_no_figure(chats, plan, document):
    slower = rehearsal_report(rehearse(*chats(plan, pace=9), plan))
    assert as_json(slower.figures) == as_json(document.figures)
