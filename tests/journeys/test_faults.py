"""One real server, and what may befall it."""

import asyncio
import http.client
import json
import os
import re
import signal
import socket
import sqlite3
import subprocess
from contextlib import ExitStack, closing, contextmanager

import aiohttp
import httpx
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.speed.kills import kill_under_load
from maitre.web.limits import MOST_AT_ONCE
from tests import bistro
from tests.bistro import Guest, confirmed
from tests.journeys.processes import BIN, environment, eventually, serving
from tests.shared import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def started(model, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as server:
        yield server


@pytest.fixture
def server(started):
    return started.revive()


def at_the_read_back(server, day, phone):
    guest = Guest(server.client)
    guest.say(f"A table for 2 on {day} at 7pm, name Ada Nwosu, {phone}")
    return guest


@contextmanager
def holding_up_turns(server):
    with closing(sqlite3.connect(server.home / "maitre.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield other.rollback


def listens(server):
    with socket.socket() as connection:
        return connection.connect_ex((server.client.base_url.host, server.client.base_url.port)) == 0


def test_five_kills_under_load_lose_no_booking_double_none_and_derail_no_chat(model):
    survival = kill_under_load(5, seed=1)
    assert (survival.lost, survival.doubled, survival.derailments) == (0, 0, [])
    assert survival.told >= 16
    assert survival.cut_off >= 5


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="only Linux can limit a running process's files")
def test_on_a_full_disk_guests_are_told_and_with_room_again_they_go_on(server):
    guest, process = at_the_read_back(server, "1 July", "07700 900201"), psutil.Process(server.process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    # Room for a small row, and not for a booking.
    with closing(sqlite3.connect(server.home / "maitre.db")) as other:
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    process.rlimit(psutil.RLIMIT_FSIZE, (20_000, before[1]))
    try:
        refused = guest.post("messages", text="yes", message_id="yes")
        health, bookings = server.client.get("/healthz"), confirmed(server.client)
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, before)
    assert (refused.status_code, "Nothing has been booked" in refused.json()["detail"], bookings) == (503, True, [])
    assert (health.status_code, health.json()["database"]) == (503, "failing")
    assert server.client.get("/healthz").status_code == 200
    told = guest.post("messages", text="yes", message_id="yes").json()["messages"][0]["text"]
    assert [booking["reference"] in told for booking in confirmed(server.client)] == [True]


def test_past_its_limit_a_server_refuses_at_once_and_answers_all_that_it_took(server):
    guests, too_many = [Guest(server.client) for _ in range(MOST_AT_ONCE + 40)], 40

    async def crowd(release):
        async def send(guest):
            url = f"{server.url}{guest.url}/messages"
            async with session.post(url, json={"text": "hello"}, headers=guest.headers) as response:
                return response.status, response.headers.get("Retry-After"), await response.json()

        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            answers = asyncio.as_completed(map(send, guests))
            refused = [await next(answers) for _ in range(too_many)]  # No turn can end before the release.
            release()
            return refused, [await answer for answer in answers]

    with holding_up_turns(server) as release:
        refused, taken = asyncio.run(crowd(release))
    assert {(status, wait, "very busy" in body["detail"]) for status, wait, body in refused} == {(503, "1", True)}
    stored = sum(len(server.client.get(guest.url, headers=guest.headers).json()["turns"]) for guest in guests)
    # On a starved machine, some may wait too long and be refused after all.
    assert {status for status, _, _ in taken} <= {200, 503}
    assert stored == sum(status == 200 for status, _, _ in taken) > MOST_AT_ONCE / 2


def test_endless_headers_are_refused(server):
    with socket.create_connection((server.client.base_url.host, server.client.base_url.port)) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: x\r\nX-Filler: " + b"a" * 70_000)
        assert connection.recv(100).startswith(b"HTTP/1.1 400")


def test_a_client_cannot_name_its_own_address_unless_a_proxy_is_trusted(model, tmp_path):
    with serving(tmp_path, limited=True) as server:
        forging = ({"X-Forwarded-For": f"10.0.0.{number}"} for number in range(60))
        assert 429 in {server.client.post("/api/conversations", headers=headers).status_code for headers in forging}


def test_the_log_is_json_and_holds_no_phone_number_token_or_link(server):
    guest = at_the_read_back(server, "2 July", "07700 900202")
    guest.say("yes")
    link = guest.reply["messages"][0]["card"]["link"]
    for url in (link, f"{link}/calendar.ics", "staff/search?q=07700900202", server.login, f"{link}x", "07700900202"):
        httpx.get(server.client.base_url.join(url), headers=bistro.STAFF, trust_env=False)
    guest.post("messages", text="07700 900202" * 100)
    log = eventually(lambda: server.log if '"status": 422' in server.log else None)
    secrets = (
        *("900202", bistro.STAFF_TOKEN, link.split("/")[1]),
        *(guest.headers["Authorization"].split()[1], server.login.partition("=")[2]),
    )
    assert [secret for secret in secrets if secret in log] == []
    lines = [json.loads(line) for line in log.splitlines() if guest.id in line]
    assert [(line["route"], line["status"]) for line in lines] == [
        ("/api/conversations/{id}/messages", status) for status in (200, 200, 422)
    ]


def test_prometheus_counts_each_turn_and_a_stranger_needs_the_token(server):
    def turns():
        samples = (s for f in text_string_to_metric_families(server.client.get("/metrics").text) for s in f.samples)
        mine = [sample for sample in samples if sample.labels.get("route", "").endswith("/messages")]
        return [
            sum(s.value for s in mine if s.name == f"maitre_{n}") for n in ("requests_total", "request_seconds_count")
        ]

    before = turns()
    Guest(server.client).say("hello", "where are you?")
    assert turns() == [count + 2 for count in before]
    through_a_proxy = {"X-Forwarded-For": "10.0.0.1"}
    assert server.client.get("/metrics", headers=through_a_proxy).status_code == 401
    assert server.client.get("/metrics", headers=through_a_proxy | bistro.STAFF).status_code == 200


def test_a_log_that_nobody_reads_holds_up_no_guest_and_no_stop(model, tmp_path):
    command = [BIN / "maitre", "serve", "--port", "0", "--home", tmp_path]
    reading, writing = os.pipe()
    with subprocess.Popen(command, cwd=ROOT, env=environment(), stdout=subprocess.PIPE, stderr=writing) as process:
        try:
            url = next(found[1] for line in process.stdout if (found := re.search(rb"Chat at (\S+)", line)))
            with httpx.Client(base_url=url.decode(), timeout=60, trust_env=False) as client:
                assert {client.get("/nowhere").status_code for _ in range(500)} == {404}  # A pipe holds 64 kB.
                assert "Hello" in Guest(client).say("hello")
            process.terminate()
            assert process.wait(30) == 0
        finally:
            process.kill()
            os.close(reading)
            os.close(writing)


def test_a_restart_trains_nothing_and_forgets_nothing(server):
    guest = at_the_read_back(server, "3 July", "07700 900203")
    server.process.terminate()
    server.process.wait(30)
    server.revive()
    assert "You're booked" in guest.say("yes")
    assert ("Training" in server.said, server.url.startswith("http://127.0.0.1:")) == (False, True)


def test_sigterm_finishes_the_turns_under_way_and_takes_no_more(server):
    before = len(confirmed(server.client))
    with ExitStack() as stack:
        connections = []
        guests = [at_the_read_back(server, f"{day} July", f"07700 90030{day}") for day in (1, 2, 3)]
        with holding_up_turns(server):
            for guest in guests:  # Sent whole before the signal, on connections that the server has taken.
                sending = closing(http.client.HTTPConnection(server.client.base_url.netloc.decode()))
                connections.append(connection := stack.enter_context(sending))
                headers = guest.headers | {"Content-Type": "application/json"}
                connection.request("POST", f"{guest.url}/messages", '{"text": "yes"}', headers)
            assert server.client.get("/").status_code == server.client.get("/").status_code == 200
            server.process.send_signal(signal.SIGTERM)
            eventually(lambda: not listens(server))
            assert server.process.poll() is None
        assert [b"You're booked" in connection.getresponse().read() for connection in connections] == [True] * 3
        assert server.process.wait(30) == 0
    with closing(sqlite3.connect(server.home / "maitre.db")) as database:
        assert database.execute("SELECT count(*) FROM bookings").fetchall() == [(before + 3,)]
