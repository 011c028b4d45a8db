import json
import logging
import random
from base64 import urlsafe_b64encode

import pytest

from maitre.logs import Log, redacted


@pytest.mark.parametrize(
    "secret",
    [
        "07700 900123",
        "+447700900123",
        "(0113) 496-0777",
        "+1 415.555.0123",
        "01 23 45 67 89",
        "5550123",
        "０７７００９００１２３",
    ],
)
def test_a_phone_number_is_hidden_however_it_is_written(secret):
    assert not any(sign.isdigit() for sign in redacted(f"Key (phone)=({secret}) already exists"))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Authorization: Bearer short", "Authorization: Bearer [hidden]"),
        ("GET /staff/login?key=abc1 failed", "GET /staff/login?key=[hidden] failed"),
        ("postgresql://maitre:sesame@db/maitre", "postgresql://[hidden]@db/maitre"),
        ("our own sesame", "our own [hidden]"),
    ],
)
def test_credentials_are_hidden(text, shown):
    assert redacted(text, ["sesame"]) == shown


def test_no_random_token_or_link_is_taken_for_a_name():
    chance = random.Random(0)
    tokens = [urlsafe_b64encode(chance.randbytes(size)).decode().rstrip("=") for size in (18, 32) * 2000]
    assert {redacted(f"/booking/{token}") for token in tokens} == {"/booking/[hidden]"}


@pytest.mark.parametrize(
    "text",
    [
        "Booking KM4TX7 (2027-06-04T19:00, party of 8) is stranded",
        'connection to server at "192.168.100.200", port 5432 failed',
        "Error 111 connecting to 127.0.0.1:46379.",
        'File "processor.py", line 1089, in predict_next_with_tracker_if_should\nGraphComponentLoadingException',
    ],
)
def test_what_an_operator_needs_is_kept(text):
    assert redacted(text) == text


@pytest.mark.parametrize("as_json", [True, False])
def test_a_traceback_is_kept_less_what_it_quotes(tmp_path, as_json):
    logger, phone = logging.Logger("action"), "07700 900123"
    with (tmp_path / "log").open("w") as file:
        logger.addHandler(log := Log(as_json=as_json, descriptor=file.fileno()))
        try:
            int(phone)
        except ValueError:
            for _ in range(3):
                logger.exception("No call to %s", phone)
        log.flush()
    written = (tmp_path / "log").read_text()
    assert ("900123" in written, "ValueError" in written, written.count("No call to [hidden]")) == (False, True, 1)
    if as_json:
        assert list(json.loads(written)) == ["time", "level", "logger", "message", "traceback"]
