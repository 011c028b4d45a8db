"""The topic index is kept on disk, and a cache that fails costs only time."""

from dataclasses import replace

import numpy as np
import pytest

from maitre.responders import cache, topics
from maitre.responders.topics import TopicIndex
from maitre.restaurant.description import FaqEntry


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "maitre" / "topics"


def kept(inputs, value):
    return cache.cached(inputs, lambda: {"all": np.full(1000, value)})["all"][-1]


def test_arrays_are_worked_out_once_for_each_input():
    assert [kept("a", 1), kept("a", 2), kept("b", 3)] == [1, 1, 3]


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:500], lambda data: data[:4000] + b"\xff" + data[4001:]]
)
def test_a_damaged_file_is_replaced(folder, damage):
    kept("a", 1)
    (file,) = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [kept("a", 2), kept("a", 3)] == [2, 2]


def test_a_pickle_is_not_opened(folder):
    kept("a", 1)
    np.savez(*folder.iterdir(), all=np.array([9], dtype=object))
    assert kept("a", 2) == 2


def test_a_folder_that_cannot_be_made(folder):
    folder.parent.write_text("")
    assert [kept("a", 1), kept("a", 2)] == [1, 2]


def test_a_full_disk_leaves_nothing_behind(folder, monkeypatch):
    def fill(file, **arrays):
        file.write(b"PK")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(np, "savez", fill)
    assert kept("a", 1) == 1
    assert not list(folder.iterdir())


@pytest.mark.parametrize(("limit", "most"), [("MOST_FILES", 3), ("MOST_BYTES", 30_000)])
def test_the_cache_is_bounded(folder, monkeypatch, limit, most):
    monkeypatch.setattr(cache, limit, most)
    for number in range(6):
        kept(number, number)
    assert len(list(folder.iterdir())) == 3


def test_an_index_is_built_again_only_for_another_faq(restaurant, monkeypatch):
    entry = FaqEntry("croquet", ("Is there a croquet lawn?",), "Behind the kitchen.")
    TopicIndex(replace(restaurant, faq=(replace(entry, questions=()),)), None)
    TopicIndex(replace(restaurant, faq=(entry,)), None)
    monkeypatch.setattr(topics, "_build", None)
    assert TopicIndex(replace(restaurant, faq=(entry,)), None).match("is there a croquet lawn").topic == entry
    with pytest.raises(TypeError, match="not callable"):
        TopicIndex(replace(restaurant, faq=(replace(entry, answer="No."),)), None)
