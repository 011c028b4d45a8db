import csv
import html
import multiprocessing
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import sqlalchemy as sa
from fastapi.testclient import TestClient

from evaluation import evaluate, read_logs
from evaluation.questionnaires.instruments import SUS
from evaluation.study import tables
from maitre.actions.house import House
from maitre.privacy.erasing import Eraser, erase_participant
from maitre.web.app import create_app
from maitre.web.staff.dashboard import analyst, chats, overview
from tests import bistro
from tests.evaluation.chats import add_chat, add_turn
from tests.evaluation.choices import add_choice, every_fate
from tests.evaluation.studies import MadeUpStudy
from tests.shared import ROOT
from tests.web.staff import Staff, words


@pytest.fixture(scope="module")
def door(tmp_path_factory):
    """One for all the tests, since the analysis takes seconds to start. No guest writes, so it has no bot."""
    home = tmp_path_factory.mktemp("dashboard")
    house = House.open(home, Path(shutil.copy(bistro.FILE, home)), bistro.NOW)
    app = create_app(None, house, greeting=dict, questionnaire=SUS, staff_token=bistro.STAFF_TOKEN, limited=False)
    with TestClient(app) as client:
        yield house.database, Staff(client)


@pytest.fixture
def database(door):
    with door[0].write() as connection:
        for table in reversed(tables.metadata.sorted_tables):
            connection.execute(table.delete())
    return door[0]


@pytest.fixture
def staff(door, database):
    return door[1]


@pytest.fixture
def analyses(monkeypatch):
    """The jobs that were handed to the child process."""
    jobs, run = [], analyst.Analyst._run
    monkeypatch.setattr(analyst.Analyst, "_run", lambda self, job, order: jobs.append(job) or run(self, job, order))
    return jobs


def rated(database, *ratings, **more):
    with database.write() as connection:
        return [add_chat(connection, "a table please", rating=r, outcome="completed", **more) for r in ratings]


def marks(database, chat):
    turns = tables.turns.c
    with database.read() as connection:
        mine = sa.select(turns.misunderstood, turns.sensible, turns.specific).where(turns.conversation_id == chat)
        success = sa.select(tables.conversations.c.marked_success).where(tables.conversations.c.id == chat)
        return connection.execute(success).scalar(), list(map(tuple, connection.execute(mine.order_by(turns.id))))


def form_of(response):
    """What a browser would send if nothing were touched."""
    return dict(re.findall(r'type="radio" name="([^"]+)" value="([^"]*)" checked', response.text))


def test_with_no_chats_it_says_what_to_do_next(staff, database, analyses):
    assert "maitre serve --study study.yml" in staff.reads("/dashboard")
    MadeUpStudy(database.write).join()
    assert "1 of the 12 planned participants has joined" in staff.reads("/dashboard")
    assert analyses == []


def test_the_overview_says_what_the_report_says(staff, database):
    MadeUpStudy(database.write, participants=30).fill(30, {"plain": 0.9, "deaf": 0.3})
    report, page = evaluate(read_logs(database.path), title="unused"), staff.reads("/dashboard")
    assert report.figures["summary"][0].startswith('The winner is "plain"')
    assert [sentence for sentence in report.figures["summary"] if sentence not in page] == []
    mean = report.figures["ratings"]["sus"]
    assert f"{mean['value']:.1f} SUS (0 to 100) Likely {mean['low']:.1f} to {mean['high']:.1f}, from 30 ratings" in page
    assert report.model.equation in page
    whole = staff.client.get("/staff/dashboard/report.html")
    assert "attachment" in whole.headers["content-disposition"]
    tables_of = re.compile("<table>.*?</table>", re.DOTALL).findall
    progress, *arms = tables_of(staff.client.get("/staff/dashboard").text)[:4]
    assert "Response rate" in progress and {progress, *arms} <= set(tables_of(whole.text))


def test_studies_guests_and_origins_are_never_pooled(staff, database):
    rated(database, 1, 2, 3)
    rated(database, 5, 5, 5, 5, origin="simulated")
    MadeUpStudy(database.write).fill(5, {"plain": 0.9, "deaf": 0.3})
    guests, simulated, study = (staff.reads(f"/dashboard?{q}") for q in ("", "origin=simulated", "study=trial"))
    assert "Satisfaction 2.0 " in guests and "from 3 ratings" in guests and "say nothing" not in guests
    assert "from 4 ratings" in simulated and "simulated, so they say nothing about real people" in simulated
    assert "No winner yet: 5 of the 12" in study and "from 5 ratings" in study
    assert staff.client.get("/staff/dashboard?study=other").status_code == 404


def test_an_analysis_is_done_once_however_many_ask_and_again_after_a_change(staff, database, analyses):
    first, *_ = rated(database, 4, 4)
    with ThreadPoolExecutor(4) as readers:
        pages = set(readers.map(staff.reads, ["/dashboard"] * 4))
    assert (len(pages), analyses) == (1, ["overview"])
    assert "Too few 2 ratings so far" in pages.pop()
    rated(database, 1)
    assert "Satisfaction 3.0 " in staff.reads("/dashboard")
    with database.write() as connection:
        Eraser(database, connection).chats([first])
    assert "Too few 2 ratings so far" in staff.reads("/dashboard")


