"""Real processes: `--workers`, and a Dask scheduler with its workers on loopback."""

import multiprocessing
import socket
import subprocess
import sys

import distributed
import pytest

from evaluation.readers.rasa import store as reader
from tests.evaluation.parallel.sharing import mingled_rows
from tests.evaluation.pizzeria import RULES
from tests.evaluation.readers.rasa.logged import write_store

LOOPBACK = "127.0.0.1"


@pytest.fixture
def evaluate(maitre, tmp_path, write, monkeypatch):
    monkeypatch.setattr("evaluation.report.files.as_html", lambda _: "")  # Drawing takes most of a run's time.
    store = write_store(tmp_path / "rasa.db", mingled_rows())
    options = ["--rules", write(RULES, "rules.yml"), "--exclude-sender", "s00[12]*", "--no-ridge", "--json"]
    return lambda *more: maitre("evaluate", store, *options, *more)


@pytest.fixture
def after_the_first_part(monkeypatch):
    """Do something once, in the middle of a read."""

    def arrange(act):
        def add_part(log, part, add=reader.add_part):
            if not log.kept:
                act()
            add(log, part)

        monkeypatch.setattr("evaluation.parallel.jobs.MOST_UNDER_WAY", 2)
        monkeypatch.setattr(reader, "add_part", add_part)

    return arrange


@pytest.fixture
def scheduler():
    options = {"dashboard_address": f"{LOOPBACK}:0", "scheduler_kwargs": {"dashboard": False}}
    with distributed.LocalCluster(n_workers=0, host=LOOPBACK, scheduler_port=0, protocol="tcp", **options) as cluster:
        yield cluster.scheduler_address


@pytest.fixture
def workers(scheduler, tmp_path):
    command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler, "--host", LOOPBACK, "--nthreads", "1"]
    command += ["--no-nanny", "--no-dashboard", "--dashboard-address", f"{LOOPBACK}:0", "--local-directory", tmp_path]
    started = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
    yield started
    for worker in started:
        worker.kill()
        worker.wait()


def test_workers_give_the_report_of_one_process(evaluate):
    alone = evaluate()
    assert evaluate("--workers", 2).json == alone.json
    assert "masked-" in alone.out
    assert not multiprocessing.active_children()


def test_a_killed_worker_gives_no_report(evaluate, after_the_first_part, tmp_path):
    after_the_first_part(lambda: [process.kill() for process in multiprocessing.active_children()])
    assert "its process was stopped), so the log was not read" in evaluate("--workers", 2).refusal
    assert not (tmp_path / "maitre-report").exists()


@pytest.mark.slow
def test_a_cluster_gives_the_report_of_one_process_or_none(
    evaluate, scheduler, workers, after_the_first_part, monkeypatch
):
    """One story, since each worker takes seconds to start."""
    with distributed.Client(scheduler, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=60)
        alone = evaluate().json
        assert evaluate("--scheduler", scheduler).json == alone
        assert all(client.run(eval, "'evaluation.readers.rasa.batches' in __import__('sys').modules").values())

        one, jobs = [min(client.nthreads())], "import sys, evaluation.parallel.jobs as jobs; "
        client.run(exec, jobs + "jobs.real, jobs.release = jobs.release, lambda: 'later'", workers=one)
        assert f"worker at {one[0]} has another version of Maitre" in evaluate("--scheduler", scheduler).refusal
        client.run(
            exec, jobs + "jobs.release = jobs.real; sys.kept = jobs; sys.modules[jobs.__name__] = None", workers=one
        )
        assert f"worker at {one[0]} lacks this version of Maitre" in evaluate("--scheduler", scheduler).refusal
        client.run(exec, "import sys; sys.modules[sys.kept.__name__] = sys.kept", workers=one)

    after_the_first_part(workers[0].kill)
    assert evaluate("--scheduler", scheduler).json == alone

    monkeypatch.setattr("evaluation.parallel.cluster.SECONDS_WITHOUT_WORKERS", 1)
    after_the_first_part(workers[1].kill)
    assert "no worker is left" in evaluate("--scheduler", scheduler).err
    assert "it has no workers. Start some" in evaluate("--scheduler", scheduler).refusal


@pytest.mark.parametrize("listens", [False, True])
def test_a_scheduler_that_is_not_there_is_named(evaluate, monkeypatch, listens):
    monkeypatch.setattr("evaluation.parallel.cluster.CONNECT_SECONDS", 0.2)
    with socket.socket() as port:
        port.bind((LOOPBACK, 0))
        if listens:
            port.listen()
        address = f"tcp://{LOOPBACK}:{port.getsockname()[1]}"
        assert f"--scheduler {address}: no Dask scheduler answers" in evaluate("--scheduler", address).refusal


def test_options_that_cannot_work_get_their_mend(evaluate, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert 'pip install "/path/to/maitre[cluster]"' in evaluate("--scheduler", f"{LOOPBACK}:1").refusal
    assert "needs an address" in evaluate("--scheduler", "").refusal
    assert "Give one" in evaluate("--scheduler", f"{LOOPBACK}:1", "--workers", 2).refusal
    assert evaluate("--workers", 0).code == 2
