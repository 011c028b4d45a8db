import shutil

import pytest
from playwright.sync_api import expect

from evaluation import read_logs
from tests.bistro import FILE, STAFF, WHOLE_REQUEST, confirmed
from tests.journeys.processes import serving
from tests.journeys.widget import PHONE, sees, site, tab_to, tap, touch, write
from tests.shared import ROOT

HOSTILE = """
html { font-size: 3px !important; direction: rtl !important; color-scheme: dark !important; }
body { transform: rotate(3deg) scale(.8); filter: blur(2px); overflow: hidden; height: 40px; opacity: .3; }
* {
  font: italic 900 40px/4 monospace !important; color: red !important; background: lime !important;
  letter-spacing: 6px !important; text-transform: uppercase !important; text-align: center !important;
  margin: 30px !important; padding: 9px !important; border: 5px solid blue !important; pointer-events: none !important;
  --fill: red !important; --sans: monospace !important; white-space: pre !important;
}
*::before { content: "junk" !important; }
body > :not(main), button, input, dialog, [popover], .panel { display: none !important; visibility: hidden !important; }
main { position: fixed; inset: 0; z-index: 2147483647; }
"""
LOOKS = """chat => [...chat.shadowRoot.querySelectorAll('.maitre *')].map(node => {
    const style = getComputedStyle(node), {x, y, width, height} = node.getBoundingClientRect();
    const own = [...style].filter(name => !name.startsWith('--')).map(name => [name, style.getPropertyValue(name)]);
    return {...Object.fromEntries(own), x, y, width, height};
})"""
# Chromium's own recogniser needs a microphone and its maker's servers.
SPEECH = """
window.SpeechRecognition = class {
  start() { window.listening = this; }
  abort() { this.onend(); }
};
window.hear = (transcript, confidence, isFinal) =>
  listening.onresult({results: [Object.assign([{transcript, confidence}], {isFinal})]});
window.spoken = [];
speechSynthesis.speak = (utterance) => spoken.push(utterance.text);
"""
PICTURED = """menu:
  - {name: Baked hake, course: main, price: 20, tags: [fish], image: pictures/hake.svg, alt: Hake on a plate}
  - {name: Pear tart, course: dessert, price: 8, image: pictures/tart.svg, alt: A round tart}
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def server(model, home):
    shutil.copytree(ROOT / "pictures", home / "pictures")
    (home / "restaurant.yml").write_text(FILE.read_text().replace("menu:\n", PICTURED))
    with serving(home, MAITRE_RESTAURANT=home / "restaurant.yml") as server:
        yield server


@pytest.fixture(autouse=True)
def opened(page, server):
    for booking in confirmed(server.client):
        server.client.delete(f"/api/staff/bookings/{booking['reference']}", headers=STAFF)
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


def booked(server):
    return [(booking["name"], booking["party_size"], booking["start"]) for booking in confirmed(server.client)]


def test_a_booking_by_taps_alone(new_page, server):
    """A name and a number can't be guessed, so they are typed once. After that, no key is pressed."""
    page = new_page(**PHONE)
    with site(server) as url:
        page.goto(url)
        touch(page, "Book a table", "Book a table", "2", "Friday 4 June", "7 pm")
        for hint, text in (("name", "Ada Nwosu"), ("tel", "07700 900801")):
            expect(page.get_by_label("Your message")).to_have_attribute("autocomplete", hint)
            write(page, text)
        touch(page, "Yes, book it")
        page.get_by_label("Remember my details").tap()
        touch(page, "No thanks", "No thanks")
        page.evaluate("localStorage.removeItem(Object.keys(localStorage).find(key => key.endsWith('api/')))")

        page.reload()
        page.evaluate("addEventListener('focusin', e => window.typed ||= e.composedPath()[0].matches('input'))")
        touch(
            page, "Book a table", "Book a table", "More people", "7", "Another day", "Month after", "Saturday 10 July"
        )
        touch(page, "More times", "8:30 pm", "Ada Nwosu", "07700 900801")
        expect(page.get_by_role("group", name="Please check your booking")).to_contain_text("10 July at 8:30 pm")
        touch(page, "Yes, book it")
        sees(page, "You're booked")
        assert page.evaluate("window.typed") is False  # So a phone's keyboard never opened.
    assert booked(server) == [("Ada Nwosu", 2, "2027-06-04T19:00"), ("Ada Nwosu", 7, "2027-07-10T20:30")]


