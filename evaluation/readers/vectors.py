"""Read word vectors as GloVe, fastText and word2vec write them in text: a word and its numbers on each line."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

import numpy as np

from evaluation.errors import InputError
from evaluation.progress import Progress
from evaluation.readers.streams import lines_of
from evaluation.readers.table import LARGEST

SHAPE = "Give a text file with a word and its numbers on each line, as GloVe's are."


def read_vectors(path: Path, wanted: Collection[str], progress: Progress) -> dict[str, np.ndarray]:
    """Only the `wanted` words are kept, so the file may be of any size. One in lower case beats its other spellings."""
    found: dict[str, np.ndarray] = {}
    width = 0
    try:
        for number, line in enumerate(lines_of(path, progress), 1):
            word, *rest = line.lstrip("\ufeff").split(maxsplit=1) or [""]
            if not word or (not width and word.isdigit() and "".join(rest).strip().isdigit()):  # word2vec's header
                continue
            if width and (word.lower() not in wanted or (word.lower() in found and word != word.lower())):
                continue
            cells = "".join(rest).split()
            if width and len(cells) > width and _numbers(cells[:1]) is None:  # a phrase
                continue
            vector = _numbers(cells)
            if vector is None or len(vector) != (width := width or len(vector)):
                raise InputError(f"{path}, line {number}: this is not a word and {width or 'its'} numbers. {SHAPE}")
            found[word.lower()] = vector
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from None
    if not width:
        raise InputError(f"{path}: there is no vector in it. {SHAPE}")
    return found


def _numbers(cells: list[str]) -> np.ndarray | None:
    try:
        vector = np.array(cells, float)
    except ValueError:
        return None
    return vector if len(vector) and (abs(vector) < LARGEST).all() else None
