import pytest

from evaluation import fit_paradise, read_logs
from tests.evaluation.pizzeria import RULES, Chat, trade


@pytest.mark.parametrize(
    ("first", "reply", "second", "repeats"),
    [
        ("a table for two", "Eh?", "A table for two!", 1),
        ("where do I park my car", "We open at 5.", "where do i prak my car", 1),
        ("a table for 2 people", "Eh?", "a table for 3 people", 0),
        ("yes", "And a drink?", "yes", 0),
        ("yes", "A table?", "yes", 1),
        ('/affirm{"x": 1}', "And a drink?", '/affirm{"x": 1}', 0),
        ("a table for two", "When?", "on Friday", 0),
    ],
)
def test_a_repeat_is_the_same_request_again(pizzeria, first, reply, second, repeats):
    chats = [Chat("a").bot("A table?").user(first).bot(reply).user(second), Chat("b").user(second)]
    assert list(pizzeria(chats).factors()["repeats"]) == [repeats, 0]


def test_the_costs_of_a_rasa_dialogue(pizzeria):
    costs = pizzeria([Chat("a").order(fallbacks=2).user("help", "ask_help", 0.49).bot("Say what you want.")]).factors()
    counted = {"user_turns": 8, "system_turns": 8, "fallbacks": 2, "reprompts": 2, "helps": 1, "low_confidence": 3}
    assert costs[list(counted)].iloc[0].to_dict() == counted
    assert list(costs[["duration", "mean_delay"]].iloc[0]) == pytest.approx([7 * 5 + 8 * 0.1, 0.1], rel=0.03)


@pytest.mark.parametrize(("count", "tried"), [(45, False), (120, True)])
def test_further_costs_are_tried_once_there_are_ratings_for_them(pizzeria, count, tried):
    chats = list(trade(count))
    for number, chat in enumerate(chats):
        chat.user("so", "ask_help" if number % 5 == 0 else "inform").bot("Well.")
    model = fit_paradise(pizzeria(chats, RULES))
    # Here a reprompt always goes with a fallback, and would add nothing.
    assert ("helps" in model.profile.index, "reprompts" in {*model.profile.index, *model.dropped}) == (tried, False)


@pytest.mark.parametrize(("longest", "gaps", "tried"), [(0.05, 0, False), (3, 0, True), (3, 1, False)])
def test_the_wait_is_tried_only_where_users_could_feel_it_and_no_rating_is_lost(home, longest, gaps, tried):
    for number in range(40):
        delay = None if number < gaps else longest * (number % 7) / 6
        home.chat(*[{"delay": delay}] * (1 + number % 3), answers=[("rating", [1 + number % 5])])
    assert ("mean_delay" in fit_paradise(read_logs(home.path)).profile.index) is tried


def test_the_recognisers_confidence_is_a_cost_and_a_typed_chat_has_no_doubt(home):
    home.chat("typed", "typed")
    assert "speech_doubt" not in read_logs(home.path).factors()
    home.chat({"heard": 0.9}, "typed", {"heard": 0.5}, {"heard": None})
    home.chat({"heard": None})
    costs = read_logs(home.path).factors()[["spoken_turns", "speech_confidence", "speech_doubt"]].fillna(-1)
    assert costs.round(6).to_numpy().tolist() == [[0, -1, 0], [3, 0.7, 0.9], [1, -1, -1]]


def test_a_model_finds_that_being_misheard_costs(home):
    for number in range(60):
        heard = (0.95, 0.75, 0.4)[number % 3]
        turn = {"heard": heard} if number % 4 else "typed"
        rating = round(5 * heard) - (number % 5 == 0) if number % 4 else 5
        home.chat(turn, answers=[("rating", [rating])])
    weights = fit_paradise(read_logs(home.path)).weights.set_index("factor")
    assert weights.loc["speech_doubt", "high"] < -0.5
