"""Servers' addresses that a user gives, and the secrets in them."""

from __future__ import annotations

from urllib.parse import quote, quote_plus

import httpx

from evaluation.errors import InputError


def read_address(url: str, *, whose: str, example: str) -> httpx.URL:
    try:
        address = httpx.URL(url if "://" in url else f"http://{url}")
    except (httpx.InvalidURL, UnicodeError):
        address = httpx.URL()
    if address.scheme not in ("http", "https") or not address.host or not 0 < (address.port or 1) < 2**16:
        raise InputError(f"{whose} address is not a URL. Write it as in {example}.")
    if "@" in address.path + address.fragment:  # The rest of a password, which would be shown.
        raise InputError(f"{whose} address has a / or # in its password. Write them as %2F and %23.")
    return address


def shown(url: httpx.URL) -> str:
    """With no password or token."""
    return str(url.copy_with(userinfo=b"", query=None, fragment=None))


def spellings(*secrets: str | None) -> list[str]:
    """Each spelling that a server might echo, longest first."""
    spelt = {each for secret in secrets if secret for each in (secret, quote(secret, safe=""), quote_plus(secret))}
    return sorted(spelt, key=len, reverse=True)


def by_proxy(url: httpx.URL) -> bool:
    """A proxy that the environment names can't reach this machine's own servers."""
    return url.host not in ("localhost", "127.0.0.1", "::1")
