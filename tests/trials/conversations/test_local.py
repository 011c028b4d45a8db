"""The embedded bot, where something goes wrong."""

import time

import pytest

from evaluation import InputError
from maitre.trials.conversations.coverage import Tally
from maitre.trials.conversations.finding import find_scripts
from maitre.trials.conversations.local import open_local
from maitre.trials.conversations.playing import play_all
from tests import bistro
from tests.shared import ROOT

HEAD = f"restaurant: {bistro.FILE}\ntests:\n"
GIVEN = "{name: Ann, phone: 07700 900123, party_size: 8, start: '2027-06-04T19:00'}"


def suite(*steps):
    return HEAD + "".join(f"  - {{name: t{n}, steps: [{step}]}}\n" for n, step in enumerate(steps))


def test_a_crash_a_hang_and_a_full_book_each_cost_only_their_own_test(model, written, monkeypatch):
    from maitre.responders.questions import Answerer

    def answers(self, text, *rest, as_ever=Answerer.answers):
        if "hours" in text:
            raise KeyError("no such day")
        return time.sleep(600) if "parking" in text else as_ever(self, text, *rest)

    monkeypatch.setattr(Answerer, "answers", answers)
    steps = [
        "{say: 'what are your opening hours?', not: {text: closed}}",
        f"{{say: hello, expects: null, given: [{GIVEN}, {GIVEN}]}}",
        "{say: 'is there parking?', expects: null}",
        "{say: hello, response: utter_greet, book: []}",
    ]
    scripts = find_scripts(written(suite(*steps)), print)
    with open_local(ROOT, scripts, 4, lambda: model) as venue:
        crashed, full, hung, sound = play_all(scripts, venue, Tally())
    assert crashed.findings[0].problem.startswith("KeyError: 'no such day' (test_local.py, line")
    assert (full.status, hung.status, sound.status) == ("error", "failed", "passed")
    assert "No table for 8" in full.findings[0].problem
    assert "Timed out" in hung.findings[0].problem


def test_a_name_that_the_domain_lacks_stops_the_run_even_under_not(model, written):
    scripts = find_scripts(written(suite("{say: hi, not: {response: utter_greeet}}")), print)
    with (
        pytest.raises(InputError, match=r'line 3.*Did you mean "utter_greet"'),
        open_local(ROOT, scripts, 9, lambda: model),
    ):
        pass


@pytest.mark.parametrize(
    ("sound", "faulty", "message"),
    [
        ("07700 900123", "'077'", "line 3.*whole phone number"),
        ("name: Ann", "name: Ann, reference: ABC123", "line 3.*such as CD3FH4"),
        ("19:00", "19:02", "line 3.*multiple of 5"),
        ("bistro.yml", "absent.yml", "there is no file"),
    ],
)
def test_a_faulty_setting_is_refused_before_the_model_loads(written, sound, faulty, message):
    scripts = find_scripts(written(suite(f"{{say: hi, text: a, given: {GIVEN}}}").replace(sound, faulty)), print)
    with pytest.raises(InputError, match=message), open_local(ROOT, scripts, 9, pytest.fail):
        pass
