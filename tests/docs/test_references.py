"""Whatever any page links to or names exists: pages, headings, files, commands, options and targets."""

import re
import shlex
from importlib.util import find_spec
from itertools import takewhile

import pytest
import typer

from maitre.cli import app
from tests.docs.commands import lines_of
from tests.docs.pages import FENCED, ROOT, blocks, pages

COMMANDS = typer.main.get_command(app)
SOURCE = r"(?:maitre|evaluation|benchmarks|scripts|examples)/[\w./-]+"
each_page = pytest.mark.parametrize("page", pages())


def prose(page):
    return FENCED.sub("", (ROOT / page).read_text())


def spans(page):
    return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", prose(page))]


def links(page):
    return re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`]+`", "", prose(page)))


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def typed(page):
    return [line for block in blocks(page, "sh", "bash", "console") for line in lines_of(block)]


def calls(line):
    """The arguments of each `maitre` in a line of shell, up to any pipe or redirection."""
    for found in re.finditer(r"(?:^|[;&|] *|^(?:\w+=\S+ +)+)(?:\S*/bin/)?maitre ", line):
        words = shlex.shlex(line[found.end() :], posix=True, punctuation_chars=True)
        words.whitespace_split = True
        yield list(takewhile(lambda word: not set(word) <= set(";&|<>"), words))


def options_of(command):
    return {"--help", *(name for option in command.params for name in (*option.opts, *option.secondary_opts))}


@each_page
def test_links_and_pictures_lead_somewhere(page):
    def is_broken(link):
        path, _, anchor = link.partition("#")
        target = (ROOT / page).parent / path if path else ROOT / page
        return not target.exists() or bool(anchor and anchor not in anchors(target))

    assert [link for link in links(page) if not re.match(r"\w+:", link) and is_broken(link)] == []


def test_the_readme_lists_every_page():
    listed = {link.partition("#")[0] for link in links("README.md")}
    assert [page for page in pages() if page not in {"README.md", *listed}] == []


def test_every_picture_is_shown():
    shown = {link.rpartition("/")[2] for page in pages() for link in links(page)}
    assert [picture.name for picture in (ROOT / "docs/images").iterdir() if picture.name not in shown] == []


def test_the_pages_that_code_and_messages_name_exist():
    files = [*ROOT.glob("*.yml"), ROOT / "Makefile"]
    for folder in ("maitre", "evaluation", "actions", "benchmarks", "scripts", "examples"):
        files += [
            file for file in (ROOT / folder).rglob("*") if file.suffix in (".py", ".yml", ".md", ".html", ".conf")
        ]
    named = {(file, page) for file in files for page in re.findall(r"docs/[\w-]+\.md", file.read_text())}
    assert named
    assert [(file, page) for file, page in sorted(named) if page not in pages()] == []


@each_page
def test_named_source_files_exist(page):
    named = [span for span in spans(page) if re.fullmatch(SOURCE, span) and span != "maitre/judge"]  # That is a cache.
    assert [path for path in named if not (ROOT / path).exists()] == []


@each_page
def test_commands_to_type_are_accepted(page):
    for name, *arguments in (call for line in typed(page) for call in calls(line)):
        if name.startswith("-"):
            assert name in options_of(COMMANDS)
        elif "--help" not in arguments:
            COMMANDS.commands[name].make_context(name, arguments)


@each_page
def test_commands_in_sentences_and_their_options_exist(page):
    for span in spans(page):
        if named := re.match(r"maitre ([a-z][\w-]*)", span):
            assert set(re.findall(r"--[\w-]+", span)) <= options_of(COMMANDS.commands[named[1]]), span


@each_page
def test_make_targets_and_modules_exist(page):
    text = "\n".join([*spans(page), *typed(page)])
    targets = re.findall(r"(?m)^([\w-]+):", (ROOT / "Makefile").read_text())
    assert [name for name in re.findall(r"(?m)^(?:\w+=\S+ )*make ([\w-]+)", text) if name not in targets] == []
    assert [name for name in re.findall(r"python[\d.]* -m ([\w.]+)", text) if not find_spec(name)] == []


def test_the_stored_formats_have_their_versions():
    from evaluation.metrics.learned.storage import FORMAT as LEARNED
    from evaluation.paradise.storage import FORMAT as MODEL
    from evaluation.satisfaction.storage import FORMAT as PREDICTOR
    from maitre.trials.simulation import saved

    text = prose("docs/formats.md")
    versions = {one.name: one.version for one in (LEARNED, MODEL, PREDICTOR)} | {saved.FORMAT: saved.VERSION}
    assert {name: int(version) for name, version in re.findall(r"`(maitre-[\w-]+)` \| (\d+) ", text)} == versions
    latest = max((ROOT / "maitre/database/migrations/versions").glob("0*.py"))
    assert f"| Alembic revision | {latest.name[:4]} |" in text
