import pytest
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from evaluation.consistency.results import work_out
from evaluation.consistency.scenarios import Prompt, ScenarioSet
from evaluation.consistency.summary import summarise
from evaluation.consistency.systems import Said, System

MARKS = {"+": True, "-": False, "?": None}


def scenarios(count, name="Set", stem="s"):
    prompts = (Prompt(f"{stem}{n}", turn, turn > 1, ("a b c d e",)) for n in range(count) for turn in (1, 2))
    return ScenarioSet(name, tuple(prompts))


def system(name, *marks, trials=1, stem="s"):
    """Each of `marks` is a scenario's turns: right, wrong, unjudged, or a space for one that is missing."""
    replies = (
        Said(f"{stem}{n}_{turn}", trial, "a b c d e" if mark == "+" else "a b x", MARKS[mark])
        for trial in range(1, trials + 1)
        for n, turns in enumerate(marks)
        for turn, mark in enumerate(turns, 1)
        if mark != " "
    )
    return System(name, "file", tuple(replies))


def figures(*marks, trials=1):
    return work_out([scenarios(len(marks))], [system("a", *marks, trials=trials)]).sets[0].systems["a"]


def test_a_dialogue_needs_every_turn_right():
    found = figures("++", "++", "+-", "-+", "--")
    rates = found.dialogue_success, found.overall.reply_success, found.openers, found.follow_ups
    assert [(rate.right, rate.n) for rate in rates] == [(2, 5), (6, 10), (3, 5), (3, 5)]
    assert (found.follow_ups_on_track.right, found.follow_ups_on_track.n) == (2, 3)
    assert (rates[0].low, rates[0].high) == pytest.approx(proportion_confint(2, 5, method="wilson"))
    length, bleu = found.turns[2].characters, found.turns[2].bleu["bleu_002"]
    assert (length.min, length.mean, length.max, bleu.max) == (5, pytest.approx(7.4), 9, 100)


@pytest.mark.parametrize("marks", [("++", "+-", "-+", "++"), ("+-", "+-", "-+", "++"), ("++", "++", "++")])
def test_repeats_leave_every_interval_as_it_was(marks):
    def intervals(found):
        parts = found.dialogue_success, found.follow_ups, found.overall.reply_success, found.overall.bleu["bleu_05"]
        return [end for part in parts for end in (part.low, part.high)]

    once, often = figures(*marks), figures(*marks, trials=20)
    assert often.dialogue_success.n == 20 * len(marks)
    assert intervals(often) == pytest.approx(intervals(once))


def test_two_scenarios_get_counts_and_a_sentence_but_no_interval():
    results = work_out([scenarios(2)], [system("a", "++", "+-", trials=50)])
    found = results.sets[0].systems["a"]
    assert (found.dialogue_success.rate, found.dialogue_success.low, found.overall.characters.low) == (0.5, None, None)
    assert "50 of 100 dialogues, over 2 scenarios. That is too few" in summarise(results)[0]


def test_a_dialogue_with_an_unjudged_turn_counts_neither_way():
    results = work_out([scenarios(3)], [system("a", "++", "+?", "-?")])
    found = results.sets[0].systems["a"]
    assert (found.dialogue_success.n, found.overall.reply_success.n) == (1, 4)
    assert "leaves out 2 of a's 3 dialogues" in results.warnings[0]


def test_systems_are_compared_on_the_prompts_that_they_share():
    results = work_out([scenarios(3)], [system("a", "++", "+-", "--"), system("b", "++", "+ ", "  ")])
    found = results.sets[0]
    assert found.shared == ["s0_1", "s0_2", "s1_1"]
    assert [
        (s.overall.replies, s.dialogue_success.n, s.overall.reply_success.rate) for s in found.systems.values()
    ] == [(3, 1, 1.0)] * 2
    assert len(found.systems["a"].prompts) == 6
    assert any("b has no reply to s1_2, s2_1, s2_2" in warning for warning in results.warnings)


def test_sets_stay_apart_and_a_system_may_lack_one():
    sets = [scenarios(3, "One"), scenarios(3, "Two", "t")]
    both = System("a", "", system("a", *["++"] * 3).replies + system("a", *["--"] * 3, stem="t").replies)
    results = work_out(sets, [both, system("b", *["++"] * 3)])
    assert [one.systems["a"].dialogue_success.rate for one in results.sets] == [1, 0]
    assert results.warnings == ["b has no replies in the set “Two”."]
    assert any("Two: a" in sentence and "says little about its memory" in sentence for sentence in summarise(results))


def test_pairs_are_tested_over_scenarios():
    bots = [system("a", *["++"] * 7, "--", trials=9), system("b", *["+-"] * 6, "++", "--", trials=9)]
    results = work_out([scenarios(8)], bots)
    pair = results.sets[0].comparisons[0]
    assert (pair.scenarios, pair.ahead, pair.behind, pair.difference) == (8, 6, 0, 0.75)
    assert pair.p == pytest.approx(stats.ttest_1samp([1] * 6 + [0] * 2, 0).pvalue)
    assert "a did better than b in 6 of 8 scenarios, and worse in 0 (p = .003)." in summarise(results)


def test_identical_systems_do_not_differ():
    results = work_out([scenarios(3)], [system(name, "++", "+-", "--") for name in "ab"])
    assert [(pair.difference, pair.p) for pair in results.sets[0].comparisons] == [(0, None)] * 2
    assert summarise(results)[-1].startswith("No two systems differ clearly")
