import hashlib
import hmac
import json
import shutil
import ssl
import subprocess
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import datetime

import pytest
from aiosmtpd.smtp import AuthResult

from maitre.database.connection import Database
from maitre.notices import mail
from maitre.notices.courier import LEASE_SECONDS, Courier
from maitre.restaurant import outbox
from maitre.restaurant.book import Book
from maitre.restaurant.description import Mail
from maitre.restaurant.enquiries import note_request_for_staff
from maitre.restaurant.records import Request
from tests.bistro import MARKUP
from tests.receivers import MailServer, http_server


class Owner:
    """A book whose notices go to one channel, on a clock that the test moves."""

    def __init__(self, home, restaurant, channel):
        self.database, self.restaurant, self.channel, self.now = Database(home, durable=False), restaurant, channel, 0
        self.courier = self.new_courier()

    def new_courier(self):
        return Courier(self.database, lambda: self.restaurant, self.channel, lambda: self.now)

    @contextmanager
    def book(self, *id):
        with self.database.write() as connection:
            yield Book(connection, self.restaurant, *id)

    def request(self, name="Ada Nwosu", hour=19, notes=""):
        return Request(name, "+447700900801", 2, self.restaurant.local(datetime(2027, 6, 4, hour)), notes)

    def books(self, *details, **more):
        with self.book() as book:
            return book.reserve(self.request(*details, **more), conversation="chat").reference

    def waits(self, seconds=1):
        for _ in range(seconds):
            while self.courier.deliver():
                pass
            self.now += 1
        with self.database.read() as connection:
            return outbox.backlog(connection, self.channel)


@pytest.fixture
def by_mail(tmp_path, restaurant):
    def owner(server, user=None, implicit_tls=False):
        settings = Mail(("owner@bistro.test",), "bot@bistro.test", "127.0.0.1", server.port, user, implicit_tls)
        return Owner(tmp_path, replace(restaurant, mail=settings), "email")

    return owner


@pytest.fixture
def smtp():
    with closing(MailServer()) as server:
        yield server


def test_each_kind_of_notice_arrives_once_and_in_order_after_an_outage(by_mail, smtp):
    owner = by_mail(smtp)
    reference = owner.books(notes="nut allergy")
    assert "can't be reached: Connection refused" in owner.waits(30).error
    with owner.book() as book:
        changed = book.change(reference, owner.request(hour=20), operation="one", conversation="chat")
        book.mark(changed, "seated", changed.tables)
        book.cancel(reference)
        note_request_for_staff(
            book, "chat", "a human!", {"name": None, "phone": None, "reference": None, "earlier": []}
        )
    assert owner.waits(30).waiting == 4
    smtp.start()
    assert owner.waits(11).waiting == 0
    assert [message["Subject"] for message in smtp.messages] == [
        f"New booking: 2 people, Friday 4 June at 7 pm, ALLERGY ({reference})",
        f"Changed booking: 2 people, Friday 4 June at 8 pm ({reference})",
        f"Cancelled booking: 2 people, Friday 4 June at 8 pm ({reference})",
        "A guest asked for a person",
    ]
    assert "Notes: none (was nut allergy)" in smtp.messages[1].get_content()
    assert "By the staff" in smtp.messages[2].get_content()


def test_each_request_of_a_projects_task_arrives_once_in_its_own_words(by_mail, smtp):
    smtp.start()
    owner, who = by_mail(smtp), {"name": "Jo", "phone": None, "reference": None, "earlier": []}
    with owner.book() as book:
        for task in "abcdd":
            note_request_for_staff(book, "chat", f"Waiting list {task}", who, once=task)
    assert owner.waits().waiting == 0
    assert [message["Subject"] for message in smtp.messages] == ["A guest's request"] * 4
    assert smtp.messages[3].get_content().splitlines()[:2] == ["Name: Jo", "Waiting list d"]


def test_a_guests_markup_and_line_breaks_are_text_in_the_mail(by_mail, smtp):
    smtp.start()
    owner = by_mail(smtp)
    owner.books(f"Zoë {MARKUP}\r\nBcc: other@bistro.test\r\n.\r\n")
    owner.waits()
    (message,) = smtp.messages
    assert (message.get_content_type(), message["Bcc"], "Zo" in str(message.items())) == ("text/plain", None, False)
    assert f"Name: Zoë {MARKUP} Bcc: other@bistro.test ." in message.get_content().splitlines()


def test_a_notice_stands_or_falls_with_its_booking_and_a_trial_sends_none(by_mail, smtp):
    owner = by_mail(smtp)
    with pytest.raises(OSError, match="disk"), owner.book() as book:
        book.reserve(owner.request())
        raise OSError("disk")
    with owner.book("trial") as book:
        book.reserve(owner.request())
    assert owner.waits().waiting == 0


