"""A guest in Chromium and a guest in `rasa shell` book and rate, and one report shows both."""

import time

import pexpect
import psutil
import pytest
from playwright.sync_api import expect

from tests.bistro import confirmed
from tests.journeys.processes import BIN, environment, evaluate, serving
from tests.journeys.widget import sees, tap, write
from tests.shared import ROOT


def chat_in_the_terminal(home, lines):
    """Return once the chat has ended, both servers have stopped, and the rating is asked for."""
    shell = pexpect.spawn(str(BIN / "maitre"), ["shell", "--home", str(home)], cwd=ROOT, env=environment(TERM="dumb"))
    shell.timeout = 180
    for line, answer in lines:
        shell.expect("Your input")
        time.sleep(0.3)  # The prompt is drawn before it listens.
        servers = psutil.Process(shell.pid).children()
        shell.send(line)
        shell.expect(answer)
    assert [server.is_running() for server in servers] == [False, False]
    return shell


def test_from_the_widget_and_the_terminal_to_one_report(model, page, tmp_path):
    with serving(tmp_path) as server:
        page.goto(server.url)
        for label in ("Book a table", "3", "Friday 4 June"):
            tap(page, label)
        write(page, "half seven")
        sees(page, "What name")

        page.reload()
        expect(page.locator(".message.guest")).to_have_text(["Book a table", "3", "Friday 4 June", "half seven"])
        write(page, "Ada Nwosu")
        write(page, "07700 900801")
        tap(page, "Yes, book it")
        tap(page, "Good")
        tap(page, "Answer them")
        for item, answer in enumerate([5, 2, 4, 1, 4, 2, 5, 1, 4, 2]):
            if item == 4:
                page.reload()
            page.locator("fieldset").nth(item).locator("label").nth(answer - 1).click()
        tap(page, "Send answers")
        sees(page, "Thank you for your feedback.")
        (booking,) = confirmed(server.client)
        sees(page, booking["reference"])
        assert (booking["name"], booking["party_size"], booking["start"]) == ("Ada Nwosu", 3, "2027-06-04T19:30")

        lines = [("table for 2 tomorrow at 1pm\r", "What name"), ("Bo Li, 07700 900802\r", "Shall I book")]
        shell = chat_in_the_terminal(tmp_path, [*lines, ("yes\r", "Your reference"), ("/stop\r", "How was this chat")])
        for line in ["5", "y", *"4242424242"]:
            shell.sendline(line)
        shell.expect(pexpect.EOF)
        assert shell.wait() == 0
        assert [booking["name"] for booking in confirmed(server.client)] == ["Bo Li", "Ada Nwosu"]

    shown = ("channel", "success", "user_turns", "repairs", "rating", "sus")
    report = evaluate(tmp_path)
    assert [[dialogue[name] for name in shown] for dialogue in report["dialogues"]] == [
        ["web", 1, 7, 0, 4, 85],
        ["cmdline", 1, 3, 0, 5, 75],
    ]
    assert (report["paradise"], "needs 8 more" in report["paradise_skipped"]) == (None, True)
    page.goto((tmp_path / "report" / "report.html").as_uri())
    rows = page.get_by_role("region", name="Dialogues", exact=True).get_by_role("row")
    expect(rows.filter(has_text=report["dialogues"][0]["dialogue_id"])).to_contain_text("85")


@pytest.mark.slow
def test_ctrl_c_in_the_terminal_still_asks_for_a_rating_and_stops_everything(model, maitre, tmp_path):
    shell = chat_in_the_terminal(tmp_path, [("book a table\r", "How many people"), ("\x03", "How was this chat")])
    for line in ("2", "n"):
        shell.sendline(line)
    shell.expect(pexpect.EOF)
    (dialogue,) = maitre("evaluate", tmp_path, "--json").json["dialogues"]
    assert (dialogue["success"], dialogue["rating"], "sus" in dialogue) == (0, 2, False)
