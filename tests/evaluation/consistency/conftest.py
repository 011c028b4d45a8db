from collections import defaultdict
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.receivers import HANG
from tests.trials.conversations.server import serving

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

    def serve(answer):
        heard = defaultdict(list)

        def respond(_, message):
            heard[message["sender"]].append(message["message"])
            reply = answer(heard[message["sender"]])
            return HANG if reply is None else reply if isinstance(reply, int) else [{"text": reply}]

        url, _ = servers.enter_context(serving(respond))
        return SimpleNamespace(url=url, heard=heard)

    with ExitStack() as servers:
        yield serve
