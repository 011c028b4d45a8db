import pytest

from evaluation import InputError
from evaluation.study.file import read_study
from evaluation.study.plan import Arm
from tests.shared import ROOT

ARMS = "questionnaire: sus\narms: [{name: a}, {name: b}]\n"
REMOTE = "questionnaire: sus\narms: [{name: a}, {name: b, url: 'http://me:secret@localhost:9/'}]\n"


def card(more="", goal="Book it.", key="party_size: 2"):
    return f"cards:\n- name: one\n  goal: {goal}\n  key: {{{key}}}\n  {more}\n"


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "my study.yml").write_bytes(text.encode(encoding))
        return read_study(tmp_path / "my study.yml")

    return read


def test_the_smallest_file_is_a_whole_study(read):
    study = read("{questionnaire: cuq, arms: [{name: ours}, {name: theirs, url: http://localhost:9/hook}]}")
    plan = study.plan
    assert (plan.name, plan.design, plan.participants, plan.chats) == ("my-study", "between", 128, 1)
    assert (plan.arms, plan.asked_about(None)) == ((Arm("ours"), Arm("theirs", remote=True)), ["done"])
    assert (str(study.remotes["theirs"]), len(study.form.items)) == ("http://localhost:9/hook", 16)


def test_the_example_has_hard_cards_and_reads_success_from_the_book():
    study = read_study(ROOT / "examples/study.yml")
    assert (study.plan.design, study.plan.chats, study.plan.self_report) == ("within", 2, False)
    assert sum(card.needs_our_book for card in study.cards.values()) == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_windows_saved_has_the_same_plan(read, encoding):
    text = ARMS + card(goal="Ask at the café for {time}.", key="time: 9.30, Date: Friday, phone: 0117 496 0000")
    saved = read(text.replace("\n", "\r\n"), encoding)
    assert saved.plan == read(text).plan
    assert saved.cards["one"].key == {"time": "09:30", "date": "friday", "phone": "0117 496 0000"}


def test_the_usual_sample_fills_every_order(read):
    assert read("design: within\nquestionnaire: sus\narms: [{name: a}, {name: b}, {name: c}]").plan.participants == 36


def test_a_value_that_no_book_holds_is_reported_by_participants(read):
    plan = read(ARMS + card(key="party_size: 2, corkage: 12")).plan
    assert plan.asked_about({"party_size": "2", "corkage": "12"}) == ["party_size", "corkage"]


def test_the_plan_holds_no_address(read):
    assert "localhost" not in repr(read(REMOTE).plan)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "the file is empty"),
        ("arms: [{name: a}, {name: b}]", '"questionnaire" is missing'),
        (ARMS.replace("sus", "nps"), 'line 1, "questionnaire": There is no instrument "nps". Choose from sus'),
        (ARMS.replace("sus", "[sus, tlx]"), "a study asks one"),
        ("questionnaire: sus\narms: [{name: a}]", "a study has 2 to 8, not 1"),
        (ARMS.replace("name: b", "name: A"), 'two are named "A"'),
        (ARMS.replace("name: b", "name: <b>"), "a name has up to 64 letters"),
        (ARMS.replace("b}", "b, mishear: 25}"), "25 won't do. Write a number from 0 to 1"),
        (ARMS.replace("b}", "b, misshear: 0.2}"), 'Did you mean "mishear"'),
        (ARMS.replace("b}", "b, delay: 30}"), "from 0 to 10"),
        (ARMS.replace("b}", "b, timeout: 3}"), 'this is for an arm with a "url"'),
        (ARMS.replace("b}", "b, confirm_each: often}"), "Choose from false, no, true, yes"),
        (ARMS.replace("b}", "b, url: 'ftp://host'}"), 'line 2, "arms.url": The bot\'s address is not a URL'),
        (ARMS.replace("b}", "b, url: }"), "this is empty"),
        (REMOTE.replace("/'}", "/', mishear: 0.1}"), "a remote bot can't be given this"),
        (REMOTE.replace("/'}", "/', delay: 8, timeout: 8}"), "from 0.1 to 7"),
        (ARMS + "design: paired", "Choose from between, within"),
        (ARMS + "participants: 5", "from 8 to"),
        (ARMS + "name: none", "stands for the chats outside any study"),
        (ARMS + "completion_url: 'javascript:alert(1)'", "an address that starts https://"),
        (ARMS + "wording: lost.yml", "lost.yml"),
        (ARMS + card(goal="For {guests}."), "nothing fills {guests}. Choose from party_size"),
        (ARMS + card(key="date: soon"), "Write a weekday, or a day as in"),
        (ARMS + card(key="time: 7pm"), "Write it as in 19:30"),
        (ARMS + card(key=""), "a key has 1 to 12 values"),
        (ARMS + card("taken: '19:00'"), 'Add "date" to the key'),
        (ARMS + card("booked: {party_size: 2}"), '"date" is missing'),
        (REMOTE + card("taken: '19:00'", key="date: friday"), "a remote bot has no book"),
    ],
)
def test_a_mistake_is_named_with_its_place_and_its_mend(read, text, told):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert told in str(refusal.value)
    assert "secret" not in str(refusal.value)
