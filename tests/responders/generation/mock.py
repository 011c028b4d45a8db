"""A generator on loopback that answers as a test tells it to.

with generating(saying("Hello!")) as (url, requests):
    restaurant = with_generator(restaurant, url)    # or add in_the_file(url) to a restaurant.yml
"""

import json
import threading
from contextlib import contextmanager
from dataclasses import replace

from maitre.restaurant.replying import Generator
from tests.evaluation.metrics.asked.server import Response, completion, refusal, serving

INVENTED_PRICE = "The pork belly is a steal at £3.99."
PATIENCE_SECONDS = 30


def saying(text, **more):
    answer = completion(text=text)
    answer["choices"][0] |= more
    return lambda request, over: answer


def failing(status, message="", **headers):
    return lambda request, over: refusal(status, message, **headers)


def sending(body):
    return lambda request, over: Response(200, body)


def slow(request, over):
    over.wait(PATIENCE_SECONDS)


def trickling(request, over):
    """Never silent for long, and never done."""

    def spaces():
        while not over.wait(0.01):
            yield b" "

    return Response(200, spaces())


def hanging_up(request, over):
    return None


inventing_a_price = saying(INVENTED_PRICE)


@contextmanager
def generating(*ways):
    """Yield its base URL and its requests. It answers in each way in turn, and then always in the last."""
    over, waiting = threading.Event(), list(ways)

    def answer(request):
        way = waiting.pop(0) if len(waiting) > 1 else waiting[0]
        return way(request, over)

    with serving(answer) as (url, requests):
        try:
            yield f"{url}/v1", requests
        finally:
            over.set()


def with_generator(restaurant, url, seconds=8):
    generator = Generator(f"{url}/chat/completions", "small", seconds)
    return replace(restaurant, replies=replace(restaurant.replies, generator=generator))


def in_the_file(url, seconds=8, explore=0):
    replies = {"explore": explore, "generator": {"url": url, "model": "small", "seconds": seconds}}
    return f"\nreplies: {json.dumps(replies)}\n"
