"""Schemathesis on the OpenAPI description, and odd values in the staff's forms, on both databases."""

import random
import re

import pytest

from maitre.web.staff.login import login_path
from tests import bistro, servers
from tests.bistro import Guest, staff_books
from tests.journeys.processes import run, serving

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


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def server(request, model, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    if request.param == "sqlite":
        with serving(home) as server:
            yield server
    else:
        with servers.postgres() as database, serving(home, "--database", database.url) as server:
            yield server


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
