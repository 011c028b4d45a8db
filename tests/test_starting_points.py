"""An installed Maitre has no docs or examples beside it, so its messages must stand alone."""

import re

import pytest

from evaluation import InputError
from evaluation.consistency.scenario_file import read_scenarios
from evaluation.study.file import read_study
from maitre.trials.conversations.finding import find_scripts


@pytest.mark.parametrize("read", [read_scenarios, read_study, lambda path: find_scripts(path, print)])
def test_what_an_empty_file_is_told_to_start_from_can_be_read(tmp_path, read):
    path = tmp_path / "first.yml"
    path.touch()
    with pytest.raises(InputError, match="the file is empty") as refusal:
        read(path)
    path.write_text(re.search(r"Start from (.+)\.$", str(refusal.value))[1])
    assert read(path)
