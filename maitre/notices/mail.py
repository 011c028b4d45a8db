"""Send a notice by SMTP."""

from __future__ import annotations

import contextlib
import os
import smtplib
import ssl
from datetime import datetime, timezone
from email.headerregistry import Address
from email.message import EmailMessage

from maitre.notices.failure import NotSent, cause_of
from maitre.notices.wording import details, headline
from maitre.restaurant.description import Mail, Restaurant
from maitre.restaurant.outbox import Queued

PATIENCE_SECONDS = 15
LOOPBACK = ("localhost", "127.0.0.1", "::1")


def send_mail(notice: Queued, restaurant: Restaurant) -> None:
    mail = restaurant.mail
    assert mail
    message = _message(notice, restaurant, mail)
    try:
        with contextlib.closing(_connect(mail)) as server:
            _sign_in(server, mail)
            # Those who took it must not get it again for another's sake, so only a refusal by all is a failure.
            server.send_message(message, mail.sender, list(mail.to))
            with contextlib.suppress(OSError):
                server.quit()
    except smtplib.SMTPAuthenticationError:
        raise NotSent(f"{mail.host} refused the login. Check the user, and MAITRE_SMTP_PASSWORD.") from None
    except smtplib.SMTPRecipientsRefused as error:
        raise NotSent(f"{mail.host} won't take mail for {', '.join(error.recipients)}.") from None
    except smtplib.SMTPResponseException as error:
        said = error.smtp_error.decode(errors="replace") if isinstance(error.smtp_error, bytes) else error.smtp_error
        refused = isinstance(error, smtplib.SMTPDataError)
        raise NotSent(f"{mail.host} answered {error.smtp_code}: {said}", refused=refused) from None
    except OSError as error:
        raise NotSent(f"{mail.host}, port {mail.port}, can't be reached: {cause_of(error)}.") from None


def _connect(mail: Mail) -> smtplib.SMTP:
    name = mail.sender.partition("@")[2]  # Left to smtplib, it would be looked up in the DNS each time.
    if mail.implicit_tls:
        return smtplib.SMTP_SSL(
            mail.host, mail.port, name, timeout=PATIENCE_SECONDS, context=ssl.create_default_context()
        )
    return smtplib.SMTP(mail.host, mail.port, name, timeout=PATIENCE_SECONDS)


def _sign_in(server: smtplib.SMTP, mail: Mail) -> None:
    server.ehlo_or_helo_if_needed()
    if not (mail.implicit_tls or mail.host in LOOPBACK):
        if server.has_extn("starttls"):
            server.starttls(context=ssl.create_default_context())
        elif mail.user:
            raise NotSent(f"{mail.host} offers no encryption, so the password was not sent. Try smtps:// or port 587.")
    if mail.user:
        password = os.environ.get("MAITRE_SMTP_PASSWORD")
        if not (password and f"{mail.user}{password}".isascii()):
            raise NotSent("MAITRE_SMTP_PASSWORD is not set, or is not ASCII. Set it, and restart.")
        server.login(mail.user, password)


def _message(notice: Queued, restaurant: Restaurant, mail: Mail) -> EmailMessage:
    message, (user, _, domain) = EmailMessage(), mail.sender.partition("@")
    message["From"] = Address(" ".join(restaurant.name.split()), user, domain)
    message["To"] = ", ".join(mail.to)
    message["Subject"] = headline(notice, restaurant)
    message["Date"] = datetime.fromtimestamp(notice.queued_at, timezone.utc)
    message["Message-ID"] = f"<{notice.uid}@{domain}>"
    message["Auto-Submitted"] = "auto-generated"
    message.set_content(details(notice, restaurant), cte="quoted-printable")
    return message