def test_the_report_is_masked_and_forgets_whoever_is_erased(staff, database):
    study = MadeUpStudy(database.write)
    study.fill(3, {"plain": 0.9, "deaf": 0.9})
    (chat,) = study.join("leaver")
    study.chat(chat, level=0, right=False, said=["marmalade, ring 07700 900801"], tags=["fallback"])
    report = staff.reads("/dashboard/report.html")
    assert "marmalade" in report and "900801" not in report
    with database.write() as connection:
        blotted = sa.func.replace(tables.turns.c.text, "marmalade", "marzipans")
        connection.execute(tables.turns.update().values(text=blotted))
    assert "marzipans" in staff.reads("/dashboard/report.html")
    erase_participant(database, chat.participant_id)
    for page in ("/report.html", "/chats", "/participants", "/participants.csv"):
        assert not re.search("marzipans|leaver", staff.reads(f"/dashboard{page}"))
    assert staff.client.get(f"/staff/dashboard/chat?id={chat.conversation_id}").status_code == 404


def test_a_large_home_says_that_it_is_working_and_one_too_large_names_the_command(staff, database, monkeypatch):
    rated(database, 3, 4, 5)
    monkeypatch.setattr(overview, "QUICK_TURNS", 2)
    waiting = staff.client.get("/staff/dashboard")
    assert "Working out the figures" in words(waiting)
    then = waiting.url.join(waiting.headers["refresh"].removeprefix("0; url="))
    assert "Satisfaction 4.0 " in words(staff.client.get(then))
    assert "Satisfaction 4.0 " in staff.reads("/dashboard")
    monkeypatch.setattr(analyst, "MOST_TURNS", 2)
    assert "maitre evaluate HOME --study none --origin human" in staff.reads("/dashboard")
    assert staff.client.get("/staff/dashboard/report.html").status_code == 503
    assert "3 chats, the newest first" in staff.reads("/dashboard/chats")


@pytest.mark.slow
def test_a_child_that_was_killed_is_reported_and_replaced(staff, database, monkeypatch):
    analysts, run = [], analyst.Analyst._run
    monkeypatch.setattr(analyst.Analyst, "_run", lambda self, *job: analysts.append(self) or run(self, *job))
    rated(database, 3, 4)
    staff.reads("/dashboard")
    (child,) = analysts[0]._process._started
    child.kill()
    rated(database, 5)
    assert "The analysis broke off" in staff.reads("/dashboard")
    assert "Satisfaction 4.0 " in staff.reads("/dashboard")
    assert child not in multiprocessing.active_children()


