"""Two servers with the same guests: replicas on PostgreSQL and Redis, and two that share a home on SQLite."""

import itertools
import os
import re
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress

import httpx
import psutil
import pytest
import redis
import sqlalchemy as sa

from evaluation import read_logs
from maitre.database.connection import Database
from maitre.web.limits import CHATS_A_MINUTE
from tests import servers
from tests.bistro import Guest
from tests.journeys.processes import eventually, serving_all

numbers = itertools.count(100)
days = (f"{day} July" for day in range(1, 32) if day % 7 in (0, 1, 2, 3))  # Wednesday to Saturday


class Balancer:
    """A proxy with no sticky routing, as one guest sees it."""

    def __init__(self, pair):
        number = next(numbers)
        self.phone, self.address, self._next = f"07700 900{number}", f"10.1.{number}.1", itertools.cycle(pair.servers)

    def request(self, method, path, headers=None, via=None, **more):
        headers = {"X-Forwarded-For": self.address, **(headers or {})}
        return (via or next(self._next)).client.request(method, path, headers=headers, **more)

    def post(self, path, **more):
        return self.request("POST", path, **more)


class Pair:
    """Neither is given a staff token, and every limit is on."""

    def __init__(self, stack, folder, *, replicas):
        options, homes, url = ["--trusted-proxies", "127.0.0.1"], [folder / "home"] * 2, None
        if replicas:
            self.postgres, self.redis = stack.enter_context(servers.postgres()), stack.enter_context(servers.redis())
            homes, url = [folder / "one", folder / "other"], self.postgres.url
            options += ["--database", url, "--redis", self.redis.url]
        self.servers = stack.enter_context(serving_all(homes, *options, limited=True, MAITRE_STAFF_TOKEN=""))
        self.database = stack.enter_context(closing(Database(homes[0], url)))
        self.staff = {"Authorization": f"Bearer {(homes[0] / 'staff-token').read_text().strip()}"}

    def revive(self):
        for server in self.servers:
            server.revive()
        return self

    def guest_at_the_read_back(self, table=None):
        guest = Guest(Balancer(self))
        guest.say(f"A table {table or f'for 2 on {next(days)} at 7pm'}, name Ada Nwosu, {guest.client.phone}")
        assert guest.expects == "confirm"
        return guest

    def bookings_of(self, guest):
        bookings = self.servers[1].client.get("/api/staff/bookings", headers=self.staff).json()["bookings"]
        return [booking for booking in bookings if booking["phone"].endswith(guest.client.phone[-6:])]

    def health(self):
        return [server.client.get("/healthz") for server in self.servers]

    @contextmanager
    def holding_up_turns(self):
        with self.database.write() as connection:
            if self.database.url:
                connection.exec_driver_sql("LOCK TABLE events IN EXCLUSIVE MODE")
            yield

    def line_of(self, guest):
        with redis.Redis.from_url(self.redis.url) as client:
            return client.llen(f"maitre:line:{guest.id}")


@pytest.fixture(scope="module")
def started_replicas(model, tmp_path_factory):
    with ExitStack() as stack:
        yield Pair(stack, tmp_path_factory.mktemp("replicas"), replicas=True)


@pytest.fixture(scope="module")
def started_at_one_home(model, tmp_path_factory):
    with ExitStack() as stack:
        yield Pair(stack, tmp_path_factory.mktemp("sharing"), replicas=False)


@pytest.fixture
def replicas(started_replicas):
    return started_replicas.revive()


@pytest.fixture
def sharing_a_home(started_at_one_home):
    return started_at_one_home.revive()


@pytest.fixture(params=["replicas", pytest.param("sharing_a_home", marks=pytest.mark.slow)])
def pair(request):
    return request.getfixturevalue(request.param)


def send(guest, text, message_id, **more):
    body = {"text": text, "message_id": message_id}
    return guest.client.post(f"{guest.url}/messages", json=body, headers=guest.headers, **more)


@contextmanager
def frozen(postgres):
    postmaster = psutil.Process(postgres.pid)
    with ExitStack() as stack:
        for process in (postmaster, *postmaster.children()):
            with suppress(psutil.NoSuchProcess):
                process.suspend()
                stack.callback(process.resume)
        yield


def transcript(guest):
    return guest.client.request("GET", guest.url, guest.headers).json()["turns"]


