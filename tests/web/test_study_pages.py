import re

import pytest
import sqlalchemy as sa

from evaluation import InputError, read_logs
from evaluation.questionnaires.instruments import INSTRUMENTS
from evaluation.study.tables import assignments
from maitre.database.tables import enquiries, notices
from maitre.privacy.erasing import erase_participant
from tests.bistro import FILE, MARKUP, WHOLE_REQUEST, Guest, confirmed, staff_books
from tests.database.homes import rows_of
from tests.evaluation.studies import form
from tests.shared import ROOT
from tests.web.staff import words
from tests.web.studies import CARD, Participant, remote_bot

TWINS = "questionnaire: rating\narms: [{name: zebra}, {name: yak}]\n"


def latest(house):
    return read_logs(house.database.path).of_study()


def test_from_consent_to_the_code_with_success_read_from_the_book(open_study, house):
    client = open_study(f"{TWINS}{CARD}completion_code: C0DE\ncompletion_url: https://example.com/done?cc=C0DE&a=b")
    assert "Taking part is up to you" in words(client.get("/study?PROLIFIC_PID=5f3a&STUDY_ID=1"))
    person = Participant(client, "?PROLIFIC_PID=5f3a")
    assert "A table for 2 on Friday 4 June at 7 pm, for Ada Nwosu on 07700 900801." in person.reads
    assert "write to the assistant first" in person.send("chat")
    person.say(WHOLE_REQUEST.replace("7pm", "8pm"), "yes")
    assert "C0DE" not in person.send("chat")
    assert person.post("messages", text="make it 7pm").status_code == 410
    assert "(1 to go)" in person.answer(9)
    assert "Your completion code is C0DE" in person.answer(4)
    assert 'href="https://example.com/done?cc=C0DE&amp;a=b"' in person.page.text
    corpus = latest(house)
    assert (list(corpus.dialogues["user_id"]), list(corpus.answers["score"])) == (["5f3a"], [4])
    wrong = corpus._added.keys.query("key != observed")
    assert wrong[wrong["dialogue_id"] == person.id].to_numpy().tolist() == [[person.id, "time", "19:00", "20:00"]]


def test_two_bookings_are_wrong_wherever_they_differ(open_study, house):
    person = Participant(open_study(TWINS + CARD))
    person.say(WHOLE_REQUEST, "yes")
    assert list(latest(house).tasks["success"]) == [1]
    person.say(f"Another booking please. {WHOLE_REQUEST.replace('for 2', 'for 3')}", "yes")
    assert list(latest(house).tasks["success"]) == [0]


def test_a_study_takes_no_real_table_and_tells_the_owner_nothing(client, open_study, house, edit):
    edit("notices: {webhook: 'http://127.0.0.1:9/'}\n")
    assert staff_books(client, 8).status_code in (200, 201)
    study = open_study(TWINS)

    def rows():
        with house.database.read() as connection:
            return [connection.execute(sa.select(t.c.id)).all() for t in (notices, enquiries)], confirmed(client)

    before = rows()
    for guest in (Participant(study), Guest(study), Guest(study)):
        assert "You're booked" in guest.say(WHOLE_REQUEST.replace("for 2", "for 8"), "yes")
        assert "link" not in guest.reply["messages"][0]["card"]
        guest.say("I want to speak to a person", "Do you have a piano?")
    assert rows() == before != ([[], []], [])
    Guest(study, study=False).say(WHOLE_REQUEST, "yes")
    assert len(confirmed(client)) == 2


def test_the_link_and_the_browser_each_lead_back_to_the_same_chat(open_study):
    client = open_study(TWINS)
    named, nameless = Participant(client, "?participant=p1"), Participant(client)
    assert client.get("/study?Participant=p1").url.path == named.address != nameless.address
    assert client.get("/study").url.path == Participant(client).address == nameless.address
    assert Participant(client, "?participant=p1").headers == named.headers
    assert "I agree" in words(client.get("/study?participant=p2"))


def test_nothing_that_a_participant_is_sent_names_their_arm(open_study):
    client = open_study(f"design: within\n{TWINS}")
    person, sent = (
        Participant(client),
        [client.post("/api/conversations", json={}).text, client.get("/api/widget").text],
    )
    for _ in range(2):
        sent += [person.page.text, person.post("messages", text="hello").text]
        sent += [client.get(person.url, headers=person.headers).text, person.send("chat"), person.answer(3)]
    assert "completion code" in sent[-1]
    assert not re.search("zebra|yak|mishear", "".join(sent))


