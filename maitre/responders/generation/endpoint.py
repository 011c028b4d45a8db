"""One request to an OpenAI-compatible route for chat completions."""

from __future__ import annotations

import functools
import json
import os
from typing import Any, NamedTuple

import httpx

from evaluation.addresses import by_proxy
from maitre.responders.generation.failure import NoOffer
from maitre.restaurant.replying import KEY, Generator

MOST_KILOBYTES = 64
MOST_TOKENS = 60
SETTINGS = {"max_tokens": MOST_TOKENS, "temperature": 0.3}
# OpenAI's reasoning models refuse both of those, and count their thoughts as tokens.
REASONING_SETTINGS = {"max_completion_tokens": 1000}
MENDS = {
    401: f"Check the key in {KEY}.",
    403: f"Check that the key in {KEY} may use the model.",
    404: "Check its url and model in the restaurant's file.",
}


class Completion(NamedTuple):
    text: str
    cut_short: bool


async def complete(generator: Generator, messages: list[dict[str, str]]) -> Completion:
    """It has no time limit of its own."""
    url, asked = httpx.URL(generator.url), {"model": generator.model, "messages": messages}
    async with httpx.AsyncClient(
        headers=_headers(), timeout=None, verify=_certificates(), trust_env=by_proxy(url), follow_redirects=False
    ) as client:
        status, data = await _post(client, url, asked | SETTINGS)
        if status in (400, 422) and any(name.encode() in data for name in SETTINGS):
            status, data = await _post(client, url, asked | REASONING_SETTINGS)
    if httpx.codes.is_redirect(status):
        raise NoOffer("failed", "The generator redirects. Put its final url in the restaurant's file.")
    if not httpx.codes.is_success(status):
        answer = f"{status} {httpx.codes.get_reason_phrase(status)}".strip()
        raise NoOffer("failed", f"The generator answered {answer}. {MENDS.get(status, '')}".strip())
    return _read(data)


def _headers() -> dict[str, str]:
    key = os.environ.get(KEY, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise NoOffer("failed", f"{KEY} holds a character that no key has. Set it again, to the key alone.")
    headers = {"Accept": "application/json", "Accept-Encoding": "identity", "Content-Type": "application/json"}
    return headers | ({"Authorization": f"Bearer {key}"} if key else {})


async def _post(client: httpx.AsyncClient, url: httpx.URL, body: dict[str, Any]) -> tuple[int, bytearray]:
    data = bytearray()
    try:
        async with client.stream("POST", url, content=json.dumps(body)) as response:
            async for chunk in response.aiter_raw():  # Raw, since a small archive may unpack to any size.
                data += chunk
                if len(data) > MOST_KILOBYTES * 1000:
                    raise NoOffer("failed", f"The generator sent more than the limit of {MOST_KILOBYTES} kB.")
    except (httpx.ConnectError, httpx.ProxyError):
        raise NoOffer("failed", "The generator can't be reached. Check its url, and that it is running.") from None
    except httpx.HTTPError:
        raise NoOffer("failed", "The generator broke off its answer.") from None
    return response.status_code, data


def _read(data: bytearray) -> Completion:
    try:
        answer = json.loads(data)
    except (ValueError, RecursionError):
        answer = None
    match answer:
        case {"choices": [{"message": {"content": content}} as choice, *_]} if text := _text(content).strip():
            return Completion(text, cut_short=choice.get("finish_reason") == "length")
        case {"choices": [{"message": dict()}, *_]}:
            raise NoOffer("failed", "The generator's answer was empty.")
    raise NoOffer("failed", "The generator's answer was not a chat completion.")


def _text(content: object) -> str:
    """Some servers give a list of parts, of which others are thoughts."""
    match content:
        case str(text) | {"type": "text", "text": str(text)}:
            return text
        case list():
            return "".join(_text(part) for part in content if isinstance(part, dict))
    return ""


_certificates = functools.cache(httpx.create_ssl_context)
