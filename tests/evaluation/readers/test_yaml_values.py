import pytest

from evaluation.errors import InputError
from evaluation.readers.yaml_values import read_yaml


def test_a_blank_value_is_reported_on_its_own_line(tmp_path):
    (tmp_path / "file.yml").write_text("first: 1\nname:\n\n\nlast: 3\n")
    with pytest.raises(InputError, match='line 2, "name": this is empty'):
        read_yaml(tmp_path / "file.yml", example="").fields(["first", "name", "last"])["name"].text()


def test_a_text_of_several_lines_is_not_blamed_for_a_later_mistake(tmp_path):
    (tmp_path / "file.yml").write_text('first: "one\n  two"\nlast: [3\n')
    with pytest.raises(InputError, match="line 3"):
        read_yaml(tmp_path / "file.yml", example="")
