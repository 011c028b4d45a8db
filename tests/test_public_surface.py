"""What is public must keep working. `tests/evaluation/test_public_surface.py` tries the evaluation's names in use."""

from typing import Annotated, Protocol

import pytest
import typer

from tests import surface


def test_what_is_public_is_as_pinned():
    pinned, present = map(surface.promises, (surface.SNAPSHOT.read_text(), surface.as_text(surface.surface())))
    if changes := surface.differences(pinned, present):
        pytest.fail(f"{changes}\nIf all of that is meant, refresh the snapshot: {surface.REFRESH}", pytrace=False)


def verdict(before, after):
    said = surface.differences(list(before), list(after))
    return "broken" if "BROKEN PROMISES" in said else "added" if "Additions" in said else "same"


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        pytest.param(lambda day, size=2, *, note="": None, "same", id="untouched"),
        pytest.param(lambda day, size=2, *, note="", room=None: None, "added", id="an optional keyword"),
        pytest.param(lambda day, size=2, room=None, *, note="": None, "added", id="an optional last argument"),
        pytest.param(lambda day, room=None, size=2, *, note="": None, "broken", id="an argument moved"),
        pytest.param(lambda day, size=2, *, room, note="": None, "broken", id="a required keyword"),
        pytest.param(lambda day, size=4, *, note="": None, "broken", id="another default"),
        pytest.param(lambda date, size=2, *, note="": None, "broken", id="renamed"),
        pytest.param(lambda day, size=2: None, "broken", id="a keyword gone"),
    ],
)
def test_a_change_to_a_function_is_a_broken_promise_only_if_it_breaks_a_caller(changed, expected):
    before = surface.describe("book", lambda day, size=2, *, note="": None)
    assert verdict(before, surface.describe("book", changed)) == expected


@pytest.mark.parametrize(("base", "expected"), [(object, "added"), (Protocol, "broken")])
def test_a_new_method_breaks_only_those_who_implement_the_class(base, expected):
    class Before(base):
        def create(self): ...

    class After(base):
        def create(self): ...
        def cancel(self): ...

    assert verdict(surface.describe("System", Before), surface.describe("System", After)) == expected


@pytest.mark.parametrize(("spellings", "expected"), [(["--party", "--size"], "added"), (["--party"], "broken")])
def test_a_renamed_flag_must_keep_its_old_spelling(spellings, expected):
    def described(*flags):
        def book(size: Annotated[int, typer.Option(*flags)] = 2): ...

        app = typer.Typer(add_completion=False)
        app.command()(book)
        return surface.describe_command("book", typer.main.get_command(app))

    assert verdict(described("--size"), described(*spellings)) == expected
