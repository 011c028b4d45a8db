"""Requests to an OpenAI-compatible server, with limits on their time, size and retries."""

from __future__ import annotations

import contextlib
import functools
import json
import os
import random
import threading
import time
from base64 import b64encode
from email.utils import parsedate_to_datetime
from typing import Any

import httpx

from evaluation.addresses import by_proxy, shown, spellings
from evaluation.errors import InputError
from evaluation.text import without_secrets

KEY = "MAITRE_JUDGE_KEY"
ANSWER_SECONDS, CONNECT_SECONDS = 120.0, 10.0
TRIES = 4
FIRST_WAIT_SECONDS, MOST_WAIT_SECONDS = 1.0, 120.0
MOST_MEGABYTES = 2
MOST_QUOTED = 200


class Fault(Exception):
    """`what` ends the sentence "The endpoint …". `said` is the server's own account, less any secret."""

    def __init__(self, what: str, *, status: int = 0, said: str = "", passing: bool = False, wait: float = 0) -> None:
        super().__init__(what)
        self.what, self.status, self.said, self.passing, self.wait = what, status, said, passing, wait

    def __str__(self) -> str:
        return f'{self.what}, saying "{self.said[:MOST_QUOTED]}"' if self.said else self.what


class Connection:
    """Threads may share it. Use it in a `with` block, whose end stops their retries."""

    def __init__(self, address: httpx.URL) -> None:
        self._key = os.environ.get(KEY, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError(f"{KEY} holds a character that no key has. Set it again, to the key alone.")
        login = address.userinfo and b64encode(f"{address.username}:{address.password}".encode()).decode()
        if login and self._key:
            raise InputError(f"--judge has a login in its URL and {KEY} is set, but a request takes one. Drop either.")
        in_query = [value for _, value in address.params.multi_items() if len(value) > 3]
        self._secrets = spellings(self._key, address.password or address.username, login or None, *in_query)
        headers = {"Accept": "application/json", "Accept-Encoding": "identity"}
        self._client = httpx.Client(
            headers=headers | ({"Authorization": f"Bearer {self._key}"} if self._key else {}),
            timeout=httpx.Timeout(ANSWER_SECONDS, connect=CONNECT_SECONDS),
            verify=_certificates(),
            trust_env=by_proxy(address),
            follow_redirects=False,
        )
        self.closed = threading.Event()
        self._reached = False
        self._quiet_until = 0.0

    def __enter__(self) -> Connection:
        return self

    def __exit__(self, *_: object) -> None:
        self.closed.set()
        self._client.close()

    def send(self, url: httpx.URL, body: dict[str, Any] | None = None, *, again: bool = True) -> Any:
        """Raise InputError where no request can succeed, and Fault where this one didn't."""
        wait, tried = 0.0, 0
        while not self.closed.wait(max(wait, self._quiet_until - time.monotonic())):
            try:
                return self._once(url, body)
            except Fault as fault:
                tried += 1
                if fault.wait > MOST_WAIT_SECONDS:
                    raise InputError(f"{shown(url)} asks for a wait of {fault.wait:,.0f} s. Try again then.") from None
                # Retry-After holds for every thread.
                self._quiet_until = max(self._quiet_until, time.monotonic() + fault.wait)
                if not (again and fault.passing and tried < TRIES):
                    raise
                wait = FIRST_WAIT_SECONDS * 2 ** (tried - 1) * random.uniform(1, 1.5)
        raise Fault("was no longer asked")

    def _once(self, url: httpx.URL, body: dict[str, Any] | None) -> Any:
        data, deadline = bytearray(), time.monotonic() + ANSWER_SECONDS
        try:
            with self._client.stream("POST" if body else "GET", url, json=body) as response:
                self._reached = True
                for chunk in response.iter_bytes():
                    data += chunk
                    if len(data) > MOST_MEGABYTES * 1_000_000:
                        raise Fault(f"sent more than the limit of {MOST_MEGABYTES} MB")
                    if time.monotonic() > deadline:  # The client's own limit starts again with each byte.
                        raise httpx.ReadTimeout("")
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            what = f"can't be reached ({self._hidden(str(error)) or type(error).__name__})"
            if not self._reached:
                raise InputError(f"{shown(url)} {what}. Start the server, or check --judge.") from None
            raise Fault(what, passing=True) from None
        except httpx.TimeoutException:
            raise Fault(f"gave no answer within {ANSWER_SECONDS:g} s", passing=True) from None
        except httpx.HTTPError as error:
            raise Fault(f"broke off its answer ({type(error).__name__})", passing=True) from None
        if not response.is_success:
            raise self._refusal(url, response, data)
        try:
            return json.loads(data)
        except (ValueError, RecursionError):
            raise Fault("didn't answer with JSON") from None

    def _refusal(self, url: httpx.URL, response: httpx.Response, data: bytearray) -> Exception:
        status, said = response.status_code, self._hidden(_complaint(data))
        what = f"answered {status} {httpx.codes.get_reason_phrase(status)}".strip()
        if status == 401:  # Its words are left out, since servers quote parts of the key.
            mend = f"Check the key in {KEY}" if self._key else f"Put its key in the environment variable {KEY}"
            return InputError(f"{shown(url)} {what}. {mend}.")
        if response.is_redirect:
            target = f" to {self._hidden(shown(response.next_request.url))}" if response.next_request else ""
            return InputError(
                f"{shown(url)} redirects{target}. Dialogues go only where you send them, so give --judge the final URL."
            )
        passing = status in (408, 429) or (status >= 500 and status != 501)
        wait = _seconds(response.headers.get("Retry-After", "")) if passing else 0
        return Fault(what, status=status, said=said, passing=passing, wait=wait)

    def _hidden(self, text: str) -> str:
        return " ".join(without_secrets(text, self._secrets).split())


_certificates = functools.cache(httpx.create_ssl_context)


def _complaint(data: bytearray) -> str:
    with contextlib.suppress(ValueError, RecursionError):
        match json.loads(data):
            case (
                {"error": {"message": str(said)}}
                | {"error": str(said)}
                | {"message": str(said)}
                | {"detail": str(said)}
            ):
                return said
    return ""


def _seconds(retry_after: str) -> float:
    """It is a number of seconds, or a date."""
    with contextlib.suppress(ValueError):
        return max(0.0, float(retry_after))
    with contextlib.suppress(ValueError, TypeError, OverflowError):
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    return 0.0
