"""Schemathesis on the OpenAPI description, and odd values in the staff's and participants' forms, on both databases."""

import random
import re
from contextlib import ExitStack

import httpx
import pytest

from maitre.web.staff.login import login_path
from tests import bistro, servers
from tests.bistro import Guest, staff_books
from tests.journeys.processes import run, serving
from tests.web.studies import CARD, Participant

pytestmark = pytest.mark.slow

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance,ignored_auth"
ODD = [
    *("", " ", "\0", "a\0b", "-1", "0", "9" * 30, "9" * 5000, "1e9", "NaN", "²", "٤", "%", "'; --", "../..", "\r\n"),
    *("🍽" * 300, "0001-01-01", "2999-12-31", "2027-02-30", "24:00", "19:03", "2-9", "2-", "4-1,4-1", "é-1"),
]
SOUND = {
    **{"name": "Cy", "party_size": "2", "day": "2027-06-04", "time": "19:00", "phone": "", "notes": "", "version": "0"},
    **{"tables": "2-1", "overrule": "hours", "operation": "a" * 32, "arrival": "seated", "id": "1", "ids": "1"},
    **{"view": "", "saved": "", "q": "cy", "first": "", "last": "", "origin": "human", "key": "x"},
}
PAGES = ["", "/bookings/new", "/bookings/{reference}", "/search", "/export", "/bookings.csv", "/bookings.ics"]
FORMS = [
    *("/bookings/new", "/bookings/{reference}", "/bookings/{reference}/arrival", "/bookings/{reference}/cancel"),
    *("/days/{day}/stop", "/days/{day}/resume", "/questions/dismiss", "/login"),
]
STUDY = "questionnaire: tlx\narms: [{name: a, mishear: 0.5}, {name: b, confirm_each: true}]" + CARD.replace(
    "key: {", "key: {dish: soup, "
)
REPORT = {
    "of_dish": "soup",
    "of_party_size": "2",
    "of_date": "2027-06-04",
    "of_time": "19:00",
    "of_name": "A",
    "of_phone": "",
}


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def server(request, model, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "study.yml").write_text(STUDY)
    with ExitStack() as stack:
        options = ["--database", stack.enter_context(servers.postgres()).url] if request.param == "postgres" else []
        yield stack.enter_context(serving(home, "--study", home / "study.yml", *options))


def schemathesis(server, folder, *options, settings=""):
    (folder / "schemathesis.toml").write_text(settings)
    options = [*options, "--checks", CHECKS, "--seed", 7, "--max-examples", 30, "--phases", "examples,coverage,fuzzing"]
    options += ["--generation-database", "none", "--suppress-health-check", "all", "--request-timeout", 60]
    done = run("schemathesis", "run", f"{server.url}/openapi.json", *options, cwd=folder, NO_PROXY="127.0.0.1")
    assert done.returncode == 0, done.stdout + done.stderr
    assert int(re.search(r"(\d+) generated", done.stdout)[1]) > 100, done.stdout
    assert "Traceback" not in server.log


def test_schemathesis_breaks_no_route_of_a_guests_chat(server, tmp_path):
    guest = Guest(server.client)
    mine = ["--include-path-regex", r"\{id\}", "--header", f"Authorization: {guest.headers['Authorization']}"]
    schemathesis(server, tmp_path, *mine, settings=f'[parameters]\n"path.id" = "{guest.id}"\n')
    assert len(server.client.get(guest.url, headers=guest.headers).json()["turns"]) > 5


def test_schemathesis_breaks_no_other_route(server, tmp_path):
    others = ["--exclude-path-regex", r"\{id\}/|metrics", "--header", f"Authorization: {bistro.STAFF['Authorization']}"]
    schemathesis(server, tmp_path, *others)


def test_no_value_breaks_a_page_or_form_of_the_staffs(server):
    chance, client, broken = random.Random(7), server.client, []
    assert client.get(f"/{login_path(bistro.STAFF_TOKEN)}").status_code == 303
    reference = staff_books(client, 2, "2027-07-01T19:00").json()["reference"]
    for _ in range(400):
        method, path = chance.choice([("GET", page) for page in [*PAGES, "/questions"]] + [("POST", f) for f in FORMS])
        odd = {name: chance.choice(ODD) for name in chance.sample([*SOUND, "reference"], 4)}
        values = SOUND | {"reference": reference} | odd
        path = path.format(**{name: "".join(f"%{byte:02X}" for byte in values[name].encode()) for name in values})
        sent = {"params" if method == "GET" else "data": values}
        if client.request(method, f"/staff{path}", headers=bistro.STAFF, **sent).status_code >= 500:
            broken.append((method, path[:60], {name: value[:20] for name, value in odd.items()}))
    assert (broken, "Traceback" in server.log) == ([], False)


def test_no_value_breaks_a_participants_pages_or_the_analysis_of_what_they_sent(server):
    chance, client = random.Random(7), server.client
    answers = {f"item{number}": "50" for number in range(1, 7)}
    with httpx.Client(base_url=server.url, follow_redirects=True, trust_env=False, timeout=60) as browser:
        for number, odd in enumerate(ODD):
            escaped = "".join(f"%{byte:02X}" for byte in odd.encode())
            assert max(browser.get(f"/study{path}{escaped}").status_code for path in ("?id=", "/")) < 500
            person = Participant(browser, f"?id=p{number}")
            person.say("a table for 2")
            for step, sound in (("chat", {}), ("report", REPORT), ("questions", answers)):
                for name in (chance.choice([*sound, "position"]), "nothing"):
                    person.send(step, **sound | {name: odd})
                    assert person.page.status_code < 500, (step, name, odd[:20])
    assert "Traceback" not in server.log
    assert "planned participants" in client.get("/staff/dashboard?wait=1", headers=bistro.STAFF).text
