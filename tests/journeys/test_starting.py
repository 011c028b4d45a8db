import socket

import pytest

from tests import bistro
from tests.journeys.processes import run, serving


def test_a_broken_restaurant_file_stops_the_start_with_one_message(tmp_path):
    broken = tmp_path / "broken.yml"
    broken.write_text(bistro.FILE.read_text().replace("Europe/London", "Leeds"))
    done = run("maitre", "serve", "--restaurant", broken, "--home", tmp_path)
    (message,) = done.stderr.splitlines()
    assert (done.returncode, message.startswith(f'{broken}, line 6, "timezone"')) == (2, True)


def test_a_taken_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("maitre", "serve", "--port", port, "--home", tmp_path)
    assert (done.returncode, f"port {port}" in done.stderr) == (2, True)


@pytest.mark.slow
def test_without_the_encoder_the_bot_says_so_and_still_serves(project, tmp_path):
    offline = {"HF_HUB_OFFLINE": 1, "HF_HUB_CACHE": tmp_path / "empty"}
    with serving(tmp_path / "home", cwd=project, **offline) as server:
        guest = bistro.Guest(server.client)
        assert "six bays" in guest.say("do you have parking?")
        assert "You're booked" in guest.say(
            "I'd like to book a table", "2", "friday", "7pm", "Bo Li", "07700900802", "yes"
        )
        assert ("character n-grams alone" in server.said, "Training" in server.said) == (True, True)
