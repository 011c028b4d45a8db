"""Read a text file in whatever encoding it was saved."""

from __future__ import annotations

import codecs
from pathlib import Path

from charset_normalizer import from_bytes

from evaluation.errors import InputError

WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
LEGACY_ENCODINGS = ["cp1252", "mac_roman", "cp1250", "cp1251", "cp932", "gb18030"]


def read_text(path: Path, *, most_megabytes: int) -> str:
    try:
        if path.stat().st_size > most_megabytes * 1_000_000:
            raise InputError(f"{path}: the file is over the limit of {most_megabytes} MB. Make it smaller.")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from None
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
