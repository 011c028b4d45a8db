"""Maitre's commands, each run as a user would run it."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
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


@dataclass
class Server:
    url: str
    client: httpx.Client
    said: str  # all that it printed while starting
    login: str


@contextmanager
def serving(home, cwd=ROOT, **variables):
    command = [BIN / "maitre", "serve", "--port", "0", "--home", home, "--no-rate-limit"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=cwd, env=environment(**variables), **pipes) as process:
        try:
            said = ""
            while not (address := re.search(r"Chat at (\S+)/\nStaff sign in at (\S+)", said)):
                line = process.stdout.readline()
                assert line, f"The server stopped:\n{said}"
                said += line
            with httpx.Client(base_url=address[1], timeout=60, trust_env=False) as client:
                assert client.get("/healthz").status_code == 200
                yield Server(address[1], client, said, address[2])
        finally:
            process.send_signal(signal.SIGTERM)
            print(process.communicate(timeout=30)[0])
