from datetime import date, time

import pytest

from evaluation import InputError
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
