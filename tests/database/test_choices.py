"""The log of choices, the adopted offsets, and the command that turns one into the other."""

from contextlib import closing
from itertools import islice

import pytest
import sqlalchemy as sa

from benchmarks.learning import TASTES, Guests
from evaluation.choosing.log import choices_in, count_others, record_choice, replies_of
from evaluation.choosing.policy import FIXED_OFFSETS
from evaluation.study.tables import choices
from maitre.database.backups import back_up, restore
from maitre.database.connection import Database
from maitre.database.offsets import OFFSETS, adopt_offsets, offsets_in_force
from maitre.database.shared import set_value
from maitre.restaurant.kept_tastes import kept_for
from tests.database.homes import rows_of, stored_at
from tests.evaluation.choices import add_choice, every_fate
from tests.evaluation.conftest import maitre  # noqa: F401
from tests.evaluation.studies import MadeUpStudy

GUESTS = Guests(TASTES, [(FIXED_OFFSETS, 0.5)])
ADOPTED = {**FIXED_OFFSETS, "retrieval": 0.05, "generation": -0.12}


def in_force(home, url=None):
    with closing(Database(home, url)) as database, database.read() as connection:
        return offsets_in_force(connection)


def simulated(home, size):
    with closing(Database(home, durable=False)) as database, database.write() as connection:
        for number, reply in enumerate(islice(GUESTS.replies(1), size)):
            add_choice(
                connection, reply.chat, str(number), reply.candidates, reaction=reply.reaction, origin="simulated"
            )
    return ["learn", "--home", home, "--origin", "simulated"]


def test_only_replies_that_were_sent_outside_studies_are_read_and_origins_stay_apart(tmp_path, new_url):
    first, second, *_ = every_fate()
    with closing(Database(tmp_path, new_url())) as database:
        studied = MadeUpStudy(database.write).join()[0].conversation_id
        with database.write() as connection:
            for chat, origin in (("guest", "human"), ("script", "scripted"), (studied, "human")):
                add_choice(connection, chat, "m", first, origin=origin, reaction="like" if chat == "guest" else None)
            record_choice(connection, "guest", "m", second)
            record_choice(connection, "guest", "never sent", first)
        with database.snapshot() as connection:
            assert choices_in(connection, "guest") == {"m": second, "never sent": first}
            assert [(reply.candidates, reply.reaction) for reply in replies_of(connection, "human")] == [
                (second, "like")
            ]
            assert count_others(connection, "human") == {"scripted": 1, "studies": 1}


def test_the_command_changes_nothing_until_told_to_and_adopts_what_it_tested(tmp_path, maitre):  # noqa: F811
    learn = simulated(tmp_path, 1500)
    said, shown = maitre(*learn).prose, maitre(*learn, "--json").json["proposal"]
    assert all(words in said for words in ("Origin: simulated", "95% interval", "not proven", "Nothing has changed"))
    assert in_force(tmp_path) == FIXED_OFFSETS
    assert "adopted, though they are not shown" in maitre(*learn, "--adopt").prose
    assert in_force(tmp_path) == shown["offsets"]
    truth = GUESTS.worth(in_force(tmp_path)) - GUESTS.worth(FIXED_OFFSETS)
    assert max(0, shown["gain"]["low"]) < truth < shown["gain"]["high"]
    assert "1,500 of simulated origin" in maitre("learn", "--home", tmp_path).prose
    assert maitre(*learn, "--reset", "--json").json["in_force"] == in_force(tmp_path) == FIXED_OFFSETS


def test_bad_input_gets_one_message_and_changes_nothing(tmp_path, maitre):  # noqa: F811
    learn = simulated(tmp_path / "home", 30)
    (tmp_path / "notes.db").write_text("my notes\n" * 99)
    for arguments, cause in [
        ([*learn, "--adopt"], "nothing was adopted. There is too little"),
        ([*learn, "--adopt", "--reset"], "Give only one"),
        ([*learn, "--origin", "martian"], "is not an origin"),
        (["learn", "--home", tmp_path / "typo", "--reset"], "no such database"),
        (["learn", "--home", stored_at("0005", tmp_path / "old")], "an earlier Maitre"),
        (["learn", "--database", f"sqlite:///{tmp_path}/notes.db"], "not a database"),
    ]:
        assert cause in maitre(*arguments).refusal
    assert ((tmp_path / "typo").exists(), in_force(tmp_path / "home")) == (False, FIXED_OFFSETS)


@pytest.mark.parametrize("cell", ["not JSON", "7", "[]", '[{"responder": 1}]', '[{"responder": "a", "text": "b"}]'])
def test_a_damaged_choice_is_counted_and_left_out(tmp_path, maitre, cell):  # noqa: F811
    learn = simulated(tmp_path, 3)
    with closing(Database(tmp_path)) as database, database.write() as connection:
        connection.execute(choices.update().where(choices.c.id == 1).values(candidates=sa.literal(cell, sa.Text)))
    assert "1 whose record is damaged" in maitre(*learn).prose


@pytest.mark.parametrize(
    "stored", ["", "[]", '{"version": 2, "offsets": {"rules": 1}}', '{"version": 1, "offsets": {"rules": NaN}}']
)
def test_offsets_that_cannot_be_read_cost_no_reply(tmp_path, caplog, stored):
    with closing(Database(tmp_path)) as database, database.write() as connection:
        set_value(connection, OFFSETS, stored)
        assert offsets_in_force(connection) == offsets_in_force(connection) == FIXED_OFFSETS
    assert caplog.text.count("maitre learn --reset") == 1


def test_a_stored_home_keeps_its_choices_tastes_and_offsets_through_either_database(tmp_path, new_url):
    url = new_url()
    with closing(Database(stored_at("0006", tmp_path / "first"))) as first:
        back_up(first, tmp_path / "first.db")
        before = rows_of(first)
    restore(tmp_path / "first.db", tmp_path / "between", url)
    with closing(Database(tmp_path / "between", url)) as between:
        back_up(between, tmp_path / "again.db")
        with between.write() as connection:
            add_choice(connection, "new", "m", every_fate()[0])
            adopt_offsets(connection, None)
    restore(tmp_path / "again.db", tmp_path / "last", None)
    with closing(Database(tmp_path / "last")) as last, last.read() as connection:
        assert (rows_of(last), offsets_in_force(connection)) == (before, ADOPTED)
        assert "lamb" in kept_for(connection, "guest")
        sent = [[one.responder for one in reply.candidates if one.chosen] for reply in replies_of(connection, "human")]
        assert sent == [["retrieval"], ["recommendation"], ["rules"], ["rules"]]


@pytest.mark.parametrize("migration", ["0005", "0006"])
def test_a_home_is_exported_as_it_stands(tmp_path, maitre, migration):  # noqa: F811
    home = stored_at(migration, tmp_path / "home")
    before = (home / "maitre.db").read_bytes()
    assert maitre("export", home, "--out", tmp_path / "open", "--json").json["counts"]["dialogues"]
    assert (home / "maitre.db").read_bytes() == before
