import pytest

from evaluation.consistency.playing import BROKEN_OFF, play, with_new_senders
from evaluation.consistency.results import work_out
from evaluation.consistency.scenario_file import read_scenarios
from evaluation.remote_bot import RemoteBot


@pytest.fixture
def against(colours):
    def against(server, trials=None, timeout=30):
        begin = with_new_senders(RemoteBot(server.url), timeout)
        return play("bot", server.url, begin, [read_scenarios(colours)], trials)

    return against


def test_each_dialogue_has_its_own_sender_and_each_trial_the_next_wording(serve, against):
    against(server := serve(lambda heard: heard[0]), trials=3)
    first, second = ["I like red", "Which was it?"], ["red, please", "Remind me"]
    assert (len(server.heard), list(server.heard.values())[::4]) == (12, [first, second, first])


def test_a_failed_turn_ends_its_dialogue_and_counts_against_the_bot(serve, against, colours):
    system = against(server := serve(lambda heard: 500 if heard == ["I like green"] else heard[0]))
    assert ["I like green"] in server.heard.values()
    assert (system.replies[3].text, system.replies[3].failure) == ("", BROKEN_OFF)
    results = work_out([read_scenarios(colours)], [system])
    success = results.sets[0].systems["bot"].dialogue_success
    assert (success.right, success.n) == (7, 8)
    assert "first at green_1" in results.warnings[0]
    assert "answered 500" in results.warnings[0]


def test_a_bot_that_hangs_is_waited_for_once(serve, against):
    system = against(server := serve(lambda heard: None), timeout=0.2)
    assert len(server.heard) <= 1
    assert system.replies == ()
    assert "no reply within 0.2 s. If it is only slow, raise --timeout" in system.down


def test_a_bot_that_dies_midway_is_given_up_on_and_not_scored(serve, against):
    system = against(server := serve(lambda heard: heard[0] if heard[0] == "I like red" else 503))
    assert (len(server.heard), system.replies) == (4, ())
    assert "stopped answering after message 2" in system.down


def test_a_huge_reply_is_cut_and_said_to_be(serve, against, colours):
    system = against(serve(lambda heard: "x" * 30_000), trials=1)
    assert {len(said.text) for said in system.replies} == {20_000}
    assert "Only the first 20,000 characters" in work_out([read_scenarios(colours)], [system]).warnings[0]


def test_a_bot_that_never_says_anything_is_not_scored(serve, against):
    assert "every message with no text" in against(serve(lambda heard: ""), trials=1).down
