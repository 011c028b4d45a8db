import json
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

SCENARIOS = """
name: Colours
scenarios:
""" + "".join(
    f"""
  {colour}:
    - say: [I like {colour}, "{colour}, please"]
      holds: {colour}
      references: ["So you like {colour}.", "Noted: {colour}."]
    - say: [Which was it?, Remind me]
      holds: {colour}
      lacks: sorry
      references: ["You said that you like {colour}."]
"""
    for colour in ("red", "green", "blue", "pink")
)


@pytest.fixture
def colours(write):
    """Four scenarios of two turns and two wordings, which a bot passes by repeating its first message."""
    return write(SCENARIOS, "colours.yml")


@pytest.fixture
def serve():
    """Start a REST bot. `answer` gets a sender's messages so far, and gives a text, a status, or None to hang."""
    servers, released = [], threading.Event()

    def serve(answer):
        heard = defaultdict(list)

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                heard[message["sender"]].append(message["message"])
                if (reply := answer(heard[message["sender"]])) is None:
                    released.wait()
                    return
                self.send_response(reply if isinstance(reply, int) else 200)
                self.end_headers()
                self.wfile.write(json.dumps([{"text": reply}]).encode())

            def log_message(self, *_):
                pass

        servers.append(server := ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        server.url, server.heard = f"http://127.0.0.1:{server.server_port}", heard
        return server

    yield serve
    released.set()
    for server in servers:
        server.shutdown()
        server.server_close()
