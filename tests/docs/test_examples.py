"""The examples of the topic and reference pages, in order, as their reader would use them."""

import json
import re
import shlex
import shutil
from contextlib import closing
from pathlib import Path

import pandas as pd
import pytest
from ruamel.yaml import YAML

from evaluation import read_logs, score_replies
from evaluation.acts.reading import read_acts
from evaluation.study.file import read_study
from maitre.actions.house import House
from maitre.restaurant.book import Book
from maitre.restaurant.file import read_restaurant
from tests import bistro
from tests.docs import readers_files
from tests.docs.commands import lines_of
from tests.docs.pages import ROOT, blocks, pages, write_files
from tests.docs.readers_files import RESTAURANT
from tests.evaluation.conftest import maitre  # noqa: F401
from tests.evaluation.metrics.asked import server as judge
from tests.evaluation.pizzeria import Chat
from tests.trials.conversations import server as rest

TESTED_ELSEWHERE = r"README|CONTRIBUTING|guide-|booking-systems|commands|production"
NOT_RUN = {
    "flowchart TD": "GitHub draws it",
    "maitre serve": "it runs until it is stopped; tests/journeys starts it with these options",
    "maitre evaluate rasa.db --scheduler": "it needs a Dask cluster; tests/evaluation/parallel has one",
    "maitre score replies.jsonl --metrics judge_polite": "it needs PyTorch and a download; see `make test-judge`",
    "maitre score replies.jsonl --metrics perplexity": "it needs PyTorch and a download; see `make test-judge`",
    ".tools/llama/bin/llama-server": "it needs a download; see `make test-generator`",
}
FEWER_GUESTS = {
    "maitre simulate --out": "--guests 4 --workers 1",
    "maitre simulate --baseline": "--workers 1",
    "maitre rehearse": "--guests 15",
}


def examples(page):
    """Each line of shell, and each other block, with its language."""
    for block in blocks(page):
        for text in lines_of(block) if block.language == "sh" else [block.text]:
            yield block.language, text


class Reader:
    """Saves a page's files, and goes down the rest of it. When a test ends, nothing may be left unused."""

    def __init__(self, page, call, address):
        self.call, self.address = call, address
        write_files(page, Path())
        skipped = (*NOT_RUN, *(block.text for block in blocks(page) if block.file))
        self.left = [(language, text) for language, text in examples(page) if not text.startswith(skipped)]

    def take(self, language, start=""):
        found, text = self.left.pop(0)
        assert (found, text[: len(start)]) == (language, start)
        return text

    def run(self, start):
        """What the next command prints. Any server that it names is replaced by the test's own."""
        line = re.sub(r"(http://)?localhost:\d+", self.address, self.take("sh", f"maitre {start}"))
        more = next((options for begins, options in FEWER_GUESTS.items() if line.startswith(begins)), "")
        ran = self.call(*shlex.split(f"{line} {more}")[1:])
        assert ran.code == 0, f"{line}\n{ran.out}\n{ran.err}"
        return ran.prose

    def python(self):
        exec(self.take("python"), names := {})
        return names

    def add_to(self, name):
        yaml = YAML()
        whole = yaml.load(Path(name))
        whole.update(yaml.load(self.take("yaml", f"# in {name}\n")))
        yaml.dump(whole, Path(name))
        return Path(name)


def figures(folder="maitre-report"):
    return json.loads(Path(folder, "report.json").read_text())


@pytest.fixture
def reading(maitre, monkeypatch):  # noqa: F811
    """Open a page in a folder with the sample restaurant."""
    monkeypatch.setenv("MAITRE_NOW", bistro.NOW)
    shutil.copy(ROOT / "restaurant.yml", RESTAURANT)
    shutil.copytree(ROOT / "pictures", "pictures")
    readers = []

    def answer(path, body):
        if "completions" in path:
            return judge.LIKELY
        return [{"text": "Good evening"}] if body else 404

    with rest.serving(answer) as (address, _):
        yield lambda name: readers.append(Reader(f"docs/{name}.md", maitre, address)) or readers[-1]
    assert [example for reader in readers for example in reader.left] == []


def test_every_page_with_examples_to_run_has_a_test():
    own = {page: [text for _, text in examples(page)] for page in pages() if not re.search(TESTED_ELSEWHERE, page)}
    to_run = [page for page, texts in own.items() if not all(text.startswith(tuple(NOT_RUN)) for text in texts)]
    assert [page for page in to_run if f"test_{Path(page).stem}" not in globals()] == []
    assert [start for start in NOT_RUN if not any(text.startswith(start) for one in own.values() for text in one)] == []
    tests = "".join(file.read_text() for file in (ROOT / "tests").rglob("*.py") if file != Path(__file__))
    assert [page for page in pages() if page.startswith("docs") and page not in own and page not in tests] == []


def test_restaurant(reading):
    Path("pictures/soup.jpg").write_bytes(b"\xff\xd8\xff")
    described = read_restaurant(reading("restaurant").add_to("restaurant.yml"))
    assert [dish.name for dish in described.menu] == ["Leek soup"]
    assert [place.name for place in described.places] == ["The roof terrace"]


def test_widget(reading):
    page = reading("widget")
    assert re.fullmatch(r'<script src="https://[\w.]+/widget.js" async></script>\n', page.take("html"))
    assert read_restaurant(page.add_to("restaurant.yml")).colour == "#7a2e3b"


def test_staff(reading):
    described = read_restaurant(reading("staff").add_to("restaurant.yml"))
    assert described.mail
    assert described.webhook


