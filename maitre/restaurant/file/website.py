"""The keys for the widget on the restaurant's own site."""

from __future__ import annotations

import re
from urllib.parse import SplitResult, urlsplit

from evaluation.readers.yaml_values import Value
from maitre.restaurant.description import DEFAULT_COLOUR

ANY_WEBSITE = "*"
LONGEST_HOST = 253
USUAL_PORTS = {"http": 80, "https": 443}


def read_colour(value: Value | None) -> str:
    if value is None:
        return DEFAULT_COLOUR
    if value.is_empty:
        raise value.error('this is empty, since YAML takes a # to start a comment. Put it in quotes: "#7a2e3b".')
    if not (match := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", value.text().lower())):
        raise value.error(f'"{value.text()}" is not a colour. Write it in hex and in quotes, as in "#7a2e3b".')
    return "#" + (match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1]))


def read_origin(value: Value) -> str:
    """As a browser names a site: with no path, and no port that goes without saying."""
    if value.text() == ANY_WEBSITE:
        return ANY_WEBSITE
    url = read_url(value, ("https", "http"), "https://www.example.com")
    assert url.hostname
    host = f"[{url.hostname}]" if ":" in url.hostname else url.hostname.encode("idna").decode()
    return f"{url.scheme}://{host}" + (f":{url.port}" if url.port not in (None, USUAL_PORTS[url.scheme]) else "")


def read_url(value: Value, schemes: tuple[str, ...], example: str) -> SplitResult:
    """With no scheme, it has the first. The error doesn't quote it, since an address may hold a secret."""
    text = value.text()
    try:
        url = urlsplit(text if "://" in text else f"{schemes[0]}://{text}")
        # Encoding takes time by the square of a name's length, so one that is too long anyway is not tried.
        host = url.hostname.encode("idna").decode() if url.hostname and len(url.hostname) <= LONGEST_HOST else ""
        if url.scheme in schemes and re.fullmatch(r"[\w.:-]+", host) and url.port != 0 and len(text.split()) == 1:
            return url
    except ValueError:
        pass
    raise value.error(f"this is not an address. Write it as in {example}.")
