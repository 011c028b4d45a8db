"""The key `replies`."""

from __future__ import annotations

from evaluation.readers.yaml_values import Value
from maitre.restaurant.file.website import read_url
from maitre.restaurant.replying import KEY, USUAL_EXPLORING, USUAL_SECONDS, Generator, Replying

ROUTE = "/chat/completions"
EXAMPLE = "http://localhost:8080/v1"
FEWEST_SECONDS, MOST_SECONDS = 0.1, 8
SECRET_NAMES = ("key", "api_key", "api-key", "apikey", "token", "password")
KEEP_OUT = f"keep the key out of this file. Put it in the variable {KEY}."


def read_replying(value: Value | None) -> Replying:
    given = _given(value.fields((), ("explore", "generator"), strict=True)) if value else {}
    return Replying(
        explore=_between(given["explore"], 0, 1) if "explore" in given else USUAL_EXPLORING,
        generator=_generator(given["generator"]) if "generator" in given else None,
    )


def _generator(value: Value) -> Generator:
    for name, _ in value.pairs():
        if name.text().lower() in SECRET_NAMES:
            raise name.error(KEEP_OUT)
    fields = value.fields(("url", "model"), ("seconds",), strict=True)
    seconds = _given(fields).get("seconds")
    return Generator(
        url=_route(fields["url"]),
        model=fields["model"].text(),
        seconds=_between(seconds, FEWEST_SECONDS, MOST_SECONDS) if seconds else USUAL_SECONDS,
    )


def _route(value: Value) -> str:
    """From a server's address, its base URL or the whole route."""
    url = read_url(value, ("https", "http"), EXAMPLE)
    if "@" in url.netloc or any(part.partition("=")[0].lower() in SECRET_NAMES for part in url.query.split("&")):
        raise value.error(KEEP_OUT)
    if "://" not in value.text():
        raise value.error(f"start this with https:// or http://, as in {EXAMPLE}.")
    base = url.path.rstrip("/").removesuffix(ROUTE) if url.path.strip("/") else "/v1"
    return url._replace(path=base + ROUTE, fragment="").geturl()


def _given(fields: dict[str, Value]) -> dict[str, Value]:
    return {name: value for name, value in fields.items() if not value.is_empty}


def _between(value: Value, lowest: float, highest: float) -> float:
    if not lowest <= (number := value.number()) <= highest:
        raise value.error(f'"{value.text()}" won\'t do. Write a number from {lowest} to {highest}.')
    return number
