from itertools import count

import pytest

from evaluation.progress import Progress


def work(seconds, **options):
    """One item a second."""
    with Progress(clock=count().__next__, **options) as progress:
        return list(progress.over(range(seconds), "Reading [a]", lambda done: done / seconds))


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch):
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")


@pytest.mark.parametrize(("seconds", "shown"), [(1, True), (20, False)])
def test_short_or_silenced_work_shows_nothing(capsys, seconds, shown):
    assert work(seconds, shown=shown) == list(range(seconds))
    assert capsys.readouterr() == ("", "")


def test_long_work_writes_an_occasional_line_to_standard_error(capsys):
    work(20)
    assert capsys.readouterr() == ("", "Reading [a]: 5%\nReading [a]: 55%\n")


def test_a_terminal_gets_a_bar(capsys, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    work(20)
    out, err = capsys.readouterr()
    assert out == ""
    assert all(part in err for part in ("Reading [a]", "━", "95%"))
