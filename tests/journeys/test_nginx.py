"""The manual's service and its two nginx examples, from their own text with only ports, names and paths swapped.

One server stands behind both. Its public address is the one with a path, so its absolute links lead there.
"""

import re
import shlex
import socket
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import count
from urllib.parse import urlsplit

import httpx
import pytest
from icalendar import Calendar
from playwright.sync_api import expect

from maitre.web.limits import MOST_BODY_BYTES, SIGN_INS_A_MINUTE
from tests import bistro
from tests.docs.pages import blocks
from tests.journeys.processes import serving
from tests.journeys.widget import sees, site, tap, write
from tests.nginx import Nginx, nginx
from tests.receivers import http_server
from tests.servers import free_ports
from tests.web.staff import hidden

EXAMPLES = {block.file: block.text for block in blocks("docs/production.md") if block.file}
OWNERS_SITE = "https://www.example.com"
NUMBERS = count(2)


@dataclass
class Proxied:
    nginx: Nginx
    maitre: object
    plain: str
    root: str
    path: str


@dataclass
class Front:
    url: str
    clients: ExitStack
    trust: object

    def client(self):
        """Each comes from a loopback address of its own, as each guest has their own."""
        address = f"127.0.0.{next(NUMBERS)}"
        try:
            socket.create_server((address, 0)).close()
        except OSError:
            pytest.skip("this system has only one loopback address")
        transport = httpx.HTTPTransport(verify=self.trust, local_address=address)
        client = httpx.Client(
            base_url=self.url, transport=transport, follow_redirects=True, trust_env=False, timeout=60
        )
        return self.clients.enter_context(client)


def swapped(text, swaps):
    for old, new in swaps.items():
        assert old in text
        text = text.replace(old, str(new))
    return text


@pytest.fixture(scope="module")
def proxied(model, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "restaurant.yml").write_text(f"{bistro.FILE.read_text()}\nwebsites: [{OWNERS_SITE}]\n")
    (home / "study.yml").write_text("{questionnaire: sus, arms: [{name: one}, {name: other}]}")
    with ExitStack() as stack:
        proxy = stack.enter_context(nginx())
        rest_of_site = stack.enter_context(http_server(lambda request, _: (200, f"[{request.headers['Cookie']}]")))
        with ExitStack() as held:  # So that nothing takes a port while the server starts.
            ports = plain, root, other = free_ports(3)
            for port in ports:
                held.enter_context(socket.create_server(("127.0.0.1", port)))
            urls = f"http://127.0.0.1:{plain}", f"https://127.0.0.1:{root}", f"https://127.0.0.1:{other}/book"
            command = re.search(r"ExecStart=\S+/maitre serve (.*)", EXAMPLES["maitre.service"])[1]
            options = [
                *shlex.split(swapped(command, {"https://book.example.com": urls[2]})),
                "--study",
                home / "study.yml",
            ]
            maitre = stack.enter_context(
                serving(home, *options, limited=True, MAITRE_RESTAURANT=home / "restaurant.yml")
            )
        upstream = {"http://127.0.0.1:5005": maitre.url}
        places = {
            "listen 80": f"listen 127.0.0.1:{plain}",
            "listen 443": f"listen 127.0.0.1:{root}",
            "https://book.example.com": urls[1],
            "/etc/letsencrypt/live/book.example.com": proxy.certificate.parent,
        }
        # A usual site has a pattern for its own scripts and styles, which must not catch Maitre's.
        owners_site = f"""server {{
            listen 127.0.0.1:{other} ssl;
            ssl_certificate {proxy.certificate};
            ssl_certificate_key {proxy.key};
            location ~ \\.(js|css)$ {{ return 404; }}
            location / {{ proxy_pass {rest_of_site}; }}
            {swapped(EXAMPLES["maitre-location.conf"], upstream)}
        }}"""
        proxy.start(swapped(EXAMPLES["maitre.conf"], upstream | places) + owners_site, other)
        yield Proxied(proxy, maitre, *urls)


@pytest.fixture(params=["root", "path"])
def front(request, proxied):
    with ExitStack() as clients:
        yield Front(getattr(proxied, request.param), clients, proxied.nginx.trust)


@pytest.fixture
def client(front):
    client = front.client()
    yield client
    for booking in bistro.confirmed(client):
        client.delete(f"/api/staff/bookings/{booking['reference']}", headers=bistro.STAFF)


@pytest.fixture
def page(new_page):
    """Nothing that it asks for may fail. The sign-in form comes as a 401."""
    page, failed = new_page(ignore_https_errors=True), []
    page.on("response", lambda response: response.status > 401 and failed.append(response.url))
    yield page
    assert failed == []


def sign_in(client, proxied):
    return client.get(f"/staff/login?{urlsplit(proxied.maitre.login).query}")


def test_plain_http_leads_to_https(proxied):
    response = httpx.get(f"{proxied.plain}/study?participant=7", trust_env=False)
    assert (response.status_code, response.headers["location"]) == (301, f"{proxied.root}/study?participant=7")


def test_a_guest_books_through_the_api_and_gets_a_private_link_and_a_calendar_file(client, proxied):
    guest = bistro.Guest(client, study=False)
    assert "You're booked" in guest.say(bistro.WHOLE_REQUEST, "yes")
    (card,) = (message["card"] for message in guest.reply["messages"] if "card" in message)
    assert [booking["reference"] for booking in bistro.confirmed(client)] == [card["reference"]]
    (event,) = Calendar.from_ical(client.get(card["calendar"]).content).walk("VEVENT")
    assert event["url"] == f"{proxied.path}/{card['link']}"
    assert all(card["reference"] in client.get(link).text for link in (card["link"], str(event["url"])))
    assert card["link"] not in proxied.nginx.access_log.read_text() + proxied.maitre.log


