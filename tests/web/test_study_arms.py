import pytest

from evaluation import evaluate, read_logs
from tests.bistro import MARKUP, WHOLE_REQUEST, Guest
from tests.receivers import nobody_listening
from tests.web.studies import CARD, remote_bot


@pytest.fixture
def meet(open_study):
    """A guest of an arm with these settings."""

    def meet(settings, more=""):
        client = open_study(f"questionnaire: cuq\narms: [{{name: a, {settings}}}, {{name: b, {settings}}}]\n{more}")
        return Guest(client)

    return meet


def turns_of(house, guest):
    turns = read_logs(house.database.path).turns
    return turns[turns["dialogue_id"] == guest.id]


def test_with_the_smallest_file_plain_chats_are_shared_between_the_arms_and_compared(open_study, house):
    heard = []
    with remote_bot(heard) as url:
        client = open_study(f"{{questionnaire: cuq, arms: [{{name: ours}}, {{name: theirs, url: '{url}/hook'}}]}}")
        guests = [Guest(client) for _ in range(8)]
        remote = [guest for guest in guests if guest.say("hello") == "You said: hello"]
        assert all(guest.say("more") == "You said: more" for guest in remote)
    assert 3 <= len(remote) <= 5
    assert {tuple(sent) for sent in heard} == {("sender", "message")}
    assert {sent["sender"] for sent in heard} == {guest.id for guest in remote}
    for guest in guests:
        guest.post("report", values={"done": "no" if guest in remote else "yes"})
        guest.post("survey", instrument="cuq", answers=[2, 4] * 8 if guest in remote else [4, 2] * 8)
    figures = evaluate(read_logs(house.database.path)).figures
    means = figures["comparison"]["means"]
    assert [means[m][arm]["value"] for m in ("rating", "success") for arm in ("ours", "theirs")] == [75, 25, 1, 0]
    assert (figures["study"]["counted"], figures["study"]["winner"]) == (8, None)


def test_a_program_that_names_its_participant_keeps_their_arm(open_study, house):
    client = open_study(f"questionnaire: cuq\narms: [{{name: a}}, {{name: b}}]\n{CARD}")
    assert Guest(client, participant="p").id == Guest(client, participant="p").id
    guests = []
    for _ in range(5):
        guests.append(Guest(client, participant="p"))
        guests[-1].say("hello")
    assert [guest.opened["study"]["position"] for guest in guests] == [0, 1, 2, 3, 4]
    assert read_logs(house.database.path).of_study().dialogues["arm"].nunique() == 1
    assert guests[0].post("report", values={}).status_code == 409


def test_outside_a_study_a_participant_is_refused_and_the_reply_is_as_it_was(client):
    assert client.post("/api/conversations", json={"participant": "p"}).status_code == 409
    assert list(client.post("/api/conversations").json()) == ["id", "token"]


@pytest.mark.parametrize("text", ["sleep", "fail", "babble"])
def test_a_remote_bot_that_is_slow_or_broken_has_crashed_and_the_chat_goes_on(meet, house, text):
    with remote_bot() as url:
        guest = meet(f"url: '{url}', timeout: {0.2 if text == 'sleep' else 10}")
        for _ in range(2):
            assert guest.post("messages", text=text, message_id="once").json()["messages"] == []
        assert guest.post("reactions", reaction="dislike").status_code == 409
        assert guest.post("messages", text="hello").status_code == 200
    said = turns_of(house, guest).query("speaker == 'user'")
    assert (list(said["text"]), said["crashed"].iloc[0]) == ([text, "hello"], True)


def test_so_has_one_that_is_down_but_not_one_that_keeps_silent(meet, house):
    with nobody_listening() as address, remote_bot() as url:
        down, silent = meet(f"url: '{address}'"), meet(f"url: '{url}'")
        assert down.say("hello") == silent.say("say nothing") == ""
    assert [list(turns_of(house, guest)["crashed"]) for guest in (down, silent)] == [[True], [False]]


