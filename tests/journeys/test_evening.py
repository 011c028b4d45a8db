"""One evening at one real server, whose mail server is down until the last test."""

import json
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from maitre.notices.courier import LONG_WAIT_SECONDS
from tests import bistro
from tests.bistro import MARKUP, STAFF, Guest, confirmed, staff_books
from tests.journeys.processes import eventually, serving
from tests.journeys.widget import PHONE, sees, site, tap, write
from tests.receivers import MailServer, http_server

pytestmark = pytest.mark.slow

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


class Evening:
    def __init__(self, folder, mail, webhook):
        self.file, self.mail, self.posts = folder / "restaurant.yml", mail, []
        self.notices = (
            f"notices:\n  email: owner@bistro.test\n  smtp: smtp://127.0.0.1:{mail.port}\n  webhook: {webhook}\n"
        )
        self.file.write_text(self.text())

    def text(self):
        return f'{bistro.FILE.read_text()}colour: "#e8b931"\nmost_covers: 10\nwalk_ins: {{2: 1}}\n{self.notices}'

    @contextmanager
    def edited(self, old, new, shown):
        """Until the block ends, the staff's page has `shown` on it."""
        try:
            self.file.write_text(self.text().replace(old, new))
            eventually(lambda: shown in self.server.client.get("/staff", headers=STAFF).text)
            yield
        finally:
            self.file.write_text(self.text())
            eventually(lambda: shown not in self.server.client.get("/staff", headers=STAFF).text)


@pytest.fixture(scope="module")
def evening(model, tmp_path_factory):
    """It opens with one guest who writes markup wherever a guest can."""
    folder = tmp_path_factory.mktemp("evening")
    with (
        closing(MailServer()) as mail,
        http_server(lambda _, body: (evening.posts.append(json.loads(body)) or 200, "")) as webhook,
    ):
        evening = Evening(folder, mail, webhook)
        with serving(folder, MAITRE_RESTAURANT=evening.file) as evening.server:
            guest = Guest(evening.server.client, origin="human")  # so that the page of questions lists them
            guest.say(bistro.WHOLE_REQUEST, f"Note: nut allergy {MARKUP}", "yes")
            evening.card = guest.reply["messages"][0]["card"]
            guest.say(f"Do you allow dogs {MARKUP}?", f"can I speak to a human please {MARKUP}")
            staff_books(evening.server.client, name=MARKUP, party_size=4, start="2027-06-04T20:00", notes="A cake")
            yield evening


def fill(page, **fields):
    for label, value in fields.items():
        page.get_by_label(label).first.fill(value)


def test_an_evenings_work(evening, new_page):
    server, page = evening.server, new_page(**TABLET)
    page.clock.install()
    page.goto(f"{server.url}/staff")
    expect(page.get_by_role("heading", name="Staff sign-in")).to_be_visible()
    page.goto(server.login)
    expect(page.get_by_role("heading", name="No bookings yet")).to_be_visible()

    Guest(server.client).say("A table for 8 tonight at 7, name Bo Li, 07700 900802", "my son is coeliac", "yes")
    page.clock.fast_forward(10_000)
    theirs = page.get_by_role("listitem").filter(has_text="Bo Li")
    expect(theirs.locator(".allergy")).to_contain_text("my son is coeliac")

    page.get_by_role("link", name="Add a booking").tap()
    fill(page, Name="Cy Moreau", Phone="07700 900803", Guests="4", Time="19:00")
    tap(page, "Book it")
    expect(page.get_by_role("alert")).to_contain_text("12 covers at 7 pm, and the limit is 10")
    tap(page, "Overrule and book anyway")
    page.get_by_role("link", name="Cy Moreau").tap()
    fill(page, Time="20:00")
    page.get_by_label("4-2").check()
    tap(page, "Save changes")
    page.get_by_role("link", name="By table").tap()
    expect(page.get_by_role("row").filter(has_text="4-2")).to_contain_text("Cy Moreau")

    page.get_by_role("link", name="By time").tap()
    tap(page, "Seat: Bo Li")
    expect(page.get_by_role("status")).to_have_text("Bo Li: seated.")
    expect(theirs).to_contain_text("Seated")
    tap(page, "No-show: Cy Moreau")
    tap(page, "Undo: Cy Moreau")
    expect(page.get_by_role("button", name="Seat: Cy Moreau")).to_be_focused()
    tap(page, "Stop for tonight")
    expect(page.get_by_text("Online bookings are stopped from 6 pm")).to_be_visible()
    assert "stopped taking online bookings" in Guest(server.client).say("a table for 2 tonight at 9")

    page.emulate_media(media="print", color_scheme="dark")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(theirs.locator(".allergy")).to_have_css("color", "rgb(0, 0, 0)")
    page.emulate_media(media="screen")

    page.get_by_role("link", name="Search").tap()
    page.get_by_role("searchbox").fill("900803")
    tap(page, "Search")
    page.get_by_role("link", name="Cy Moreau").tap()
    expect(page.locator(".history li")).to_contain_text(["Expected again", "no-show", "4-1 → 4-2", "Overruled"])
    page.get_by_text("Cancel this booking").tap()
    tap(page, "Yes, cancel it")
    page.get_by_role("link", name="Export").tap()
    with page.expect_download() as download:
        tap(page, "Spreadsheet (CSV)")
    rows = download.value.path().read_text().splitlines()[1:]
    assert [row.split(",")[-3:] for row in rows] == [
        ['"confirmed"', '"seated"', '"bot"'],
        ['"cancelled"', '""', '"staff"'],
    ]

    tap(page, "Sign out")
    page.goto(f"{server.url}/staff")
    expect(page.get_by_role("heading", name="Staff sign-in")).to_be_visible()