@pytest.mark.slow
def test_the_server_itself_never_loads_the_analysis(tmp_path):
    script = f"""
import sys
from pathlib import Path
from fastapi.testclient import TestClient
from evaluation.questionnaires.instruments import SUS
from maitre.actions.house import House
from maitre.web.app import create_app
from tests.evaluation.chats import add_chat
house = House.open(Path({str(tmp_path)!r}), Path("restaurant.yml"))
with house.database.write() as connection:
    add_chat(connection, "hello")
with TestClient(create_app(None, house, greeting=dict, questionnaire=SUS, staff_token="t", limited=False)) as client:
    for page, shown in (("", "In short"), ("/chats", "hello"), ("/chat", "hello")):
        assert shown in client.get("/staff/dashboard" + page, headers={{"Authorization": "Bearer t"}}).text
assert not {{"pandas", "matplotlib"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_marks_are_saved_shown_unset_and_add_up_to_ssa(staff, database):
    with database.write() as connection:
        older, newer = (add_chat(connection, "hi", "a table", at=at) for at in (1.7e9, 1.8e9))
    page = staff.client.get("/staff/dashboard/chat")
    message, reply, _, second_reply, _ = form = form_of(page)
    with database.write() as connection:
        add_turn(connection, newer, "and one more thing")
    chosen = {message: "misunderstood", reply: "senseless", second_reply: "vague", "success": "no"}
    following = staff.post(f"/dashboard/chat?id={newer}", **form | chosen, then="next")
    assert marks(database, newer) == (False, [(True, False, False), (None, True, False), (None, None, None)])
    assert following.url.params["id"] == older
    last = staff.post(f"/dashboard/chat?id={older}", **form_of(following), rest="1", then="next")
    assert marks(database, older) == (None, [(False, True, True)] * 2)
    assert "No other chat in this list is unmarked" in words(last)
    assert "Sensible and specific 62% " in staff.reads("/dashboard")

    again = form_of(staff.client.get(f"/staff/dashboard/chat?id={newer}"))
    assert {name: value for name, value in again.items() if value} == chosen
    staff.post(f"/dashboard/chat?id={newer}", **dict.fromkeys(again, ""))
    assert marks(database, newer) == (None, [(None, None, None)] * 3)


def test_a_bad_mark_saves_none_of_the_form(staff, database):
    (chat,) = rated(database, 4)
    assert staff.post(f"/dashboard/chat?id={chat}", success="yes", **{"reply-1": "splendid"}).status_code == 422
    assert marks(database, chat)[0] is None
    assert staff.post("/dashboard/chat?id=gone", success="yes").status_code == 404


def test_a_long_chat_is_marked_a_part_at_a_time_whatever_its_id(staff, database):
    with database.write() as connection:
        chat = add_chat(connection, *["hi"] * (chats.TURNS_A_PART + 1), id="a/b?c&d #é")
    page = staff.client.get("/staff/dashboard/chat")
    action = html.unescape(re.search('method="post" action="../../staff(/dashboard/[^"]*)"', page.text)[1])
    longest = {name: "misunderstood" if "message" in name else "senseless" for name in form_of(page) if "-" in name}
    rest = staff.post(action, **longest, then=re.search('name="then" value="([^"]*)"', page.text)[1])
    assert "Part 2 of 2" in words(rest) and len(form_of(rest)) == 3
    assert marks(database, chat)[1] == [(True, False, False)] * chats.TURNS_A_PART + [(None, None, None)]


def test_the_search_goes_with_the_reader_from_page_to_page(staff, database):
    with database.write() as connection:
        for number in range(60):
            add_chat(connection, f"{'100%' if number % 2 else '1000'} sure, {number}.", at=1.8e9 + number)
    first = staff.client.get("/staff/dashboard/chats", params={"text": "100%"})
    assert "30 chats, the newest first" in words(first)
    second = staff.client.get(first.url.join(html.unescape(re.search('href="([^"]*)">Next', first.text)[1])))
    assert re.findall(r"sure, (\d+)", second.text) == ["9", "7", "5", "3", "1"]
    opened = staff.client.get("/staff/dashboard/chat", params={"text": "100%"})
    assert "sure, 57." in staff.post(f"/dashboard/chat?{opened.url.params}", success="yes", then="next").text


@pytest.mark.parametrize(
    ("query", "status"),
    [("page=0", 200), ("page=x", 200), ("page=²", 200), (f"page={'9' * 30}", 200), ("arm=x", 200), ("rating=x", 422)],
)
def test_an_odd_address_gets_a_page(staff, database, query, status):
    rated(database, 4)
    assert staff.client.get(f"/staff/dashboard/chats?{query}").status_code == status


def test_the_list_names_no_arm_or_rating_until_asked(staff, database):
    MadeUpStudy(database.write).fill(1, {"plain": 0.9, "deaf": 0.9})
    blind, revealed = (re.findall("Arm:|SUS", staff.reads(f"/dashboard/chats?reveal={on}")) for on in ("", "1"))
    assert (blind, revealed) == ([], ["Arm:", "SUS"])


def test_participants_are_listed_for_paying_and_nothing_that_signs_them_in_is_shown(staff, database):
    study = MadeUpStudy(database.write)
    (done,), (begun,), _ = study.join("=1+1"), study.join("bo"), study.join()
    study.chat(done, level=1)
    study.chat(begun)
    with database.read() as connection:
        people = connection.execute(sa.select(tables.participants).order_by("joined_at")).all()
    sheet = staff.client.get("/staff/dashboard/participants.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(sheet.splitlines()))
    assert [(row["participant"], row["chats_started"], bool(row["finished"])) for row in rows] == [
        ("'=1+1", "1", True),
        ("bo", "1", False),
        ("", "0", False),
    ]
    assert [row["completion_code"] for row in rows] == [person.code for person in people]
    assert "3 joined, and 1 finished" in staff.reads("/dashboard/participants")
    for page in ("", "/chats?reveal=1", "/chat", "/participants", "/participants.csv", "/report.html"):
        text = staff.client.get(f"/staff/dashboard{page}").text
        assert not [person for person in people if person.secret in text]


def test_a_transcript_says_why_each_candidate_won_or_lost(staff, database):
    with database.write() as connection:
        for number, candidates in enumerate(every_fate("<b>Lamb</b> \ud83d")):
            add_choice(connection, "chat", str(number), candidates)
        connection.execute(tables.turns.update().values(messages=[{"text": "A reply."}]))
        shown = {"text": "The lamb.", "picture": {"src": "/lamb.svg", "alt": "A plate", "title": "Lamb"}, "links": [{}]}
        add_turn(connection, "chat", reply=[shown])
    page = staff.reads("/dashboard/chat?id=chat")
    for said in (
        "Sent <b>Lamb</b> ? Won on score. Relevance 1.20 Judge 0.50 Offset +0.05 Total 1.75 Chance 95%",
        "Lost by 0.15.",
        "Too far behind to contend: by 0.80",
        "Dropped as contradictory <b>Lamb</b> ? The menu doesn't bear out: <b>Lamb</b>",
        "Drawn by lot",
        "Too late It took more than 3 seconds.",
        "The lamb. Picture: Lamb After 0.25 s No responder was asked",
    ):
        assert said in page
    assert (page.count("No responder was asked"), "lamb.svg" in page) == (1, False)