def test_of_fifty_who_confirm_the_last_table_one_gets_it_and_the_rest_are_offered_other_times(pair):
    guests = [pair.guest_at_the_read_back("for 8 on Friday at 7:30pm") for _ in range(50)]
    together = threading.Barrier(len(guests))

    def confirm(number):
        together.wait()
        return send(guests[number], "yes", "yes", via=pair.servers[number % 2]).json()

    with ThreadPoolExecutor(len(guests)) as pool:
        replies = list(pool.map(confirm, range(len(guests))))
    said = [" ".join(message["text"] for message in reply["messages"]) for reply in replies]
    ((winner, told),) = [(guest, text) for guest, text in zip(guests, said, strict=True) if "You're booked" in text]
    (booking,) = pair.bookings_of(winner)
    assert booking["reference"] in told
    assert sum("The nearest I can offer is" in text for text in said) == 49
    assert [reply["expects"] for reply in replies].count("time") == 49
    with pair.database.read() as connection:
        assert connection.execute(sa.text("SELECT count(*) FROM bookings WHERE party_size = 8")).scalar() == 1


def test_a_message_sent_again_after_a_time_out_is_answered_once_and_books_once(pair):
    guest = pair.guest_at_the_read_back()
    with ThreadPoolExecutor() as pool, pair.holding_up_turns():
        with pytest.raises(httpx.ReadTimeout):
            send(guest, "yes", "again", timeout=0.3)
        repeats = [pool.submit(send, guest, "yes", "again") for _ in range(4)]
    replies = [repeat.result().json() for repeat in repeats]
    (booking,) = pair.bookings_of(guest)
    assert replies == [replies[0]] * 4
    assert booking["reference"] in replies[0]["messages"][0]["text"]
    assert [turn["text"] for turn in transcript(guest)][1:] == ["yes"]


def test_8238_11253_9213_messages_at_once_neither_double_an_event_nor_lose_a_turn(pair):
    guest, texts = Guest(Balancer(pair)), ["a table for 3", "on Saturday", "at 8pm", "my name is Bo Li"]
    with ThreadPoolExecutor(len(texts)) as pool:
        assert {reply.status_code for reply in pool.map(lambda text: send(guest, text, text), texts)} == {200}
    query = sa.text("SELECT type_name, count(*) FROM events WHERE sender_id = :id GROUP BY type_name")
    with pair.database.read() as connection:
        counts = dict(connection.execute(query, {"id": guest.id}).all())
    assert (counts["user"], counts["session_started"]) == (4, 1)
    assert sorted(turn["text"] for turn in transcript(guest)) == sorted(texts)


def test_messages_that_wait_are_taken_in_the_order_that_they_came_to_any_replica(replicas):
    guest = replicas.guest_at_the_read_back()
    texts = ["make it 3 people", "no, make it 4 people", "make it 8pm", "yes"]
    with ThreadPoolExecutor(len(texts)) as pool, replicas.holding_up_turns():
        for waiting, text in enumerate(texts, 1):
            pool.submit(send, guest, text, text)
            eventually(lambda waiting=waiting: replicas.line_of(guest) == waiting)
    assert [turn["text"] for turn in transcript(guest)][1:] == texts
    assert [(booking["party_size"], booking["start"][-5:]) for booking in replicas.bookings_of(guest)] == [(4, "20:00")]


def test_a_turn_whose_lock_was_lost_is_refused_and_not_stored_over_the_other(replicas):
    guest, waiting = replicas.guest_at_the_read_back(), "SELECT count(*) FROM pg_locks WHERE NOT granted"

    def count_waiting():
        with replicas.database.read() as connection:
            return connection.exec_driver_sql(waiting).scalar()

    with ThreadPoolExecutor() as pool, replicas.holding_up_turns():
        first = pool.submit(send, guest, "make it 3 people", "first")
        eventually(lambda: count_waiting() == 1)
        second = pool.submit(send, guest, "make it 8pm", "second")
        with redis.Redis.from_url(replicas.redis.url) as client:
            eventually(lambda: client.flushall() and count_waiting() == 2)
    assert (first.result().status_code, second.result().status_code) == (200, 503)
    assert "3 people" in (said := send(guest, "make it 8pm", "second").json()["messages"][-1]["text"])
    assert "8 pm" in said


