"""Any bot behind Rasa's REST channel, as a `Bot`."""

from __future__ import annotations

import json
from typing import Any

import httpx

from evaluation.bots import Reply, TurnFailed
from evaluation.errors import InputError

WEBHOOK = "/webhooks/rest/webhook"
MOST_MEGABYTES = 20


class RemoteBot:
    """`url` is the webhook's, or the server's alone. It sets no time limit: see `reply_within`."""

    def __init__(self, url: str) -> None:
        try:
            address = httpx.URL(url if "://" in url else f"http://{url}")
        except httpx.InvalidURL:
            address = httpx.URL()
        if address.scheme not in ("http", "https") or not address.host or not 0 < (address.port or 1) < 2**16:
            raise InputError(f"The bot's address is not a URL. Write it as in http://localhost:5005{WEBHOOK}.")
        self.webhook = address.copy_with(path=WEBHOOK) if address.path == "/" else address
        self._certificates = httpx.create_ssl_context()

    def __str__(self) -> str:
        """With no password or token, so that it can be shown."""
        return str(self.webhook.copy_with(userinfo=b"", query=None))

    async def reply(self, sender: str, text: str, *, message_id: str | None = None) -> Reply:
        messages = await self._call("POST", self.webhook, {"sender": sender, "message": text})
        if not isinstance(messages, list) or not all(isinstance(message, dict) for message in messages):
            raise TurnFailed(f"{self} didn't answer with a list of messages. Check that it is Rasa's REST webhook.")
        return Reply([_message(message) for message in messages])

    async def _call(self, method: str, url: httpx.URL, body: dict[str, Any] | None = None) -> Any:
        # A proxy that the environment names can't reach this machine's own servers.
        is_local = url.host in ("localhost", "127.0.0.1", "::1")
        data = bytearray()
        try:
            async with (
                httpx.AsyncClient(timeout=None, verify=self._certificates, trust_env=not is_local) as client,
                client.stream(method, url, json=body) as response,
            ):
                if response.status_code != 200:
                    raise TurnFailed(f"{self} answered {response.status_code} {response.reason_phrase}.")
                async for chunk in response.aiter_bytes():
                    data += chunk
                    if len(data) > MOST_MEGABYTES * 1_000_000:
                        raise TurnFailed(f"{self} sent more than the limit of {MOST_MEGABYTES} MB.")
            return json.loads(data)
        except httpx.ConnectError as error:
            raise TurnFailed(f"{self} can't be reached ({error}). Start the bot, or check its address.") from None
        except httpx.HTTPError as error:
            raise TurnFailed(f"{self} broke off its answer ({str(error) or type(error).__name__}).") from None
        except (ValueError, RecursionError):
            raise TurnFailed(f"{self} didn't answer with JSON. Check that it is Rasa's REST webhook.") from None


def _message(sent: dict[str, Any]) -> dict[str, Any]:
    buttons = sent.get("buttons")
    extras = {
        "buttons": [button for button in buttons if isinstance(button, dict)] if isinstance(buttons, list) else None,
        "image": sent.get("image"),
        "custom": sent.get("custom"),
    }
    return {"text": str(sent.get("text") or "")} | {key: value for key, value in extras.items() if value}
