import pytest
from ruamel.yaml import YAML

from evaluation import InputError, evaluate, fit_paradise, read_logs
from evaluation.rules.candidates import candidates, starter_rules
from tests.evaluation.pizzeria import MONDAY, RULES, WEEK, Chat, trade


def four():
    browsing = Chat("browsing").user("/menu", "menu").bot("Ham or olive.", "utter_menu")
    return [
        Chat("placed").order(),
        Chat("closed").order(ending="closed", size="small"),
        Chat("left").order(ending="left"),
        browsing,
    ]


def successes(corpus):
    return {dialogue.partition("#")[0]: value for dialogue, value in corpus.factors()["success"].dropna().items()}


@pytest.mark.parametrize(
    ("condition", "passed"),
    [
        ("{action: action_submit_order}", "placed closed"),
        ("{action: action_submit_*}", "placed closed"),
        ("{form: order_form}", "placed closed left"),
        ("{form_closed: order_form}", "placed closed"),
        ("{form_closed: order_form, not: {reply: SORRY}}", "placed"),
        ("[{reply: 'size\\?'}, {not: [{reply: kitchen}, {reply: order is in}]}]", "left"),
        ("{slot: phone}", "placed closed"),
        ("{slots: {size: Large, topping: [ham, olive]}}", "placed left"),
        ("{intent: menu}", "browsing"),
        ("{response: [utter_closed, utter_menu]}", "closed browsing"),
        ("{last_reply: 'phone number'}", "left"),
        ('{payload: \'"status": *"placed"\'}', "placed"),
        ("{payload: ^/menu}", "browsing"),
        ("{message: small}", "closed"),
        ("{any: {intent: menu, reply: order is in}}", "placed browsing"),
        ("{any: [{slot: phone, message: small}, {intent: menu}]}", "closed browsing"),
        ("{key: {size: large, topping: ham}}", "placed left"),
        ("{key: {size: large, topping: ham}, slot: phone}", "placed"),
    ],
)
def test_each_kind_of_condition(pizzeria, condition, passed):
    found = successes(pizzeria(four(), f"success: {condition}"))
    assert (len(found), {sender for sender, success in found.items() if success}) == (4, set(passed.split()))


def test_a_dialogue_that_never_attempted_the_task_has_no_success(pizzeria):
    corpus = pizzeria(four(), RULES + "attempted: {form: order_form}")
    assert successes(corpus) == {"placed": 1, "closed": 0, "left": 0}


def test_a_success_that_never_attempted_the_task_does_not_raise_the_rate(pizzeria):
    assert successes(pizzeria(four(), RULES + "attempted: {slots: {size: small}}")) == {"closed": 0}


def test_a_value_may_be_one_of_a_list_and_one_that_never_comes_gets_a_note(pizzeria):
    chats = [Chat("a").user("hi").slot("toppings", ["ham", "olive"])]
    assert successes(pizzeria(chats, "success: {slots: {toppings: olive}}")) == {"a": 1}
    assert "never ends with this value" in pizzeria(chats, "success: {slots: {toppings: egg}}").notes[0]


@pytest.mark.parametrize("odd", ["100", "8/10", "4 out of 10"])
def test_a_rating_on_another_scale_is_refused_until_the_scale_is_given(pizzeria, odd):
    chats = [Chat(f"s{n}").order().rate(value) for n, value in enumerate([5, 5, 5, 4, 5, 1, 5, odd])]
    with pytest.raises(InputError, match=f'the rating "{odd}" is not on the others\' scale'):
        pizzeria(chats, "rating: {slot: rating}")
    corpus = pizzeria(chats, "rating: {slot: rating, scale: 1..5}")
    assert (corpus.answers["score"].sum(), corpus.notes[0].endswith("being off the scale.")) == (30, True)


def test_the_exchange_about_a_rating_costs_nothing_and_hides_no_ending(pizzeria):
    asked = [Chat(name).order(ending="closed").bot("How would you rate us?") for name in "ab"]
    corpus = pizzeria([asked[0].rate(2), asked[1]], "success: {last_reply: kitchen}\nrating: {slot: rating}")
    table = corpus.factors()
    assert table[["success", "user_turns", "system_turns"]].to_numpy().tolist() == [[1, 5, 5]] * 2
    assert corpus.counts()["user_messages"] == 11


def test_a_slot_carried_into_a_new_session_is_no_success(pizzeria):
    again = Chat("ann", at=MONDAY + WEEK).slot("phone", "0117 496 0123").action("action_listen").user("hi")
    assert list(pizzeria([Chat("ann").order(), again], "success: {slot: phone}").factors()["success"]) == [1, 0]


def test_costs_of_ones_own_are_counted_and_tried(pizzeria):
    rules = RULES + "costs:\n  Size questions: {response: utter_ask_size}\n  no phone: {not: {slot: phone}}"
    table = pizzeria([Chat("a").order(fallbacks=2), Chat("b").order(ending="left")], rules).factors()
    assert table[["size_questions", "no_phone"]].to_numpy().tolist() == [[3, 0], [1, 1]]
    model = fit_paradise(pizzeria(trade(80), rules), select=False)
    assert {"size_questions", "no_phone"} <= {*model.weights["factor"], *model.dropped}


def test_the_threshold_of_low_confidence_can_be_set(pizzeria):
    chats = [Chat("a").order(fallbacks=2)]
    assert [pizzeria(chats, rules).factors()["low_confidence"].iloc[0] for rules in (None, "low_confidence: 0.99")] == [
        2,
        7,
    ]


