"""The commands read as one tool, with the assistant installed or without it."""

import re
import sys
from collections import defaultdict
from importlib.metadata import version

import pytest
import typer

from maitre.cli import app
from maitre.cli.help import SECTIONS
from tests import bistro

COMMANDS = typer.main.get_command(app).commands
# Where a flag means something else than in the other commands, or something narrower.
OWN_MEANINGS = {
    "--by": {"fit"},
    "--dialogues": {"rehearse"},
    "--home": {"evaluate", "export"},
    "--instrument": {"rehearse", "serve", "shell"},
    "--origin": {"learn", "survey"},
    "--out": {"export", "make-test"},
    "--satisfaction": {"fit"},
    "--study": {"serve"},
    "--workers": {"evaluate"},
}


def options(command):
    return {param.opts[0]: param for param in COMMANDS[command].params if param.param_type_name == "option"}


def test_help_leads_with_booking_testing_and_paradise(maitre):
    said = maitre("--help").out
    assert re.findall(r"(?m)^(\w+).*\[bot\].*:$", said) == ["Booking", "Testing", "PARADISE", "Metrics", "Operations"]
    listed = re.findall(r"(?m)^  ([a-z-]+)  +[A-Z]", said.partition("Booking,")[2])
    assert listed == list(COMMANDS)


def test_no_description_is_cut_short(maitre):
    prose = maitre("--help").prose
    assert "..." not in prose.partition("Options:")[2]
    for name, command in COMMANDS.items():
        assert command.summary.split() == command.help.split()[: len(command.summary.split())]
        assert f"{name} {command.summary}" in prose.replace("- ", "-")


def test_the_version_is_the_packages(maitre):
    assert maitre("--version").prose == f"maitre {version('maitre')}"


@pytest.mark.parametrize(
    "usage",
    [
        "evaluate [OPTIONS] [LOGS]",
        "score [OPTIONS] FILE...",
        "make-test [OPTIONS] LOGS [DIALOGUE]",
        "fit [OPTIONS] TABLE",
    ],
)
def test_arguments_are_written_one_way(maitre, usage):
    assert maitre(usage.split()[0], "--help").out.splitlines()[0].endswith(usage)


@pytest.mark.parametrize("command", COMMANDS)
def test_each_option_is_explained_once(maitre, command):
    shown = re.findall(r"(?m)^  (--[\w-]+)", maitre(command, "--help").out.partition("Options:")[2])
    assert sorted(shown) == sorted([*options(command), "--help"])
    assert all(param.help for param in COMMANDS[command].params)


def test_everyday_options_come_before_those_for_a_cluster(maitre):
    said = maitre("evaluate", "--help").out
    order = ["--survey ", "--out ", "--json ", "The model:", "Which dialogues:", "Very large logs:", "--scheduler "]
    assert sorted(order, key=said.index) == order


def test_sections_name_only_real_options():
    named = {flag for sections in SECTIONS.values() for flags in sections.values() for flag in flags.split()}
    assert named <= {flag for command in SECTIONS for flag in options(command)}


def test_a_flag_has_one_metavar_one_help_and_one_variable_in_every_command():
    wordings = defaultdict(dict)
    for command in COMMANDS:
        for flag, param in options(command).items():
            if command not in OWN_MEANINGS.get(flag, ()):
                wordings[flag][param.metavar, param.help, str(param.envvar)] = command
    assert {flag: found for flag, found in wordings.items() if len(found) > 1} == {}


def test_export_takes_a_home_as_evaluate_does(maitre, home):
    home.rated_chats([1, 5, 4])
    exported = maitre("export", "--home", home.path, "--out", "open", "--json").json
    assert exported["counts"]["dialogues"] == 3


@pytest.mark.parametrize("command", ["test", "simulate", "consistency"])
@pytest.mark.parametrize("seconds", ["0", "nan", "3601"])
def test_a_timeout_is_checked_the_same_way_everywhere(maitre, command, seconds):
    assert maitre(command, "--timeout", seconds).refusal.endswith("Give a number of seconds above 0, up to 3600.")


@pytest.mark.parametrize(
    "line",
    [
        "init my-bistro",
        "serve",
        "shell",
        "test chat.yml",
        "simulate",
        "understand messages.jsonl",
        "rehearse",
        "consistency",
        "backup copy.db",
        "restore copy.db",
        "forget 07700900123",
        "learn",
    ],
)
def test_without_the_bot_its_commands_say_how_to_get_it(maitre, monkeypatch, tmp_path, line):
    monkeypatch.setitem(sys.modules, "rasa", None)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "restaurant.yml").write_text(bistro.FILE.read_text())
    (tmp_path / "chat.yml").write_text("tests: [{name: greets, steps: [{say: hi, text: Hello}]}]")
    refusal = maitre(*line.split()).refusal
    assert ("pip install" in refusal, "[bot]" in refusal, "3.10" in refusal) == (True, True, True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["chat.yml", "restaurant.yml"]
