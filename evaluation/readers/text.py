"""Read a text file in whatever encoding it was saved, packed with gzip or not."""

from __future__ import annotations

import codecs
import gzip
import zlib
from pathlib import Path

from charset_normalizer import from_bytes

from evaluation.errors import InputError

GZIP_SIGNATURE = b"\x1f\x8b"
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
LEGACY_ENCODINGS = ["cp1252", "mac_roman", "cp1250", "cp1251", "cp932", "gb18030"]


def read_text(path: Path, *, most_megabytes: int) -> str:
    return as_text(path, read_bytes(path, most_megabytes=most_megabytes))


def read_bytes(path: Path, *, most_megabytes: int) -> bytes:
    """The file's bytes, unpacked if it is gzip. The limit applies to what is returned."""
    limit = most_megabytes * 1_000_000
    try:
        with path.open("rb") as file:
            packed = file.peek(2).startswith(GZIP_SIGNATURE)
            data = (gzip.GzipFile(fileobj=file) if packed else file).read(limit + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{path}: this gzip file is damaged or cut short. Copy or pack it again.") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from None
    if len(data) > limit:
        raise InputError(
            f"{path}: {'unpacked, ' * packed}the file is over the limit of {most_megabytes} MB. Make it smaller."
        )
    return data


def as_text(path: Path, data: bytes) -> str:
    if data.startswith(WORKBOOK_SIGNATURES):
        raise InputError(f"{path}: this is a workbook or an archive, not text. Save it as plain text or CSV.")
    text = _decode(data)
    if text is None or "\0" in text:
        raise InputError(f"{path}: this is not a text file in any usual encoding. Save it as UTF-8.")
    return text.lstrip("\ufeff").rstrip("\x1a")


def _decode(data: bytes) -> str | None:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            pass
    guesses = from_bytes(data, cp_isolation=LEGACY_ENCODINGS)
    best = guesses.best()
    # A few accents can't tell the Western encodings apart, and Windows' is by far the likeliest.
    for guess in guesses:
        if best and "cp1252" in guess.could_be_from_charset and guess.chaos <= best.chaos + 0.05:
            return str(guess)
    return str(best) if best else None
