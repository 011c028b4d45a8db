import asyncio
import threading

import pytest
from redis import Redis

from evaluation import InputError
from maitre.web import coordination, replicas, worker
from maitre.web.coordination import OneMachine
from maitre.web.refusals import Busy
from maitre.web.replicas import Replicas
from tests import servers


@pytest.fixture(scope="module")
def redis():
    with servers.redis() as server:
        yield server


@pytest.fixture(params=["one machine", "replicas"])
def coordinator(request, tmp_path):
    return OneMachine(tmp_path) if request.param == "one machine" else Replicas(request.getfixturevalue("redis").url)


def test_a_bucket_empties_and_is_one_clients_alone(coordinator):
    async def draw():
        return [int(await coordinator.draw(client, 2)) for client in "aaab"]

    assert asyncio.run(draw()) == [2, 1, 0, 2]


def test_a_bucket_refills_at_its_rate_and_no_further(tmp_path):
    times = iter([0, 0, 15, 30, 1000])
    machine = OneMachine(tmp_path, lambda: next(times))
    assert [asyncio.run(machine.draw("a", 2)) for _ in range(5)] == [2, 1, 0.5, 1, 2]


def test_a_turn_keeps_its_conversation_and_holds_up_no_other(coordinator, monkeypatch):
    for module in (coordination, replicas):
        monkeypatch.setattr(module, "LINE_SECONDS", 0.1)
    monkeypatch.setattr(replicas, "LEASE_SECONDS", 600)  # No pause of a busy machine outlasts it.

    async def enter(conversation):
        async with coordinator.one_at_a_time(conversation):
            return conversation

    async def contend():
        async with coordinator.one_at_a_time("one"):
            assert await enter("other") == "other"
            with pytest.raises(Busy):
                await enter("one")
        return await enter("one")

    assert asyncio.run(contend()) == "one"


def test_a_long_turn_renews_its_lease(redis, monkeypatch):
    monkeypatch.setattr(replicas, "LEASE_SECONDS", 1)
    coordinator = Replicas(redis.url)

    async def ends_of_lease(client):
        ends = set()
        while len(ends) < 4:
            ends.update(map(float, client.hvals("maitre:leases:long")))
            await asyncio.sleep(0.02)
        return ends

    async def hold():
        with Redis.from_url(redis.url) as client:
            async with coordinator.one_at_a_time("long"):
                return await asyncio.wait_for(ends_of_lease(client), 30)

    ends = asyncio.run(hold())
    assert max(ends) - min(ends) > 0.9


def test_a_turn_that_ends_while_its_lease_is_renewed_leaves_the_line(redis, monkeypatch):
    monkeypatch.setattr(replicas, "LEASE_SECONDS", 1)
    coordinator = Replicas(redis.url)

    async def hold(number):
        async with coordinator.one_at_a_time(f"renewed-{number}"):
            await asyncio.sleep(1 / 3 + number % 10 / 1000)

    async def crowd():
        await asyncio.gather(*map(hold, range(100)))
        await asyncio.sleep(0.5)
        with Redis.from_url(redis.url) as client:
            return client.keys("maitre:line:renewed-*"), len(asyncio.all_tasks())

    assert asyncio.run(crowd()) == ([], 1)


def test_a_job_that_waited_too_long_is_refused_and_never_run(monkeypatch):
    started, release, ran = threading.Event(), threading.Event(), []

    async def queue_up():
        first = asyncio.ensure_future(worker.done(lambda: started.set() or release.wait()))
        await asyncio.to_thread(started.wait)
        with monkeypatch.context() as patch, pytest.raises(Busy):
            patch.setattr(worker, "QUEUE_SECONDS", 0.01)
            await worker.done(lambda: ran.append("late"))
        release.set()
        await asyncio.gather(first, worker.done(lambda: ran.append("next")))

    asyncio.run(queue_up())
    assert ran == ["next"]


def test_a_wrong_redis_url_is_named_without_its_password(redis):
    for url, mend in [(redis.url.replace(servers.PASSWORD, "guess"), "Check the URL"), ("guess:6379", "Write it as")]:
        with pytest.raises(InputError, match=mend) as refusal:
            Replicas(url)
        assert "guess" not in str(refusal.value)