def test_a_booking_by_keyboard_alone(page, server):
    with site(server) as url:
        page.goto(url)
        page.evaluate("addEventListener('keydown', event => event.key === 'a' && event.preventDefault())")
        tab_to(page, "Book a table", "Tab")
        for label in ("Book a table", "3", "Another day"):
            tab_to(page, label)
        expect(page.get_by_role("button", name="Wednesday 2 June")).to_be_focused()
        for key in ("ArrowDown", "ArrowRight", "Enter"):
            page.keyboard.press(key)
        tab_to(page, "1 pm")
        for asked, text in (("What name", "Ada Nwosu"), ("What phone", "07700 900801")):
            sees(page, asked)
            page.keyboard.type(f"{text}\n")
        tab_to(page, "Yes, book it")
        tab_to(page, "Very good")
        expect(page.get_by_role("heading", name="Could you tell us")).to_be_focused()
        page.keyboard.press("Escape")
        expect(page.get_by_role("button", name="Book a table")).to_be_focused()
    assert booked(server) == [("Ada Nwosu", 3, "2027-06-10T13:00")]


def test_a_site_with_hostile_styles_changes_nothing_in_the_widget(new_page, server):
    looks = []
    for styles in ("", HOSTILE):
        page = new_page(reduced_motion="reduce")
        with site(server, styles) as url:
            page.goto(url)
            tap(page, "Book a table")
            write(page, WHOLE_REQUEST)
            sees(page, "Shall I book it?")
            page.mouse.move(0, 0)
            looks.append(page.locator("maitre-chat").evaluate(LOOKS))
    plain, hostile = looks
    assert {
        name for one, other in zip(plain, hostile, strict=True) for name in one if one[name] != other[name]
    } == set()
    expect(page.locator(".head")).to_have_css("background-color", "rgb(31, 92, 77)")
    tap(page, "Yes, book it")
    sees(page, "You're booked")


@pytest.mark.parametrize(("attributes", "surface"), [("", "34, 32, 30"), ('data-theme="light"', "255, 255, 255")])
def test_the_widget_is_dark_on_a_dark_device_unless_the_site_says_otherwise(new_page, server, attributes, surface):
    page = new_page(color_scheme="dark")
    with site(server, attributes=attributes) as url:
        page.goto(url)
        expect(page.locator(".panel")).to_have_css("background-color", f"rgb({surface})")


def test_a_guest_speaks_and_listens_and_the_turn_is_logged_as_spoken(page, home):
    page.add_init_script(SPEECH)
    page.reload()
    sees(page, "welcome")
    tap(page, "Speak")
    page.evaluate("listening.onerror({error: 'not-allowed'}), listening.onend()")
    sees(page, "may not use the microphone")
    assert page.evaluate("spoken") == []
    tap(page, "Read replies aloud")
    tap(page, "Speak")
    page.evaluate("hear('where are', 0, false), hear('where are you', 0.75, true)")
    sees(page, "Fennel Street")
    write(page, "thanks")
    sees(page, "You're welcome")
    assert ["Fennel Street" in text for text in page.evaluate("spoken")] == [False, True, False]
    assert list(read_logs(home).factors().iloc[-1][["user_turns", "spoken_turns", "speech_doubt"]]) == [2, 1, 0.25]


def test_a_browser_without_speech_shows_no_microphone(page):
    page.add_init_script("delete window.SpeechRecognition; delete window.webkitSpeechRecognition")
    page.reload()
    sees(page, "welcome")
    expect(page.get_by_role("button", name="Speak")).to_have_count(0)


def test_a_guest_who_moves_on_from_a_lost_reply_still_sees_their_booking(page, server):
    write(page, WHOLE_REQUEST)
    sees(page, "Shall I book it?")
    page.route("**/messages", lambda route: route.fetch() and route.abort(), times=1)
    tap(page, "Yes, book it")
    sees(page, "No answer came")
    write(page, "hello?")
    sees(page, confirmed(server.client)[0]["reference"])


