"""A restaurant file is read or refused with a message, whatever is in it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluation import InputError
from maitre.restaurant.file import read_restaurant

FILE = """name: A
address: B
phone: 0113 496 0009
phone_region: GB
timezone: Europe/London
currency: GBP
date_order: DMY
seatings: {friday: ["18:00-21:00"]}
step_minutes: 15
stay_minutes: 90
horizon_days: 60
tables: {2: 3, 4: 40}
walk_ins: [2-3]
joins: [[4, 4], {tables: [2-1, 2-2], seats: 5}]
special_hours: {2027-12-24: ["12:00-15:00"]}
faq: [{topic: a, questions: [b], answer: c}]
menu: [{name: d, course: e, price: 1.50, tags: [f]}]
websites: [a.example]
notices: {email: a@b.example, smtp: "smtp://u@m.example:587"}
"""
WORDS = [word.span() for word in re.finditer(r'"[^"]*"|[^\s,:\[\]{}]+', FILE)]
ODDITIES = [
    r'"\ud800"', r'"\0"', r'"\UFFFFFFFF"', "&a [*a]", "*a", "!!binary", "%YAML 1.3\n---\n", "---", "[", "[]", "{}", "~",
    "?", "|", "²", "٣", "0", "-1", "9" * 5000, "a/" * 600, "..", '"[::1"', "http://a..b", "2+2", "2-0", "0000-01-01",
]  # fmt: skip


def read(folder, text):
    (folder / "r.yml").write_text(text, "utf-8")
    return read_restaurant(folder / "r.yml")


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.sampled_from(WORDS), st.sampled_from(ODDITIES) | st.text(max_size=5))
def test_any_word_may_be_replaced(tmp_path_factory, place, oddity):
    try:
        outcome = repr(read(tmp_path_factory.getbasetemp(), FILE[: place[0]] + oddity + FILE[place[1] :]))
    except InputError as error:
        outcome = str(error)
    assert not re.search("[\0\ud800-\udfff]", outcome)


def test_an_alias_may_save_typing(tmp_path):
    restaurant = read(tmp_path, FILE.replace('["18:00-21:00"]', '&late ["18:00-21:00"], saturday: *late'))
    assert restaurant.seatings[4] == restaurant.seatings[5] != ()


BOMB = "x0: &x0 [a, a]\n" + "".join(f"x{n + 1}: &x{n + 1} [*x{n}, *x{n}]\n" for n in range(60))
REFUSED = {
    "a bomb": ("name: A\n", BOMB, "aliases"),
    "a loop": ("[b]", "&b [*b]", "aliases"),
    "aliases of a long text": ("[b]", f"[&b {'b' * 2000}{', *b' * 200}]", "aliases"),
    "deep nesting": ("[a.example]", "\n" + "- " * 2000 + "a", "not valid YAML"),
    "an escape beyond Unicode": ("name: A", r'name: "\U00110000"', "not valid YAML"),
    "half a surrogate pair": ("address: B", r'address: "\ud800"', "line 2"),
    "NUL": ("address: B", r'address: "\0"', "line 2"),
    "a long time zone": ("Europe/London", "a/" * 2000 + "b", "not a time zone"),
    "many questions": ("[b]", f"[{'b, ' * 20_000}]", "over 20,000"),
}


@pytest.mark.parametrize(("old", "new", "told"), REFUSED.values(), ids=REFUSED)
def test_what_would_swell_or_crash_is_refused(tmp_path, old, new, told):
    with pytest.raises(InputError) as refusal:
        read(tmp_path, FILE.replace(old, new))
    assert told in str(refusal.value).removeprefix(str(tmp_path))
