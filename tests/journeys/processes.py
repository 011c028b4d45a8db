"""Maitre's commands, each run as a user would run it."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import httpx

from tests import bistro
from tests.shared import ROOT

BIN = Path(sys.executable).parent


def environment(**more):
    return {
        **os.environ,
        "MAITRE_NOW": bistro.NOW,
        "MAITRE_STAFF_TOKEN": bistro.STAFF_TOKEN,
        "MAITRE_RESTAURANT": str(bistro.FILE),
        "RASA_TELEMETRY_ENABLED": "false",
        **{name: str(value) for name, value in more.items()},
    }


def run(command, *arguments, cwd=ROOT, **variables):
    line = [BIN / command, *map(str, arguments)]
    return subprocess.run(line, cwd=cwd, env=environment(**variables), capture_output=True, text=True, timeout=600)


def evaluate(home, *options):
    done = run("maitre", "evaluate", home, "--json", "--out", home / "report", *options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


class Server:
    """`maitre serve`, with its log in one file and all else that it prints in another."""

    def __init__(self, home, options, cwd, variables, programs=BIN, whole_environment=None):
        self.home, self._folder = home, tempfile.TemporaryDirectory()
        self._command = [programs / "maitre", "serve", "--home", home, *map(str, options)]
        self._place = {"cwd": cwd, "env": whole_environment or environment(**variables)}
        self._printed, self._log = (Path(self._folder.name, name) for name in ("printed", "log"))
        self.client = httpx.Client(timeout=60, trust_env=False, limits=httpx.Limits(max_connections=None))
        self.start()

    def start(self, port=0):
        with self._printed.open("w") as printed, self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(port)], stdout=printed, stderr=log, **self._place
            )

    def wait(self):
        """Until it has said where it listens."""
        while not (address := re.search(r"Chat at (\S+)/\nStaff sign in at (\S+)\n", self._printed.read_text())):
            assert self.process.poll() is None, f"The server stopped:\n{self.said}"
            time.sleep(0.05)
        self.url, self.login = address.groups()
        self.client.base_url = self.url
        return self

    def revive(self):
        """Start it again if a test has stopped it."""
        if self.process.poll() is not None:
            self.start()
            self.wait()
        return self

    @property
    def log(self):
        return self._log.read_text()

    @property
    def said(self):
        return self.log + self._printed.read_text()

    def close(self):
        self.client.close()
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.process.kill()
            print("\n".join(line for line in self.said.splitlines() if '"maitre.requests"' not in line))
            self._folder.cleanup()


@contextmanager
def serving_all(homes, *options, cwd=ROOT, limited=False, **variables):
    """They start together."""
    options = [*options, *["--no-rate-limit"] * (not limited)]
    with ExitStack() as stack:
        servers = [stack.enter_context(closing(Server(home, options, cwd, variables))) for home in homes]
        for server in servers:
            assert server.wait().client.get("/healthz").status_code == 200
        yield servers


@contextmanager
def serving(home, *options, **more):
    with serving_all([home], *options, **more) as (server,):
        yield server


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "It never came about."
        time.sleep(0.02)
    return outcome
