import math

import pandas as pd
import pytest

from evaluation import evaluate
from evaluation.report.perplexity import perplexity
from tests.evaluation.pizzeria import Chat


def values(report, *names):
    return [report[name]["value"] for name in names]


@pytest.fixture
def standard(pizzeria):
    return lambda chats, rules=None: evaluate(pizzeria(chats, rules)).figures["standard_report"]


def test_frasers_parameters_worked_by_hand(home, findings_of):
    two_messages = [{"text": "Booked."}, {"text": "Anything else?"}]
    replies = [{"delay": 0.5, "messages": [{"text": f"Reply {n}"}]} for n in range(5)]
    home.chat(*replies, tasks=[("book", "completed"), ("log", "completed")])
    home.chat("hi", *[{"messages": two_messages}] * 2, tasks=[("book", "refused")])
    home.chat(*["hi"] * 4, tasks=[("book", "failed"), ("log", "completed")])
    home.chat(*[{"delay": 4}] * 2, tasks=[("book", "abandoned")])
    report = findings_of(home.path).log.standard
    assert [parameter.number for parameter in report.values()] == list(range(1, 16))
    assert {name: report[name].value for name in list(report)[6:]} == pytest.approx(
        {
            "users": 4,
            "dialogues": 4,
            "tasks": 6,
            "turns_per_dialogue": (10 + 6 + 8 + 4) / 4,
            "dialogue_duration": (41 + 21 + 31 + 11) / 4,
            "turn_delay": (5 * 0.5 + 2 * 4) / 7,
            "dialogue_success_rate": 2 / 4,
            "task_success_rate": 4 / 6,
            "crash_rate": 1 / 4,
        }
    )


def test_a_booking_a_refusal_an_outage_and_a_time_out(standard):
    def chat(sender, exchanges, last):
        talk = Chat(sender)
        for number in range(exchanges - 1):
            talk.user(f"answer {number}").bot(f"Question {number}?")
        return talk.user("and then").bot(last)

    timed_out = Chat("d").bot("Hello.").user("a table").bot("When?").user("tonight")
    chats = [chat("a", 5, "Booked."), chat("b", 3, "We are full."), chat("c", 4, "Please ring us."), timed_out]
    report = standard(chats, "success: {reply: [booked, full]}")
    assert values(report, "turns_per_dialogue", "dialogue_success_rate", "crash_rate") == [7, 0.5, 0.25]


@pytest.mark.parametrize(
    ("ending", "rules", "crashed"),
    [
        (lambda chat: chat, "", False),
        (lambda chat: chat.user("where is it"), "", True),
        (lambda chat: chat.user("thanks, bye"), "", False),
        (lambda chat: chat.user("eh").bot("KeyError: 'size'"), "", True),
        (lambda chat: chat.user("a").bot("Eh?").user("b").bot("Eh?").user("c").bot("Eh?"), "", True),
        (
            lambda chat: (
                chat.user("a").bot("A.").bot("More?").user("b").bot("B.").bot("More?").user("c").bot("C.").bot("More?")
            ),
            "",
            False,
        ),
        (lambda chat: chat.user("eh").bot("Oops."), "crash: {reply: oops}", True),
    ],
    ids=["sound", "unanswered", "farewell", "leak", "loop", "same closing words", "by the rules"],
)
def test_a_crash_fails_the_dialogue_but_not_its_task(standard, ending, rules, crashed):
    report = standard(
        [ending(Chat(name).order()) for name in "abc"], f"success: {{action: action_submit_order}}\n{rules}"
    )
    assert values(report, "crash_rate", "dialogue_success_rate", "task_success_rate") == [crashed, not crashed, 1]


def test_every_parameter_has_a_basis_and_every_approximation_a_note(standard):
    declared = "declare: {dialogue_type: system-led, user_type: '80% NAÏVE (PUBLIC, NEED), 20% PROJECT', users: 2}"
    report = standard([Chat(name).order() for name in "abc"], declared)
    by_basis = pd.Series({found["number"]: found["basis"] for found in report.values()})
    assert {basis: list(numbers) for basis, numbers in by_basis.groupby(by_basis).groups.items()} == {
        "approximated": [1, 2, 3, 4, 11, 12, 15],
        "declared": [5, 6, 7],
        "measured": [8, 10],
        "missing": [9, 13, 14],
    }
    assert all(found["note"] for found in report.values() if found["basis"] in ("approximated", "missing"))
    assert values(report, "users", "input_vocabulary", "input_perplexity", "tasks") == [2, 11, None, None]


def test_what_a_table_does_not_record_is_missing(rated_folder, unrelated, findings_of):
    report = findings_of(rated_folder(unrelated.head(4).assign(user_id=list("aabc")))).log.standard
    assert (report["users"].value, report["users"].basis) == (3, "measured")
    assert [found.number for found in report.values() if found.basis == "missing"] == [5, 6, 9, 11, 12, 13, 14]


def test_a_bot_of_buttons_is_a_menu(standard):
    assert values(standard([Chat("a").user("/start").bot("Pick.").user("/one")]), "dialogue_type") == ["MENU"]


def test_perplexity_nears_the_number_of_equally_likely_choices():
    # One of eight words, then a sure end: the mean surprise is half of ln 8.
    messages = pd.Series([f"w{n // 2 % 8}" for n in range(3200)], range(3200))
    assert perplexity(messages).value == pytest.approx(math.sqrt(8), rel=0.03)
