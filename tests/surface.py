"""All that is public, as lines of text. `python -m tests.surface` writes them to the snapshot.

Each line is one promise, so a change that breaks no caller only adds lines. That is why what a caller must give stands
on the line of its function or command, and each optional parameter on its own. Annotations and help are left out.
"""

import dataclasses
import enum
import functools
import inspect
import logging
import re
import tempfile
from contextlib import closing
from importlib import import_module
from pathlib import Path

import typer

from maitre.cli import app as tool
from maitre.cli.project import quieten_rasa
from tests import bistro
from tests.shared import ROOT

SNAPSHOT = Path(__file__).with_name("public_surface.txt")
REFRESH = ".venv/bin/python -m tests.surface"
HEAD = f"# What Maitre promises to keep working. Lines may be added, and none may go.\n# Refresh with: {REFRESH}"
MODULES = ("maitre", "maitre.components", "evaluation")
PLAIN = (type(None), bool, int, float, str, tuple, list, dict)


def python_names():
    quieten_rasa()
    for module in map(import_module, MODULES):
        for name in sorted(getattr(module, "__all__", ())):
            yield from describe(f"{module.__name__}.{name}", getattr(module, name))


def describe(name, thing):
    if inspect.isclass(thing):
        yield from _class(name, thing)
    elif callable(thing):
        yield from _function(name, thing)
    else:
        yield name


def _is_ours(kind):
    return kind.__module__.partition(".")[0] in ("maitre", "evaluation", "tests")


def _class(name, kind):
    ours = [base for base in kind.__mro__ if _is_ours(base)]
    members = {member for base in ours for member in (*vars(base), *vars(base).get("__annotations__", ()))}
    members = sorted(member for member in members if not member.startswith("_"))
    is_protocol = vars(kind).get("_is_protocol")
    # One more of these breaks every class that implements it.
    owed = members if is_protocol else sorted(getattr(kind, "__abstractmethods__", ()))
    yield f"class {name}" + f", to implement: {', '.join(owed)}" * bool(owed)
    if issubclass(kind, BaseException):
        yield from (f"{name} is a kind of {base.__name__}" for base in kind.__mro__[1:-3])
    if not is_protocol and any({"__init__", "__new__"} & set(vars(base)) for base in ours):
        parameters = inspect.signature(kind).parameters.values()
        if not any(
            one.name.startswith("_") and one.default is one.empty for one in parameters
        ):  # Else only we make it.
            yield from _function(name, kind)
    for member in members:
        found = inspect.getattr_static(kind, member, None)
        if isinstance(found, (classmethod, staticmethod)):
            yield from _function(f"{name}.{member}", getattr(kind, member))
        elif inspect.isfunction(found):
            yield from _function(f"{name}.{member}", found.__get__(kind))
        else:
            yield f"{name}.{member}"


def _function(name, function):
    required, optional = [], []
    for place, one in enumerate(inspect.signature(function).parameters.values(), 1):
        if one.name.startswith("_"):
            continue
        if one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD):
            optional.append(str(one.replace(annotation=one.empty)))
        elif one.default is one.empty:
            required.append(f"{one.name}=" if one.kind is one.KEYWORD_ONLY else one.name)
        else:
            optional.append(
                f"{one.name}={_shown(one.default)}" + f" as argument {place}" * (one.kind != one.KEYWORD_ONLY)
            )
    yield f"{'async ' * inspect.iscoroutinefunction(function)}{name}({', '.join(required)})"
    yield from (f"{name} takes {one}" for one in optional)


def _shown(value):
    value = value.value if isinstance(value, enum.Enum) else value.as_posix() if isinstance(value, Path) else value
    return repr(value) if isinstance(value, PLAIN) or dataclasses.is_dataclass(value) else "..."


def commands():
    group = typer.main.get_command(tool)
    return {"maitre": group} | {f"maitre {name}": command for name, command in sorted(group.commands.items())}


def flags(param):
    return [*param.opts, *param.secondary_opts] if param.param_type_name == "option" else []


def variables(param):
    return [param.envvar] if isinstance(param.envvar, str) else list(param.envvar or ())


def describe_command(name, command):
    def called(param):
        return param.opts[0] if flags(param) else param.name.upper() + "..." * (param.nargs != 1)

    yield " ".join([name, *(called(param) for param in command.params if param.required)])
    arguments = [param for param in command.params if not flags(param)]
    for param in [*arguments, *sorted(filter(flags, command.params), key=called)]:
        default = "" if param.default is None or param.default is False else f", default {_shown(param.default)}"
        if not flags(param):
            yield f"{name} takes {called(param)} as argument {arguments.index(param) + 1}{default}"
        for flag in flags(param):
            yield f"{name} takes {flag}{'' if param.is_flag else ' VALUE'}{', repeated' * param.multiple}{default}"
            yield from (f"{name} takes {flag} {_shown(one)}" for one in getattr(param.type, "choices", ()))
        yield from (f"{name} reads {variable}" for variable in variables(param))


def environment_variables():
    """Every one that the source names, whether or not a flag stands for it."""
    sources = (file.read_text() for package in ("maitre", "evaluation") for file in (ROOT / package).rglob("*.py"))
    return sorted({name for source in sources for name in re.findall(r"""["'](MAITRE_[A-Z_]+)["']""", source)})


@functools.cache
def routes():
    """Of a server with a study, as (method, path)."""
    from evaluation.questionnaires.instruments import SUS
    from evaluation.study.file import read_study
    from maitre.actions.house import House
    from maitre.studies.visits import Visits
    from maitre.web.app import create_app

    with tempfile.TemporaryDirectory() as home, closing((house := House.open(Path(home), bistro.FILE)).database):
        Path(home, "study.yml").write_text("{questionnaire: sus, arms: [{name: one}, {name: other}]}")
        visits = Visits(read_study(Path(home, "study.yml")), house)
        app = create_app(None, house, greeting=dict, questionnaire=SUS, staff_token="-", limited=True, visits=visits)
    found = set()
    for route in app.routes:
        is_folder = not hasattr(route, "methods")
        found |= {("GET", f"{route.path}/{{file}}")} if is_folder else {(one, route.path) for one in route.methods}
    return sorted(found, key=lambda route: route[::-1])


def surface():
    return {
        "Python": list(python_names()),
        "Commands": [line for name, command in commands().items() for line in describe_command(name, command)],
        "Environment variables": environment_variables(),
        "HTTP routes": [f"{method} {path}" for method, path in routes()],
    }


def promises(text):
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def as_text(parts):
    return "\n\n".join([HEAD, *("\n".join([f"# {title}", *lines]) for title, lines in parts.items())]) + "\n"


def differences(pinned, present):
    """What a reader of the failure needs, or nothing if the two agree."""
    gone = [f"  - {line}" for line in pinned if line not in present]
    new = [f"  + {line}" for line in present if line not in pinned]
    return "\n".join(
        ["BROKEN PROMISES. These were public, and are gone or changed. Bring them back:", *gone] * bool(gone)
        + ["Additions. These break nothing, but once released they must work for good:", *new] * bool(new)
    )


if __name__ == "__main__":
    logging.disable(logging.WARNING)  # Rasa's deprecations would bury the changes.
    before, now = SNAPSHOT.read_text() if SNAPSHOT.exists() else "", as_text(surface())
    SNAPSHOT.write_text(now)
    print(differences(promises(before), promises(now)) or "Nothing has changed.")
