"""The command, against servers that misbehave."""

import json
from collections import defaultdict
from xml.etree import ElementTree

import pytest

from tests.receivers import nobody_listening
from tests.trials.conversations.server import HANG, serving

DOMAIN = {
    "intents": ["greet", {"bye": {"use_entities": []}}],
    "responses": {"utter_hi": [], "utter_bye": []},
    "actions": ["action_wave", "validate_form", "action_fill"],
    "forms": {"form": {}},
    "slots": {"size": {"mappings": [{"type": "custom", "action": "action_fill"}]}},
}


def suite(*steps):
    return "tests:\n" + "".join(f"  - {{name: t{n}, steps: [{step}]}}\n" for n, step in enumerate(steps))


def rest(messages):
    return lambda path, body: messages if body else 404


def with_api(messages, *, saves=True):
    events = defaultdict(list)

    def answer(path, body):
        if path == "/domain":
            return DOMAIN
        if not body:
            state = {"slots": {"size": 4, "requested_slot": "size"}, "active_loop": {"name": "form"}}
            return state | {"events": events[path.split("/")[2]]}
        heard = {"event": "user", "parse_data": {"intent": {"name": body["message"]}}}
        said = {"event": "bot", "metadata": {"utter_action": "utter_hi"}, "timestamp": len(events[body["sender"]])}
        events[body["sender"]] += [heard, {"event": "action", "name": "action_wave"}, said] * saves
        return messages

    return answer


@pytest.fixture
def play(maitre, written):
    def run(answer, *steps, options=()):
        with serving(answer) as (url, requests):
            done = maitre("test", written(suite(*steps)), "--url", url, "--json", "--junit", "out/junit.xml", *options)
        report = json.loads(done.out)
        assert done.code == bool(report["failed"])
        return report, [body for _, body in requests if body]

    return run


def statuses(report):
    return [test["status"] for test in report["tests"]]


def test_a_tap_sends_the_payload_and_each_test_has_its_own_sender(play):
    offer = rest([{"text": "Order A1", "buttons": [{"title": "Yes", "payload": "/affirm"}]}])
    report, sent = play(
        offer, r"{say: hi, matches: '(?P<n>A\d)'}, {tap: 'Yes'}, {say: $n}", "{say: hi, text: A1}, {tap: 'No'}"
    )
    assert statuses(report) == ["passed", "failed"]
    assert [body["message"] for body in sent] == ["hi", "/affirm", "A1", "hi"]
    assert len({body["sender"] for body in sent}) == 2


def test_what_rest_cannot_show_is_an_error(play):
    beyond = ["intent: a", "not: {response: a}", "slots: {a: null}", "expects: null", "book: []", "silent: true"]
    given = "{say: hi, text: Hi, given: {name: a, phone: '1', party_size: 2, start: '2027-06-04T19:00'}}"
    report, _ = play(rest([{"text": "Hi"}]), *(f"{{say: hi, {one}}}" for one in beyond), given)
    assert (report["passed"], report["failed"], report["errors"], report["coverage"]) == (0, 7, 7, None)
    junit = ElementTree.parse("out/junit.xml").getroot()
    assert (junit.get("errors"), junit.get("failures"), len(junit.findall(".//error"))) == ("7", "0", 7)


def test_an_empty_reply_passes_only_when_it_is_meant_and_the_tracker_has_the_turn(play):
    steps = "{say: greet, not: {text: Sorry}}", "{say: greet, silent: true}"
    assert statuses(play(rest([]), *steps)[0]) == ["failed", "error"]
    assert statuses(play(with_api([]), *steps)[0]) == ["failed", "passed"]
    assert statuses(play(with_api([], saves=False), *steps)[0]) == ["failed", "failed"]


