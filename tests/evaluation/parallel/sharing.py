"""Logs that are awkward to share out, and the means to share out a small one."""

import json
import pickle
import random
from collections import Counter
from concurrent.futures import Executor, Future

from evaluation import read_logs
from tests.evaluation.pizzeria import Chat, trade
from tests.evaluation.readers.rasa.logged import assert_same


class Inline(Executor):
    """Runs each job at once, and counts the jobs by the name of their work. `before` is called ahead of each."""

    def __init__(self, before=lambda: None):
        self.jobs, self._before = Counter(), before

    def submit(self, run, release, job):
        self.jobs[pickle.loads(job)[0].__name__] += 1
        self._before()
        future = Future()
        try:
            future.set_result(run(release, job))
        except Exception as error:
            future.set_exception(error)
        return future


def cut_small(monkeypatch):
    monkeypatch.setattr("evaluation.readers.pages.PAGE_ROWS", 32)
    monkeypatch.setattr("evaluation.readers.rasa.json_files.CHARACTERS_A_JOB", 20_000)
    monkeypatch.setattr("evaluation.readers.rasa.shares.SENDERS_A_BATCH", 4)


def mingled_events():
    """Chats whose events lie among one another's, with something for each note on senders and dialogues."""
    chats = [*trade(14), Chat("+44 7700 900123").order(), Chat("silent")]
    # Only the last chat shows that a form asks for this slot, and that changes how the first is read.
    chats[0].user("as before").slot("crust", "thin")
    chats[-2].ask("crust", "Which crust?")
    for chat in chats[:7]:
        chat.events.append(chat.events[2])
        chat.model = "v3"
        chat.user("again")
    generator, queues = random.Random(0), [chat.events for chat in chats]
    events = []
    while queues := [queue for queue in queues if queue]:
        events.append(generator.choice(queues[:4]).pop(0))
    return events


def mingled_rows():
    """A store's rows, some of them damaged or written by hand."""
    rows = []
    for number, event in enumerate(mingled_events(), 1):
        sender = (event := dict(event)).pop("sender_id")
        data = {0: "{", 1: '{"text": "by hand"}'}.get(number % 40, json.dumps(event))
        rows.append((number, sender, event["event"], event["timestamp"], None, event.get("name"), data))
    return rows


def assert_identical(shared, alone):
    assert_same(shared, alone)
    assert shared.tasks.equals(alone.tasks)
    assert shared.answers.equals(alone.answers)
    assert (shared.notes, shared.steps, shared._reading) == (alone.notes, alone.steps, alone._reading)


def read_both_ways(source, executor=None):
    """Check that workers give what one process does, and return the count of their jobs."""
    executor = executor or Inline()
    assert_identical(read_logs(source, executor=executor), read_logs(source))
    return getattr(executor, "jobs", None)
