import json

import pytest

from evaluation.consistency.choosing import choose_sets
from evaluation.consistency.references_file import read_references
from evaluation.consistency.scenario_file import SHIPPED, read_scenarios
from evaluation.errors import InputError


@pytest.fixture(scope="module", params=SHIPPED, ids=lambda path: path.stem)
def shipped(request):
    return read_scenarios(request.param)


def test_shipped_scenarios_are_whole_and_their_references_pass_their_checks(shipped):
    assert shipped.warnings == ()
    assert "model-written" in shipped.about
    assert shipped.restaurant.parent == SHIPPED[0].parent
    assert {(len(set(p.wordings)), len(set(p.references)), bool(p.checks)) for p in shipped.prompts} == {(3, 4, True)}
    assert all(any(prompt.follows_up for prompt in prompts) for prompts in shipped.scenarios.values())


def test_no_shipped_follow_up_is_passed_by_an_echo_or_an_apology(shipped):
    passed = [
        (prompt.id, reply)
        for prompt in shipped.prompts
        for reply in (*prompt.wordings, "Sorry, I don't know.", "Yes, it's free.", "Which day, and how many?")
        if prompt.follows_up and not prompt.checks.faults(reply)
    ]
    assert passed == []


def test_turns_are_numbered_and_take_their_wordings_in_turn(write):
    text = "scenarios:\n  Trip:\n  - say: [a, b]\n  - say: c\n  - {say: d, needs_context: no, holds: [x, [y, 07]]}"
    found = read_scenarios(write(text, "mine.yml"))
    assert found.name == "mine"
    assert [(p.id, p.follows_up) for p in found.prompts] == [("trip_1", False), ("trip_2", True), ("trip_3", False)]
    assert [found.prompts[0].wording(trial) for trial in (1, 2, 3)] == ["a", "b", "a"]
    assert found.prompts[2].checks.holds == (("x",), ("y", "07"))


def test_a_reference_that_fails_its_own_checks_is_a_warning(write):
    found = read_scenarios(write("scenarios:\n  a:\n  - {say: hi, holds: Sundya, references: On Sunday}", "s.yml"))
    assert found.warnings[0].startswith('s.yml, line 3, "scenarios.a": a reference fails')


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("scenarios: {}", "there is no scenario"),
        ("scenarios:\n  a:", "line 2.*has 0 turns"),
        ("scenarios:\n  a/b:\n  - say: hi", "line 2.*name won't do"),
        ("scenarios:\n  a:\n  - say: []", "line 3.*Write what the user says"),
        ("scenarios:\n  a:\n  - say: hi\n    hold: x", 'line 4.*Did you mean "holds"'),
        ("scenarios:\n  a:\n  - say: hi\n    holds: '£'", "line 4.*no letter or digit"),
        ("scenarios:\n  a:\n  - say: hi\n    holds: [[]]", "line 4.*one item is empty"),
        ("scenarios:\n  a:\n  - say: hi\n    needs_context: yes", "line 4.*nothing comes before"),
        ("scenarios:\n  a:\n  - say: hi\n    needs_context: maybe", "line 4.*Write yes or no"),
        ("now: Tuesday\nscenarios:\n  a:\n  - say: hi", "line 1.*as in 2027-03-16 10:00"),
    ],
)
def test_a_bad_scenario_file_is_refused_with_its_line(write, text, message):
    with pytest.raises(InputError, match=message):
        read_scenarios(write(text, "s.yml"))


def test_references_are_put_in_order_of_turns(write):
    found = read_references(
        write('{"Trip_10": "c", "trip_2": ["b", " "], "trip_01": ["a"]}'.encode("utf-16"), "r.json")
    )
    assert [(p.id, p.follows_up, p.references) for p in found.prompts] == [
        ("trip_1", False, ("a",)),
        ("trip_2", True, ("b",)),
        ("trip_10", True, ("c",)),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a_1": ["x"],\n}', "line [12]: this is not JSON"),
        ('[["a_1", ["x"]]]', "top level"),
        ('{"weather": ["x"]}', 'key "weather".*as in weather_1'),
        ('{"a_1": [1]}', "list of texts"),
        ('{"a_1": []}', "0 references"),
        ('{"a_1": ["x"], "a_1": ["y"]}', "given twice"),
    ],
)
def test_bad_references_are_refused(write, text, message):
    with pytest.raises(InputError, match=message):
        read_references(write(text, "r.json"))


def test_a_file_of_references_replaces_those_of_the_scenarios(colours, write):
    (found,) = choose_sets([colours], write('{"red_1": ["Red it is"]}', "r.json"))
    assert (found.prompts[0].references, bool(found.prompts[0].checks)) == (("Red it is",), True)
    with pytest.raises(InputError, match="no scenario file has the turns red_3"):
        choose_sets([colours], write('{"red_3": ["x"]}', "r.json"))


def test_the_shipped_references_bring_their_scenarios(write):
    sets = choose_sets([])
    saved = json.dumps({prompt.id: prompt.references for one in sets for prompt in one.prompts})
    assert choose_sets([], write(saved, "references.json")) == sets


def test_two_files_may_share_no_name(colours, write):
    with pytest.raises(InputError, match='also called "Colours"'):
        choose_sets([colours, colours])
    with pytest.raises(InputError, match="has this name too"):
        choose_sets([colours, write("scenarios:\n  red:\n  - say: hi", "more.yml")])
