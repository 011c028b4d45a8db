"""What the front door adds to a reply, with a bot that does only as it is told."""

import shutil

import pytest
from fastapi.testclient import TestClient

from evaluation.bots import Reply, TurnFailed
from evaluation.questionnaires.instruments import SUS
from evaluation.study.file import read_study
from evaluation.study.log import ConversationLog, Turn
from maitre.actions.house import House
from maitre.responders.pictures import illustrate
from maitre.restaurant.kept_tastes import keep_for, kept_for
from maitre.studies.visits import Visits
from maitre.web.app import create_app
from tests.bistro import Guest
from tests.shared import ROOT

FISH = '{"version":1,"tastes":[["fish","liked",false]]}'
ELSEWHERE = '  - {name: The roof, image: "https://example.com/roof.jpg"}\n'


class Parrot:
    def __init__(self, house):
        self.house, self.fails = house, False

    async def reply(self, sender, text, *, message_id=None):
        reply = Reply([{"text": text} | illustrate([text], self.house.restaurant)[0]])
        with self.house.database.write(sender) as connection:
            if text.startswith("keep"):
                keep_for(connection, sender, text.removeprefix("keep").strip())
            if not self.fails:
                ConversationLog(connection, sender).add_turn(Turn(message_id, text, reply, 1.0, 2.0))
        if self.fails:
            raise TurnFailed("Send it again.")
        return reply


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    home = tmp_path_factory.mktemp("pictured")
    shutil.copytree(ROOT / "pictures", home / "pictures")
    shutil.copy(ROOT / "pictures" / "bar.svg", home / "pictures" / "unnamed.svg")
    (home / "restaurant.yml").write_text((ROOT / "restaurant.yml").read_text() + ELSEWHERE)
    return Parrot(House.open(home, home / "restaurant.yml"))


def door(bot, **more):
    settings = {"greeting": lambda: {"text": "Hello"}, "questionnaire": SUS, "staff_token": "x", "limited": False}
    return TestClient(create_app(bot, bot.house, **settings, **more))


@pytest.fixture(scope="module")
def client(bot):
    with door(bot) as client:
        yield client


def row(bot, guest):
    with bot.house.database.read() as connection:
        return kept_for(connection, guest.id)


def told(guest, text, **more):
    return guest.post("messages", text=text, **more).json().get("tastes")


def test_a_picture_has_an_image_that_can_be_fetched_and_runs_no_script(client, guest):
    guest.say("Try the hake.")
    (message,) = guest.reply["messages"]
    assert client.get(guest.url, headers=guest.headers).json()["turns"][0]["messages"] == [message]
    assert message["image"] == f"http://testserver/{message['picture']['src']}"
    sent = client.get(message["image"])
    assert sent.content == (ROOT / "pictures" / "hake.svg").read_bytes()
    assert (sent.headers["content-type"], sent.headers["x-content-type-options"]) == ("image/svg+xml", "nosniff")
    assert "sandbox" in sent.headers["content-security-policy"]
    assert client.get(message["image"], headers={"If-None-Match": sent.headers["etag"]}).status_code == 304
    assert client.head(message["image"]).status_code == 200
    assert f'src="{message["picture"]["src"]}"' in client.get("/").text


def test_behind_a_proxy_the_image_has_the_public_address_unless_it_has_its_own(bot):
    with door(bot, public_url="https://example.com/book") as client:
        guest = Guest(client)
        for text, start in (("the hake", "https://example.com/book/pictures/"), ("the roof", "https://example.com/r")):
            guest.say(text)
            assert guest.reply["messages"][0]["image"].startswith(start)


@pytest.mark.parametrize("name", ["unnamed.svg", "..%2Frestaurant.yml", "%2E%2E"])
def test_no_other_file_is_served(client, name):
    assert client.get(f"/pictures/{name}").status_code == 404


def test_a_picture_that_was_deleted_is_not_found(bot, client):
    picture = bot.house.restaurant.menu[0].picture
    picture.file.unlink()
    assert client.get(f"/{picture.src}").status_code == 404


def test_tastes_come_back_only_when_a_turn_changes_them(bot, client):
    guest = Guest(client, tastes=FISH)
    assert row(bot, guest) == FISH
    said = [told(guest, text) for text in ("hello", f"keep {FISH}", "keep more", "hello", "keep", "hello")]
    assert said == [None, None, "more", None, "", None]
    assert not any("tastes" in turn for turn in client.get(guest.url, headers=guest.headers).json()["turns"])


def test_a_reply_that_is_sent_again_has_the_tastes_as_they_now_are(guest):
    assert [told(guest, "hello", message_id="1") for _ in range(2)] == [None, None]
    assert [told(guest, "keep fish", message_id="2") for _ in range(2)] == ["fish", "fish"]
    assert (told(guest, "keep"), told(guest, "keep fish", message_id="2")) == ("", "")


def test_forgetting_reaches_the_browser_though_the_first_try_failed(bot, client, monkeypatch):
    guest = Guest(client, tastes=FISH)
    with monkeypatch.context() as patch:
        patch.setattr(bot, "fails", True)
        assert guest.post("messages", text="keep", message_id="1").status_code == 503
    assert told(guest, "keep", message_id="1") == ""


@pytest.mark.parametrize("tastes", ["fish", FISH + " " * 4000, "\0", 7], ids=["no JSON", "long", "null", "a number"])
def test_tastes_that_cant_be_read_are_refused(client, tastes):
    refusal = client.post("/api/conversations", json={"tastes": tastes})
    assert (refusal.status_code, "tastes" in refusal.json()["detail"]) == (422, True)


def test_a_studys_chat_neither_takes_nor_gives_tastes(bot, tmp_path):
    (file := tmp_path / "tastes.yml").write_text("{questionnaire: cuq, arms: [{name: a}, {name: b}]}")
    with door(bot, visits=Visits(read_study(file), bot.house)) as client:
        participant, real = Guest(client, tastes=FISH), Guest(client, tastes=FISH, study=False)
        assert (row(bot, participant), row(bot, real)) == (None, FISH)
        assert [told(participant, "keep fish", message_id="1") for _ in range(2)] == [None, None]