@pytest.mark.parametrize(
    ("value", "score"),
    [(4, 4), ("4", 4), ("3,5", 3.5), ("4/5", 4), ("2 stars", 2), ("⭐⭐⭐", 3), ("★★☆☆☆", 2), (True, 1), ("Great", 5)],
)
def test_a_rating_in_a_slot(pizzeria, value, score):
    chat = Chat("a").order().rate(1).rate(value).slot("rating", None)
    assert list(pizzeria([chat], "rating: {slot: rating, values: {great: 5}}").answers["score"]) == [score]


def test_a_rating_that_is_no_number_is_left_out_and_counted(pizzeria):
    corpus = pizzeria([Chat("a").order().rate(4), Chat("b").order().rate("meh")], "rating: {slot: rating}")
    assert (len(corpus.answers), "1 of the ratings are left out" in corpus.notes[0]) == (1, True)
    with pytest.raises(InputError, match=r'values: \{"meh": 5\}'):
        pizzeria([Chat("b").order().rate("meh")], "rating: {slot: rating}")


def test_a_rating_by_intent_is_the_last_one_given(pizzeria):
    chats = [Chat("a").user("yay", "up").user("no", "down"), Chat("b").user("yay", "up"), Chat("c").user("hi")]
    assert list(pizzeria(chats, "rating: {intent: {up: 1, down: -1}}").answers["score"]) == [-1, 1]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("sucess: {action: x}", 'line 1, "sucess": this key is unknown. Did you mean "success"'),
        ("success:\n  ran: x", 'line 2, "success.ran": this key is unknown. Choose from action'),
        ("success: action_submit_order", "should be a set of `key: value` lines"),
        ("success:", "this is empty. Give a condition"),
        ("success: {}", "this is empty. Give a condition"),
        ("success: {action: []}", "this is empty"),
        ("success: {action: action_sumbit_order}", 'is in the log. Did you mean "action_submit_order"'),
        ("success: {reply: 'order ('}", "no regular expression"),
        ("success: {key: {colour: red}}", 'no slot "colour" is ever filled'),
        ("success: {key: absent.csv}", "absent.csv: No such file"),
        ("success: " + "{not: " * 20 + "{slot: size}" + "}" * 20, "nest more than 10 deep"),
        ("attempted: {form: order_form}", "needs a `success` beside it"),
        ("rating: {slot: rating, intent: {up: 1}}", "give either a `slot`"),
        ("rating: {intent: up}", "give each intent its number"),
        ("rating: {slot: toping}", 'Did you mean "topping"'),
        ("costs: {success: {slot: size}}", "this name is taken"),
        ("low_confidence: 60", "between 0 and 1"),
        ("declare: {dialogue_type: chatty}", "Write MENU or SYSTEM-LED or MIXED-INITIATIVE"),
        ("declare: {input_type: other}", "OTHER needs a note"),
        ("", "the file is empty"),
    ],
)
def test_a_slip_in_the_rules_names_its_line_and_mend(pizzeria, rules, message):
    with pytest.raises(InputError, match=message):
        pizzeria(four(), rules)


def test_what_the_log_never_shows_gets_a_note(pizzeria):
    corpus = pizzeria(four(), "success: {action: action_pay}\ncosts: {rude: {reply: idiot}}")
    assert corpus.notes == (
        'rules.yml, line 1, "success.action": no action "action_pay" is in the log.',
        'rules.yml, line 2, "costs.rude.reply": nothing in the log matches this.',
    )


def test_a_rule_about_actions_is_refused_for_a_log_of_text(folder, write):
    corpus = read_logs(folder("dialogue_id,speaker,text\n1,user,hi\n1,system,Booked\n"))
    assert list(corpus.with_rules(write("success: {reply: booked}", "r.yml")).factors()["success"]) == [1]
    with pytest.raises(InputError, match="records no action at all"):
        corpus.with_rules(write("success: {action: book}", "r.yml"))


def test_a_form_that_closed_on_an_apology_is_shown_first(pizzeria):
    said = " ".join(repr(evaluate(pizzeria(four(), "success: {form_closed: order_form}"))).split())
    assert "A dialogue succeeds when the form order_form closed. 2 of 4 did" in said
    assert "In 1 of the successes the bot's last reply reads like an apology" in said
    assert (
        said.index("closed#1: a success, though") < said.index("placed#1: a success") < said.index("left#1: a failure")
    )


def test_without_rules_the_candidates_make_rules_that_work(pizzeria):
    thumbs = [Chat("t").user("+", "thumbs_up"), Chat("u").user("-", "thumbs_down")]
    chats = [*four(), *thumbs, Chat("r").user("hi").rate(4)]
    found = candidates(pizzeria(chats))
    assert [(candidate.line, candidate.dialogues) for candidate in found] == [
        ("action: action_submit_order", 2),
        ("form_closed: order_form", 2),
        ("slot: rating", 1),
        ("intent: {thumbs_down: 0, thumbs_up: 1}", 2),
    ]
    assert YAML(typ="safe").load(starter_rules(found)) == {
        "success": {"action": "action_submit_order"},
        "rating": {"slot": "rating"},
    }
    assert evaluate(pizzeria(chats, starter_rules(found))).figures["candidates"] == []
