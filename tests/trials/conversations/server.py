"""A stand-in for a Rasa server, on loopback."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HANG = object()


@contextmanager
def serving(answer):
    """`answer(path, body)` gives JSON, bytes, a status or HANG. Yields the URL and a list of the requests."""
    requests, released = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            requests.append((self.path, json.loads(sent) if sent else None))
            if (answered := answer(*requests[-1])) is HANG:
                released.wait()
                return
            body = answered if isinstance(answered, bytes) else json.dumps(answered).encode()
            with suppress(OSError):
                self.send_response(answered if isinstance(answered, int) else 200)
                self.end_headers()
                self.wfile.write(body)

        do_GET = do_POST = respond

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", requests
        finally:
            released.set()
            server.shutdown()
