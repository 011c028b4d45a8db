"""An OpenAI-compatible server on loopback, which answers as a test tells it to."""

import json
import math
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Request:
    path: str
    key: str | None
    body: dict | None

    @property
    def prompt(self):
        return self.body["messages"][0]["content"]


@dataclass
class Response:
    """A body that is an iterator is sent a piece at a time."""

    status: int
    body: object = b""
    headers: dict = field(default_factory=dict)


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

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            request = Request(self.path, self.headers.get("Authorization"), json.loads(sent) if sent else None)
            requests.append(request)
            response = answer(request)
            if response is None:
                return
            response = response if isinstance(response, Response) else Response(200, response)
            body = json.dumps(response.body).encode() if isinstance(response.body, dict) else response.body
            with suppress(ConnectionError):
                self.send_response(response.status)
                for name, value in response.headers.items():
                    self.send_header(name.replace("_", "-"), value)
                self.end_headers()
                for piece in [body] if isinstance(body, bytes) else body:
                    self.wfile.write(piece)

        do_GET = do_POST

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 32

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.002,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", requests
        finally:
            server.shutdown()
