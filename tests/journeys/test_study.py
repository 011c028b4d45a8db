"""A study in a real browser: against a real `rasa run` server, and against a bot that sends markup."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from evaluation.remote_bot import WEBHOOK
from tests.bistro import MARKUP, STAFF, WHOLE_REQUEST, confirmed
from tests.journeys.processes import serving
from tests.journeys.rasa_servers import rasa_run
from tests.journeys.widget import PHONE, sees, tap, write
from tests.servers import free_ports
from tests.shared import ROOT
from tests.web.studies import CARD, remote_bot

pytestmark = pytest.mark.slow

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
REPORT = {"Number of people": "2", "Day": "2027-06-04", "Time": "19:00", "Name": "Ada Nwosu", "Phone": "07700900801"}
AGREE = "I agree, and want to take part"


@pytest.fixture
def stock_rasa(model, tmp_path):
    """It has a home of its own, as somebody else's bot would."""
    port, actions_port = free_ports(2)
    endpoints = tmp_path / "endpoints.yml"
    endpoints.write_text((ROOT / "endpoints.yml").read_text().replace(":5055/", f":{actions_port}/"))
    place = {"cwd": ROOT, "logs": tmp_path, "MAITRE_HOME": tmp_path / "theirs"}
    with (
        rasa_run("actions", port=actions_port, **place) as actions,
        rasa_run("--model", model, "--endpoints", endpoints, port=port, **place) as server,
    ):
        actions.wait()
        # Its first reply is slow, and on a busy machine would be a crash.
        httpx.post(server.wait() + WEBHOOK, json={"sender": "first", "message": "hello"}, trust_env=False, timeout=300)
        yield server.url


def tick(page, point):
    expect(page.get_by_role("heading", name="About that chat")).to_be_visible()
    for number, item in enumerate(page.get_by_role("group").filter(has=page.get_by_role("radio")).all()):
        item.get_by_role("radio").nth(point(number)).check()


def test_a_study_of_two_arms_runs_from_consent_to_the_code_and_the_report_compares_them(
    stock_rasa, new_page, maitre, tmp_path
):
    def evaluate(home):
        return maitre("evaluate", home, "--json", "--out", home / "report").json

    file, home = tmp_path / "rivals.yml", tmp_path / "ours"
    arms = f"[{{name: ours}}, {{name: theirs, url: '{stock_rasa}{WEBHOOK}', timeout: 15}}]"
    file.write_text(f"design: within\nparticipants: 4\nquestionnaire: sus\ncompletion_code: C0DE\narms: {arms}{CARD}")
    with serving(home, "--study", file) as server:
        assert "Rasa's webhook ends in" not in server.said
        link, verdicts = re.search(r"start at (\S+)", server.said)[1], []
        for number in range(4):
            page = new_page()
            page.goto(f"{link}?PROLIFIC_PID=person{number}&STUDY_ID=s")
            tap(page, AGREE)
            for _ in range(2):
                expect(page.get_by_text("A table for 2 on Friday 4 June at 7 pm")).to_be_visible()
                write(page, WHOLE_REQUEST)
                sees(page, "Shall I book it?")
                is_ours = page.get_by_role("group", name="Please check your booking").count() == 1
                tap(page, "Like" if is_ours else "Baffled")
                # Their book is a real one, with only so many tables.
                write(page, "yes" if is_ours or not number else "never mind")
                sees(page, "You're booked" if is_ours or not number else "haven't booked")
                page.reload()
                expect(page.locator(".reactions [aria-pressed=true]")).to_have_count(1)
                tap(page, "End the chat and go on")
                for label, value in REPORT.items() if is_ours or not number else ():
                    page.get_by_label(label).fill(value)
                tap(page, "Go on")
                liking = 4 if is_ours else [0, 1, 1, 2][number]
                tick(page, lambda item, liking=liking: 4 - liking if item % 2 else liking)
                tap(page, "Send answers")
            expect(page.get_by_text("C0DE")).to_be_visible()
            verdicts += [evaluate(home)] if number > 1 else []
        assert confirmed(server.client) == []
    early, report = verdicts
    assert (early["study"]["winner"], report["study"]["winner"]) == (None, "ours")
    (difference,) = report["study"]["differences"]
    assert (difference["means"], difference["test"].endswith("paired t")) == ([100, 25], True)
    means = report["comparison"]["means"] | report["live"]["groups"]["means"]
    by_arm = [[means[measure][arm]["value"] for arm in ("ours", "theirs")] for measure in ("success", "explicit")]
    assert by_arm == [[1, 0.25], [1, -1]]
    assert len(evaluate(tmp_path / "theirs")["dialogues"]) == 1 + 4
    page.goto((home / "report/report.html").as_uri())
    expect(page.get_by_text('The winner is "ours"')).to_be_visible()


