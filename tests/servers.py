"""A real PostgreSQL and a real Redis, each on a loopback port of its own, that a test may stop and start again."""

from __future__ import annotations

import os
import shutil
import socket
import subprocess
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import psycopg2
import pytest

PASSWORD = "open-sesame"
OWNER = "nobody" if os.geteuid() == 0 else None  # PostgreSQL won't run as root.


def free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


def free_port() -> int:
    return free_ports(1)[0]


def _installed(program: str | Path | None, package: str, needed: str) -> Path:
    if not program:
        missing = f"{package} is not installed. Install your system's {package} package."
        (pytest.fail if os.environ.get(needed) else pytest.skip)(missing)
    assert program
    return Path(program)


@dataclass(frozen=True)
class Postgres:
    programs: Path
    folder: Path
    durable: bool
    port: int = field(default_factory=free_port)

    @property
    def url(self) -> str:
        return f"postgresql://rasa:{PASSWORD}@127.0.0.1:{self.port}/postgres"

    @property
    def pid(self) -> int:
        return int((self.folder / "data/postmaster.pid").read_text().split()[0])

    def new_database(self) -> str:
        name = f"test_{uuid.uuid4().hex}"
        with closing(psycopg2.connect(self.url)) as connection:
            connection.autocommit = True
            connection.cursor().execute(f"CREATE DATABASE {name}")
        return f"{self.url.removesuffix('postgres')}{name}"

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self.port} -k '' {'' if self.durable else '-F'}"
        self.run("pg_ctl", "-w", "-s", "-l", "log", "-o", options, "start")

    def stop(self) -> None:
        """As in a crash: nobody is warned."""
        if (self.folder / "data/postmaster.pid").exists():
            self.run("pg_ctl", "-s", "-m", "immediate", "stop")

    def run(self, program: str, *arguments: str) -> None:
        command = [str(self.programs / program), "-D", "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=OWNER, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def postgres(*, durable: bool = False) -> Iterator[Postgres]:
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    programs = _installed(initdb, "postgresql", "MAITRE_NEED_POSTGRES").resolve().parent
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(programs, Path(folder), durable)
        if OWNER:
            shutil.chown(folder, OWNER)
        Path(folder, "password").write_text(PASSWORD)
        server.run(
            "initdb", "--no-sync", "--no-locale", "-E", "UTF8", "-A", "md5", "-U", "rasa", "--pwfile", "password"
        )
        server.start()
        try:
            yield server
        finally:
            server.stop()


@dataclass
class Redis:
    program: Path
    folder: Path
    port: int = field(default_factory=free_port)
    process: subprocess.Popen[bytes] = field(init=False)

    @property
    def url(self) -> str:
        return f"redis://:{PASSWORD}@127.0.0.1:{self.port}/0"

    @property
    def pid(self) -> int:
        return self.process.pid

    def start(self) -> None:
        """It keeps nothing from before."""
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--requirepass", PASSWORD, "--save", ""]
        self.process = subprocess.Popen([self.program, *options], cwd=self.folder, stdout=subprocess.DEVNULL)
        while self.process.poll() is None:
            try:
                return socket.create_connection(("127.0.0.1", self.port)).close()
            except OSError:
                time.sleep(0.02)
        raise AssertionError("Redis didn't start.")

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()


@contextmanager
def redis() -> Iterator[Redis]:
    program = _installed(shutil.which("redis-server"), "redis-server", "MAITRE_NEED_REDIS")
    with tempfile.TemporaryDirectory() as folder:
        server = Redis(program, Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.stop()