def test_a_form_on_another_site_cannot_cancel_for_a_browser_that_is_signed_in(evening, page):
    server, before = evening.server, confirmed(evening.server.client)
    page.goto(server.login)
    form = f'<form method="post" action="{server.url}/staff/bookings/{evening.card["reference"]}/cancel"><button>Go'
    with http_server(lambda *_: (200, form)) as url:
        page.goto(url)
        assert page.evaluate(f"fetch('{server.url}/staff', {{credentials: 'include'}}).then(() => 1, () => 0)") == 0
        tap(page, "Go")
    expect(page.get_by_role("alert")).to_contain_text("came from another site")
    assert confirmed(server.client) == before


def every_page(evening, page):
    """Go to each page and state in turn, and yield its name and whether a guest's markup is on it."""
    server, reference = evening.server, evening.card["reference"]
    for path in ("/", "/staff/login?key=wrong", "/booking/none", f"/{evening.card['link']}"):
        page.goto(server.url + path)
        if page.locator("maitre-chat").count():
            sees(page, "Hello")
        yield path, evening.card["link"] in path
    page.goto(server.login)
    friday = "?day=2027-06-04"
    with evening.edited("closed: [", "closed: [2027-06-04, ", "no longer fits"):
        page.goto(f"{server.url}/staff/setup")
        yield "stranded", True
    with evening.edited("step_minutes: 30", f"step_minutes: {MARKUP}", "has a mistake"):
        page.goto(f"{server.url}/staff?day=2027-06-07")
        yield "broken file", True
    for path in (friday, f"{friday}&view=tables", f"/bookings/{reference}", "/search?q=img", "/questions", "/export"):
        page.goto(f"{server.url}/staff{path}")
        page.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")
        yield path, path != "/export"
    page.goto(f"{server.url}/staff/bookings/new{friday}")
    for wrong in ({"Phone": "1"}, {"Phone": ""}):
        fill(page, Name=MARKUP, Time="16:00", **wrong)
        tap(page, "Book it")
        expect(page.get_by_label("Name")).to_have_value(MARKUP)
        yield "a refused entry", False
    with site(server) as url:
        page.goto(url)
        expect(page.get_by_role("button", name="Book a table")).to_be_visible()
        yield "the launcher", False
        for label in ("Book a table", "Book a table", "2", "Another day"):
            tap(page, label)
        sees(page, "June 2027")
        yield "the calendar", False
        write(page, f"on 10 June at 7pm, name Ada Nwosu, 07700 900801. Note: {MARKUP}")
        expect(page.get_by_role("group", name="Please check your booking")).to_contain_text(MARKUP)
        yield "the read-back", True
        page.route("**/messages", lambda route: route.abort(), times=1)
        tap(page, "Yes, book it")
        sees(page, "No answer came")
        yield "a failed message", True
        for label in ("Send again", "Good", "Answer them", "Send answers"):
            tap(page, label)
        yield "the confirmation and the questionnaire", True


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_every_page_is_accessible_fits_the_screen_and_shows_markup_as_text(evening, new_page, axe, device):
    page, faults = new_page(**device, reduced_motion="reduce"), {}
    for name, has_markup in every_page(evening, page):
        for scheme, rules in (("dark", ["color-contrast", "link-in-text-block"]), ("light", None)):
            page.emulate_media(color_scheme=scheme)
            faults[name, scheme] = axe(page, rules)
        assert page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"], name
        assert (page.locator("img").count(), page.get_by_text(MARKUP).count() > 0) == (0, has_markup), name
    assert {place: found for place, found in faults.items() if found} == {}


def test_axe_would_find_a_fault(page, axe):
    page.set_content('<html lang="en"><title>A</title><p style="color: #ccc">Faint</p>')
    assert [rule for rule, *_ in axe(page)] == ["color-contrast"]


def test_every_notice_arrives_though_the_mail_server_was_down_all_evening(evening):
    bookings = evening.server.client.get("/api/staff/bookings", headers=STAFF).json()["bookings"]

    def setup():
        return evening.server.client.get("/staff/setup", headers=STAFF).text

    eventually(lambda: "Connection refused" in setup())
    evening.mail.start()
    eventually(lambda: "waiting" not in setup(), LONG_WAIT_SECONDS + 30)  # The long wait, if the evening dragged on.
    messages, subjects = evening.mail.messages, [message["Subject"] for message in evening.mail.messages]
    assert subjects == [post["text"] for post in evening.posts]
    assert len({message["Message-ID"] for message in messages}) == len(messages)
    for booking in bookings:
        theirs = [subject.split()[0] for subject in subjects if booking["reference"] in subject]
        assert theirs == (["New", "Changed", "Cancelled"] if booking["name"] == "Cy Moreau" else ["New"])
    assert subjects[1] == "A guest asked for a person"
    assert [(m.get_content_type(), MARKUP in m.get_content()) for m in messages[:3]] == [("text/plain", True)] * 3