def test_within_everyone_meets_every_arm_and_each_order_is_as_common(open_study, house):
    client = open_study(f"design: within\n{TWINS}")
    for number in range(4):
        person = Participant(client, f"?id={number}")
        for place in (1, 2):
            assert f"Chat {place} of 2" in person.reads
            person.say("hello")
            person.send("chat")
            person.answer(3)
    orders = latest(house).dialogues.groupby("user_id")["arm"].agg(" ".join)
    assert orders.value_counts().to_dict() == {"zebra yak": 2, "yak zebra": 2}


def test_a_form_that_is_sent_twice_does_not_answer_for_the_next_chat(open_study, house):
    person = Participant(open_study(f"design: within\n{TWINS}"))
    for answer in (5, None):
        person.say("hello")
        person.send("chat")
        if answer:
            person.answer(answer)
    assert "About that chat" in person.send("questions", position="0", item1="1")
    assert "completion code" in person.send("questions", decline="")
    assert list(latest(house).answers["score"]) == [5]


def test_with_a_remote_arm_everyone_reports_their_values_without_the_card_in_view(open_study, house):
    with remote_bot() as url:
        client = open_study(f"design: within\n{TWINS.replace('yak', f'yak, url: {url}')}{CARD}")
        person = Participant(client)
        for _ in range(2):
            person.say(MARKUP)
            assert ("Nwosu" in person.send("chat"), MARKUP in person.reads) == (False, True)
            assert "Write the time as in 19:30" in person.send("report", of_time="late", of_name="Kept")
            assert 'value="Kept"' in person.page.text
            values = {"of_date": "2027-06-04", "of_time": "19:00:00", "of_name": " ada  NWOSU", "of_party_size": "02"}
            person.send("report", of_phone="+44 7700 900801", **values)
            person.answer(3)
    assert latest(house).tasks[["success", "source"]].to_numpy().tolist() == [[1, "self-report"]] * 2


@pytest.mark.parametrize("name", INSTRUMENTS)
def test_every_instrument_can_be_asked(open_study, house, name):
    person = Participant(open_study(TWINS.replace("rating", name)))
    person.say("hello")
    person.send("chat")
    assert person.page.text.count("<fieldset") == len(INSTRUMENTS[name].items)
    assert "completion code" in person.answer(*form(name, 1))
    assert set(latest(house).answers["score"]) == {INSTRUMENTS[name].score_range[1]}


def test_each_answer_records_the_wording_that_was_shown(open_study, house, tmp_path):
    (tmp_path / "de.yml").write_text(f"language: de\nitems: ['Wie war es? {MARKUP}']")
    person = Participant(open_study(f"{TWINS}wording: de.yml"))
    person.say("hello")
    assert f"Wie war es? {MARKUP}" in person.send("chat")
    person.answer(2)
    assert latest(house).answers["wording"].iloc[0].startswith("file-")


def test_whoever_comes_back_keeps_their_arm_and_their_code_and_counts_once(open_study, house):
    person = Participant(open_study(TWINS))
    person.say("hello")
    person.send("chat")
    code = re.search(r"code is (\w{8})", person.answer(3))[1]
    assert "Welcome back" in person.send("again")
    person.say("hello again")
    assert code in person.send("chat")
    dialogues = latest(house).dialogues
    assert (len(dialogues), dialogues["arm"].nunique(), dialogues["user_id"].nunique()) == (2, 1, 1)


def test_declining_stores_nothing_and_withdrawing_erases_all(open_study, house):
    client = open_study(TWINS + CARD)
    assert "Nothing about you has been stored" in words(client.post("/study?id=no", data={"consent": "no"}))
    stays, leaves = Participant(client, "?id=stays"), Participant(client, "?id=leaves")
    for person in (stays, leaves):
        person.say(WHOLE_REQUEST, "yes")
    assert "Your data is erased" in leaves.send("withdraw")
    assert (leaves.post("messages", text="hello").status_code, client.get(leaves.address).status_code) == (401, 404)
    assert list(latest(house)._added.study.chats["participant"]) == ["stays"]


@pytest.mark.parametrize(
    "query", ["PROLIFIC_PID={{%25PROLIFIC_PID%25}}", "participant=", f"id={MARKUP}", "id=" + "a" * 129]
)
def test_a_link_whose_id_was_not_filled_in_is_refused_on_a_page(open_study, query):
    client = open_study(TWINS)
    for response in (client.get(f"/study?{query}"), client.post(f"/study?{query}", data={"consent": "yes"})):
        assert (response.status_code, "open the link again" in words(response)) == (422, True)


def test_a_server_without_the_study_gives_its_chats_to_no_bot(open_study, client):
    person = Participant(open_study(TWINS))
    assert client.post(f"{person.url}/messages", json={"text": "hello"}, headers=person.headers).status_code == 410
    assert "No study is open" in words(client.get(person.address))


