import pytest

from evaluation import evaluate
from evaluation.curation.contacts import without_contacts
from evaluation.curation.masking import Masker
from evaluation.curation.names import names_in
from tests.evaluation.pizzeria import MONDAY, WEEK, Chat


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("ring 0117 496 0123 please", "ring [phone] please"),
        ("+44 (0)7700-900123.", "[phone]."),
        ("(555) 010-4477 or 06.12.34.56.78", "[phone] or [phone]"),
        ('/inform{"phone":"07700900123"}', '/inform{"phone":"[phone]"}'),
        ("oh seven seven double oh nine oh oh one two three", "[phone]"),
        ("it's o.f+x@mail.example.org, ok", "it's [e-mail], ok"),
        ("ann at example dot org", "[e-mail]"),
        ("ann(at)example.org", "[e-mail]"),
    ],
)
def test_contacts_are_masked(text, masked):
    assert without_contacts(text) == masked


@pytest.mark.parametrize(
    "text",
    ["4 people on 2026-03-02 19:30", "02/03/2026 at 7", "open 11.30-14.30", "£1,250.50", "see you @ 7.30",
     "785b97bc8fef492cb6d6cd1234567890", "123e4567-e89b-12d3-a456-426614174000"],
)  # fmt: skip
def test_dates_prices_and_random_ids_are_no_contacts(text):
    assert without_contacts(text) == text


@pytest.mark.parametrize(
    ("asked", "said", "masked"),
    [
        ("Hello.", "my name is zuleika quarrington and I want a table", "my name is [name] and I want a table"),
        ("Hello.", "Hi, I'm Oyelaran.", "Hi, I'm [name]."),
        ("Hello.", "a table for Xiadani Quarrington at 8", "a table for [name] at 8"),
        ("Hello.", "book it for john smith please", "book it for [name] please"),
        ("Hello.", "Sarah's coming too", "[name]'s coming too"),
        ("Hello.", "Ich heiße Wiebke Tannhäuser", "Ich heiße [name]"),
        ("What name shall I put?", "quarrington, thanks", "[name], thanks"),
        ("What name shall I put?", "Will", "[name]"),
        ("Hello.", "I'm hungry, and I will come on Friday in May", "I'm hungry, and I will come on Friday in May"),
    ],
)
def test_names_are_masked(pizzeria, asked, said, masked):
    assert Masker(pizzeria([Chat("a").user("hi").bot(asked).user(said)])).text(said, "a#1") == masked


@pytest.mark.parametrize(
    ("reply", "masked"),
    [
        ("Hi Oyelaran! Your table, Sarah, is ready.", "Hi [name]! Your table, [name], is ready."),
        ("Thanks, I've added Lemon posset.", "Thanks, I've added Lemon posset."),
    ],
)
def test_a_name_that_only_the_bot_says_is_masked(pizzeria, reply, masked):
    assert Masker(pizzeria([Chat("a").user("hi").bot(reply)])).text(reply, "a#1") == masked


def test_a_name_in_a_slot_is_masked_in_all_of_that_senders_chats_and_no_other(pizzeria):
    masker = Masker(
        pizzeria([Chat("a").order(name="zuleika"), Chat("a", at=MONDAY + WEEK).user("hi"), Chat("b").user("hi")])
    )
    assert [masker.text("Welcome back, ZULEIKA", d) for d in ("a#2", "b#1")] == [
        "Welcome back, [name]",
        "Welcome back, ZULEIKA",
    ]


@pytest.mark.parametrize(
    ("slot", "value"), [("customer", "priya raghunathan"), ("contact", {"who": [{"name": "zuleika raghunathan"}]})]
)
def test_a_name_in_any_slot_is_masked_in_text_and_as_a_group(pizzeria, slot, value):
    corpus = pizzeria([Chat("a").user("hi").slot(slot, value), Chat("b").user("hi").slot(slot, "nobody")])
    assert Masker(corpus).text("for raghunathan", "a#1") == "for [name]"
    assert "raghunathan" not in str(evaluate(corpus, by=slot).figures)


def test_a_sender_left_out_by_name_stays_out_of_the_report(pizzeria):
    corpus = pizzeria([Chat("a").order(), Chat("+447700900123").order()]).where(exclude_senders=["+447700900123"])
    assert "we left out 1 (from [phone])" in evaluate(corpus).figures["methods"]


def test_a_stand_in_holds_nothing_of_the_id(pizzeria):
    first, second = (Masker(pizzeria([Chat(number).user("hi")])).ids for number in ("07700900123", "07700900456"))
    assert list(first) == list(second)


def test_an_id_that_is_personal_gets_a_stand_in_that_survives_a_filter(pizzeria):
    senders = ["whatsapp:+447700900123", "ann@example.org", "john_smith", "p07", "785b97bc8fef492cb6d6cd1234567890"]
    corpus = pizzeria([Chat(sender).user("hi") for sender in senders])
    shown = Masker(corpus).ids
    assert [shown[f"{sender}#1"].startswith("masked-") for sender in senders] == [True, True, True, False, False]
    assert shown.is_unique
    assert Masker(corpus.where(senders=["ann*"])).ids.to_dict() == {"ann@example.org#1": shown["ann@example.org#1"]}
    assert list(Masker(corpus, off=True).ids) == list(corpus.dialogues["dialogue_id"])


def test_the_name_of_a_response_in_a_slot_is_nobodys():
    notice = {"name": "hours_closed", "values": {"name": "Wendeline"}}
    assert names_in([], [("notices", [notice])]) == {"wendeline"}
