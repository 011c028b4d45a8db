"""Sixty scripted guests answer SUS by a known formula, and the evaluation must find it in the log."""

import random

import pandas as pd
import pytest

from tests.bistro import Guest, confirmed
from tests.journeys.processes import serving

FORMULA = {"success": 30, "user_turns": -2.5, "repairs": -6}
BASE = 72
QUESTIONS = ["is there parking?", "where are you?", "what's on the menu?", "when are you open?"]
DAYS = [f"{day} July" for day in range(1, 31) if day % 7 in (0, 1, 2, 3)]  # Wednesday to Saturday


def play(guest, number, chance):
    """Return what happened, as the guest would count it."""
    day, name, phone = DAYS[number % len(DAYS)], chance.choice(["Ada Nwosu", "bo li"]), f"07700 9008{number:02}"
    if chance.random() < 0.5:
        guest.say("I'd like a table", "2", day, "7pm", name, phone)
    else:
        guest.say(f"A table for 2 on {day} at 7pm, name {name}, {phone}")
    repairs = chance.choice([0, 0, 1, 2])
    for correction in ["no, make it 8pm", "sorry, we are 3 people"][:repairs]:
        guest.say(correction)
    for _ in range(chance.choice([0, 0, 1, 2, 5, 9])):
        guest.say(chance.choice(QUESTIONS))
    ending = chance.choice(["yes", "yes", "yes please", "forget it", None])  # None walks away.
    if ending:
        guest.say(ending)
    return {"success": int(ending in ("yes", "yes please")), "user_turns": guest.sent, "repairs": repairs}


def sus_form(score):
    """The answers that score nearest to this."""
    points = round(score / 2.5)
    assert 0 <= points <= 40
    shares = [(points + item) // 10 for item in range(10)]
    return [1 + share if item % 2 == 0 else 5 - share for item, share in enumerate(shares)]


@pytest.mark.slow
def test_the_formulas_weights_are_recovered(model, maitre, tmp_path):
    chance, rows = random.Random(1997), []
    with serving(tmp_path) as server:
        for number in range(60):
            guest = Guest(server.client)
            row = play(guest, number, chance)
            wanted = BASE + sum(FORMULA[factor] * row[factor] for factor in FORMULA) + chance.gauss(0, 1.5)
            rows.append(row | guest.post("survey", instrument="sus", answers=sus_form(wanted)).json())
        truth = pd.DataFrame(rows)
        assert len(confirmed(server.client)) == truth["success"].sum()
    assert 15 <= truth["success"].sum() <= 45
    assert truth["user_turns"].max() >= 15

    report = maitre("evaluate", tmp_path, "--json").json
    logged = pd.DataFrame(report["dialogues"]).rename(columns={"sus": "score"})[truth.columns]
    pd.testing.assert_frame_equal(logged, truth, check_dtype=False)
    fit = report["paradise"]
    standardised = {factor: points * truth[factor].std() / truth["score"].std() for factor, points in FORMULA.items()}
    print(f"\nformula {standardised}\nfitted {fit['weights']}\nheld-out R² {fit['held_out_r2']}")
    assert {factor: fit["weights"][factor] for factor in FORMULA} == pytest.approx(standardised, abs=0.03)
    # Selection at .05 lets one idle factor in twenty through.
    assert sum(abs(weight) for factor, weight in fit["weights"].items() if factor not in FORMULA) < 0.05
    assert (fit["n"], fit["origin"], fit["held_out_r2"] > 0.95) == (60, "scripted", True)
