"""Real mail and HTTP servers on loopback, which answer as a test tells them to."""

import email
import email.policy
import json
import socket
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HANG = object()


class MailServer:
    """Its port is known from the start, and refuses connections until `start`."""

    def __init__(self, **options):
        from aiosmtpd.controller import Controller  # Only the bot's stack has it.

        self.messages, self.replies = [], []
        self._placeholder = socket.socket()
        self._placeholder.bind(("127.0.0.1", 0))
        self.port = self._placeholder.getsockname()[1]
        self._controller = Controller(self, "127.0.0.1", self.port, server_hostname="test", ready_timeout=60, **options)
        self._running = False

    def start(self):
        self._placeholder.close()
        self._controller.start()
        self._running = True

    def close(self):
        self._controller.stop() if self._running else self._placeholder.close()

    async def handle_DATA(self, server, session, envelope):
        if self.replies:
            return self.replies.pop(0)
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"


@dataclass
class Response:
    """The body is bytes, a dict or list to send as JSON, or an iterator of bytes to send a piece at a time."""

    status: int
    body: object = b""
    headers: dict = field(default_factory=dict)


@contextmanager
def http_server(answer):
    """Yield its address. `answer` takes the request's handler and its body.

    It gives a status and a page, or a Response, or None to hang up, or HANG to say nothing until the server closes.
    """
    closed = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            response = answer(self, self.rfile.read(int(self.headers.get("Content-Length", 0))))
            if isinstance(response, tuple):
                status, page = response
                response = Response(status, page.encode(), {"Content-Type": "text/html; charset=utf-8"})
            if response is HANG:
                closed.wait()
            elif response is not None:
                with suppress(ConnectionError):
                    self.send(response)

        do_POST = do_GET

        def send(self, response):
            body = json.dumps(response.body).encode() if isinstance(response.body, dict | list) else response.body
            self.send_response(response.status)
            for name, value in response.headers.items():
                self.send_header(name.replace("_", "-"), value)
            self.end_headers()
            for piece in [body] if isinstance(body, bytes) else body:
                self.wfile.write(piece)

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 32

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.005], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            closed.set()
            server.shutdown()


@contextmanager
def nobody_listening():
    """Yield a host and port that refuse connections, and that no other server can take meanwhile."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"
