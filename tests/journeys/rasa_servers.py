"""Rasa's own servers, on loopback."""

import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

from tests.journeys.processes import environment

START_SECONDS = 300
# Before it holds an action's answer against its schema, Rasa has jsonschema check that constant schema itself, which
# takes two thirds of each turn. Only that is left out: Rasa's code is untouched, and every answer is still checked.
RASA = """
import jsonschema
jsonschema.Draft202012Validator.check_schema = lambda schema: None
from rasa.__main__ import main
main()
"""


@dataclass(frozen=True)
class Starting:
    url: str
    process: subprocess.Popen
    log: Path

    def wait(self):
        deadline = time.monotonic() + START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                httpx.get(self.url, trust_env=False, timeout=START_SECONDS)
            except httpx.TransportError:
                time.sleep(0.2)
            else:
                return self.url
        raise AssertionError(f"The server didn't start:\n{self.log.read_text()}")


@contextmanager
def rasa_run(*arguments, port, cwd, logs, **variables):
    """It yields at once, so that several can start together."""
    loopback = [] if "actions" in arguments else ["--interface", "127.0.0.1"]
    command = [sys.executable, "-c", RASA, "run", *map(str, arguments), *loopback, "--port", str(port)]
    log = logs / f"{port}.log"
    settings = environment(SANIC_HOST="127.0.0.1", **variables)
    with (
        log.open("w") as output,
        subprocess.Popen(command, cwd=cwd, env=settings, stdout=output, stderr=output) as server,
    ):
        try:
            yield Starting(f"http://127.0.0.1:{port}", server, log)
        finally:
            server.kill()
