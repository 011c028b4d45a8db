"""Open a file that may be too large to hold: through gzip, and a line at a time."""

from __future__ import annotations

import codecs
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, cast

from evaluation.errors import InputError
from evaluation.progress import Progress
from evaluation.readers.text import GZIP_SIGNATURE

MOST_UNPACKED_GIGABYTES = 20
# Logs shrink some 10 to 50 times. Near gzip's best of 1,032 times, a file is one pattern over and over.
MOST_UNPACKED_TIMES = 500
MOST_DOCUMENT_CHARACTERS = 200_000_000
HEAD_BYTES = 64 * 1024
STRAY_BYTES = "evaluation.stray_bytes"


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    stray = cast(UnicodeDecodeError, error)
    return stray.object[stray.start : stray.end].decode("cp1252", "replace"), stray.end


# A stream can't be decoded again from its start, so bytes that aren't UTF-8 are read as the likeliest other encoding.
codecs.register_error(STRAY_BYTES, _as_windows_text)


def head_of(path: Path) -> bytes:
    """The first bytes, unpacked."""
    with _opened(path) as (stream, _):
        return stream.read(HEAD_BYTES)


def decoded(head: bytes) -> str:
    return re.sub(r"\r\n?", "\n", head.decode(json.detect_encoding(head), STRAY_BYTES))


def is_packed(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(2) == GZIP_SIGNATURE


def unpack(path: Path, target: Path) -> None:
    with _opened(path) as (stream, _), target.open("wb") as copy:
        while block := stream.read(1 << 20):
            copy.write(block)
            _check_unpacked_size(path, copy.tell())


def lines_of(path: Path, progress: Progress) -> Iterator[str]:
    """Each line with its end, which is always "\\n"."""
    encoding, size, read = json.detect_encoding(head_of(path)), path.stat().st_size, 0
    longest, checked = MOST_DOCUMENT_CHARACTERS, 0
    with _opened(path) as (stream, file), io.TextIOWrapper(stream, encoding, STRAY_BYTES) as text:
        lines = iter(partial(text.readline, longest + 1), "")
        for line in progress.over(lines, f"Reading {path.name}", lambda _: file.tell() / size):
            if len(line) > longest:
                raise too_long(path)
            read += len(line)
            if stream is not file and read > checked + 1_000_000:
                _check_unpacked_size(path, checked := read)
            yield line


def too_long(path: Path) -> InputError:
    return InputError(
        f"{path}: one document or statement is over the limit of {MOST_DOCUMENT_CHARACTERS // 10**6} MB. "
        "Export a tracker or an event a line, as mongoexport does without --jsonArray."
    )


def _check_unpacked_size(path: Path, size: int) -> None:
    if size > MOST_UNPACKED_GIGABYTES * 10**9 or size > max(MOST_UNPACKED_TIMES * path.stat().st_size, 10**7):
        raise InputError(
            f"{path}: it unpacks to over the limit of {MOST_UNPACKED_GIGABYTES} GB or {MOST_UNPACKED_TIMES} times "
            "its size. If it is a log, unpack it first."
        )


@contextmanager
def _opened(path: Path) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
    """The content, and the file that it comes from."""
    try:
        with path.open("rb") as file:
            yield (cast(IO[bytes], gzip.GzipFile(fileobj=file)) if is_packed(path) else file), file
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{path}: the gzip file is damaged or cut off. Copy or pack it again.") from None
