"""An OpenAI-compatible server on loopback, which answers as a test tells it to."""

import json
import math
from contextlib import contextmanager
from dataclasses import dataclass

from tests.receivers import Response, http_server


@dataclass
class Request:
    path: str
    key: str | None
    body: dict | None

    @property
    def prompt(self):
        return self.body["messages"][0]["content"]


def refusal(status, message="", **headers):
    return Response(status, {"error": {"message": message}}, headers)


def completion(*positions, text=None):
    """Each position maps its likeliest tokens to their chances. The first of them is the one that was said."""
    listed = [[{"token": token, "logprob": math.log(chance)} for token, chance in top.items()] for top in positions]
    logprobs = {"content": [top[0] | {"top_logprobs": top} for top in listed]} if listed else None
    said = "".join(top[0]["token"] for top in listed) if text is None else text
    return {"choices": [{"message": {"role": "assistant", "content": said}, "logprobs": logprobs}]}


LIKELY = completion({"Yes": 0.6, "No": 0.2})


@contextmanager
def serving(answer):
    requests = []

    def respond(handler, sent):
        request = Request(handler.path, handler.headers.get("Authorization"), json.loads(sent) if sent else None)
        requests.append(request)
        response = answer(request)
        return response if response is None or isinstance(response, Response) else Response(200, response)

    with http_server(respond) as url:
        yield url, requests