def test_a_remote_reply_is_cut_down_to_text_and_buttons(meet):
    with remote_bot() as url:
        guest = meet(f"url: '{url}'")
        guest.say("be rude")
        assert guest.reply["messages"][1:] == [
            {"text": "[Image: javascript:alert()]"},
            {"text": "Pick one", "buttons": [{"title": MARKUP, "payload": "/affirm"}]},
        ]
        guest.say("be odd")
    first, *others = guest.reply["messages"]
    assert (first, len(others)) == ({"text": "ab" + "c" * 3996, "buttons": [{"title": "7", "payload": "7"}]}, 18)


def test_a_report_is_checked(meet):
    with remote_bot() as url:
        guest = meet(f"url: '{url}'", CARD)
    assert guest.opened["study"]["report"] == ["party_size", "date", "time", "name", "phone"]
    assert "values.date: Write the day as in" in guest.post("report", values={"date": "Friday"}).json()["detail"]
    assert "only these are asked for" in guest.post("report", values={"colour": "red"}).json()["detail"]
    assert guest.post("report", values={"party_size": 2}).json()["values"]["party_size"] == "2"


def test_a_slow_arms_wait_is_logged_as_its_delay(meet, house):
    guest = meet("delay: 0.3")
    guest.say("hello")
    assert turns_of(house, guest)["delay"].max() >= 0.3


def test_an_arm_that_mishears_books_only_what_it_read_back(meet, house):
    guest = meet("mishear: 1")
    read_back = guest.say("A table for 3 on Friday 11 June at 7pm, name Ada Nwosu, 07700 900801")
    assert not any(value in read_back for value in ("3 people", "Friday", "7 pm"))
    assert read_back.partition(",")[0].removeprefix("That's ") in guest.say("yes")
    assert "On Sunday 6 June" in guest.say("Are you open on Sunday?")
    assert list(turns_of(house, guest).query("speaker == 'user'")["misheard"]) == [True, False, False]


def test_an_arm_that_confirms_asks_of_each_value_and_then_reads_back(meet):
    guest = meet("confirm_each: true")
    asked = [guest.say(WHOLE_REQUEST), *(guest.say("yes") for _ in range(4))]
    values = ["for 2 people", "on Friday 4 June", "at 7 pm"]
    values = [*(f"a table {value}" for value in values), "the name Ada Nwosu", "the number 07700 900801"]
    assert asked == [f"I heard {value}. Is that right?" for value in values]
    assert "Shall I book it?" in guest.say("yes")
    assert "You're booked" in guest.say("yes")
    assert guest.say("move it to 8pm") == "I heard a table at 8 pm. Is that right?"
    assert "Shall I change it?" in guest.say("yes")


@pytest.mark.parametrize(
    ("answers", "then"),
    [
        (["no"], "How many people"),
        (["no", "3"], "I heard a table for 3 people"),
        (["no, 3"], "I heard a table for 3 people"),
        (["no, 2"], "I heard a table for 2 people"),
        (["2"], "I heard a table on Friday"),
        (["Is there parking?"], "bakery.\nI heard a table for 2 people"),
        (["yes", "yes", "yes", "No"], "What name"),
        (["never mind"], "haven't booked anything"),
    ],
)
def test_what_a_guest_may_say_to_a_check(meet, answers, then):
    assert then in meet("confirm_each: true").say(WHOLE_REQUEST, *answers)


def test_a_button_is_logged_by_its_title_and_its_bot_gets_the_command(meet, house):
    with remote_bot() as url:
        guest = meet(f"url: '{url}'")
        assert guest.say("be rude", MARKUP) == "You said: /affirm"
        assert guest.say(MARKUP) == f"You said: {MARKUP}"
    assert list(turns_of(house, guest).query("speaker == 'user'")["text"]) == ["be rude", MARKUP, MARKUP]


def test_the_wait_for_a_reply_that_never_came_is_a_delay_too(meet, house):
    with remote_bot() as url:
        guest = meet(f"url: '{url}', timeout: 0.2")
        guest.say("sleep")
    assert read_logs(house.database.path).factors().at[guest.id, "mean_delay"] >= 0.2
