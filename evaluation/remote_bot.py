"""Any bot behind Rasa's REST channel, as a `Bot`."""

from __future__ import annotations

import json
from typing import Any
from urllib.parse import quote

import httpx

from evaluation.addresses import by_proxy, read_address, shown, spellings
from evaluation.bots import Reply, TurnFailed

WEBHOOK = "/webhooks/rest/webhook"
MOST_MEGABYTES = 20
LOOK_SECONDS = 2
NO_WEBHOOK = (401, 403, 404)  # To a GET, Rasa's own answers 405.


class Refused(TurnFailed):
    """The server is there, but its answer is not the one that Rasa gives."""

    def __init__(self, problem: str, status: int = 200) -> None:
        super().__init__(problem)
        self.status = status


class RemoteBot:
    """`url` is the webhook's, or the server's alone. It sets no time limit: see `reply_within`.

    `token` is the `--auth-token` of Rasa's HTTP API, if the URL doesn't hold it.
    """

    def __init__(self, url: str, *, token: str | None = None) -> None:
        address = read_address(url, whose="The bot's", example=f"http://localhost:5005{WEBHOOK}")
        self._token = token or address.params.get("token")
        self.webhook = address.copy_with(path=WEBHOOK) if address.path == "/" else address
        self._by_proxy = by_proxy(address)
        self._certificates = httpx.create_ssl_context()

    def __str__(self) -> str:
        """With no password or token, so that it can be shown."""
        return shown(self.webhook)

    @property
    def secrets(self) -> list[str]:
        """The token and the password in each spelling that a server might echo, longest first."""
        return spellings(self._token, self.webhook.password or self.webhook.username)

    def doubt(self) -> str | None:
        """Why a message would seem to fail. It sends none, so the bot's log gains no chat."""
        try:
            with (
                httpx.Client(timeout=LOOK_SECONDS, verify=self._certificates, trust_env=self._by_proxy) as client,
                client.stream("GET", self.webhook) as response,
            ):
                status = response.status_code
        except httpx.HTTPError:
            return f"Nothing answers at {self} yet."
        return f"{self} answers {status}. Rasa's webhook ends in {WEBHOOK}." if status in NO_WEBHOOK else None

    async def reply(self, sender: str, text: str, *, message_id: str | None = None) -> Reply:
        messages = await self._call("POST", self.webhook, {"sender": sender, "message": text})
        if not isinstance(messages, list) or not all(isinstance(message, dict) for message in messages):
            raise Refused(f"{self} didn't answer with a list of messages. Check that it is Rasa's REST webhook.")
        return Reply([_message(message) for message in messages])

    async def domain(self) -> dict[str, Any]:
        """This and `tracker` need `rasa run --enable-api`."""
        route = self._route("domain")
        domain = await self._call("GET", route)
        if not isinstance(domain, dict) or not domain.keys() & {"intents", "responses"}:
            raise Refused(f"{shown(route)} didn't answer with a domain.")
        return domain

    async def tracker(self, sender: str) -> dict[str, Any]:
        route = self._route(f"conversations/{quote(sender, safe='')}/tracker", include_events="ALL")
        match await self._call("GET", route):
            case {"events": list(), "slots": dict()} as tracker:
                return dict(tracker)
        raise Refused(f"{shown(route)} didn't answer with a tracker.")

    def _route(self, route: str, **query: str) -> httpx.URL:
        """Beside the webhook, so that a proxy's prefix is kept."""
        prefix = self.webhook.path.rpartition("/webhooks/")[0]
        token = {"token": self._token} if self._token else {}
        return self.webhook.copy_with(path=f"{prefix}/{route}").copy_merge_params(query | token)

    async def _call(self, method: str, url: httpx.URL, body: dict[str, Any] | None = None) -> Any:
        data, place = bytearray(), shown(url)
        try:
            async with (
                httpx.AsyncClient(timeout=None, verify=self._certificates, trust_env=self._by_proxy) as client,
                client.stream(method, url, json=body, headers={"Accept": "application/json"}) as response,
            ):
                if (status := response.status_code) != 200:
                    raise Refused(f"{place} answered {status} {httpx.codes.get_reason_phrase(status)}.", status)
                async for chunk in response.aiter_bytes():
                    data += chunk
                    if len(data) > MOST_MEGABYTES * 1_000_000:
                        raise TurnFailed(f"{place} sent more than the limit of {MOST_MEGABYTES} MB.")
            return json.loads(data)
        except httpx.ConnectError as error:
            raise TurnFailed(f"{place} can't be reached ({error}). Start the bot, or check its address.") from None
        except httpx.HTTPError as error:
            raise TurnFailed(f"{place} broke off its answer ({str(error) or type(error).__name__}).") from None
        except (ValueError, RecursionError):
            raise Refused(f"{place} didn't answer with JSON. Check that it is a Rasa server.") from None


def _message(sent: dict[str, Any]) -> dict[str, Any]:
    buttons = sent.get("buttons")
    extras = {
        "buttons": [button for button in buttons if isinstance(button, dict)] if isinstance(buttons, list) else None,
        "image": sent.get("image"),
        "custom": sent.get("custom"),
        "attachment": sent.get("attachment"),
    }
    return {"text": str(sent.get("text") or "")} | {key: value for key, value in extras.items() if value}
