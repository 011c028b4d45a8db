import asyncio
import gzip
import threading

import pytest

from maitre.responders.filters import objection
from maitre.responders.generation import FIT, Generation, NoOffer, endpoint
from maitre.responders.generation.failure import FAILURES_IN_A_ROW, REST_SECONDS
from maitre.responders.generation.responder import AT_ONCE
from maitre.responders.lines import Line
from maitre.restaurant.replying import KEY
from tests.receivers import nobody_listening
from tests.responders.filters.situations import QUINCE, situation
from tests.responders.generation import mock
from tests.responders.generation.mock import failing, generating, saying, sending, with_generator

SECRET = "sk-very-secret"
HELLO = saying("Hello there!")


def asking(url, seconds=8, text="how are you?", **more):
    return situation(text, restaurant=with_generator(QUINCE, url, seconds), **more)


def offer(asked, generation=None):
    return asyncio.run((generation or Generation()).offer(asked))


def failure(asked, generation=None):
    with pytest.raises(NoOffer) as raised:
        offer(asked, generation)
    return raised.value


def test_it_is_silent_unless_a_generator_is_named_and_no_task_is_under_way():
    with generating(HELLO) as (url, requests):
        assert offer(situation()) is None
        assert offer(asking(url, in_task=True)) is None
    assert requests == []


def test_it_offers_the_models_words_under_each_new_loop(monkeypatch):
    monkeypatch.setenv(KEY, SECRET)
    generation = Generation()
    with generating(saying("Assistant: **Hello** there! And I"), HELLO) as (url, requests):
        candidates = [offer(asking(url), generation) for _ in range(2)]
    assert (candidates[1].lines, candidates[1].fit) == ((Line("generated", text="Hello there!"),), FIT)
    assert candidates[0].lines[0].text.startswith("Hello there!")
    assert (requests[0].path, requests[0].key) == ("/v1/chat/completions", f"Bearer {SECRET}")
    assert requests[0].body["model"] == "small"


def test_an_invented_price_comes_through_and_is_dropped():
    with generating(mock.inventing_a_price) as (url, _):
        asked = asking(url, text="how much is the pork?")
        text = offer(asked).lines[0].text
    reason = "The restaurant's file has no price of £3.99 for Pork belly with quince."
    assert objection(text, asked, free=True) == ("contradictory", reason)


@pytest.mark.parametrize("way", [mock.slow, mock.trickling], ids=["slow", "trickling"])
def test_the_deadline_is_on_the_whole_call(way):
    with generating(way) as (url, _):
        late = failure(asking(url, seconds=0.2))
    assert (late.kind, late.reason) == ("late", "The generator gave no answer within 0.2 s.")


FAULTS = {
    "500": (failing(500, f"bad {SECRET}"), "answered 500 Internal Server Error."),
    "401": (failing(401, f"wrong key {SECRET}"), f"Check the key in {KEY}."),
    "garbage": (sending(b"<html>\xff"), "not a chat completion"),
    "deep": (sending(b"[" * 50_000), "not a chat completion"),
    "no choices": (sending({"choices": []}), "not a chat completion"),
    "packed": (sending(gzip.compress(b"{}")), "not a chat completion"),
    "huge": (saying("word " * 100_000), "more than the limit"),
    "empty": (saying(" "), "empty"),
    "null": (sending({"choices": [{"message": {"content": None}}]}), "empty"),
    "only thoughts": (saying("<think>Let me see.", finish_reason="length"), "no whole sentence"),
    "hangs up": (mock.hanging_up, "broke off"),
}


@pytest.mark.parametrize(("way", "reason"), FAULTS.values(), ids=FAULTS)
def test_a_failure_has_a_reason_and_shows_no_secret(way, reason, monkeypatch, caplog):
    monkeypatch.setenv(KEY, SECRET)
    with caplog.at_level("INFO"), generating(way) as (url, _):
        failed = failure(asking(url))
    assert failed.kind == "failed" and reason in failed.reason
    assert SECRET not in failed.reason + caplog.text


def test_a_server_that_is_down_and_a_key_that_is_unfit_are_failures(monkeypatch):
    with nobody_listening() as address:
        asked = asking(f"http://{address}")
        assert "can't be reached" in failure(asked).reason
        monkeypatch.setenv(KEY, "sk-a\nb")
        assert failure(asked).reason.startswith(f"{KEY} holds a character")


def test_a_redirect_is_not_followed():
    with generating(HELLO) as (elsewhere, reached), generating(failing(307, Location=elsewhere)) as (url, _):
        assert "redirects" in failure(asking(url)).reason
    assert reached == []


def test_a_model_that_refuses_the_settings_is_asked_without_them():
    with generating(failing(400, "Unsupported parameter: 'max_tokens'"), HELLO) as (url, requests):
        assert offer(asking(url))
    assert set(requests[1].body) == {"model", "messages", "max_completion_tokens"}


def test_it_rests_after_failures_in_a_row_and_then_tries_once():
    now = 0
    generation = Generation(clock=lambda: now)
    with generating(*[failing(500)] * (FAILURES_IN_A_ROW + 1), HELLO) as (url, requests):
        reasons = [failure(asking(url), generation).reason for _ in range(FAILURES_IN_A_ROW + 1)]
        assert "wasn't asked" in reasons[-1] and len(requests) == FAILURES_IN_A_ROW
        now += REST_SECONDS
        assert ["500" in failure(asking(url), generation).reason for _ in range(2)] == [True, False]
        now += REST_SECONDS
        assert offer(asking(url), generation) and offer(asking(url), generation)


def test_an_edit_to_the_file_ends_a_rest():
    generation = Generation()
    with generating(*[failing(500)] * FAILURES_IN_A_ROW, HELLO) as (url, _):
        for _ in range(FAILURES_IN_A_ROW):
            failure(asking(url), generation)
        assert offer(asking(url, seconds=7), generation)


def test_calls_wait_side_by_side_up_to_a_limit():
    together = threading.Barrier(AT_ONCE, timeout=mock.PATIENCE_SECONDS)

    def once_all_have_come(request, over):
        together.wait()
        return HELLO(request, over)

    async def crowd(asked):
        return await asyncio.gather(*(generation.offer(asked) for _ in range(AT_ONCE + 1)), return_exceptions=True)

    generation = Generation()
    with generating(*[once_all_have_come] * AT_ONCE, HELLO) as (url, _):
        *served, last = asyncio.run(crowd(asking(url)))
        assert all(candidate.fit == FIT for candidate in served) and "busy" in last.reason
        assert offer(asking(url), generation)


def test_setting_up_a_call_does_not_hold_the_loop(monkeypatch):
    free = threading.Event()

    def stuck():
        free.wait(mock.PATIENCE_SECONDS)
        raise OSError

    monkeypatch.setattr(endpoint, "_certificates", stuck)
    with generating(HELLO) as (url, _):
        assert failure(asking(url, seconds=0.1)).kind == "late"
        free.set()
