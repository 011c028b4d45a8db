"""Start the project's commands, weigh them and stop them."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

BIN = Path(sys.executable).parent
LOG_LINES = 25


class BenchError(Exception):
    """A part could not be measured."""


@dataclass(frozen=True)
class Process:
    popen: subprocess.Popen[bytes]
    log: Path

    def failure(self, what: str) -> BenchError:
        last = self.log.read_text(errors="replace").splitlines()[-LOG_LINES:]
        return BenchError("\n".join([f"{what} Its log ends:", *last]))

    def kill(self) -> None:
        if self.popen.poll() is None:
            for member in _family(self.popen.pid):
                with contextlib.suppress(psutil.NoSuchProcess):
                    member.kill()
        self.popen.wait()


@contextlib.contextmanager
def running(command: str, *arguments: object, cwd: Path, log: Path, **variables: object) -> Iterator[Process]:
    """It ends with `kill -9`."""
    line = [str(BIN / command), *map(str, arguments)]
    with log.open("a") as output:
        popen = subprocess.Popen(
            line, cwd=cwd, env=environment(variables), stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
    process = Process(popen, log)
    try:
        yield process
    finally:
        process.kill()


def resident_megabytes(pids: Sequence[int]) -> float:
    return sum(member.memory_info().rss for pid in pids for member in _family(pid)) / 1e6


def cpu_seconds(pids: Sequence[int]) -> float:
    """With that of their children, living or not."""
    total = 0.0
    for member in (member for pid in pids for member in _family(pid)):
        with contextlib.suppress(psutil.NoSuchProcess):
            times = member.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total


def _family(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def environment(variables: dict[str, object]) -> dict[str, str]:
    # The shell's own settings could name a real restaurant's database, or a warm training cache.
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name == "MAITRE_ENCODER" or not name.startswith(("MAITRE_", "RASA_", "SANIC_"))
    }
    private = {"RASA_TELEMETRY_ENABLED": "false", "SANIC_HOST": "127.0.0.1"}
    return inherited | private | {name: str(value) for name, value in variables.items()}
