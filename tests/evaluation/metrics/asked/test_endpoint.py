import re
import threading
import time
from email.utils import formatdate

import pytest

from evaluation import InputError
from evaluation.metrics.judge import connection, endpoint
from evaluation.metrics.judge.aspects import ASPECTS
from evaluation.metrics.judge.connection import KEY, TRIES
from evaluation.metrics.rows import Row, Turn
from evaluation.metrics.shape import NO_FACT
from tests.evaluation.metrics.asked.server import LIKELY, Response, completion, refusal, serving
from tests.receivers import nobody_listening

MANY = [f"Reply {number}." for number in range(1, 10)]


def test_rows_are_asked_a_few_at_once_and_scored_in_order(ask):
    together, lock, busy = threading.Barrier(endpoint.AT_ONCE, timeout=20), threading.Lock(), [0]

    def answer(request):
        number = int(re.search(r"\d", request.prompt)[0])
        with lock:
            busy.append(busy[-1] + 1)
        if number > 1:
            together.wait()
        with lock:
            busy.append(busy[-1] - 1)
        return completion({"Yes": number / 10, "No": 1 - number / 10})

    with serving(answer) as (url, requests):
        scores = ask(url, *MANY, MANY[0])
    assert scores.values == pytest.approx([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.1])
    assert (len(requests), max(busy), scores.notes) == (9, endpoint.AT_ONCE, ())
    assert requests[0].body.items() >= {"model": "small", "logprobs": True, "top_logprobs": 20}.items()
    assert re.fullmatch(
        rf"endpoint:{url}/v1\|model:small\|aspect:overall\|question:\w+\|prompt:1\|score:p\(yes\)", scores.signature
    )


@pytest.mark.parametrize(
    ("given", "path"),
    [
        ("", "/v1/chat/completions"),
        ("/api/v1/", "/api/v1/chat/completions"),
        ("/chat/completions?api-version=2", "/chat/completions?api-version=2"),
    ],
)
def test_the_url_is_a_base_or_the_whole_route(ask, given, path):
    with serving(lambda _: LIKELY) as (url, requests):
        ask(url + given)
    assert [request.path for request in requests] == [path]


def test_a_row_that_cannot_be_judged_is_not_sent(ask):
    with serving(lambda _: LIKELY) as (url, requests):
        assert (ask(url, aspect=ASPECTS["grounded"]).values, requests) == ([NO_FACT], [])


def test_without_a_name_the_servers_only_model_is_taken(ask):
    models = [{"id": "smol"}]
    with serving(lambda request: LIKELY if request.body else {"data": models}) as (url, requests):
        assert "|model:smol|" in ask(url, model=None).signature
        assert (requests[0].path, requests[1].body["model"]) == ("/v1/models", "smol")
        models.append({"id": "big"})
        with pytest.raises(InputError, match=r"lists smol, big\. Name one with --judge-model"):
            ask(url, model=None)


def test_only_our_own_variable_gives_the_key(ask, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "theirs")
    with serving(lambda _: LIKELY) as (url, requests):
        ask(url, "One.")
        monkeypatch.setenv(KEY, "hunter2\n")
        assert "hunter" not in repr(ask(url + "?key=hunter3", "Two."))
    assert [request.key for request in requests] == [None, "Bearer hunter2"]


@pytest.mark.parametrize("status", [400, 401, 404, 500])
@pytest.mark.parametrize("login", ["", "me:hunter2@"])
def test_no_secret_is_shown_though_the_server_echoes_it(ask, monkeypatch, status, login):
    monkeypatch.setenv(KEY, "" if login else "hunter2")
    with (
        serving(lambda request: refusal(status, f"{request.key} {request.path} hunter2")) as (url, requests),
        pytest.raises(InputError, match=str(status)) as refused,
    ):
        ask(url.replace("//", f"//{login}") + "?key=hunter3")
    assert not re.search(f"hunter|{requests[0].key.split()[1]}", str(refused.value))


@pytest.mark.parametrize(
    ("place", "key", "mend"),
    [
        ("me:hunter2@localhost:8080/v1", "", "starts with http://"),
        ("localhost:8080", "", "starts with http://"),
        ("http://", "", "not a URL"),
        ("flan-t5", "", "--judge-model is for an endpoint"),
        ("{url}", "hunter\n2", "no key has"),
    ],
)
def test_bad_settings_are_refused_unsent(ask, monkeypatch, place, key, mend):
    monkeypatch.setenv(KEY, key)
    with serving(lambda _: LIKELY) as (url, requests), pytest.raises(InputError, match=mend) as refused:
        ask(place.format(url=url))
    assert "hunter" not in str(refused.value)
    assert not requests


