"""The dashboard in a browser, at a real server whose study has a remote bot that sends markup."""

import re
import time

import pytest
import sqlalchemy as sa
from playwright.sync_api import expect

from evaluation.choosing.log import record_choice
from evaluation.study.tables import assignments
from maitre.database.connection import Database
from maitre.web.staff.dashboard.overview import QUICK_TURNS
from tests.bistro import MARKUP
from tests.evaluation.chats import add_chat
from tests.evaluation.choices import add_choice, every_fate
from tests.evaluation.studies import MadeUpStudy
from tests.journeys.processes import serving
from tests.journeys.widget import PHONE
from tests.web.studies import CARD, Participant, remote_bot

pytestmark = pytest.mark.slow

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
STUDY = """
name: live
questionnaire: rating
design: within
arms: [{name: ours}, {name: theirs, url: "%s"}]
"""
REPORT = {"party_size": "2", "date": "2027-06-04", "time": "19:00", "name": MARKUP, "phone": "07700 900801"}


@pytest.fixture(scope="module")
def server(model, tmp_path_factory):
    """Its home also holds some weeks of made-up guests, a study that is complete, and one that nobody has joined."""
    home = tmp_path_factory.mktemp("dashboard")
    database = Database(home)
    with database.write() as connection:
        for number in range(QUICK_TURNS // 10):
            rating = 1 + number % 5
            turns = [{"text": MARKUP, "reaction": "baffled", "tags": ["repair"]}] * (14 - rating - number % 2)
            outcome = "completed" if rating > 2 else "abandoned"
            add_chat(connection, *turns, at=time.time() - 20_000 * number, rating=rating, outcome=outcome)
        for number, candidates in enumerate(every_fate(MARKUP)):
            add_choice(connection, "chosen", str(number), candidates, origin="scripted")
    MadeUpStudy(database.write, name="done").fill(12, {"plain": 0.9, "deaf": 0.3})
    MadeUpStudy(database.write, name="new")
    with database.write() as connection:
        for chat in connection.execute(sa.select(assignments).where(assignments.c.arm == "deaf")).all():
            record_choice(connection, chat.conversation_id, "m0", every_fate()[0])
    database.close()
    with remote_bot() as url:
        (home / "study.yml").write_text(STUDY % url + CARD)
        with serving(home, "--study", home / "study.yml") as server:
            server.client.follow_redirects = True
            participant = Participant(server.client, "?participant=p1")
            for _ in range(2):
                participant.say("be rude", MARKUP, "fail")
                participant.send("chat")
                participant.send("report", **{f"of_{name}": value for name, value in REPORT.items()})
                participant.answer(4)
            assert "completion code" in participant.reads
            yield server


def every_page(server, page):
    """Go to each page and state in turn, and yield its name and whether markup is on it."""
    page.goto(server.login)
    page.goto(f"{server.url}/staff/dashboard?study=none")
    expect(page.get_by_role("img", name="Satisfaction by week")).to_be_visible()
    yield "guests", False
    for path in ("?study=done&wait=1", "?wait=1", "?study=new", "/participants", "/chats?text=nothing+of+the+kind"):
        page.goto(f"{server.url}/staff/dashboard{path}")
        yield path, False
    for path in ("/chats?study=none&reveal=1", "/chats?text=onerror", "/chat?id=chosen", "/chat?arm=theirs"):
        page.goto(f"{server.url}/staff/dashboard{path}")
        yield path, True
    for shown in ("[link](javascript:alert())", "No reply came"):
        expect(page.get_by_text(shown)).to_be_visible()


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_every_page_is_accessible_fits_the_screen_and_shows_markup_as_text(server, new_page, axe, device):
    page, faults, refused = new_page(**device, reduced_motion="reduce"), {}, []
    page.on("console", lambda message: "Content Security Policy" in message.text and refused.append(message.text))
    for name, has_markup in every_page(server, page):
        page.locator("details:not(.chooser)").evaluate_all("all => all.forEach(one => one.open = true)")
        for scheme, rules in (("dark", ["color-contrast", "link-in-text-block"]), ("light", None)):
            page.emulate_media(color_scheme=scheme)
            faults[name, scheme] = axe(page, rules)
        assert page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"], name
        assert (page.get_by_text(MARKUP).count() > 0) == has_markup, name
        assert page.locator("img:not(figure > [src^='data:']), a[href^='javascript']").count() == 0, name
        assert page.evaluate("[...document.images].every(image => image.naturalWidth)"), name
    assert ({place: found for place, found in faults.items() if found}, refused) == ({}, [])


def test_a_reader_marks_a_study_blind_and_without_scripts(server, new_page):
    page = new_page(**DESKTOP, java_script_enabled=False)
    page.goto(server.login)
    page.get_by_role("link", name="Dashboard").click()
    page.get_by_text("Invite more").click()
    expect(page.get_by_text(f"{server.url}/study?participant=ID")).to_be_visible()
    page.get_by_text("Other chats").click()
    page.get_by_role("link", name="The study “done”").click()
    expect(page.get_by_role("heading", name='The winner is "plain"')).to_be_visible()
    page.get_by_role("link", name="Chats", exact=True).click()
    page.get_by_label("Arm", exact=False).first.select_option("deaf")
    page.get_by_role("button", name="Search").click()
    page.get_by_role("link", name="Mark the next unmarked").click()
    expect(page.locator(".candidates")).to_have_count(1)
    for reply in ("Not sensible", "Sensible but vague"):
        assert not re.search("deaf|SUS|Why this reply|responder", page.locator("main").inner_text())
        page.get_by_role("group", name="Reply 1").get_by_label(reply).check()
        page.get_by_role("group", name="Reply 2").get_by_label("Sensible and specific").check()
        page.get_by_role("group", name="what they came for").get_by_label("Yes").check()
        page.get_by_role("button", name="Save, and go to the next").click()
        expect(page.get_by_text("This is the next unmarked chat")).to_be_visible()
    page.get_by_role("link", name="The list").click()
    expect(page.get_by_text("Marked", exact=True)).to_have_count(2)
    page.get_by_role("link", name="Overview").click()
    expect(page.locator(".figures")).to_contain_text(re.compile(r"Sensible and specific\s+62%"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the full report").click()
    assert "SSA is 62%" in download.value.path().read_text()

    page.goto(f"{server.url}/staff/dashboard/chat?arm=theirs")
    wait = page.get_by_text(re.compile(r"After [\d.]+ s")).first
    expect(wait).to_be_hidden()
    page.get_by_text("Show the arm").click()
    expect(wait).to_be_visible()
    expect(page.get_by_text("a remote bot")).to_be_visible()
