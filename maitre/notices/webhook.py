"""Post a notice as JSON."""

from __future__ import annotations

import hashlib
import hmac
import json
import os
from datetime import datetime, timezone

import httpx

from maitre.notices.failure import NotSent, cause_of
from maitre.notices.wording import headline
from maitre.restaurant.description import Restaurant
from maitre.restaurant.outbox import Queued

PATIENCE_SECONDS = 15
OF_THIS_NOTICE = (400, 409, 413, 422, 500)  # Any other failure would befall the next notice too.


def post_notice(notice: Queued, restaurant: Restaurant) -> None:
    assert restaurant.webhook
    fields = {
        "id": notice.uid,
        "event": notice.event,
        "at": datetime.fromtimestamp(notice.queued_at, timezone.utc).isoformat(timespec="seconds"),
        "text": headline(notice, restaurant),
        **notice.facts,
    }
    body, headers = json.dumps(fields).encode(), {"Content-Type": "application/json", "Idempotency-Key": notice.uid}
    if secret := os.environ.get("MAITRE_WEBHOOK_SECRET"):
        headers["X-Maitre-Signature"] = "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()
    try:
        # As a stream, so that the reply's body is never read.
        with httpx.stream("POST", restaurant.webhook, content=body, headers=headers, timeout=PATIENCE_SECONDS) as reply:
            status = reply.status_code
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise NotSent(f"The webhook can't be reached: {cause_of(error)}.") from None
    if not 200 <= status < 300:
        moved = " Redirects are not followed, so give the final address." * (300 <= status < 400)
        raise NotSent(f"The webhook answered {status}.{moved}", refused=status in OF_THIS_NOTICE)
