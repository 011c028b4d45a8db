"""Listen and serve."""

from __future__ import annotations

import contextlib
import ipaddress
import logging
import re
import socket

import uvicorn
from fastapi import FastAPI

from evaluation.errors import InputError
from maitre.web.worker import ANSWER_SECONDS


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


def checked_proxies(listed: str) -> list[str]:
    try:
        return [str(ipaddress.ip_network(proxy, strict=False)) for proxy in listed.replace(",", " ").split()]
    except ValueError as error:
        raise InputError(f"--trusted-proxies: {error}. Write them as in 127.0.0.1,10.0.0.0/8.") from None


def run(app: FastAPI, listener: socket.socket, proxies: list[str]) -> None:
    """It ends on Ctrl+C or SIGTERM, once the requests under way are answered."""
    config = uvicorn.Config(
        app,
        http="h11",  # The quicker parser puts no limit on headers.
        ws="none",  # uvicorn can't use the old websockets that Rasa pins.
        log_config=None,
        access_log=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        timeout_graceful_shutdown=ANSWER_SECONDS + 5,
    )
    logging.getLogger("uvicorn.error").addFilter(lambda record: "WebSocket library" not in record.getMessage())
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
