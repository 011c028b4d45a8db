import subprocess
from unittest.mock import patch

from evaluation.readers.replies.reading import read_replies
from tests.surveys import save_workbook


def test_a_workbook_is_parsed_once_and_again_when_it_has_changed(tmp_path):
    with patch("subprocess.run", wraps=subprocess.run) as run:
        for parses, reply in enumerate(["At seven.", "At eight."], 1):
            path = save_workbook(tmp_path / "a.xlsx", Data=[["response"], [reply]])
            assert [row.response for row in read_replies(path).rows] == [reply]
            assert run.call_count == parses
