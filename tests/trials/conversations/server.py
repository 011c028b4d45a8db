"""A stand-in for a Rasa server, on loopback."""

import json
from contextlib import contextmanager

from tests.receivers import HANG, Response, http_server


@contextmanager
def serving(answer):
    """`answer(path, body)` gives JSON, bytes, a status or HANG. Yields the URL and a list of the requests."""
    requests = []

    def respond(handler, sent):
        requests.append(request := (handler.path, json.loads(sent) if sent else None))
        if (answered := answer(*request)) is HANG:
            return HANG
        body = answered if isinstance(answered, bytes) else json.dumps(answered).encode()
        return Response(answered if isinstance(answered, int) else 200, body)

    with http_server(respond) as url:
        yield url, requests
