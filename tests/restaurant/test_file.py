from datetime import date, time

import pytest

from evaluation import InputError
from maitre.restaurant.description import Mail
from maitre.restaurant.file import read_restaurant
from tests import bistro
from tests.shared import ROOT

TEXT = bistro.FILE.read_text()


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "r.yml").write_bytes(text.encode(encoding))
    return read_restaurant(tmp_path / "r.yml")


def test_the_shipped_restaurant_reads():
    assert read_restaurant(ROOT / "restaurant.yml").largest_party == 8


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, restaurant, encoding):
    saved = read(tmp_path, TEXT.replace("Fennel", "Café").replace("\n", "\r\n"), encoding)
    assert vars(saved) == vars(restaurant) | {"address": "9 Café Street, Leeds LS1 4AP"}


def test_no_break_spaces_are_spaces(tmp_path, restaurant):
    assert vars(read(tmp_path, TEXT.replace(" ", "\u00a0"))) == vars(restaurant)


def test_an_ignored_key_gets_a_warning(tmp_path, caplog):
    read(tmp_path, TEXT.replace("tags: [meat]", "allergens: [meat]"))
    assert 'line 37, "menu.allergens": this key is ignored' in caplog.text


def test_an_answer_that_a_hash_cuts_short_gets_a_warning(tmp_path, caplog):
    read(tmp_path, TEXT.replace("bakery.", "bakery. # Ask Jo").replace("by the door", "at door #3"))
    assert [record.getMessage().split(", ")[1] for record in caplog.records] == ["line 30"]