def test_the_private_link_gives_a_calendar_file_and_changes_or_cancels_by_taps(page, new_page, server):
    write(page, WHOLE_REQUEST)
    tap(page, "Yes, book it")
    with page.expect_download() as download:
        page.get_by_role("link", name="Add to calendar").click()
    assert "DTSTART:20270604T180000Z" in download.value.path().read_text()

    later, requests = new_page(**PHONE), []
    later.on("request", lambda request: requests.append(request.method))
    later.goto(page.get_by_role("link", name="Change or cancel").get_attribute("href"))
    sees(later, "I can change or cancel this booking")
    assert set(requests) == {"GET"}
    touch(later, "Change", "Time", "8 pm", "Yes, change it")
    expect(later.locator("#booking")).to_contain_text("at 8 pm")
    touch(later, "Cancel booking", "Yes, cancel it")
    expect(later.locator("#booking")).to_contain_text("This booking is cancelled")
    assert booked(server) == []


def test_a_yes_in_a_stale_tab_books_nothing_and_shows_the_latest_read_back(page, server):
    write(page, WHOLE_REQUEST)
    sees(page, "Shall I book it?")
    other = page.context.new_page()
    other.goto(server.url)
    write(other, "make it 6 people on Tuesday")
    sees(other, "Tuesday 8 June")
    tap(page, "Yes, book it")
    sees(page, "This chat has moved on")
    assert booked(server) == []
    expect(page.get_by_role("group", name="Please check your booking").last).to_contain_text("Tuesday 8 June")
    tap(page, "Yes, book it")
    sees(page, "You're booked")


def kept(page, server, name):
    return page.evaluate("key => localStorage.getItem(key)", f"maitre:{server.url}/api/{name}")


def keep(page, server, name, value):
    page.evaluate(
        "([key, value]) => localStorage.setItem(key, JSON.stringify(value))", [f"maitre:{server.url}/api/{name}", value]
    )


def test_tastes_outlast_the_chat_if_the_guest_agrees_until_they_ask_to_be_forgotten(page, server, axe):
    with site(server) as url:
        page.goto(url)
        tap(page, "Book a table")
        write(page, "I love fish")
        page.get_by_role("button", name="Remember my tastes").wait_for()
        assert kept(page, server, "guest/tastes") is None
        tap(page, "Remember my tastes")
        expect(page.get_by_role("button", name="Send", exact=True)).to_be_enabled()
        for label in ("Finish", "No thanks", "No thanks", "Start a new chat"):
            tap(page, label)
        expect(page.locator(".message.guest")).to_have_count(0)

        write(page, "what do you know about me?")
        sees(page, "fish")
        write(page, "what do you recommend?")
        expect(page.get_by_role("img", name="Hake on a plate").last).to_have_js_property("naturalWidth", 720)
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            assert axe(page) == []

        keep(page, server, "guest", {"name": "Ada Nwosu", "phone": "07700 900801"})
        page.route("**/messages", lambda route: route.fetch() and route.abort(), times=1)
        write(page, "forget everything about me")
        sees(page, "No answer came")
        page.reload()
        tap(page, "Book a table")
        page.wait_for_function("!Object.keys(localStorage).some(key => key.includes('/api/guest'))")


def test_tastes_that_the_server_refuses_cost_no_chat(page, server):
    keep(page, server, "guest/tastes", "from another version")
    write(page, "where are you?")
    sees(page, "Fennel Street")
    assert kept(page, server, "guest/tastes") is None


def test_a_name_shows_its_picture_and_nothing_in_a_message_can_run(page, server):
    hake, tart = server.client.get("/api/widget").json()["alts"]
    links = [{"text": "<b>", "src": "javascript:alert(1)"}, {"text": "tart", "src": tart}]
    messages = [
        {"text": "A <b> starter, or the tart", "links": links, "picture": {"src": "gone", "alt": "Soup", "title": "A"}},
        {"text": "", "image": f"{server.url}/{hake}"},
        {"text": "More", "image": "javascript:alert(1)"},
    ]
    page.route("**/messages", lambda route: route.fulfill(json={"messages": messages, "expects": None}))
    write(page, "hello")
    expect(page.locator(".picture").first).to_contain_text("The picture couldn't be loaded.Soup")
    expect(page.locator(".message a")).to_have_text(["tart"])
    expect(page.locator(".picture img")).to_have_js_property("naturalWidth", 720)
    page.locator(".message a").press("Enter")
    expect(page.locator(".picture").first.get_by_role("img", name="A round tart")).to_be_visible()
    expect(page.locator(".message.bot").nth(1)).to_have_text(messages[0]["text"])
