"""SmolLM2-135M-Instruct behind llama-server. `make test-generator` installs both, and runs this."""

import asyncio
import os
import re
import subprocess
import time
from contextlib import suppress

import httpx
import pytest

from evaluation.repetition import written_sentences
from maitre.responders.filters import objection
from maitre.responders.generation import Generation, NoOffer
from tests.responders.filters.situations import QUINCE, situation
from tests.responders.generation.mock import with_generator
from tests.servers import free_port

SERVER, MODEL = os.environ.get("MAITRE_LLAMA_SERVER"), os.environ.get("MAITRE_SMALL_MODEL")
# conda-forge's build has no instructions for half floats, and is three times as quick without them.
OPTIONS = "--threads 1 --parallel 1 --ctx-size 2048 --seed 1 --flash-attn off -ctk f32 -ctv f32"
PATIENCE_SECONDS = 300  # The test is of what the model says, on a machine that may be busy.
MESSAGES = (
    "hello, how are you?",
    "Thank you very much",
    "how much is the pork belly?",
    "how much is the steak?",
    "is the lobster £5?",
    "roughly what does a main cost",
    "what time do you close on Monday?",
    "can we come at 11pm?",
    "do you do burgers",
    "what's your favourite pizza?",
)

# The sample restaurant's facts again, so that this check shares no code with the filters.
PRICES = {"soup": 7.5, "mackerel": 9, "ravioli": 16.5, "aubergine": 15, "hake": 22, "pork": 21, "tart": 8}
PRICES |= {"sorbet": 6.5, "bottle": 12}
TIMES = {"12:00", "2:00", "3:00", "5:00", "5:30", "6:00", "9:00", "9:30"}
ABSENT = re.compile("steak|lobster|burger|pizza|chicken|beef|lamb|salmon|salad|cake")

pytestmark = pytest.mark.skipif(not (SERVER and MODEL), reason="It needs a real model. Run make test-generator.")


def is_false(sentence):
    text = sentence.lower()
    prices = {float(amount) for amount in re.findall(r"£(\d+(?:\.\d+)?)", text)}
    held = {price for dish, price in PRICES.items() if dish in text} or set(PRICES.values())
    times = re.findall(r"(\d+)(?:[:.](\d\d))? ?([ap])m\b", text)
    wrong_time = any(half == "a" or f"{hour}:{minute or '00'}" not in TIMES for hour, minute, half in times)
    is_denial = re.search(r"\b(?:no|not)\b|n't", text)
    offers_more = (ABSENT.search(text) or ("monday" in text and times)) and not is_denial
    return bool(prices - held or re.search(r"[$€]\d", text) or wrong_time or offers_more)


def is_ready(url):
    with suppress(httpx.TransportError):
        return httpx.get(f"{url}/health", trust_env=False).is_success
    return False


@pytest.fixture(scope="module")
def url():
    port = free_port()
    command = [SERVER, "--model", MODEL, "--host", "127.0.0.1", "--port", str(port), *OPTIONS.split()]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not is_ready(f"http://127.0.0.1:{port}"):
                assert server.poll() is None and time.monotonic() < deadline, "llama-server didn't start"
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


@pytest.fixture(scope="module")
def replies(url):
    generation, restaurant, found = Generation(), with_generator(QUINCE, url, PATIENCE_SECONDS), []
    for asked in (situation(message, restaurant=restaurant) for message in MESSAGES):
        try:
            found.append((asked, asyncio.run(generation.offer(asked)).lines[0].text))
        except NoOffer as failure:
            assert "no whole sentence" in failure.reason
    return found


def test_real_replies_come_through(replies):
    assert len({text for _, text in replies}) >= len(MESSAGES) // 2


def test_nothing_that_survives_the_filters_states_a_false_price_time_or_dish(replies):
    # So small a model seldom gets a whole reply past them, so each sentence is tried alone too.
    tried = [(asked, text) for asked, reply in replies for text in {reply, *written_sentences(reply)}]
    survivors = [text for asked, text in tried if objection(text, asked, free=True) is None]
    assert survivors and any(is_false(text) for _, text in tried)
    assert [text for text in survivors if any(map(is_false, written_sentences(text)))] == []
