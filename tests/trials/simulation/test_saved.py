import json
from datetime import datetime
from pathlib import Path

import pytest

from evaluation.errors import InputError
from maitre.trials.simulation.saved import read_run, room_of, run_fields

FORMAT_1 = Path(__file__).with_name("run_format_1.json")


def test_a_run_of_format_1_opens_whole(restaurant):
    run = read_run(FORMAT_1)
    assert run_fields(run) == json.loads(FORMAT_1.read_text("utf-8"))["run"]
    assert (run.room, len(run.guests), run.guests["goal"].max()) == (room_of(restaurant), 16, 3)
    assert isinstance(run.goals[0].now, datetime)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_run_that_a_windows_shell_saved_opens(tmp_path, encoding):
    (tmp_path / "run.json").write_text(FORMAT_1.read_text("utf-8").replace("\n", "\r\n"), encoding)
    assert read_run(tmp_path / "run.json").goals == read_run(FORMAT_1).goals


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:900], r"line \d+: this is not JSON, or it is cut short"),
        (lambda text: '{"paradise": null}', "not a saved run"),
        (lambda text: "[]", "not a saved run"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "a newer Maitre"),
        (lambda text: text.replace('"terse"', '"sulky"'), "damaged"),
        (lambda text: text.replace('"user_turns"', '"turns"'), "damaged"),
        (lambda text: text.replace('"seed": ', '"seed": Infinity, "was": '), "damaged"),
        (lambda text: text.replace('"party_size": ', '"party_size": "x", "was": '), "damaged"),
    ],
)
def test_any_other_file_is_refused_with_its_cause(tmp_path, spoil, message):
    (tmp_path / "run.json").write_text(spoil(FORMAT_1.read_text("utf-8")), "utf-8")
    with pytest.raises(InputError, match=f"run.json.*{message}"):
        read_run(tmp_path / "run.json")
