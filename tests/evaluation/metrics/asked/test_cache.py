import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from evaluation import InputError
from evaluation.metrics.judge import cache
from evaluation.metrics.judge.aspects import ASPECTS
from evaluation.metrics.judge.endpoint import AT_ONCE
from tests.evaluation.metrics.asked.server import LIKELY, completion, refusal, serving
from tests.shared import ROOT

MANY = [f"Reply {number}." for number in range(20)]
RUN = """
import signal, sys
from pathlib import Path
from evaluation.metrics.judge.asking import open_judge
from evaluation.metrics.judge.aspects import ASPECTS
from evaluation.metrics.rows import Row
from evaluation.progress import Progress
signal.signal(signal.SIGINT, signal.default_int_handler)
judge = open_judge(sys.argv[1], model="small", cache=Path(sys.argv[2]), progress=Progress(shown=False))
judge.score([Row(f"Reply {number}.") for number in range(20)], ASPECTS["overall"])
"""


def test_an_answer_is_reused_only_for_the_same_server_model_and_prompt(ask):
    with serving(lambda _: LIKELY) as (url, requests):
        assert ask(url).values == ask(url + "/v1/chat/completions").values
        assert len(requests) == 1
        ask(url, model="large"), ask(url + "/other"), ask(url, "Hi."), ask(url, aspect=ASPECTS["natural"])
    assert len(requests) == 5


def test_the_usual_cache_is_in_the_users_folder_and_holds_no_text(ask, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with serving(lambda _: LIKELY) as (url, _):
        ask(url, "Booked for Ada Lovelace.", cache=None)
    (file,) = (tmp_path / "maitre/judge").iterdir()
    assert b"chances" in file.read_bytes()
    assert b"Lovelace" not in file.read_bytes()


def test_an_answer_with_no_verdict_is_not_kept(ask):
    responses = [completion({"Perhaps": 0.9}), LIKELY]
    with serving(lambda _: responses.pop(0)) as (url, _):
        assert "neither yes nor no" in ask(url).values[0].reason
        assert ask(url).values == [pytest.approx(0.75)]


def test_a_run_whose_server_dies_says_what_it_kept_and_resumes(ask):
    up = [MANY[0]]
    with serving(lambda request: LIKELY if up[0] in request.prompt else refusal(503)) as (url, requests):
        with pytest.raises(InputError, match=r"503.* has 1 of 20 answers for overall\. Run the same command again"):
            ask(url, *MANY)
        up[0] = ""
        assert ask(url, *MANY).values == pytest.approx([0.75] * 20)
    assert sum(MANY[0] in request.prompt for request in requests) == 1


def test_two_processes_share_it_and_keep_what_they_had_when_interrupted_or_killed(ask, tmp_path):
    stuck, over = threading.Semaphore(0), threading.Event()

    def answer(request):
        if not over.is_set() and not any(reply in request.prompt for reply in MANY[:10]):
            stuck.release()
            over.wait(60)
        return LIKELY

    with serving(answer) as (url, requests):
        commands = {f"{url}/{name}": name for name in ("SIGINT", "SIGKILL")}
        runs = [
            subprocess.Popen([sys.executable, "-c", RUN, place, tmp_path / "cache"], cwd=ROOT, stderr=subprocess.PIPE)
            for place in commands
        ]
        try:
            assert all(stuck.acquire(timeout=60) for _ in range(2 * AT_ONCE))
            for run, name in zip(runs, commands.values(), strict=True):
                run.send_signal(getattr(signal, name))
            said = [run.communicate(timeout=20)[1].decode() for run in runs]
        finally:
            over.set()
            for run in runs:
                run.kill()
        assert "Stopped. The cache has 10 of 20 answers for overall. Run the same command again to resume." in said[0]
        for place in commands:
            requests.clear()
            scores = ask(place, *MANY)
            assert (scores.values, scores.notes, len(requests)) == (pytest.approx([0.75] * 20), (), 10)


@pytest.mark.parametrize("spared", [0, 4096], ids=["header", "table"])
def test_a_damaged_cache_is_started_afresh(ask, tmp_path, spared):
    file = tmp_path / "cache" / cache.FILE
    with serving(lambda _: LIKELY) as (url, requests):
        ask(url)
        file.write_bytes(file.read_bytes()[:spared] + b"junk" * 1024)
        scores = ask(url)
        assert (scores.values, "was damaged" in scores.notes[0]) == ([pytest.approx(0.75)], True)
        assert (ask(url).notes, len(requests)) == ((), 2)


def test_a_value_that_is_no_score_is_asked_again(ask, tmp_path):
    with serving(lambda _: LIKELY) as (url, _):
        ask(url)
        with closing(sqlite3.connect(tmp_path / "cache" / cache.FILE)) as database, database:
            database.execute("UPDATE answers SET score = 7.5")
        assert ask(url).values == [pytest.approx(0.75)]


def test_a_folder_that_cannot_be_made_costs_only_a_note(ask, tmp_path):
    (tmp_path / "cache").write_text("a file")
    with serving(lambda _: LIKELY) as (url, _):
        scores = ask(url, "One.", "Two.")
    assert scores.values == pytest.approx([0.75, 0.75])
    assert len(scores.notes) == 1
    assert "weren't kept. Name another folder with --cache" in scores.notes[0]


def test_a_cache_that_cannot_be_written_is_still_read_and_left_alone(ask, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "WAIT_SECONDS", 0.01)
    with serving(lambda _: LIKELY) as (url, requests):
        ask(url, "One.")
        with closing(sqlite3.connect(tmp_path / "cache" / cache.FILE)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert "database is locked" in ask(url, "One.", "Two.").notes[0]
        ask(url, "One.")
    assert len(requests) == 2