@pytest.mark.parametrize(
    ("response", "mend", "sent"),
    [
        (refusal(401), f"variable {KEY}", 1),
        (refusal(403), "may use small", 2),
        (refusal(404, "no model small"), 'saying "no model small". Check that it serves the --judge-model', 1),
        (refusal(400, "unknown model"), "--judge-model small", 2),
        (refusal(429, Retry_After="3600"), "a wait of 3,600 s", 1),
        (refusal(503, Retry_After=formatdate(time.time() + 86_400, usegmt=True)), "a wait of 8", 1),
        (refusal(503), "503 Service Unavailable. Check the server", TRIES + 1),
        (None, "broke off", TRIES + 1),
        (Response(200, b"<html>"), "with JSON", 2),
        ({"text": "Yes"}, "with a chat completion", 2),
        (Response(200, iter(lambda: b" " * 100_000, None)), "limit of 2 MB", 2),
        (completion(text="<think>"), "Turn its reasoning off", 1),
    ],
)
def test_an_endpoint_that_cannot_judge_is_refused_at_the_first_row(ask, response, mend, sent):
    with serving(lambda _: response) as (url, requests), pytest.raises(InputError, match=mend):
        ask(url, *MANY)
    assert len(requests) == sent


def test_a_server_that_is_down(ask):
    with nobody_listening() as address, pytest.raises(InputError, match=r"can't be reached .* Start the server"):
        ask(f"http://{address}")


def test_a_redirect_is_not_followed(ask):
    with (
        serving(lambda _: LIKELY) as (other, leaked),
        serving(lambda _: refusal(307, Location=f"{other}/v1")) as (url, _),
        pytest.raises(InputError, match=f"redirects to {other}/v1"),
    ):
        ask(url)
    assert not leaked


@pytest.mark.parametrize("drips", [False, True])
def test_a_server_that_hangs_or_drips_is_not_waited_for(ask, monkeypatch, drips):
    monkeypatch.setattr(connection, "ANSWER_SECONDS", 0.05)
    monkeypatch.setattr(connection, "TRIES", 1)
    over = threading.Event()

    def pieces():
        while not over.wait(0.005 if drips else 20):
            yield b" "

    with serving(lambda _: Response(200, pieces())) as (url, _), pytest.raises(InputError, match=r"within 0\.05 s"):
        ask(url)
    over.set()


def test_a_busy_server_is_asked_again_when_it_says(ask):
    responses, times = [refusal(429, Retry_After="0.2"), refusal(502, Retry_After="soon"), LIKELY], []
    with serving(lambda _: times.append(time.monotonic()) or responses.pop(0)) as (url, _):
        assert ask(url).values == [pytest.approx(0.75)]
    assert times[1] - times[0] >= 0.2


def test_a_row_that_fails_alone_is_missing_and_is_asked_again_next_time(ask):
    failing = ["Reply 1."]
    with serving(lambda request: refusal(500) if failing[0] in request.prompt else LIKELY) as (url, requests):
        scores = ask(url, *MANY)
        assert scores.values[0].reason == "the endpoint answered 500 Internal Server Error"
        assert scores.values[1:] == pytest.approx([0.75] * 8)
        assert scores.notes[0].startswith("For 1 of 9 rows the endpoint failed. Run the same command again")
        failing[0] = "nothing"
        requests.clear()
        assert (ask(url, *MANY).values, len(requests)) == (pytest.approx([0.75] * 9), 1)


def test_bare_answers_are_declared_even_from_the_cache(ask):
    with serving(lambda request: LIKELY if "Rich" in request.prompt else completion(text="No.")) as (url, _):
        for scores in (ask(url), ask(url)):
            assert (scores.values, scores.remarks) == ([0], {0: "scored from the bare answer"})
            assert scores.signature.endswith("|score:bare-answer")
            assert "gave no log probabilities" in scores.notes[0]
        assert ask(url, "Hello.", "Rich.").signature.endswith("|score:mixed")


def test_settings_that_a_server_refuses_are_given_up_once(ask):
    complaints = {
        "max_tokens": "Use max_completion_tokens instead.",
        "temperature": "This model has no temperature.",
        "logprobs": "logprobs are not supported.",
    }

    def answer(request):
        refused = [refusal(400, said) for name, said in complaints.items() if name in request.body]
        return refused[0] if refused else completion(text="Yes")

    with serving(answer) as (url, requests):
        assert ask(url, *MANY).values == [1] * 9
    assert [request.body.get("top_logprobs") for request in requests] == [20, 20, 20, 5] + [None] * 9


def test_a_context_that_the_server_finds_too_long_loses_its_oldest_turns(ask):
    context = tuple(Turn(f"This is turn {number}.", number % 2 == 0) for number in range(40))
    too_long = refusal(400, "the request exceeds the available context size")
    with serving(lambda request: too_long if len(request.prompt) > 500 else LIKELY) as (url, requests):
        scores = ask(url, Row("Goodbye.", context), "word " * 200)
    fitted = next(request.prompt for request in requests if len(request.prompt) <= 500)
    assert re.search(r'Conversation:\nBot: "This is turn 30.*turn 39.*Goodbye.*good reply\?', fitted, re.DOTALL)
    assert (scores.values[0], scores.remarks) == (pytest.approx(0.75), {0: "the oldest 30 turns were left out"})
    assert "too long for the endpoint" in scores.values[1].reason
