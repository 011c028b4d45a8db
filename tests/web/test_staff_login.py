import re
import time

import pytest

from evaluation import InputError
from maitre.web.server import checked_address
from maitre.web.staff import login
from maitre.web.staff.login import login_path
from tests.bistro import STAFF, STAFF_TOKEN, confirmed
from tests.web.staff import FRIDAY


def staff_routes(client, reference):
    """Every one that the app has, so that a new route can't be forgotten."""
    routes = [route for route in client.app.routes if "staff" in route.path and route.path != "/staff/login"]
    assert len(routes) >= 20
    paths = [(route, re.sub("{.*}", FRIDAY, route.path.replace("{reference}", reference))) for route in routes]
    return [(method, path) for route, path in paths for method in route.methods]


def test_no_staff_route_answers_without_the_login(client, staff, guest):
    reference = staff.adds(name="Secret Name")
    (name,) = client.cookies
    client.cookies.clear()
    for method, path in staff_routes(client, reference):
        for headers in ({}, guest.headers, {"Cookie": f"{name}=guessed"}, {"Authorization": "Bearer "}):
            response = client.request(method, path, headers=headers, data={"seal": staff.seal})
            assert (method, path, response.status_code) == (method, path, 401)
            assert "Secret Name" not in response.text
    assert len(confirmed(client)) == 1


def test_no_staff_route_can_be_driven_from_another_site(client, staff):
    reference, before = staff.adds(), confirmed(client)
    elsewhere = {"Origin": "http://localhost:9999"}
    for method, path in staff_routes(client, reference):
        tries = [(elsewhere, ""), (elsewhere, "guessed"), ({"Sec-Fetch-Site": "same-site"}, staff.seal)]
        for headers, seal in tries:
            response = client.request(method, path, headers=headers, data={"seal": seal, "arrival": "no_show"})
            refusal = 401 if path.startswith("/api") else 200 if method == "GET" else 403
            assert (method, path, response.status_code) == (method, path, refusal)
            assert "access-control-allow-origin" not in response.headers
            assert path.startswith("/api") or "frame-ancestors 'none'" in response.headers["content-security-policy"]
        assert "access-control-allow-origin" not in client.options(path, headers=elsewhere).headers
    assert confirmed(client) == before


def test_the_link_leaves_a_cookie_that_scripts_cannot_read_and_holds_no_token(client):
    response = client.get(login_path(STAFF_TOKEN), follow_redirects=False)
    assert re.search("HttpOnly.*SameSite=lax", response.headers["set-cookie"])
    assert STAFF_TOKEN not in login_path(STAFF_TOKEN) + response.headers["set-cookie"]
    assert client.get(login_path("another token")).status_code == 401


@pytest.mark.parametrize("key", [STAFF_TOKEN, f" http://host/{login_path(STAFF_TOKEN)}\n"])
def test_the_form_takes_the_token_or_the_link(client, key):
    assert client.post("/staff/login", data={"key": "wröng"}).status_code == 401
    assert client.post("/staff/login", data={"key": key}).url.path == "/staff"


def test_a_copied_cookie_is_no_use_after_signing_out(client, staff):
    cookies = dict(client.cookies)
    staff.post("/logout")
    client.cookies.update(cookies)
    assert (client.get("/staff").status_code, client.get("/staff", headers=STAFF).status_code) == (401, 200)


def test_a_sign_in_runs_out(client, staff, monkeypatch):
    later = time.time() + login.SIGNED_IN_SECONDS + 1
    monkeypatch.setattr(login.time, "time", lambda: later)
    assert client.get("/staff").status_code == 401


def test_guesses_at_the_login_are_slowed(open_door):
    client = open_door(limited=True)
    statuses = [client.get("/staff/login?key=guess").status_code for _ in range(11)]
    assert statuses == [401] * 10 + [429]


def test_behind_a_proxy_the_cookie_needs_https_and_links_have_the_public_address(open_door):
    client = open_door(limited=False, public_url=checked_address("https://bistro.test/book/"))
    response = client.get(login_path(STAFF_TOKEN), follow_redirects=False)
    assert ("Secure" in response.headers["set-cookie"], response.headers["location"]) == (True, "../staff")
    page = client.get("/staff/setup", headers=STAFF).text
    assert "https://bistro.test/book/widget.js" in page and not re.search('(href|src|action)="/', page)
    with pytest.raises(InputError, match="--public-url"):
        checked_address("bistro.test")