def test_tokens_sign_ins_and_rates_hold_across_replicas(replicas):
    one, other = replicas.servers
    assert one.login.partition("?")[2] == other.login.partition("?")[2]
    cookies = httpx.get(one.login, trust_env=False).cookies
    assert httpx.get(f"{other.url}/staff", cookies=cookies, trust_env=False).status_code == 200

    mine, theirs = Guest(Balancer(replicas)), Guest(Balancer(replicas))
    for server in replicas.servers:
        assert mine.client.request("GET", mine.url, mine.headers, via=server).status_code == 200
        assert mine.client.request("GET", theirs.url, mine.headers, via=server).status_code == 401

    eager = Balancer(replicas)
    statuses = [eager.post("/api/conversations").status_code for _ in range(2 * CHATS_A_MINUTE)]
    assert statuses[:CHATS_A_MINUTE] == [200] * CHATS_A_MINUTE
    assert statuses.count(429) > CHATS_A_MINUTE / 2  # Counted apart, the two would have refused none.
    forged = {"X-Forwarded-For": f"10.9.9.9, {eager.address}"}
    assert 429 in {eager.post("/api/conversations", headers=forged).status_code for _ in range(10)}
    assert Balancer(replicas).post("/api/conversations").status_code == 200


@pytest.mark.parametrize("part", ["database", "redis"])
def test_while_a_part_is_away_guests_are_told_and_afterwards_they_go_on(replicas, part):
    guest, service = replicas.guest_at_the_read_back(), replicas.postgres if part == "database" else replicas.redis
    service.stop()
    try:
        refusals = [send(guest, "yes", "yes") for _ in replicas.servers] + [guest.client.post("/api/conversations")]
        health = replicas.health()
        metrics = replicas.servers[0].client.get("/metrics").text
    finally:
        service.start()
    assert {(refusal.status_code, "ring 0113 496 0009" in refusal.json()["detail"]) for refusal in refusals} == {
        (503, True)
    }
    assert {(answer.status_code, answer.json()[part]) for answer in health} == {(503, "failing")}
    assert f'maitre_up{{part="{part}"}} 0.0' in metrics
    assert replicas.bookings_of(guest) == []
    assert "You're booked" in send(guest, "yes", "yes").json()["messages"][0]["text"]
    assert (len(replicas.bookings_of(guest)), {answer.status_code for answer in replicas.health()}) == (1, {200})


def test_a_restart_of_both_that_nobody_saw_costs_no_guest_a_message(replicas):
    guest = replicas.guest_at_the_read_back()
    for service in (replicas.postgres, replicas.redis):
        service.stop()
        service.start()
    assert "You're booked" in guest.say("make it 3 people", "yes")


def test_a_database_that_hangs_shows_in_the_health_check_and_stops_no_page(replicas):
    with frozen(replicas.postgres):
        health, page = (replicas.servers[0].client.get(path) for path in ("/healthz", "/"))
    assert (health.status_code, page.status_code) == (503, 200)
    eventually(lambda: {answer.status_code for answer in replicas.health()} == {200})


def test_sigterm_ends_a_server_whose_database_hangs(replicas):
    server = replicas.servers[0]
    with frozen(replicas.postgres):
        assert server.client.get("/healthz").status_code == 503
        server.process.terminate()
        assert server.process.wait(30) == 0


def test_the_replicas_chats_are_evaluated_and_their_logs_hold_no_secret(replicas):
    guest = replicas.guest_at_the_read_back()
    guest.say("yes")
    tasks = read_logs(replicas.database.url).tasks
    assert list(tasks[tasks["dialogue_id"] == guest.id]["outcome"]) == ["completed"]
    for server in replicas.servers:
        assert servers.PASSWORD not in server.said
        assert not re.search(r"7700 ?900", server.log)


def test_a_replica_killed_in_the_middle_of_a_turn_leaves_the_chat_to_the_other(pair):
    guest, (doomed, other) = pair.guest_at_the_read_back(), pair.servers
    with pair.holding_up_turns():
        with pytest.raises(httpx.ReadTimeout):
            send(guest, "yes", "yes", via=doomed, timeout=1)
        os.kill(doomed.process.pid, signal.SIGKILL)
    told = send(guest, "yes", "yes", via=other).json()["messages"][0]["text"]
    (booking,) = pair.bookings_of(guest)
    assert booking["reference"] in told
    doomed.process.wait()
