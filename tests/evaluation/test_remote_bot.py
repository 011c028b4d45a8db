import asyncio
import time

import pytest

from evaluation import InputError, remote_bot
from evaluation.bots import Reply, TurnFailed
from evaluation.deadline import TimedOut, reply_within, within
from evaluation.remote_bot import WEBHOOK, RemoteBot
from tests.receivers import nobody_listening
from tests.trials.conversations.server import HANG, serving


def test_a_reply_keeps_what_rest_gives_and_drops_the_rest():
    sent = [{"recipient_id": "a", "text": "Hi", "buttons": [{"title": "Go"}, "junk"]}, {"image": "cat.png"}]
    with serving(lambda *_: sent) as (url, requests):
        reply = reply_within(30, RemoteBot(url), "a", "hello")
    assert reply.messages == [{"text": "Hi", "buttons": [{"title": "Go"}]}, {"text": "", "image": "cat.png"}]
    assert requests == [(WEBHOOK, {"sender": "a", "message": "hello"})]


@pytest.mark.parametrize(
    ("answer", "problem"),
    [(500, "answered 500"), (b"<html>", "with JSON"), ({"text": "hi"}, "list of messages"), (b" " * 1_100_000, "1 MB")],
    ids=["status", "html", "object", "huge"],
)
def test_an_answer_that_is_not_rasas_fails_and_shows_no_secret(answer, problem, monkeypatch):
    monkeypatch.setattr(remote_bot, "MOST_MEGABYTES", 1)
    with serving(lambda *_: answer) as (url, _), pytest.raises(TurnFailed, match=problem) as failed:
        reply_within(30, RemoteBot(url.replace("//", "//me:hunter2@") + "?token=hunter3"), "a", "hello")
    assert "hunter" not in str(failed.value)


def test_the_api_is_beside_the_webhook_and_gets_the_token():
    with serving(lambda *_: {"intents": [], "events": [], "slots": {}}) as (url, requests):
        bot = RemoteBot(f"{url}/mood{WEBHOOK}", token="t&k")
        within(30, bot.domain())
        within(30, bot.tracker("a"))
    paths = ["/mood/domain?token=t%26k", "/mood/conversations/a/tracker?include_events=ALL&token=t%26k"]
    assert [path for path, _ in requests] == paths


@pytest.mark.parametrize("url", ["", "ftp://localhost", "http://", "localhost:99999", "http://me:12/34@localhost"])
def test_a_bad_address_is_refused(url):
    with pytest.raises(InputError, match="address"):
        RemoteBot(url)


def test_a_server_that_is_down():
    with nobody_listening() as address, pytest.raises(TurnFailed, match="can't be reached"):
        reply_within(30, RemoteBot(address), "a", "hello")


def test_a_doubt_is_told_before_any_message_is_sent():
    with nobody_listening() as address, serving(lambda path, _: 405 if path == WEBHOOK else 404) as (url, _):
        assert "Nothing answers" in RemoteBot(address).doubt()
        assert "answers 404. Rasa's webhook ends in" in RemoteBot(f"{url}/chat").doubt()
        assert RemoteBot(url).doubt() is None


def test_a_server_that_hangs():
    with serving(lambda *_: HANG) as (url, _), pytest.raises(TimedOut, match=r"0\.1 s"):
        reply_within(0.1, RemoteBot(url), "a", "hello")


def test_a_bot_that_blocks_this_process_and_catches_every_exception_is_stopped():
    class Stuck:
        async def reply(self, sender, text, *, message_id=None):
            try:
                time.sleep(600)
            except Exception:
                await asyncio.sleep(0)
            return Reply([])

    with pytest.raises(TimedOut):
        reply_within(0.01, Stuck(), "a", "hello")
