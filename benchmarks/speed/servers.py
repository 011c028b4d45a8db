"""Maitre, or Rasa with its action server, started on loopback and awaited until it answers."""

import asyncio
import json
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp

from benchmarks.speed.chats import PATIENCE_SECONDS, Chat, Json, MaitreChat, RasaChat, in_rotation, new_session
from benchmarks.speed.processes import Process, running
from benchmarks.speed.restaurant import NOW
from tests.servers import free_ports

START_SECONDS = 600
POLL_SECONDS = 0.02
STAFF_TOKEN = "the-staff-token-of-a-benchmark"
FIRST_MESSAGE = "Hello, is there parking?"


@dataclass(frozen=True)
class Server:
    address: str
    chat_type: type[Chat]
    home: Path
    processes: tuple[Process, ...]
    start_seconds: float  # from the launch to the first reply

    @property
    def pids(self) -> list[int]:
        return [process.popen.pid for process in self.processes]

    async def open_chat(self, session: aiohttp.ClientSession) -> Chat:
        chat = self.chat_type(session, in_rotation(self.address))
        await chat.open()
        return chat


@contextmanager
def maitre_serve(
    project: Path, home: Path, restaurant: Path, arguments: Sequence[str] = (), *, now: datetime = NOW
) -> Iterator[Server]:
    """It ends with `kill -9`. Its log is kept beside the home."""
    [port] = free_ports(1)
    options = ["--host", "127.0.0.1", "--port", port, "--no-rate-limit", *arguments]
    log, began = home.with_suffix(".log"), time.perf_counter()
    with running("maitre", "serve", *options, cwd=project, log=log, **_settings(home, restaurant, now)) as process:
        _await_health(process, port, "/healthz")
        yield _greeted(port, MaitreChat, home, (process,), began)


@contextmanager
def rasa_run(project: Path, home: Path, restaurant: Path) -> Iterator[Server]:
    port, actions_port = free_ports(2)
    home.mkdir()
    endpoints = {
        "action_endpoint": {"url": f"http://127.0.0.1:{actions_port}/webhook"},
        "tracker_store": {"type": "SQL", "dialect": "sqlite", "db": str(home / "rasa.db")},
    }
    (home / "endpoints.yml").write_text(json.dumps(endpoints))
    for_rasa = ["--interface", "127.0.0.1", "--port", port, "--endpoints", home / "endpoints.yml"]
    for_actions = ["actions", "--port", actions_port]
    settings, began = _settings(home, restaurant), time.perf_counter()
    with (
        running("rasa", "run", *for_rasa, cwd=project, log=home / "rasa.log", **settings) as rasa,
        running("rasa", "run", *for_actions, cwd=project, log=home / "actions.log", **settings) as actions,
    ):
        _await_health(actions, actions_port, "/health")
        _await_health(rasa, port, "/")
        yield _greeted(port, RasaChat, home, (rasa, actions), began)


def staffs_bookings(server: Server) -> list[Json]:
    with closing(HTTPConnection(urlsplit(server.address).netloc, timeout=PATIENCE_SECONDS)) as connection:
        connection.request("GET", "/api/staff/bookings", headers={"Authorization": f"Bearer {STAFF_TOKEN}"})
        return json.load(connection.getresponse())["bookings"]


def _settings(home: Path, restaurant: Path, now: datetime = NOW) -> dict[str, object]:
    return {
        "MAITRE_HOME": home,
        "MAITRE_RESTAURANT": restaurant,
        "MAITRE_NOW": now.isoformat(),
        "MAITRE_STAFF_TOKEN": STAFF_TOKEN,
    }


def _await_health(process: Process, port: int, path: str) -> None:
    deadline = time.monotonic() + START_SECONDS
    while process.popen.poll() is None and time.monotonic() < deadline:
        with closing(HTTPConnection("127.0.0.1", port, timeout=START_SECONDS)) as connection:
            try:
                connection.request("GET", path)
                if connection.getresponse().status == 200:
                    return
            except OSError:
                pass
        time.sleep(POLL_SECONDS)
    raise process.failure("A server didn't start.")


def _greeted(port: int, chat_type: type[Chat], home: Path, processes: tuple[Process, ...], began: float) -> Server:
    address = f"http://127.0.0.1:{port}"

    async def greet() -> None:
        async with new_session() as session:
            chat = chat_type(session, in_rotation(address))
            await chat.open()
            if not (await chat.say(FIRST_MESSAGE)).is_answered:
                raise processes[0].failure("A server gave no reply to its first message.")

    asyncio.run(greet())
    return Server(address, chat_type, home, processes, time.perf_counter() - began)
