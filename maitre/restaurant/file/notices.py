"""The keys that say where the owner's notices go."""

from __future__ import annotations

import re
from urllib.parse import unquote

from evaluation.readers.yaml_values import Value
from maitre.restaurant.description import Mail
from maitre.restaurant.file.website import read_url

ADDRESS = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)*", re.ASCII)
A_SERVER = "smtp://user@mail.example.com:587"
SUBMISSION_PORT, TLS_PORT = 587, 465


def read_channels(value: Value | None) -> tuple[Mail | None, str | None]:
    fields = value.fields((), ("email", "smtp", "from", "webhook"), strict=True) if value else {}
    given = {name: value for name, value in fields.items() if value.items()}
    webhook = given.pop("webhook", None)
    url = read_url(webhook, ("https", "http"), "https://example.com/bookings").geturl() if webhook else None
    return _mail(given) if given else None, url


def _mail(given: dict[str, Value]) -> Mail:
    for name, example in (("email", "owner@example.com"), ("smtp", A_SERVER)):
        if name not in given:
            raise next(iter(given.values())).error(f'e-mail needs "{name}" too. Add it, as in {name}: {example}.')
    server = read_url(given["smtp"], ("smtp", "smtps"), A_SERVER)
    if server.password:
        raise given["smtp"].error("keep the password out of this file. Put it in the variable MAITRE_SMTP_PASSWORD.")
    to = tuple(_address(item, part) for item in given["email"].items() for part in re.split("[,;]", item.text()))
    implicit_tls = server.scheme == "smtps" or server.port == TLS_PORT
    return Mail(
        to=to,
        sender=_address(given["from"], given["from"].text()) if "from" in given else to[0],
        host=server.hostname or "",
        port=server.port or (TLS_PORT if implicit_tls else SUBMISSION_PORT),
        user=unquote(server.username) if server.username else None,
        implicit_tls=implicit_tls,
    )


def _address(value: Value, text: str) -> str:
    if not ADDRESS.fullmatch(text.strip()):
        raise value.error(f'"{text.strip()}" is not an e-mail address. Write it as in owner@example.com.')
    return text.strip()