def every_page(server, page, person):
    """Go to each page and state in turn, and yield its name and whether the remote bot's markup is on it."""
    for path in ("/study/lost", "/study?id={{x}}", f"/study?id={person}"):
        page.goto(server.url + path)
        yield path, False
    tap(page, "I don't agree")
    yield "declined", False
    page.goto(f"{server.url}/study?id={person}")
    tap(page, AGREE)
    tap(page, "End the chat and go on")
    sees(page, "How can I help?")
    yield "a chat that can't end yet", False
    write(page, "be rude")
    tap(page, "Dislike")
    yield "markup", True
    tap(page, MARKUP)
    sees(page, "You said: /affirm")
    expect(page.locator(".guest").last).to_have_text(MARKUP)
    write(page, "fail")
    sees(page, "The assistant gave no reply")
    page.get_by_text("Leave the study").click()
    yield "a crash", True
    chat = page.locator("#chat").get_attribute("data-id")
    tap(page, "End the chat and go on")
    page.get_by_label("Name").fill("a" * 300)
    tap(page, "Go on")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator(".theirs").nth(1)).to_contain_text(MARKUP)
    yield "the report", True
    page.get_by_label("Name").fill(MARKUP)
    tap(page, "Go on")
    tick(page, lambda item: item % 7)
    page.reload()
    expect(page.get_by_role("radio", checked=True)).to_have_count(8)
    yield "the questionnaire", False
    tap(page, "Send answers")
    expect(page.get_by_text("Your completion code")).to_be_visible()
    yield "the code", False
    address = page.url
    page.goto(server.login)
    page.goto(f"{server.url}/staff/dashboard/chat?id={chat}")
    page.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")
    yield "the staff's transcript", True
    page.goto(address)
    page.get_by_text("Leave the study").click()
    tap(page, "Withdraw and erase my data")
    expect(page.get_by_role("heading", name="Your data is erased")).to_be_visible()
    assert server.client.get(f"/staff/dashboard/chat?id={chat}", headers=STAFF).status_code == 404
    yield "withdrawn", False


@pytest.fixture(scope="module")
def rude(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("rude")
    with remote_bot() as url:
        arms = f"[{{name: a, url: '{url}'}}, {{name: b, url: '{url}'}}]"
        (folder / "rude.yml").write_text(f"questionnaire: ueq-s\narms: {arms}{CARD}")
        with serving(folder / "home", "--study", folder / "rude.yml") as server:
            yield server


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_every_page_is_accessible_fits_the_screen_and_shows_a_remote_bots_markup_as_text(rude, new_page, axe, device):
    page, faults, width = new_page(**device, reduced_motion="reduce"), {}, device["viewport"]["width"]
    for name, has_markup in every_page(rude, page, f"person{width}"):
        page.wait_for_load_state()
        for scheme, rules in (("dark", ["color-contrast", "link-in-text-block"]), ("light", None)):
            page.emulate_media(color_scheme=scheme)
            faults[name, scheme] = axe(page, rules)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name
        assert page.locator("img, [href^=javascript i], [src^=javascript i]").count() == 0, name
        assert (page.get_by_text(MARKUP).count() > 0) == has_markup, name
    assert {place: found for place, found in faults.items() if found} == {}
