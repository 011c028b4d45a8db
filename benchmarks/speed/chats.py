"""One guest's chat, through Maitre's API or Rasa's REST channel."""

import itertools
import time
import uuid
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import aiohttp

from benchmarks.speed.processes import BenchError

PATIENCE_SECONDS = 120
# Less than uvicorn's five seconds, so that no request goes down a connection that the server is closing.
KEEP_ALIVE_SECONDS = 3

Json = dict[str, Any]


class Refused(BenchError):
    def __init__(self, path: str, status: int, body: str) -> None:
        super().__init__(f"{path} answered {status}: {body[:300]}")
        self.status = status


@dataclass(frozen=True)
class Turn:
    text: str
    messages: list[Json]
    seconds: float

    @property
    def is_answered(self) -> bool:
        return any(message.get("text") for message in self.messages)


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(keepalive_timeout=KEEP_ALIVE_SECONDS),
        timeout=aiohttp.ClientTimeout(total=PATIENCE_SECONDS),
        cookie_jar=aiohttp.DummyCookieJar(),
    )


def in_rotation(*addresses: str) -> Callable[[], str]:
    return itertools.cycle(addresses).__next__


class Chat(ABC):
    """`address` is asked at each request, so that a chat can go from one server to another."""

    def __init__(self, session: aiohttp.ClientSession, address: Callable[[], str]) -> None:
        self._session, self._address = session, address
        self._headers: dict[str, str] = {}
        self.id = ""

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    async def _send(self, text: str, message_id: str) -> list[Json]: ...

    async def say(self, text: str, message_id: str | None = None) -> Turn:
        message_id = message_id or uuid.uuid4().hex
        began = time.perf_counter()
        messages = await self._send(text, message_id)
        return Turn(text, messages, time.perf_counter() - began)

    async def _request(self, method: str, path: str, body: Json | None = None) -> Any:
        async with self._session.request(method, self._address() + path, json=body, headers=self._headers) as response:
            if response.status != 200:
                raise Refused(path, response.status, await response.text())
            return await response.json()


class RasaChat(Chat):
    async def open(self) -> None:
        self.id = uuid.uuid4().hex

    async def _send(self, text: str, message_id: str) -> list[Json]:
        return await self._request("POST", "/webhooks/rest/webhook", {"sender": self.id, "message": text})


class MaitreChat(Chat):
    async def open(self) -> None:
        credentials = await self._request("POST", "/api/conversations", {"origin": "scripted"})
        self.id, self._headers = credentials["id"], {"Authorization": f"Bearer {credentials['token']}"}

    async def transcript(self) -> list[Json]:
        return (await self._request("GET", f"/api/conversations/{self.id}"))["turns"]

    async def _send(self, text: str, message_id: str) -> list[Json]:
        body = {"text": text, "message_id": message_id}
        return (await self._request("POST", f"/api/conversations/{self.id}/messages", body))["messages"]
