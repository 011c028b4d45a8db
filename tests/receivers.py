"""Real servers on loopback that take the owner's notices."""

import email
import email.policy
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from aiosmtpd.controller import Controller


class MailServer:
    """Its port is known from the start, and refuses connections until `start`."""

    def __init__(self, **options):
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


@contextmanager
def http_server(answer):
    """`answer` takes the request's handler and its body, and gives a status and a page. This yields the address."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, page = answer(self, self.rfile.read(int(self.headers.get("Content-Length", 0))))
            self.send_response(status)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(page.encode())

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
