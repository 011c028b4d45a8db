import pytest

from evaluation import read_logs
from tests.bistro import WHOLE_REQUEST, Guest, confirmed

GOOD_SUS = [4, 2] * 5


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b'{"text": ""}', 422, "empty"),
        (b'{"text": " \\u200b\\n"}', 422, "empty"),
        (b'{"text": 4}', 422, "text: str"),
        (b"{}", 422, "text: field required"),
        (b'{"text": "a\\u0000"}', 422, "null"),
        (b'{"text": "\\ud83d"}', 422, "surrogate"),
        (b"hello", 422, "must be a JSON object"),
        (b'["hello"]', 422, "must be a JSON object"),
        (b"", 422, "must be a JSON object"),
        (b"\xff\xfe\xfd", 400, "parsing the body"),
        (b'{"text": "%s"}' % (b"a" * 1001), 422, "limit of 1000"),
        (b'{"text": "%s"}' % (b"a" * 1_000_000), 413, "limit of 16384 bytes"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_message_is_refused_with_its_cause_and_the_chat_goes_on(client, guest, body, status, cause):
    guest.say(WHOLE_REQUEST)
    response = client.post(
        f"{guest.url}/messages", content=body, headers=guest.headers | {"Content-Type": "application/json"}
    )
    assert response.status_code == status
    assert cause in response.json()["detail"]
    assert "You're booked" in guest.say("yes")


@pytest.mark.parametrize(("method", "route"), [("GET", ""), ("POST", "/messages"), ("POST", "/survey")])
def test_each_route_needs_the_conversations_own_token(client, guest, method, route):
    for url, headers in [(guest.url, {}), (guest.url, Guest(client).headers), (guest.url + "0", guest.headers)]:
        response = client.request(method, url + route, json={"text": "hi"}, headers=headers)
        assert (response.status_code, "token" in response.json()["detail"]) == (401, True)


def test_a_message_sent_again_gets_its_stored_reply(client, guest):
    guest.say(WHOLE_REQUEST)
    first, again = (guest.post("messages", text="yes", message_id="m").json() for _ in range(2))
    assert first == again
    assert guest.post("messages", text="no", message_id="m").status_code == 409
    assert len(confirmed(client)) == 1
    transcript = client.get(guest.url, headers=guest.headers).json()["turns"]
    assert [turn["text"] for turn in transcript] == [WHOLE_REQUEST, "yes"]


@pytest.mark.parametrize(
    ("instrument", "answers", "score"),
    [("sus", GOOD_SUS, 75), ("sus", [None, 1, *[5, 1] * 4], 95), ("cuq", [5, 1] * 8, 100), ("sus", [None] * 10, None)],
)
def test_a_questionnaire_is_scored(guest, instrument, answers, score):
    guest.say("hi")
    assert guest.post("survey", instrument=instrument, answers=answers).json() == {"score": score}


@pytest.mark.parametrize(
    ("instrument", "answers", "cause"),
    [("sus", [3] * 9, "10 answers"), ("sus", [6] * 10, "Item 1"), ("rating", [2.5], "Item 1"), ("nps", [3], "nps")],
)
def test_a_bad_form_is_refused(guest, instrument, answers, cause):
    guest.say("hi")
    response = guest.post("survey", instrument=instrument, answers=answers)
    assert (response.status_code, cause in response.json()["detail"]) == (422, True)


def test_there_is_nothing_to_rate_before_the_first_message(guest):
    assert guest.post("survey", instrument="sus", answers=GOOD_SUS).status_code == 409


def test_neither_declining_nor_half_a_form_replaces_a_score(guest, house):
    guest.say("hi")
    guest.post("survey", instrument="sus", answers=GOOD_SUS)
    guest.post("survey", instrument="sus", answers=[1, *[None] * 9], finished=False)
    guest.post("survey", instrument="sus", answers=[None] * 10)
    assert list(read_logs(house.database.path).answers.query("dialogue_id == @guest.id")["score"]) == [75]


def test_the_page_keeps_the_owners_text_as_text(client):
    assert "<h1>Bistro &lt;Nine&gt; &amp; Co</h1>" in client.get("/").text


def test_the_api_is_documented_without_a_cdn(client):
    assert "/api/conversations/{id}/survey" in client.get("/openapi.json").json()["paths"]
    docs = client.get("/docs")
    assert (docs.status_code, "https://" in docs.text) == (200, False)
