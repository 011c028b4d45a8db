import asyncio
from dataclasses import replace
from datetime import date
from random import Random

import pytest
from ruamel.yaml import YAML

from maitre.language.values import read_values
from maitre.responders.candidate import Candidate, Said, Situation
from maitre.responders.fallback import fallback_for
from maitre.responders.lines import Line
from maitre.responders.panel import Panel
from maitre.responders.ranker import Ranker
from maitre.responders.rules import FOR_THE_RECOMMENDER
from maitre.responders.rules.kinds import NOTHING, PHRASINGS
from maitre.responders.rules.manners import in_keeping, is_abusive
from maitre.responders.wording import Wording


class Offering:
    def __init__(self, name, text, fit, **more):
        self.name, self.asked = name, 0
        self._candidate = Candidate((Line("generated" if name == "generation" else "faq", text=text),), fit, **more)

    async def offer(self, situation):
        self.asked += 1
        return self._candidate


@pytest.fixture
def reply(restaurant, encoder, responses):
    def to(text, quick, slow=(), offsets=None, earlier=(), **switches):
        situation = Situation(restaurant, text, date(2027, 6, 2), earlier=earlier)
        panel, wording = Panel(quick, slow, Ranker(encoder), **switches), Wording(responses, {"restaurant": "Bistro"})
        return asyncio.run(panel.reply(situation, fallback_for(situation), wording, offsets or {}, 0, Random(0)))

    return to


def test_the_better_fit_wins_unless_the_ranker_is_off(reply):
    quick = [Offering("rules", "Glad to hear it.", 0.3), Offering("retrieval", "Roast duck is £21.", 0.9)]
    assert reply("how much is the duck?", quick).responder == "retrieval"
    assert reply("how much is the duck?", quick, ranking=False).responder == "rules"


def test_at_equal_fit_the_judge_and_the_likeness_prefer_a_reply_that_follows_on(reply):
    stock, apt = "I don't know.", "Rainy evenings are made for a warm dinner."
    verdict = reply("what a rainy evening", [Offering("rules", stock, 0.5), Offering("retrieval", apt, 0.5)])
    loser, winner, _ = verdict.considered
    assert (verdict.text, winner.judge > loser.judge, winner.relevance > loser.relevance) == (apt, True, True)


def test_an_offset_settles_a_close_call_and_no_other(reply):
    close, far = ([Offering("rules", "Hello!", 0.6), Offering("retrieval", "Hello!", fit)] for fit in (0.55, 0.2))
    assert [reply("hi", quick, offsets={"retrieval": 1}).responder for quick in (close, far)] == ["retrieval", "rules"]


def test_the_fallback_survives_when_all_else_is_dropped_and_even_if_it_repeats(reply):
    quick = [Offering("rules", "Oh, fuck off.", 0.8), Offering("retrieval", "Roast duck is £2.", 0.8)]
    slow = [Offering("generation", "Your table is booked for you.", 0.5)]
    first = reply("hm", quick, slow)
    assert [one.dropped for one in first.considered] == ["offensive", "contradictory", "contradictory", None]
    second = reply("hm", quick, slow, earlier=[Said("hm", first.text)])
    assert (second.responder, second.text) == ("fallback", first.text)
    assert reply("hm", quick, slow, filtering=False).responder != "fallback"


def test_a_reply_is_said_again_only_if_it_is_asked_for(reply):
    text = "There are six bays behind the bakery."
    offers = (Offering("retrieval", text, 0.8, asked_for=asked_for) for asked_for in (True, False))
    verdicts = [reply("and the car?", [offer], earlier=[Said("parking?", text)]) for offer in offers]
    assert [verdict.considered[0].dropped for verdict in verdicts] == [None, "repetitive"]


@pytest.mark.parametrize(("fit", "decisive", "asked"), [(0.9, False, 0), (0.3, True, 0), (0.6, False, 1)])
def test_nobody_waits_for_a_generator_that_could_not_win(reply, fit, decisive, asked):
    slow = Offering("generation", "Hello there!", 0.5)
    reply("hi", [Offering("rules", "Hello!", fit, decisive=decisive)], [slow])
    assert slow.asked == asked


def test_every_kind_of_talk_has_a_response(responses):
    kinds = set(YAML(typ="safe").load(PHRASINGS.read_text("utf-8"))) - {NOTHING, *FOR_THE_RECOMMENDER}
    assert [kind for kind in kinds if f"utter_{kind}" not in responses] == []


def test_wording_goes_by_rasas_conditions_and_then_takes_the_freshest():
    idle = [{"type": "slot", "name": "task", "value": None}]
    variants = [{"text": "One {x}.", "condition": idle}, {"text": "Two.", "condition": idle}, {"text": "Busy."}]
    wording, line = Wording({"utter_a": variants}, {"task": None}), Line("a", {"x": "{task}"})
    histories = ([], ["One {task}."], ["One {task}.", "Two."])
    assert [replace(wording, earlier=said).of(line) for said in histories] == ["One {task}.", "Two.", "One {task}."]
    assert replace(wording, slots={"task": "1"}).of(line) == "Busy."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("fuck you", True),
        ("piss off, tin can", True),
        ("what a fucking useless bot", True),
        ("🖕", True),
        ("I'm fucking starving", False),
        ("you're fucking brilliant", False),
        ("we're from Scunthorpe", False),
        ("a table for Mr Dick", False),
        ("do you do spotted dick?", False),
        ("shiitake and cock-a-leekie", False),
    ],
)
def test_abuse_is_aimed_at_someone(text, expected):
    assert is_abusive(text, read_values(text)) == expected


def test_a_kind_gives_way_to_a_tone_that_is_plainly_the_opposite():
    assert in_keeping("praise_for_bot", "the dumbest assistant I have used") == "sorry"
    assert in_keeping("congratulations", "I failed my exams, it's awful") == "sorry_to_hear"
    assert in_keeping("congratulations", "I passed my exams") == "congratulations"
