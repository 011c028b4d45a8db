"""Listen and serve."""

from __future__ import annotations

import re
import socket

import uvicorn
from fastapi import FastAPI

from evaluation.errors import InputError


def claim_port(host: str, port: int) -> socket.socket:
    """Bind before the slow start, so that a taken port is reported at once. Port 0 takes any free one."""
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.socket(family, kind, protocol)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
    except OSError as error:
        raise InputError(
            f"Can't listen on {host} port {port}: {error.strerror}. Choose another --port or --host."
        ) from None
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def checked_address(url: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#@]+(?:/[^\s?#]*)?", url):
        raise InputError(f'--public-url: "{url}" is not an address. Write it as in https://book.example.com.')
    return url.rstrip("/")


def run(app: FastAPI, listener: socket.socket) -> None:
    # uvicorn can't use the old websockets that Rasa pins. No proxy is trusted to name the client.
    config = uvicorn.Config(app, ws="none", log_level="warning", access_log=False, proxy_headers=False)
    uvicorn.Server(config).run([listener])
