"""The widget's own script keeps one browser's tastes for two chats. The server's part is played from here."""

import json

import pytest

from maitre.responders.tastes.revising import MOST_STATEMENTS
from maitre.web.rendering import STATIC

FISH, BEEF, NUTS = ["fish", "liked", False], ["beef", "liked", False], ["nuts", "allergy", False]
PLAY = """async ([brought, replies]) => {
    const { Chat } = await import("/static/chat.js"), key = `maitre:${location.origin}/api/guest/tastes`;
    localStorage.setItem(key, JSON.stringify(brought));
    const chats = { a: new Chat(), b: new Chat("link") };
    for (const [id, tastes] of [["a", null], ["b", null], ...replies]) {
        window.fetch = async (url) => Response.json(url.pathname.endsWith("/messages") ? { tastes } : { id });
        await chats[id].send({ text: "Hello" });
    }
    return [JSON.parse(localStorage.getItem(key)), JSON.stringify(localStorage)];
}"""


def text(rows):
    return "" if rows is None else json.dumps({"version": 1, "tastes": rows})


@pytest.fixture
def play(page):
    page.route("**/*", lambda route: route.fulfill(body="", content_type="text/html"))
    page.route("**/static/*", lambda route: route.fulfill(path=STATIC / route.request.url.rpartition("/")[2]))
    page.goto("http://localhost/")

    def kept_after(brought, *replies):
        kept, storage = page.evaluate(PLAY, [text(brought), [[chat, text(rows)] for chat, rows in replies]])
        return kept and json.loads(kept)["tastes"], storage

    return kept_after


@pytest.mark.parametrize(
    ("replies", "kept"),
    [
        ([("a", []), ("b", [FISH, BEEF]), ("b", [FISH, BEEF, NUTS])], [BEEF, NUTS]),
        ([("a", None), ("b", [FISH, BEEF])], None),
        ([("a", None), ("a", [NUTS]), ("b", [FISH, BEEF])], [NUTS]),
        ([("a", None), ("b", None), ("b", [BEEF])], [BEEF]),
    ],
)
def test_the_other_chat_brings_back_no_forgotten_taste(play, replies, kept):
    found, storage = play([FISH], *replies)
    assert found == kept
    assert "fish" not in storage


def test_an_allergy_told_in_one_chat_outlasts_a_change_in_the_other(play):
    assert play([FISH], ("a", [FISH, NUTS]), ("b", [FISH, BEEF]))[0] == [NUTS, FISH, BEEF]


def test_two_chats_together_keep_no_more_than_the_server_takes(play):
    full = [[f"dish {number}", "liked", False] for number in range(MOST_STATEMENTS)]
    kept, _ = play(full, ("a", [*full[1:], NUTS]), ("b", [*full[1:], BEEF]))
    assert len(kept) == MOST_STATEMENTS
    assert NUTS in kept and BEEF in kept
