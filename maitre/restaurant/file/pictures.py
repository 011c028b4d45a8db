"""The keys `image` and `alt`, of a dish or a place."""

from __future__ import annotations

import hashlib
import logging
import os
import re
import stat
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from evaluation.readers.yaml_values import Value
from maitre.restaurant.description import Picture
from maitre.restaurant.file.website import read_url

ROUTE = USUAL_FOLDER = "pictures"
MOST_MEGABYTES = 2
MEDIA_TYPES = {
    ".avif": "image/avif",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}
SCHEME = re.compile(r"[a-z][a-z0-9+.-]+:", re.IGNORECASE)
AN_ADDRESS = "https://www.example.com/soup.jpg"
MOST_NAMED = 3

logger = logging.getLogger(__name__)


class PictureFolder:
    """The restaurant file's folder, which holds every picture that the server sends."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()
        self._missing: dict[Path, Value] = {}

    def picture(self, fields: Mapping[str, Value]) -> Picture | None:
        given = {name: value for name, value in fields.items() if not value.is_empty}
        if not (image := given.get("image")):
            return None
        alt = given["alt"].prose() if "alt" in given else fields["name"].text()
        if SCHEME.match(image.text()):
            return Picture(_address(image), alt)
        path = PurePosixPath(image.text().replace("\\", "/"))
        file = self._folder / path
        if path.is_absolute() or not Path(os.path.realpath(file)).is_relative_to(os.path.realpath(self._folder)):
            raise image.error(
                f'"{image.text()}" is not a path within this file\'s folder. Put the picture there, '
                "and write its path from there, as in pictures/soup.jpg."
            )
        if path.suffix.lower() not in MEDIA_TYPES:
            raise image.error(f'"{image.text()}" is not a picture. Name a file that ends in {", ".join(MEDIA_TYPES)}.')
        if (size := size_of(file)) is None:
            self._missing.setdefault(file, image)
            return None
        if size > MOST_MEGABYTES * 2**20:
            raise image.error(f'"{image.text()}" is over the limit of {MOST_MEGABYTES} MB. Save a smaller copy.')
        return Picture(f"{ROUTE}/{_served_name(path)}", alt, file)

    def warn_of_missing(self) -> None:
        """Once for all, since a file that was copied without its pictures lacks every one."""
        if not (values := list(self._missing.values())):
            return
        names = ", ".join(f'"{value.text()}"' for value in values[:MOST_NAMED])
        more = f" and {len(values) - MOST_NAMED} more" if len(values) > MOST_NAMED else ""
        them = "them" if len(values) > 1 else "it"
        problem = f"{names}{more} can't be read, so guests won't see {them}."
        logger.warning(values[0].error(f'{problem} Copy {them} into this file\'s folder, or remove "image".'))


def size_of(file: Path) -> int | None:
    """None unless it is a file that can be read."""
    try:
        status = file.stat()
    except (OSError, ValueError):
        return None
    return status.st_size if stat.S_ISREG(status.st_mode) and os.access(file, os.R_OK) else None


def _address(image: Value) -> str:
    if not image.text().lower().startswith("https://"):
        raise image.error(f"this is neither a file's path nor an https address. Write it as in {AN_ADDRESS}.")
    url = read_url(image, ("https",), AN_ADDRESS)
    if url.username or url.password:
        raise image.error("every guest would see the login in this address. Give one that needs none.")
    return url.geturl()


def _served_name(path: PurePosixPath) -> str:
    """It needs no escaping, differs between folders, and outlasts an edit, so that earlier replies still show it."""
    words = "-".join(re.findall("[a-z0-9]+", path.stem.lower()))[:40] or "picture"
    return f"{words}-{hashlib.sha256(str(path).encode()).hexdigest()[:8]}{path.suffix.lower()}"
