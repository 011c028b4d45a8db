import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.bistro import WHOLE_REQUEST, Guest, confirmed
from tests.journeys.processes import serving


def test_8238_11253_9213_two_servers_neither_double_an_event_nor_race_for_a_turn(model, tmp_path):
    with serving(tmp_path) as one, serving(tmp_path) as other, ThreadPoolExecutor(6) as pool:
        guest = Guest(one.client)
        guest.say(WHOLE_REQUEST)

        def send(i):
            body = {"text": "yes", "message_id": str(i // 2)}  # Each goes to both servers.
            return (one, other)[i % 2].client.post(f"{guest.url}/messages", json=body, headers=guest.headers).json()

        replies = list(pool.map(send, range(6)))
        assert (replies[0::2], len(confirmed(other.client))) == (replies[1::2], 1)
    with closing(sqlite3.connect(tmp_path / "maitre.db")) as database:
        counts = dict(database.execute("SELECT type_name, count(*) FROM events GROUP BY type_name"))
    assert (counts["user"], counts["session_started"]) == (4, 1)
