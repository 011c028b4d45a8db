import json
from importlib import import_module

import pytest

from tests.receivers import nobody_listening

HOSTILE = '=1+1 <script>alert(1)</script> \x1b[2J "$x^$"\r\n\ud800'


@pytest.fixture
def unplotted(monkeypatch):
    """Drawing takes most of a run's time."""
    monkeypatch.setattr("evaluation.consistency.document.set_plots", lambda _: [])


def test_bots_are_compared_and_their_saved_replies_score_the_same(maitre, serve, colours, tmp_path, monkeypatch):
    keeps, forgets = serve(lambda heard: f"You said: {heard[0]}"), serve(lambda heard: f"{HOSTILE} {heard[-1]}")
    bots = ["--bot", f"keeps={keeps.url}", "--bot", f"loses={forgets.url}/?token=hush"]
    played = maitre("consistency", colours, "--no-own-bot", *bots, "--json").json
    systems = played["sets"]["Colours"]["systems"]
    assert played["origin"] == "scripted"
    assert [(s["dialogue_success"]["rate"], s["openers"]["rate"]) for s in systems.values()] == [(1, 1), (0, 1)]
    assert "keeps did better than loses in 4 of 4 scenarios, and worse in 0." in played["summary"]

    out = tmp_path / "maitre-consistency"
    files = {path.name: path.read_text(encoding="utf-8") for path in out.rglob("*.*")}
    assert files["report.html"].count("<img") == 4
    assert "&lt;script&gt;" in files["report.html"]
    assert "<script" not in files["report.html"]
    assert "hush" not in "".join(files.values())
    assert '"=1+1' not in files["loses.csv"] + files["report-replies.csv"]
    assert files["keeps.csv"].startswith('red_1,"You said: I like red"\nred_2,')
    assert json.loads(files["references.json"])["red_1"] == ["So you like red.", "Noted: red."]

    monkeypatch.setattr("evaluation.consistency.document.set_plots", lambda _: [])
    again = ["consistency", colours, "--out", "again", "--replies"]
    assert maitre(*again, out / "replies", "--json").json["sets"] == played["sets"]
    from_sheet = maitre(*again, out / "report-replies.csv", "--json").json
    assert from_sheet["sets"]["Colours"]["systems"] == systems
    assert "\x1b" not in maitre(*again, out / "replies").prose


def test_krens_files_alone_give_bleu_and_no_success(maitre, write):
    references = write('{"rain_1": ["It will rain today"], "rain_2": ["Yes take an umbrella"]}', "refs.json")
    replies = write('rain_1,"It will rain today."\nrain_1,"Sun"\nrain_2,"No"\nsnow_1,"x"', "Gemini.csv")
    found = maitre("consistency", "--references", references, "--replies", replies, "--json").json
    system = found["sets"]["refs"]["systems"]["Gemini"]
    bleu = system["prompts"]["rain_1"]["bleu"]["bleu_025"]
    assert (bleu["min"], bleu["mean"], bleu["max"], system["bleu"]["bleu_025"]["mean"]) == (0, 50, 100, 25)
    assert (system["dialogue_success"]["rate"], system["reply_success"]["rate"]) == (None, None)
    assert system["dialogue_success_skipped"].startswith("Success is not measured")
    assert system["dialogue_success_skipped"] in found["summary"]
    assert "snow_1 are left out" in found["warnings"][0]


def test_systems_with_no_prompt_in_common_get_a_sentence(maitre, write, colours):
    files = [f"--replies={name}={write(f'{name}_1,x', f'{name}/r.csv')}" for name in ("red", "blue")]
    assert "No prompt was answered by every system" in maitre("consistency", colours, *files).prose


def test_scenarios_need_neither_references_nor_checks(maitre, write):
    bare = write("scenarios:\n  a:\n  - say: hi", "bare.yml")
    assert "r gave 1 reply" in maitre("consistency", bare, "--replies", write("a_1,hello", "r.csv")).prose


def test_a_verdict_in_the_file_outranks_the_checks(maitre, write, colours, unplotted):
    replies = write("red_1,Crimson it is,1\nred_2,red,", "r.csv")
    prose = maitre("consistency", colours, "--replies", replies).prose
    assert "every turn right in 1 of 1 dialogues" in prose
    assert "some verdicts come from a file and others from checks" in prose
    assert "doesn't see a wrong day or number" in prose


def test_without_rasa_the_shipped_scenarios_are_played_against_the_named_bot(maitre, serve, monkeypatch, unplotted):
    monkeypatch.setattr(import_module("maitre.cli.consistency"), "find_spec", lambda _: None)
    run = maitre("consistency", "open_chat", "--bot", f"b={serve(lambda _: 'Oslo').url}", "--trials", 1, "--json")
    assert "own bot is not installed" in run.err
    assert (list(run.json["systems"]), list(run.json["sets"])) == (["b"], ["Open chat"])
    assert run.json["sets"]["Open chat"]["systems"]["b"]["reply_success"]["right"] == 1


def test_a_bot_that_is_down_is_named_and_fails_the_run(maitre, serve, colours, unplotted):
    with nobody_listening() as gone:
        arguments = ["consistency", colours, "--no-own-bot", "--bot", f"gone=http://{gone}", "--json"]
        assert "gone didn't answer" in maitre(*arguments).refusal
        run = maitre(*arguments, "--bot", f"up={serve(lambda heard: heard[0]).url}")
    found = json.loads(run.out)
    assert (run.code, list(found["sets"]["Colours"]["systems"])) == (1, ["up"])
    assert "can't be reached" in found["systems"]["gone"]["down"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "nothing to score"),
        ("--trials 0", "from 1 to 100"),
        ("--timeout nan", "seconds above 0"),
        ("--bot URL", "--bot needs a name"),
        ("--bot ../up=URL", "--bot needs a name"),
        ("--bot a=ftp://", "--bot a: The bot's address is not a URL"),
        ("--bot a=URL --bot A=URL", "Two systems are called"),
        ("r.csv --bot a=URL", "Write --replies before"),
        ("colours.yml --replies none.csv", "none.csv: No such file"),
        ("--replies r.csv", "such as red_1, are not those of the scenarios"),
        ("--references r.json --bot a=URL", "no prompts to play"),
        ("colours.yml --bot a=URL --out r.csv", "Choose another --out"),
        ("colours.yml --bot a=URL --replies old=replies/a.csv --out .", "would write over replies that it reads"),
    ],
)
def test_bad_input_is_refused_before_any_bot_is_played(maitre, serve, colours, write, arguments, message):
    server = serve(lambda _: "hello")
    for name, text in {"r.csv": "red_1,x", "replies/a.csv": "red_1,x", "r.json": '{"red_1": ["x"]}'}.items():
        write(text, name)
    assert message in maitre("consistency", "--no-own-bot", *arguments.replace("URL", server.url).split()).refusal
    assert not server.heard
