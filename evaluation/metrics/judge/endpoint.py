"""A judge behind an OpenAI-compatible route for chat completions."""

from __future__ import annotations

import re
import threading
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from queue import SimpleQueue
from typing import Any

import httpx

from evaluation.addresses import read_address, shown
from evaluation.errors import InputError
from evaluation.metrics.judge.answers import Answer, Failed
from evaluation.metrics.judge.completions import THINKS, read_completion
from evaluation.metrics.judge.connection import KEY, Connection, Fault
from evaluation.metrics.judge.prompts import Prompt
from evaluation.metrics.shape import Missing

ROUTE = "/chat/completions"
EXAMPLE = "http://localhost:8080/v1"
AT_ONCE = 4
USUAL_CHARACTERS = 32_000
MOST_MODELS_SHOWN = 8

# More than one token, since the answer may start with a new line or asterisks.
SETTINGS = {"max_tokens": 4, "temperature": 0, "logprobs": True, "top_logprobs": 20}
TOO_LONG = re.compile(r"context.(length|size|window)|too (long|large|many tokens)|maximum.{0,30}length", re.IGNORECASE)
TRIAL = Prompt("Is water wet?", None)


class Endpoint:
    """`url` is the base or the whole route. Without `model`, the server must have only one."""

    def __init__(self, url: str, model: str | None) -> None:
        address = read_address(url, whose="The judge's", example=EXAMPLE)
        base = address.path.rstrip("/").removesuffix(ROUTE) if address.path.strip("/") else "/v1"
        self._route = address.copy_with(path=base + ROUTE, fragment=None)
        self._model = model or _only_model(self._route.copy_with(path=f"{base}/models"))
        self._settings: dict[str, Any] = SETTINGS

    @property
    def signature(self) -> str:
        return f"endpoint:{shown(self._route).removesuffix(ROUTE)}|model:{self._model}"

    def answers(self, prompts: Sequence[Prompt]) -> Generator[tuple[int, Answer | Missing], None, None]:
        if not prompts:
            return
        with Connection(self._route) as connection:
            # The first goes alone, so that a wrong key or model costs one request.
            first = self._answer(connection, prompts[0])
            if first == THINKS:
                raise InputError(
                    f"{shown(self._route)}: {THINKS.reason}. Turn its reasoning off, or name another in --judge-model."
                )
            yield 0, first
            yield from self._the_rest(connection, prompts)

    def _the_rest(self, connection: Connection, prompts: Sequence[Prompt]) -> Iterator[tuple[int, Answer | Missing]]:
        done: SimpleQueue[tuple[int, Answer | Missing | Exception]] = SimpleQueue()

        def ask(place: int) -> None:
            try:
                done.put((place, self._answer(connection, prompts[place])))
            except Exception as error:
                done.put((place, error))

        def start(place: int) -> None:
            if place < len(prompts):  # A pool's threads would hold up Ctrl-C until the server had answered.
                threading.Thread(target=ask, args=(place,), daemon=True).start()

        for place in range(1, AT_ONCE + 1):
            start(place)
        for count in range(1, len(prompts)):
            place, answer = done.get()
            if isinstance(answer, Exception):
                raise answer
            yield place, answer
            start(count + AT_ONCE)

    def _answer(self, connection: Connection, prompt: Prompt) -> Answer | Missing:
        lost = prompt.turns_over(USUAL_CHARACTERS, len)
        while True:
            try:
                answer = self._ask(connection, prompt.less(lost))
            except Fault as fault:
                if fault.status != 413 and not (fault.status in (400, 422, 500) and TOO_LONG.search(fault.said)):
                    self._check(connection, fault)
                    return Failed(f"the endpoint {fault.what}")
                if lost == prompt.spare_turns:
                    return Missing("even without its older turns, the row is too long for the endpoint")
                lost = (lost + prompt.spare_turns + 1) // 2
            else:
                return replace(answer, turns_lost=lost) if isinstance(answer, Answer) else answer

    def _ask(self, connection: Connection, prompt: Prompt, *, again: bool = True) -> Answer | Missing:
        while True:
            settings = self._settings
            body = {"model": self._model, "messages": [{"role": "user", "content": str(prompt)}], **settings}
            try:
                return read_completion(connection.send(self._route, body, again=again))
            except Fault as fault:
                if fault.status not in (400, 403, 422, 501) or (plainer := _plainer(settings, fault.said)) is None:
                    raise
                self._settings = plainer

    def _check(self, connection: Connection, fault: Fault) -> None:
        """Stop the run unless the fault is this row's alone, as a trial question shows."""
        if fault.status not in (404, 405):
            try:
                self._ask(connection, TRIAL, again=False)
                return
            except Fault as second:
                fault = second
        if fault.passing:
            mend = "Check the server, or try later"
        elif fault.status in (402, 403):
            mend = f"Check that the key in {KEY} may use {self._model}"
        else:
            mend = f"Check that it serves the --judge-model {self._model}, and that --judge is a URL such as {EXAMPLE}"
        raise InputError(f"{shown(self._route)} {fault}. {mend}.") from None


def _plainer(settings: dict[str, Any], complaint: str) -> dict[str, Any] | None:
    """The settings less the one that a server complains of, if it does."""

    def without(*names: str) -> dict[str, Any]:
        return {name: value for name, value in settings.items() if name not in names}

    if "max_tokens" in settings and "max_completion_tokens" in complaint and not TOO_LONG.search(complaint):
        return without("max_tokens") | {"max_completion_tokens": settings["max_tokens"]}
    if "logprobs" in settings and re.search("log.?prob", complaint, re.IGNORECASE):
        return settings | {"top_logprobs": 5} if settings["top_logprobs"] > 5 else without("logprobs", "top_logprobs")
    if "temperature" in settings and "temperature" in complaint:
        return without("temperature")
    return None


def _only_model(route: httpx.URL) -> str:
    """The cache and the signature need its name, even where the server doesn't."""
    try:
        with Connection(route) as connection:
            listing = connection.send(route)
    except Fault as fault:
        raise InputError(f"{shown(route)} {fault}. Check --judge, and name the model with --judge-model.") from None
    models = listing.get("data") if isinstance(listing, dict) else None
    models = models if isinstance(models, list) else []
    names = [str(model["id"]) for model in models if isinstance(model, dict) and model.get("id")]
    if len(names) == 1:
        return names[0]
    some = ", ".join(names[:MOST_MODELS_SHOWN]) + (", …" if len(names) > MOST_MODELS_SHOWN else "")
    raise InputError(f"{shown(route)} lists {some or 'no model'}. Name one with --judge-model.")
