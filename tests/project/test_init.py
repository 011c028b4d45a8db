import pytest

from maitre.project.creating import sources
from tests.evaluation.conftest import maitre  # noqa: F401


@pytest.fixture
def init(maitre):  # noqa: F811
    return lambda folder: maitre("init", folder)


def files_in(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_it_writes_an_overlay_and_not_the_bot(init, tmp_path):
    done = init("new/my bistro")
    assert (done.code, "cd 'new/my bistro'" in done.out) == (0, True)
    written = files_in(tmp_path / "new/my bistro")
    assert written.keys() == sources().keys() >= {".gitignore", "restaurant.yml", "pictures/soup.svg", "data/nlu.yml"}
    assert [name for name, content in written.items() if b"utter_greet" in content] == []


def test_a_folder_keeps_what_it_had(init, tmp_path):
    for name in ("README.md", "notes.txt"):
        (tmp_path / name).write_text("mine")
    assert init(".").code == 0
    assert [(tmp_path / name).read_text() for name in ("README.md", "notes.txt")] == ["mine", "mine"]
    assert (tmp_path / "restaurant.yml").exists()


@pytest.mark.parametrize("taken", ["restaurant.yml", "actions/__init__.py", "data"])
def test_nothing_is_written_over(init, tmp_path, taken):
    (tmp_path / taken).parent.mkdir(exist_ok=True)
    (tmp_path / taken).write_text("mine")
    done = init(".")
    assert (done.code, taken in done.err, files_in(tmp_path)) == (2, True, {taken: b"mine"})