def test_yaml_guesses_nothing(tmp_path):
    saved = read(tmp_path, TEXT.replace("0113 496 0009", "01134960009").replace("region: GB", "region: NO"))
    assert (saved.phone, saved.phone_region) == ("01134960009", "NO")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Europe/London", "Europe/Leeds", 'line 6, "timezone".* not a time zone'),
        ('["12:00-15:00"]', '["12:00-3:00"]', 'line 17, "seatings.sunday".*24-hour'),
        ('["12:00-15:00"]', '["12:00-15:00"', "line 17.*not valid YAML"),
        ('["12:00-15:00"]', '["5:30-9:00"]', "line 17.*Write 05 or 17"),
        ("phone: 0113", 'phone: "0113', "line 4: .*a quote is left open"),
        ("monday", "moonday", "line 11.*not a day of the week"),
        ("stay_minutes", "stay_minute", 'line 20.*Did you mean "stay_minutes"'),
        ("step_minutes: 30", "step_minutes: 7", "line 19.*multiple of 5"),
        ("2027-06-18", "18/06/2027", "line 18.*year-month-day"),
        ("{2: 2, 4: 2, 8: 1}", "{2: 2, 2: 3}", "line 22.*given twice"),
        ("price: 21", "price: lots", "line 37.*not a price"),
        ("currency: GBP\n", "", '"currency" is missing'),
        (TEXT, "", "is empty"),
        (TEXT, "#" * 2_000_001, "limit of 2 MB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_line(tmp_path, old, new, message):
    with pytest.raises(InputError, match=rf"r\.yml.*{message}"):
        read(tmp_path, TEXT.replace(old, new))


def test_a_late_seating_runs_past_midnight_and_skips_the_hour_that_the_clocks_skip(tmp_path):
    late = read(tmp_path, TEXT.replace('saturday: ["12:00-14:00", "18:00-21:00"]', 'saturday: ["23:30-02:00"]'))
    starts = [(start.day, start.time()) for start in late.starts(date(2027, 3, 27))]
    assert starts == [(27, time(23, 30)), (28, time(0)), (28, time(0, 30)), (28, time(2))]


def test_the_further_keys_are_off_unless_set(tmp_path, restaurant):
    blank = "notice_minutes:\nmost_covers:\nwalk_ins:\njoins:\nspecial_hours:\nwebsites:\nnotices:\n"
    assert vars(read(tmp_path, TEXT + blank)) == vars(restaurant)
    assert (restaurant.notice_minutes, restaurant.most_covers, restaurant.mail, restaurant.webhook) == (
        0,
        None,
        None,
        None,
    )


def test_the_shipped_file_reads_with_its_examples_switched_on(tmp_path):
    head, examples = (ROOT / "restaurant.yml").read_text().split("take its # away.")
    shipped = read(tmp_path, head + examples.replace("\n# ", "\n"))
    assert (shipped.largest_party, shipped.room.walk_ins, shipped.mail.port) == (10, {"2-5"}, 587)


@pytest.mark.parametrize(
    ("added", "field", "value"),
    [
        ('colour: "#7A2E3B"', "colour", "#7a2e3b"),
        ("color: f80", "colour", "#ff8800"),
        (
            "websites: [Example.com/book, 'http://a.test:8080/', 'https://b.test:443']",
            "websites",
            ("https://example.com", "http://a.test:8080", "https://b.test"),
        ),
        ("websites: https://café.test", "websites", ("https://xn--caf-dma.test",)),
        ("joins: [[4, 4]]\nwalk_ins: [8-1]", "largest_party", 8),
        ("joins: [4+8]", "largest_party", 12),
        ("joins: [{tables: [4-1, 8-1], seats: 10}]", "largest_party", 10),
        ("joins: [[4, 8]]\nwalk_ins: {8: 1}", "largest_party", 4),
        ("most_covers: 6", "largest_party", 6),
        ("special_hours: {2027-06-04: closed}", "special_hours", {date(2027, 6, 4): ()}),
        (
            "notices: {email: 'a@b.test; c@d.test', smtp: 'smtps://a%40b.test@mx.test'}",
            "mail",
            Mail(("a@b.test", "c@d.test"), "a@b.test", "mx.test", 465, "a@b.test", True),
        ),
        (
            "notices: {email: a@b.test, smtp: a@b.test@mx.test}",
            "mail",
            Mail(("a@b.test",), "a@b.test", "mx.test", 587, "a@b.test", False),
        ),
    ],
)
def test_a_further_key_is_read_as_people_write_it(tmp_path, added, field, value):
    assert getattr(read(tmp_path, TEXT + added), field) == value


@pytest.mark.parametrize(
    ("added", "message"),
    [
        ("colour: #7a2e3b", "Put it in quotes"),
        ("colour: 'red;}'", "not a colour"),
        ("notice_minutes: 2 hours", "whole number"),
        ("most_covers: 0", "whole number from 1"),
        ("walk_ins: {6: 1}", "Choose from 2, 4, 8"),
        ("walk_ins: {2: 3}", "from 0 to 2"),
        ("walk_ins: 2", "seats and how many"),
        ("walk_ins: {2: 2, 4: 2, 8: 1}", "holds every table"),
        ("joins: [4, 4]", "list of two tables or more"),
        ("joins: [[8, 8]]", "more tables than"),
        ("joins: [[4-1, 4-1]]", "one to itself"),
        ("joins: [[4-1, 4-3]]", 'no table "4-3"'),
        ('special_hours: {2027-06-18: ["12:00-14:00"]}', 'under "closed" too'),
        ("special_hours: [2027-06-19]", "a date and its seatings"),
        ("websites: [my site]", "not an address"),
        ("notices: {email: a@b.test}", 'needs "smtp" too'),
        ("notices: {email: nobody, smtp: mx.test}", "not an e-mail address"),
        ("notices: {email: a@b.test, smtp: 'smtp://a:secret@mx.test'}", "MAITRE_SMTP_PASSWORD"),
        ("notices: {webhook: 'file:///book'}", "not an address"),
        ("notices: {webhok: 'https://a.test'}", 'Did you mean "webhook"'),
    ],
)
def test_a_mistake_in_a_further_key_is_named_with_its_line(tmp_path, added, message):
    with pytest.raises(InputError, match=rf"r\.yml, line 40, .*{message}"):
        read(tmp_path, TEXT + added)
