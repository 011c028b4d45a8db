"""docs/commands.md lists all that there is, and nothing else."""

import re

import pytest

from maitre.cli.help import SECTIONS
from maitre.language.values import MOST_CHARACTERS
from maitre.web import coordination, limits, worker
from tests import surface
from tests.docs.pages import ROOT

PAGE = (ROOT / "docs/commands.md").read_text()
ROWS = {row[1]: row[0] for row in re.finditer(r"(?m)^\| `(maitre [\w-]+).*", PAGE)}
COMMANDS = {name: command for name, command in surface.commands().items() if name != "maitre"}


def section(heading):
    return re.search(rf"(?ms)^#+ {heading}\n(.*?)(?=^#|\Z)", PAGE)[1]


def flags_in(text):
    return set(re.findall(r"`(--[\w-]+)`", text))


def test_every_command_is_listed():
    assert sorted(ROWS) == sorted(COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_has_its_arguments_and_options(name):
    command, row = COMMANDS[name], ROWS[name]
    assert row.startswith(f"| `{' '.join([name, *command.collect_usage_pieces(None)[1:]])}`")
    listed = section(f"Options of {command.name}") if "[Below]" in row else row.split(" | ")[-1]
    assert flags_in(listed) == {flag for param in command.params for flag in surface.flags(param)}


def test_the_options_of_evaluate_are_grouped_as_in_its_help():
    rows = dict(re.findall(r"(?m)^\| ([^|]+) \| (`.*)", section("Options of evaluate")))
    for heading, flags in SECTIONS["evaluate"].items():
        assert flags_in(rows[heading]) - {"--no-ridge"} == set(flags.split())


def test_the_defaults_of_serve_are_the_real_ones():
    told = dict(re.findall(r"(?m)^\| `(--[\w-]+)`[^|]*\| `?([^`|]*?)`? ?\|", section("Options of serve")))
    real = {param.opts[0]: param.default for param in COMMANDS["maitre serve"].params if param.default}
    assert {flag: told[flag] for flag in real} == {flag: str(getattr(one, "value", one)) for flag, one in real.items()}


def test_every_environment_variable_is_listed():
    listed = set(re.findall(r"`(MAITRE_\w+)`", section("Environment variables")))
    assert sorted(listed) == surface.environment_variables()


def test_every_route_is_listed_with_its_methods():
    listed = re.findall(r"`((?:(?:GET|POST|PUT|PATCH|DELETE) )+)(/\S*)`", PAGE)
    real = {(method, path) for method, path in surface.routes() if method != "HEAD"}
    assert {(method, path) for methods, path in listed for method in methods.split()} == real


@pytest.mark.parametrize(
    "sentence",
    [
        f"The body took over {limits.BODY_SECONDS} s",
        f"The body is over {limits.MOST_BODY_BYTES:,} bytes",
        f"over {MOST_CHARACTERS:,} characters",
        f"A chat passes {limits.MOST_TURNS:,} messages",
        f"{limits.MOST_AT_ONCE} guests' requests are under way",
        f"waited {min(worker.QUEUE_SECONDS, coordination.LINE_SECONDS)} s to start or {worker.ANSWER_SECONDS} s in all",
        f"new participants | {limits.CHATS_A_MINUTE} each",
        f"calendars | {limits.WRITES_A_MINUTE} |",
        f"Transcripts | {limits.READS_A_MINUTE} |",
        f"participants' pages | {limits.READS_A_MINUTE} |",
        f"signing in | {limits.SIGN_INS_A_MINUTE} |",
    ],
)
def test_the_limits_are_the_servers(sentence):
    assert sentence in section("Errors and limits")
