"""Run `rasa shell` with an action server of its own, and leave neither running."""

from __future__ import annotations

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from evaluation.errors import InputError

LOOPBACK = "127.0.0.1"
START_SECONDS = 120
STOP_SECONDS = 5


def run_rasa_shell(project: Path, model: Path, sender: str, settings: Mapping[str, str], log: Path) -> None:
    """Return when the guest ends the chat. Both processes get `settings` as environment variables, and share `log`."""
    environment = {**os.environ, **settings, "SANIC_HOST": LOOPBACK}
    actions_port, shell_port = _free_ports()
    with tempfile.TemporaryDirectory() as folder, log.open("w") as output:
        endpoints = Path(folder, "endpoints.yml")
        yaml = YAML(typ="safe")
        wiring = yaml.load(project / "endpoints.yml")
        wiring["action_endpoint"]["url"] = f"http://{LOOPBACK}:{actions_port}/webhook"
        yaml.dump(wiring, endpoints)
        actions = ["rasa_sdk", "--actions", "actions", "--port", str(actions_port)]
        shell = ["rasa", "shell", "--quiet", "--model", str(model), "--endpoints", str(endpoints)]
        shell += ["--conversation-id", sender, "--interface", LOOPBACK, "--port", str(shell_port)]
        # In a session of its own, the action server outlives a Ctrl+C that lands in the middle of a turn.
        with _running(actions, project, environment, stdout=output, stderr=output, start_new_session=True) as server:
            _await_port(actions_port, server, log)
            try:
                with _running(shell, project, environment, stderr=output) as chat:
                    if chat.wait() > 0:
                        print(f"rasa shell stopped with an error. The cause is in {log}.", file=sys.stderr)
            except KeyboardInterrupt:
                print()
    # Rasa leaves the terminal non-blocking, so that the next prompt would read an end of file.
    for stream in (sys.stdin, sys.stdout):
        with suppress(OSError):
            os.set_blocking(stream.fileno(), True)


@contextmanager
def _running(
    module: list[str], folder: Path, environment: Mapping[str, str], **options: Any
) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen([sys.executable, "-m", *module], cwd=folder, env=environment, **options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def _free_ports() -> tuple[int, int]:
    with socket.create_server((LOOPBACK, 0)) as first, socket.create_server((LOOPBACK, 0)) as second:
        return first.getsockname()[1], second.getsockname()[1]


def _await_port(port: int, server: subprocess.Popen[bytes], log: Path) -> None:
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        try:
            return socket.create_connection((LOOPBACK, port)).close()
        except OSError:
            time.sleep(0.1)
    raise InputError(f"The action server didn't start. It said:\n{log.read_text()[-2000:]}")
