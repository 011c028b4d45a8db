import json
import random

import numpy as np
import pytest

from evaluation.acts import matching
from evaluation.acts.report import compare_with_people
from evaluation.acts.scoring import perplexity
from evaluation.acts.terms import HumanActs, Turn

DATE, TIME, BOTH = ["inform:date"], ["inform:time"], ["inform:date", "inform:time"]


def turns(*groups):
    """Each group is (asked, acts, how many), and each turn is a dialogue of its own."""
    said = [(asked, acts) for asked, acts, count in groups for _ in range(count)]
    return [(str(number), asked, acts) for number, (asked, acts) in enumerate(said)]


def people(said):
    return HumanActs("people.jsonl", "human", tuple(Turn(d, asked, frozenset(acts)) for d, asked, acts in said))


def values(scores):
    return [scores[name]["value"] for name in ("precision", "recall", "perplexity")]


def prose(section):
    return " ".join(block for block in section.blocks if isinstance(block, str))


HUMAN = turns(("date", DATE, 15), ("date", BOTH, 5), ("time", TIME, 10))
SIMULATED = turns(("date", DATE, 10), ("date", BOTH, 10), ("time", TIME, 10))


@pytest.fixture(scope="module")
def worked():
    return compare_with_people(SIMULATED, people(HUMAN))[1]


def test_perplexity_matches_the_checked_value(golden):
    case = golden("reference_metrics")["perplexity"]
    assert perplexity(np.array(case["probabilities"])) == pytest.approx(case["expected"])


def test_the_simulators_scores_as_worked_by_hand(worked):
    # After "date" it says the date always and the time in half its turns. Three different answers were seen.
    right, predicted, actual = 20 + 5 / 2 + 10, 20 * 1.5 + 10, 20 + 5 + 10
    surprise = (21 / (10 + 1 / 3)) ** (20 / 30) * (11 / (10 + 1 / 3)) ** (10 / 30)
    assert values(worked["scores"]["simulated"]) == pytest.approx([right / predicted, right / actual, surprise])
    date = worked["contexts"][0]
    assert values(date["scores"]["simulated"]) == pytest.approx([22.5 / 30, 22.5 / 25, 21 / (10 + 1 / 3)])
    assert date["largest_difference"] == {"act": "inform:time", "human_share": 0.25, "simulated_share": 0.5}


def test_the_yardsticks_as_worked_by_hand(worked):
    right = 20 + 5 * 4 / 19 + 10
    surprise = ((20 / (14 + 1 / 3)) ** 15 * (20 / (4 + 1 / 3)) ** 5 * (10 / (9 + 1 / 3)) ** 10) ** (1 / 30)
    assert values(worked["scores"]["people"]) == pytest.approx([right / 35, right / 35, surprise])
    by_chance = (20 * 19 + 15 * 14) / 29
    assert values(worked["scores"]["chance"])[:2] == pytest.approx([by_chance / 35] * 2)


def test_a_dialogue_never_predicts_itself():
    habits = [(str(person), "date", acts) for person, acts in enumerate([DATE, TIME, ["thank"]]) for _ in range(10)]
    _, figures = compare_with_people(turns(("date", DATE, 30)), people(habits))
    assert values(figures["scores"]["people"])[:2] == [0, 0]


def test_figures_are_seeded_json_with_n_and_intervals(worked):
    assert json.loads(json.dumps(worked)) == compare_with_people(SIMULATED, people(HUMAN))[1]
    precision = worked["scores"]["simulated"]["precision"]
    assert precision["n"] == 30
    assert precision["low"] < precision["value"] < precision["high"]


def test_what_people_are_not_labelled_for_changes_nothing_and_is_named(worked):
    wordier = [(d, asked, [*acts, "thank"]) for d, asked, acts in SIMULATED] + turns(("confirm", ["affirm"], 12))
    section, figures = compare_with_people(wordier, people([*HUMAN, ("x", "cuisine", ["inform:cuisine"])]))
    assert figures["scores"] == worked["scores"]
    for words in ("never labelled so: affirm, thank", "no such act: inform:cuisine", "confirm (0 and 12), cuisine (1"):
        assert words in prose(section)


@pytest.mark.parametrize(("odds", "verdict"), [([6, 3, 1], "can't tell"), ([1, 0, 0], "less well than other people")])
def test_the_verdict_tells_a_like_simulator_from_a_wooden_one(odds, verdict):
    draw = random.Random(1)

    def drawn(weights):
        return [(str(n), "date", draw.choices([DATE, BOTH, []], weights)[0]) for n in range(300)]

    assert verdict in prose(compare_with_people(drawn(odds), people(drawn([6, 3, 1])))[0])


def test_precision_is_undefined_for_a_simulator_that_says_nothing():
    _, figures = compare_with_people(turns(("date", [], 30)), people(turns(("date", DATE, 30))))
    assert values(figures["scores"]["simulated"])[:2] == [None, 0]


@pytest.mark.parametrize(
    ("simulated", "human", "sentence"),
    [
        (SIMULATED, HUMAN[:20], "too little to compare: 20 of people's turns and 20 simulated"),
        ([], HUMAN, "too little to compare: 0 of"),
        (SIMULATED, [], "too little to compare: 0 of"),
        (SIMULATED, turns(("date", ["hum"], 40)), "no turn in people.jsonl has an act"),
    ],
)
def test_too_little_gets_a_sentence_and_no_scores(simulated, human, sentence):
    section, figures = compare_with_people(simulated, people(human))
    assert sentence in section.blocks[0]
    assert (figures["scores"], figures["skipped"]) == (None, section.blocks[0])


def test_a_large_corpus_is_sampled(monkeypatch):
    monkeypatch.setattr(matching, "MOST_TURNS", 40)
    section, figures = compare_with_people(turns(("date", DATE, 30)), people(turns(("date", DATE, 100))))
    assert figures["human_turns"] == 40
    assert "Of people's 100 turns, a sample of 40" in prose(section)


def test_a_simulator_is_not_blamed_for_having_few_turns():
    answers = [[f"inform:{slot}"] for slot in ("date", "time", "name", "phone", "note")] + [["thank"], ["ask"], []]
    human = turns(*((asked, acts, 40) for asked in ("date", "time", "name") for acts in answers))
    simulated = random.Random(0).sample(human, 45)
    section, figures = compare_with_people(simulated, people(human))
    assert 0 < figures["scores"]["gap"]["perplexity"]["value"] < 2 * figures["handicap"]
    assert "can't tell" in prose(section)
    assert "fewer turns" in prose(section)