def test_joining_is_limited_in_rate(open_study):
    client = open_study(TWINS, limited=True)
    joins = (client.post(f"/study?id={n}", data={"consent": "yes"}, follow_redirects=False) for n in range(500))
    assert 429 in (response.status_code for response in joins)


def test_a_study_that_people_have_joined_cannot_be_changed_under_them(open_study):
    Participant(open_study(TWINS))
    with pytest.raises(InputError, match=r'changes its arms\. Undo that, or start a new study with another "name"'):
        open_study(TWINS.replace("yak", "yak, delay: 1"))


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("friday", "monday", "no table can be booked on Monday"),
        ("friday", "2027-05-07", "no table can be booked on Friday 7 May"),
        ("19:00", "19:15", "Choose from 12:00, 12:30"),
        ("party_size: 2", "party_size: 9", "seats at most 8"),
        ("07700 900801", "07700", "not a whole phone number"),
        ("    key:", "    taken: '18:00'\n    key:", "at 19:00 that day. Choose from .* 14:00, 19:30"),
    ],
)
def test_a_card_that_cannot_be_met_is_refused_at_the_start(open_study, old, new, told):
    with pytest.raises(InputError, match=f"line 5.*{told}"):
        open_study(TWINS + CARD.replace(old, new))


def test_every_card_of_the_example_can_be_met_at_the_sample_restaurant(open_study, house, edit):
    edit(old=FILE.read_text(), new=(ROOT / "restaurant.yml").read_text())
    example = (ROOT / "examples/study.yml").read_text().replace("mishear: 0.25", "").replace("confirm_each: true", "")
    client = open_study(example.replace("name: confirmation", "").replace("design: within", "tasks: 5"))
    plays = {
        "Sam Okafor": ["A table for 2 on {day} at 7pm, name Sam Okafor, 07700 900461"],
        "Nic Aodha": ["5 of us on {day} at 1:15pm", "Siobhán Nic Aodha", "07700 900582"],
        "van der Berg": ["For 3 on {day} at 6:30pm", "Priya van der Berg", "07700 900137", "make it 4 at 7:15pm"],
        "Wójcik": ["A table for 6 on {day} at 7pm", "the later one", "Tomasz Wójcik", "07700 900794"],
        "900328": ["Change booking {reference}, 07700 900328", "The next day, an hour earlier", "make it 4 people"],
    }
    for _ in plays:
        guest = Guest(client, participant="one")
        goal = guest.opened["study"]["goal"]
        day, reference = (re.search(pattern, goal) for pattern in (r"\w+day \d+ June", r"[A-Z0-9]{6}"))
        texts = next(texts for sign, texts in plays.items() if sign in goal)
        guest.say(*(text.format(day=day[0], reference=reference and reference[0]) for text in texts), "yes")
    tasks = latest(house).tasks
    assert (list(tasks["success"]), tasks["kind"].nunique()) == ([1] * 5, 5)


@pytest.mark.parametrize("said", [[], [WHOLE_REQUEST]], ids=["first turn", "yes"])
def test_a_turn_under_way_brings_back_nobody_who_withdrew_and_takes_no_real_table(client, open_study, house, said):
    person = Participant(open_study(TWINS))
    for text in said:
        person.say(text)
    withdrawn = []

    def withdraw(connection, cursor, statement, *_):
        """Just after the turn has read its tracker."""
        if "FROM events" in statement and not withdrawn:
            withdrawn.append(person.id)
            with house.database.read() as reading:
                who = reading.execute(sa.select(assignments).where(assignments.c.conversation_id == person.id)).one()
            erase_participant(house.database, who.participant_id)

    sa.event.listen(sa.engine.Engine, "after_cursor_execute", withdraw)
    try:
        assert person.post("messages", text="yes" if said else WHOLE_REQUEST).status_code == 503
    finally:
        sa.event.remove(sa.engine.Engine, "after_cursor_execute", withdraw)
    assert (withdrawn, confirmed(client)) == ([person.id], [])
    assert person.id not in repr(rows_of(house.database))


def test_a_new_completion_code_goes_to_those_who_have_not_been_shown_one(open_study):
    client = open_study(f"{TWINS}completion_code: OLD")
    done, busy = Participant(client, "?id=done+1@uni.example"), Participant(client, "?id=busy")
    for person in (done, busy):
        person.say("hello")
        person.send("chat")
    done.answer(3)
    busy.client = client = open_study(f"{TWINS}completion_code: NEW")
    assert "code is NEW" in busy.answer(3)
    assert "code is OLD" in words(client.get("/study?id=done%2B1@uni.example"))