def test_the_api_gives_names_slots_and_coverage(play, tmp_path):
    report, _ = play(
        with_api([{"text": "Hi"}]),
        "{say: greet, intent: greet, slots: {size: 4}, expects: size}, {say: bye, not: {intent: greet}}",
        *(
            f"{{say: greet, not: {{action: {name}}}}}"
            for name in ("action_wav", "validate_form", "action_fill", "utter_bye")
        ),
        options=["--coverage", "coverage.json"],
    )
    assert statuses(report) == ["passed", *["error"] * 4]
    assert 'Did you mean "action_wave"' in report["tests"][1]["findings"][0]["problem"]
    assert report["coverage"] == json.loads((tmp_path / "coverage.json").read_text())
    assert (report["coverage"]["intents"]["ran"], report["coverage"]["intents"]["asserted"]) == (
        ["bye", "greet"],
        ["greet"],
    )
    unseen = ["action_fill", "validate_form"]
    assert report["coverage"]["actions"] == {
        "total": 2,
        "ran": ["action_wave"],
        "asserted": [],
        "missed": ["form"],
        "unseen": unseen,
    }


def test_a_bot_that_hangs_costs_three_time_outs(play):
    report, sent = play(lambda *_: HANG, *["{say: hi, text: Hi}"] * 100, options=["--timeout", 0.1])
    assert statuses(report) == ["failed"] * 3 + ["error"] * 97
    assert "Timed out" in report["tests"][0]["findings"][0]["problem"]
    assert len(sent) <= 3


def test_one_message_that_fails_spares_the_other_tests(play):
    steps = ["{say: bad, text: Hi}", "{say: good, text: Hi}"] * 4
    report, _ = play(lambda _, body: [{"text": "Hi"}] if body and body["message"] == "good" else 500, *steps)
    assert statuses(report) == ["failed", "passed"] * 4


def test_a_bot_that_is_down_is_told_of_once(maitre, written):
    with nobody_listening() as address:
        done = maitre("test", written(suite(*["{say: hi, text: Hi}"] * 50)), "--url", address)
    assert (done.code, done.out.count("can't be reached")) == (1, 1)
    assert "0 passed, 50 failed" in done.out


def test_a_failure_shows_transcript_place_and_both_values_but_no_secret_or_control_character(maitre, written, tmp_path):
    written(suite("{say: hi, text: Hello}"))
    with serving(rest([{"text": "\x1b[2J<b>\x00\ud800\uffff hunter2 hunter3"}])) as (url, _):
        options = ["--url", url.replace("//", "//me:hunter2@"), "--token", "hunter3", "--junit", "junit.xml"]
        done = maitre("test", "case.yml", *options)
    shown = '  user  hi\n  bot   ?[2J<b>??? *** ***\n\n  case.yml:2: text\n    expected  "Hello"\n    actual    "'
    assert shown in done.out
    assert "hunter" not in done.out + done.err + (tmp_path / "junit.xml").read_text()
    assert "case.yml:2: text" in ElementTree.parse("junit.xml").find("testsuite/testcase/failure").text


@pytest.mark.parametrize("arguments", [(), (".",), ("stories",), ("none.yml",), ("one.yml", "--only", "other")])
def test_finding_no_tests_is_a_failure(maitre, written, tmp_path, arguments):
    (tmp_path / "stories").mkdir()
    written("stories: []", "stories/test_stories.yml"), written("tests: []", "none.yml")
    if "--only" in arguments:
        written(suite("{say: hi, text: Hi}"), "one.yml")
    with serving(rest([])) as (url, requests):
        done = maitre("test", *arguments, "--url", url, "--json")
    assert (done.code, json.loads(done.out)["passed"], json.loads(done.out)["failed"], requests) == (1, 0, 0, [])
    assert "No tests found" in done.err


@pytest.mark.parametrize(
    "arguments", [("absent.yml",), ("--timeout", "nan"), ("--junit", "case.yml"), ("http://me:hunter2@localhost",)]
)
def test_bad_arguments_exit_with_2_and_one_message(maitre, arguments):
    done = maitre("test", *arguments, "--json")
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert "hunter2" not in done.err