def test_a_refused_notice_holds_up_no_other_and_is_tried_again(by_mail, smtp):
    smtp.start()
    smtp.replies = ["554 Looks like spam"]
    owner = by_mail(smtp)
    first, second = owner.books(), owner.books()
    assert "554: Looks like spam" in owner.waits().error
    owner.waits()
    assert [message["Subject"][-7:-1] for message in smtp.messages] == [second, first]


def test_a_notice_whose_courier_died_is_taken_up_and_not_before(by_mail, smtp):
    smtp.start()
    owner = by_mail(smtp)
    owner.books()
    with owner.database.write() as connection:
        notice = outbox.next_due(connection, "email", 0)
        assert [outbox.take(connection, notice, LEASE_SECONDS) for _ in range(2)] == [True, False]
    assert (owner.waits(LEASE_SECONDS).waiting, owner.waits().waiting, len(smtp.messages)) == (1, 0, 1)


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
@pytest.mark.parametrize("encryption", ["starttls", "implicit", "none"])
def test_the_password_goes_only_to_a_server_that_proves_itself(by_mail, tmp_path, monkeypatch, encryption):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    making = [
        "openssl",
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-subj",
        "/CN=test",
        "-addext",
        "subjectAltName=IP:127.0.0.1",
    ]
    subprocess.run([*making, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context, logins = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), []
    context.load_cert_chain(certificate, key)

    def authenticator(server, session, envelope, mechanism, given):
        logins.append(given.password)
        return AuthResult(success=True)

    options = {"starttls": {"tls_context": context}, "implicit": {"ssl_context": context}, "none": {}}[encryption]
    monkeypatch.setattr(mail, "LOOPBACK", ())
    monkeypatch.setenv("MAITRE_SMTP_PASSWORD", "secret")
    with closing(MailServer(authenticator=authenticator, auth_require_tls=False, **options)) as server:
        server.start()
        owner = by_mail(server, "bot", encryption == "implicit")
        owner.books()
        assert (("no encryption" if encryption == "none" else "certificate") in owner.waits().error, logins) == (
            True,
            [],
        )
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert (owner.waits().waiting, logins) == ((1, []) if encryption == "none" else (0, [b"secret"]))


def test_a_webhook_gets_signed_json_and_the_same_id_on_each_try(tmp_path, restaurant, monkeypatch):
    monkeypatch.setenv("MAITRE_WEBHOOK_SECRET", "secret")
    posts, statuses = [], [503, 302, 204]

    def answer(request, body):
        posts.append((request.headers, body))
        return statuses.pop(0), ""

    with http_server(answer) as url:
        owner = Owner(tmp_path, replace(restaurant, webhook=f"{url}/private-path"), "webhook")
        owner.books(f"<!channel> {MARKUP}")
        assert (owner.waits().error, owner.waits(5).waiting) == ("The webhook answered 503.", 0)
    headers, body = posts[-1]
    notice = json.loads(body)
    assert [body for _, body in posts] == [body] * 3
    assert headers["X-Maitre-Signature"] == "sha256=" + hmac.new(b"secret", body, hashlib.sha256).hexdigest()
    assert (notice["event"], notice["by"], notice["booking"]["start"]) == ("booking", "bot", "2027-06-04T19:00")
    assert (notice["booking"]["name"], "<" in notice["text"]) == (f"<!channel> {MARKUP}", False)


def test_one_chat_cannot_flood_the_owner_but_its_number_gets_through(by_mail, smtp):
    owner = by_mail(smtp)
    with owner.book() as book:
        for phone in [None] * 9 + ["+447700900801"] * 9:
            note_request_for_staff(book, "chat", "a human!", {"phone": phone})
    with owner.database.read() as connection:
        assert outbox.backlog(connection, "email").waiting == 4


def test_a_notice_that_cannot_be_worded_holds_up_no_other(by_mail, smtp):
    smtp.start()
    owner = by_mail(smtp)
    with owner.book() as book:
        note_request_for_staff(book, "chat", "a human!", {})
    owner.books()
    assert (owner.waits().waiting, len(smtp.messages)) == (1, 1)


def test_a_guest_can_book_while_a_receiver_keeps_the_courier_waiting(tmp_path, restaurant):
    booked_meanwhile = []

    def answer(*_):
        booked_meanwhile.append(owner.books(hour=12))
        return 200, ""

    with http_server(answer) as url:
        owner = Owner(tmp_path, replace(restaurant, webhook=url), "webhook")
        owner.books()
        owner.courier.deliver()
    assert len(booked_meanwhile) == 1