def test_only_a_listed_site_may_chat(client):
    asking = {"Access-Control-Request-Method": "POST"}
    listed, other = (
        client.options("/api/conversations", headers=asking | {"Origin": origin})
        for origin in (OWNERS_SITE, "https://other.example")
    )
    assert (listed.headers["access-control-allow-origin"], other.status_code) == (OWNERS_SITE, 403)


def test_staff_sign_in_with_a_secure_cookie_and_another_sites_form_does_nothing(client, front, proxied):
    assert proxied.maitre.login.startswith(f"{proxied.path}/staff/login?key=")
    assert client.get("/staff").status_code == 401
    day = sign_in(client, proxied)
    assert (day.status_code, day.url) == (200, f"{front.url}/staff")
    (cookie,) = client.cookies.jar
    assert (cookie.secure, cookie.has_nonstandard_attr("HttpOnly")) == (True, True)
    assert f"{proxied.path}/widget.js" in client.get("/staff/setup").text

    form = {"seal": hidden(day, "seal"), "name": "Cy Moreau", "party_size": 2, "day": "2027-06-04", "time": "19:00"}
    for source, status, booked in (("cross-site", 403, 0), ("same-origin", 200, 1)):
        response = client.post("/staff/bookings/new", data=form, headers={"Sec-Fetch-Site": source})
        assert (response.status_code, len(bistro.confirmed(client))) == (status, booked)
    client.post("/staff/logout", data=form)
    assert (list(client.cookies.jar), client.get("/staff").status_code) == ([], 401)


@pytest.mark.parametrize("front", ["path"], indirect=True)
def test_the_rest_of_the_site_never_gets_the_staffs_cookie(client, proxied):
    assert sign_in(client, proxied).status_code == 200
    assert client.get(proxied.path.replace("/book", "/blog")).text == "[None]"


@pytest.mark.parametrize(("typed", "reached"), [("", "/"), ("/study/", "/study"), ("/staff/login/", "/staff/login")])
def test_a_slash_too_few_or_too_many_still_leads_there(client, front, typed, reached):
    url = client.get(front.url + typed).url
    assert str(url.copy_with(path=url.path)) == front.url + reached


@pytest.mark.parametrize("route", ["metrics", "healthz", "docs", "openapi.json"])
def test_what_is_for_the_operator_is_only_on_the_machine(client, front, proxied, route):
    assert proxied.maitre.client.get(route).status_code == 200
    for spelling in (route, f"{route}/", f"/{route}", f"%{ord(route[0]):x}{route[1:]}"):
        assert client.get(f"{front.url}/{spelling}", headers=bistro.STAFF).status_code == 404


def test_a_long_body_gets_maitres_refusal_and_a_huge_one_never_reaches_it(client):
    long, huge = (client.post("/api/conversations", content=b" " * size) for size in (MOST_BODY_BYTES + 1, 70_000))
    assert (long.status_code, str(MOST_BODY_BYTES) in long.json()["detail"]) == (413, True)
    assert (huge.status_code, "nginx" in huge.text) == (413, True)


def test_rates_go_by_the_real_address_whatever_the_client_says_it_is(front):
    def tries(client, number):
        claimed = dict.fromkeys(("X-Forwarded-For", "X-Real-IP"), f"192.0.2.{number}")
        return client.post("/staff/login", data={"key": "wrong"}, headers=claimed).status_code

    one = front.client()
    # A slow machine earns some tries back meanwhile.
    statuses = [tries(one, number) for number in range(2 * SIGN_INS_A_MINUTE)]
    assert (set(statuses[:SIGN_INS_A_MINUTE]), 429 in statuses) == ({401}, True)
    assert tries(front.client(), 0) == 401


@pytest.mark.slow
def test_a_guest_books_in_a_widget_on_another_site_and_cancels_by_the_private_link(page, front, client):
    with site(front) as url:
        page.goto(url)
        tap(page, "Book a table")
        write(page, bistro.WHOLE_REQUEST)
        tap(page, "Yes, book it")
        sees(page, "You're booked")
        link = page.locator("maitre-chat a[href*='/booking/']:not([href$='.ics'])").evaluate("link => link.href")
    assert (link.startswith(f"{front.url}/booking/"), len(bistro.confirmed(client))) == (True, 1)
    page.goto(link)
    tap(page, "Cancel booking")
    page.get_by_role("button", name=re.compile("^Yes")).click()
    expect(page.get_by_role("heading", name="This booking is cancelled")).to_be_visible()


@pytest.mark.slow
def test_the_page_the_study_and_the_staffs_pages_work_in_a_browser(page, front, proxied):
    page.goto(front.url)
    write(page, "do you have parking?")
    sees(page, "six bays")

    page.goto(f"{front.url}/study")
    tap(page, "I agree, and want to take part")
    write(page, "do you have parking?")
    sees(page, "six bays")
    own_page = page.url
    page.goto(f"{front.url}/study")  # The cookie knows them.
    assert (page.url, own_page.startswith(f"{front.url}/study/")) == (own_page, True)

    page.goto(f"{front.url}/staff/login?{urlsplit(proxied.maitre.login).query}")
    page.get_by_role("link", name="Set-up").click()
    expect(page).to_have_url(f"{front.url}/staff/setup")
    with page.expect_response(f"{front.url}/staff/logout") as signed_out:
        tap(page, "Sign out")
    assert signed_out.value.status == 303
