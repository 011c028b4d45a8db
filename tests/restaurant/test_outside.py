"""Naming a booking system, and calling it."""

import sys
import threading
from datetime import datetime, timezone

import pytest

from evaluation.errors import InputError
from maitre.restaurant.outside import caller as calling
from maitre.restaurant.outside.caller import Caller, SystemFailed
from maitre.restaurant.outside.endpoints import load_booking_system
from maitre.restaurant.system import BookingRequest, NoTable

SEVEN = datetime(2027, 6, 4, 19, tzinfo=timezone.utc)
REQUEST = BookingRequest(start=SEVEN, end=SEVEN.replace(hour=21), party_size=2)
DIARIES = """
from maitre.restaurant.system import BookingSystem

class Sound:
    def __init__(self, **given): self.given = given
    availability = create = change = cancel = lambda self, request: None

class Picky(Sound):
    def __init__(self, url): raise OSError(f"no way to {url}")

class Lacking(Sound):
    cancel = None

class Inheriting(BookingSystem):
    def availability(self, candidates): return []

class Greedy(Sound):
    def change(self, reference, request): ...
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    def loading(text):
        (tmp_path / "endpoints.yml").write_text(text)
        return load_booking_system(tmp_path)

    (tmp_path / "diaries.py").write_text(DIARIES)
    (tmp_path / "needy.py").write_text("import a_lost_client")
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("DIARY_KEY", "open-sesame")
    monkeypatch.delenv("DIARY_UNSET", raising=False)
    yield loading
    sys.modules.pop("diaries", None)


def answering(answer):
    methods = dict.fromkeys(("availability", "create", "cancel"), staticmethod(answer))
    return Caller(type("Diary", (), methods), 60)


@pytest.mark.parametrize("text", ["", "# booking_system:\n#   type: a.B\n", "tracker_store:\n  db: bookings\n", "a: ["])
def test_a_project_may_name_none(load, text):
    assert load(text) is None


def test_a_project_needs_no_endpoints(tmp_path):
    assert load_booking_system(tmp_path) is None


def test_other_keys_are_the_class_s_arguments(load):
    keys = "time_limit: 1.5, seats: 30, live: true, pin: '0117', apiKey: 'k-${DIARY_KEY}', rooms: [a, {b: 2}], c: null"
    caller = load(f"booking_system: {{type: diaries.Sound, {keys}}}")
    given = {"seats": 30, "live": True, "pin": "0117", "apiKey": "k-open-sesame", "rooms": ["a", {"b": 2}], "c": None}
    assert caller.run("given", lambda system: system.given, 60) == given
    assert (caller.seconds, caller.secrets) == (1.5, ["open-sesame"])


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("", '"type" is missing'),
        ("diaries.Sound", '"type" is missing'),
        ("{type: Sound}", "is not the path of a class"),
        ("{type: dairies.Sound}", "there is no module dairies. Write the class in"),
        ("{type: needy.Sound}", "No module named 'a_lost_client'. Mend that module"),
        ("{type: diaries.Sond}", "diaries has no class Sond"),
        ("{type: diaries.Lacking}", "Lacking has no method cancel"),
        ("{type: diaries.Inheriting}", "Inheriting has no method create"),
        ("{type: diaries.Greedy}", "Greedy.change can't be called"),
        ("{type: diaries.Picky, uri: a}", "missing a required argument: 'url'"),
        ("{type: diaries.Picky, url: '${DIARY_KEY}'}", "couldn't be made (OSError: no way to [hidden])"),
        ("{type: diaries.Sound, url: '${DIARY_UNSET}'}", "variable DIARY_UNSET is not set"),
        ("{type: diaries.Sound, time_limit: 60}", "seconds from 0.1 to 10"),
        ("{type: diaries.Sound, time_limit: soon}", "seconds from 0.1 to 10"),
    ],
)
def test_a_mistake_is_named_with_its_place(load, entry, said):
    with pytest.raises(InputError, match=r'endpoints\.yml, line 2, "booking_system') as error:
        load(f"# Ours\nbooking_system: {entry}\n")
    assert said in str(error.value)


@pytest.mark.parametrize(
    ("text", "said"),
    [("booking-system: {type: a.B}", "Did you mean"), ("tracker_store:\n  booking_system: {type: a.B}", "top level")],
)
def test_a_slip_is_not_taken_for_no_system(load, text, said):
    with pytest.raises(InputError, match=said):
        load(text)


def test_a_method_may_be_async_or_a_generator():
    async def later(candidates):
        return [SEVEN]

    for answer in (later, lambda candidates: (one.start for one in candidates)):
        assert answering(answer).free([REQUEST]) == {SEVEN.timestamp()}


@pytest.mark.parametrize("answer", [None, True, "19:00", {SEVEN: False}, [REQUEST], [SEVEN.replace(tzinfo=None)]])
def test_nonsense_is_not_availability(answer):
    with pytest.raises(SystemFailed, match="answered availability with"):
        answering(lambda _: answer).free([REQUEST])


def test_only_a_booking_or_a_change_can_be_refused():
    def refuse(request):
        raise NoTable

    assert answering(refuse).write("create", REQUEST) is False
    with pytest.raises(SystemFailed, match="raised NoTable in cancel"):
        answering(refuse).write("cancel", REQUEST)


def test_a_system_that_exits_ends_nothing():
    caller = answering(sys.exit)
    for _ in range(2):
        with pytest.raises(SystemFailed, match="raised SystemExit"):
            caller.write("create", REQUEST)


def test_a_call_that_never_ends_is_left_behind(monkeypatch):
    begun, release, threads = threading.Event(), threading.Event(), []

    def hang_once(request):
        threads.append(threading.current_thread())
        if not begun.is_set():
            begun.set()
            release.wait(60)

    caller = answering(hang_once)
    first = threading.Thread(target=caller.write, args=("create", REQUEST))
    first.start()
    assert begun.wait(60)
    with pytest.raises(SystemFailed, match="didn't answer create within") as queued:
        caller.write("create", REQUEST, 0.01)
    assert not queued.value.begun
    monkeypatch.setattr(calling, "LONGEST_SECONDS", 0)
    assert caller.write("create", REQUEST)
    release.set()
    first.join()
    threads[0].join(60)
    assert len(threads) == len(set(threads)) == 2 and not threads[0].is_alive()
