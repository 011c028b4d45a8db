import pytest

from evaluation import InputError
from maitre.trials.conversations.finding import find_scripts
from maitre.trials.conversations.script import DEFAULT_NOW

START = "tests:\n  - name: One\n    steps:\n      - say: hi\n"
SOUND = START + "        text: Hello\n"


@pytest.mark.parametrize(
    ("assertion", "mend"),
    [
        ("txt: Hello", 'Did you mean "text"'),
        ("responses: [utter_greet]", 'Did you mean "response"'),
        ("colour: red", "Choose from"),
        ("text:", "Fill it in"),
        ("text: ''", "1 to 200 values"),
        ("response: []", 'under "not"'),
        ("text: Note: this", "put quotes around"),
        ("buttons: null", r"write \[\] for no buttons"),
        ("intent: [a, b]", "one name"),
        ("expects:", "Fill it in"),
        ("slots: {}", "asserts nothing"),
        ("slots: {name: }", "write null"),
        ("slots: {name: &loop [*loop]}", "hold themselves"),
        ("not: {}", "asserts nothing"),
        ("not: {book: []}", "Choose from"),
        ("matches: '(a'", "not a regular expression"),
        ("matches: 'a*'", "matches every reply"),
        ("text: $code", "Capture it"),
        ("silent: false", "only be true"),
        ("book: empty", "for an empty book"),
        ("book: [{party: 2}]", "Choose from"),
        ("book: [{status: booked}]", "confirmed or cancelled"),
        ("book: [{start: 04/06/2027 19:00}]", "2027-06-04T19:30"),
        ("book: [{start: 2027-06-31T19:00}]", "2027-06-04T19:30"),
        ("given: {name: Ann}", '"phone" is missing'),
        ("say: again", "given twice"),
    ],
)
def test_a_faulty_assertion_gets_its_line_and_the_mend(written, assertion, mend):
    with pytest.raises(InputError, match=rf"case\.yml, line 5.*{mend}"):
        find_scripts(written(f"{START}        {assertion}\n"), print)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (START, "line 2.*asserts nothing"),
        (START + "      - text: Hello\n", 'line 5.*either "say" or "tap"'),
        (START + "      - Hello\n", "line 5.*- say: Hello"),
        (SOUND + SOUND.removeprefix("tests:\n"), "line 6.*line 2 has this name too"),
        (SOUND.replace("tests", "test"), 'line 1.*Did you mean "tests"'),
        ("- say: hi\n", 'line 1.*no "tests:"'),
        ("now: tomorrow\n" + SOUND, "line 1.*not a day and time"),
        ("version: '3.1'\nstories: []\n", "Rasa stories, which `rasa test` plays"),
    ],
)
def test_a_faulty_file_is_refused(written, text, message):
    with pytest.raises(InputError, match=message):
        find_scripts(written(text), print)


def test_a_folder_passes_over_rasas_files_aloud_but_never_over_an_unknown_one(written, tmp_path):
    written(SOUND, "a.YAML"), written("nlu: []", "nlu.yml"), written("junk", ".hidden.yml")
    notes = []
    (script,) = find_scripts(tmp_path, notes.append)
    assert (script.name, script.now, script.restaurant) == ("One", DEFAULT_NOW, None)
    assert notes == [f"Passed over {tmp_path / 'nlu.yml'}: it holds Rasa NLU examples, which `rasa test nlu` scores."]
    written(SOUND.replace("tests", "cases"), "b.yml")
    with pytest.raises(InputError, match=r"b\.yml, line 1"):
        find_scripts(tmp_path, print)


def test_yaml_guesses_no_types(written):
    (script,) = find_scripts(written("tests: [{name: 1, steps: [{say: no, text: 0117}, {say: 'null'}]}]"), print)
    assert [step.text for step in script.steps] == ["no", "null"]
    assert next(script.checks()).wanted == "0117"
