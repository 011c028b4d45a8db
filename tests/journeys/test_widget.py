import pytest
from playwright.sync_api import expect

from evaluation import read_logs
from tests.bistro import WHOLE_REQUEST, confirmed
from tests.journeys.processes import serving
from tests.journeys.widget import sees, tap, write


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def server(model, home):
    with serving(home) as server:
        yield server


@pytest.fixture(autouse=True)
def opened(page, server):
    page.goto(server.url)


def latest_scores(home):
    corpus = read_logs(home)
    answers = corpus.answers[corpus.answers["dialogue_id"] == corpus.dialogues["dialogue_id"].iloc[-1]]
    return dict(zip(answers["instrument"], answers["score"], strict=True))


def test_the_typing_sign_shows_until_the_reply_comes(page):
    held = []
    page.route("**/messages", lambda route: held.append(route))
    with page.expect_request("**/messages"):
        write(page, "hello")
    expect(page.get_by_label("The assistant is typing")).to_be_visible()
    held[0].continue_()
    expect(page.get_by_label("The assistant is typing")).to_be_hidden()


def test_a_guest_who_fails_can_finish_and_be_heard(page, home):
    tap(page, "Book a table")
    sees(page, "How many people")
    tap(page, "Finish")
    sees(page, "Your table isn't booked yet.")
    tap(page, "Very poor")
    tap(page, "No thanks")
    sees(page, "Thank you for your feedback.")
    assert latest_scores(home) == {"rating": 1}


def test_a_guest_may_decline_both_and_start_again(page, home):
    write(page, "where are you?")
    sees(page, "Fennel Street")
    for label in ("Finish", "No thanks", "No thanks", "Start a new chat"):
        tap(page, label)
    expect(page.locator(".message.guest")).to_have_count(0)
    assert latest_scores(home) == {}


def test_a_lost_reply_is_fetched_again_and_books_once(page, server):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    write(page, WHOLE_REQUEST)
    sees(page, "Shall I book it?")
    page.route("**/messages", lose_the_reply, times=1)
    tap(page, "Yes, book it")
    tap(page, "Send again")
    (booking,) = confirmed(server.client)
    sees(page, booking["reference"])


def test_the_second_half_of_a_double_click_presses_nothing(page):
    tap(page, "Book a table")
    page.get_by_role("button", name="1", exact=True).dispatch_event("click", {"detail": 2})
    tap(page, "2")
    expect(page.locator(".message.guest")).to_have_text(["Book a table", "2"])


def test_a_guests_markup_stays_text(page):
    markup = "<img src=x onerror=alert(1)><b>hi</b>"
    with page.expect_response("**/messages"):
        write(page, markup)
    page.reload()
    expect(page.locator(".message.guest")).to_have_text(markup)


def test_the_page_fits_a_phone(page):
    page.set_viewport_size({"width": 340, "height": 640})
    write(page, "x" * 300)
    sees(page, "Sorry")
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    assert page.locator(".scroll").evaluate("view => view.scrollWidth <= view.clientWidth")


def test_13027_the_widget_talks_plain_http_and_opens_no_socket(page):
    sockets, posts = [], []
    page.on("websocket", sockets.append)
    page.on("request", lambda request: posts.append(request.url) if request.method == "POST" else None)
    page.reload()
    write(page, "cancel my booking")
    sees(page, "booking reference")
    assert (sockets, posts[-1].endswith("/messages")) == ([], True)