def test_replies(reading):
    page = reading("replies")
    readers_files.close_calls()
    assert read_restaurant(page.add_to("restaurant.yml")).replies.generator.model == "your-model"
    assert read_restaurant(page.add_to("restaurant.yml")).replies.explore == 0.1
    assert "evidence supports" in page.run("learn")
    assert "are adopted" in page.run("learn --adopt")
    assert "fixed offsets" in page.run("learn --reset")


@pytest.mark.slow
def test_testing(reading, model):
    page = reading("testing")
    readers_files.a_guests_booking(model)
    Path("my-tests").mkdir()
    Path("my-tests/greeting.yml").write_text("tests: [{name: Greets, steps: [{say: hello, text: evening}]}]")
    assert "1 passed" in page.run("test --junit")
    assert "1 passed" in page.run("test my-tests")
    page.run("make-test")
    page.run("make-test")
    assert len(list(Path("tests/conversations").iterdir())) == 2
    page.run("simulate --out")
    assert "No regression" in page.run("simulate --baseline")
    page.run("consistency hours.yml")
    (played,) = figures("maitre-consistency")["sets"].values()
    assert played["systems"]["maitre"]["reply_success"]["rate"] == 1
    page.run("consistency hours.yml --replies")
    page.run("consistency hours.yml --bot")


@pytest.mark.slow
def test_evaluation(reading):
    page = reading("evaluation")
    readers_files.another_bots_logs()
    readers_files.a_finished_study()
    page.run("evaluate")
    assert "action_submit_order" in page.run("evaluate rasa.db")
    assert "v2" in page.run("evaluate rasa.db --rules")
    page.run("evaluate rasa.db --rules")
    assert figures()["paradise"]["weights"]["success"] > 0
    page.run("survey")
    assert figures("survey")["respondents"] == 70
    assert "0.40 * N(kappa)" in page.run("fit")
    page.run("evaluate rasa.db --to-code")
    readers_files.coders_sheets()
    assert "kappa" in page.run("evaluate rasa.db --rules rules.yml --coded")
    for column in ("performance", "predicted_satisfaction"):
        page.run("evaluate later.db")
        assert pd.read_csv("later/report-dialogues.csv")[column].notna().all()
    assert "politeness" in page.run("evaluate rasa.db --metric")
    assert page.python()["model"].n == 70
    page.run("evaluate rasa.db --workers")


@pytest.mark.slow
def test_studies(reading, model):
    from maitre.studies.cards import check_task

    page = reading("studies")
    readers_files.a_finished_study()
    assert [arm.name for arm in read_study(Path("study.yml")).plan.arms] == ["ours", "theirs"]
    page.run("evaluate")
    assert figures()["study"]

    Path("study.yml").write_text(
        "questionnaire: umux-lite\nwording: wording.yml\narms: [{name: a}, {name: b, delay: 1}]"
    )
    study = read_study(page.add_to("study.yml"))
    assert study.form.language == "de"
    house = House.open(Path("cards"), RESTAURANT, bistro.NOW)
    with closing(house.database), house.database.write() as connection:
        (card,) = study.cards.values()
        check_task(card, Book(connection, house.restaurant, "trial"), house.now())

    assert "synthetic" in page.run("rehearse")


def test_metrics(reading, encoder):
    page = reading("metrics")
    readers_files.rows_of_replies()
    assert score_replies([json.loads(page.take("json"))], ["slots_kept"]).rows["slots_kept"].tolist() == [1]
    assert "judge" in page.run("score replies.jsonl")
    page.run("score old.jsonl new.jsonl")
    assert {one["metric"] for one in figures()["differences"]} == {"bleu", "chrf", "judge"}
    page.run("score rasa.db")
    assert "blend" in page.run("validate")
    page.run("score new.jsonl")
    assert all(row["blend"] for row in figures("blended")["rows"])
    page.run("score replies.jsonl --metrics judge --judge http")
    assert [row["judge"] for row in figures()["rows"]] == pytest.approx([0.75] * 6)
    assert "apologises" in page.python()["scores"].rows


def test_privacy(reading, model):
    page = reading("privacy")
    readers_files.a_guests_booking(model)
    readers_files.a_finished_study()
    assert "Ada Nwosu" in page.run("forget '07700 900801' --dry-run")
    assert "Erased" in page.run("forget '07700 900801'")
    page.run("forget --older-than")
    page.run("export")
    assert "deaf" in page.run("evaluate open-data")


def test_formats(reading, maitre):  # noqa: F811
    page = reading("formats")
    readers_files.rasa_store("rasa.db", [Chat("p01").order().rate(5), Chat("p02").order(ending="closed").rate(2)])
    assert read_logs("rasa.db").with_rules("rules.yml").factors()["success"].tolist() == [1, 0]

    Path("keys.csv").write_text(page.take("csv"))
    Path("keyed.yml").write_text("success: {key: keys.csv}")
    assert read_logs("rasa.db").with_rules("keyed.yml").factors()["success"].tolist() == [1, 0]

    Path("bot.csv").write_text(page.take("csv"))
    Path("refs.json").write_text('{"weather_1": ["It is sunny."], "weather_2": ["No, leave it at home."]}')
    (scored,) = (
        maitre("consistency", "--references", "refs.json", "--replies", "bot.csv", "--json").json["sets"].values()
    )
    assert scored["systems"]["bot"]["bleu"]["bleu_05"]["max"] == 100

    Path("acts.jsonl").write_text(page.take("json") * 30)
    assert read_acts("acts.jsonl")
