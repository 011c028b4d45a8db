"""How `--help` is laid out: commands by who uses them, and a long list of options by what they are for.

Typer groups them only through Rich, whose import and boxes make help slower and wider. Its contexts and formatters are
Click's in some versions and its own in others, hence `Any`.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from typer.core import TyperCommand, TyperGroup

JUDGE = "--judge --judge-model --aspect --cache"
OTHER_MODELS = "--language-model --vectors --learned --rating"
SURVEY = "--instrument --items --sheet --condition --person --scale --labels --reverse --skip-invalid"
# An option that isn't named here is an everyday one, and comes first.
SECTIONS = {
    "serve": {
        "On the internet": "--public-url --trusted-proxies --keep-days --log-format",
        "With replicas": "--database --redis",
    },
    "evaluate": {
        "The model": "--satisfaction --factors --no-select --ridge --model --predictor --metric",
        "Which dialogues": "--origin --study --since --until --channel --sender --exclude-sender --min-turns "
        "--max-turns",
        "Reading the survey": f"--survey-id --survey-covers {SURVEY}",
        "Coding success by hand": "--to-code --sample --seed --coded --overrule",
        "Very large logs": "--workers --scheduler",
    },
    "score": {"The judge": JUDGE, "Other models": OTHER_MODELS},
    "validate": {"The judge": JUDGE, "Other models": OTHER_MODELS},
}


class Tool(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        groups: dict[str, list[tuple[str, str]]] = {}
        for name, command in self.commands.items():
            assert isinstance(command, Command)
            groups.setdefault(str(command.rich_help_panel), []).append((name.ljust(width), command.summary))
        _write(groups.items(), formatter)


class Command(TyperCommand):
    @property
    def summary(self) -> str:
        """The whole first sentence."""
        return " ".join((self.help or "").split()).partition(". ")[0].removesuffix(".") + "."

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = [param for param in self.params if param.param_type_name == "argument"]
        return ["[OPTIONS]", *(_name(one) if one.required else f"[{_name(one)}]" for one in arguments)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        later = SECTIONS.get(self.name or "", {})
        heading_of = {flag: heading for heading, flags in later.items() for flag in flags.split()}
        sections: dict[str, list[tuple[str, str]]] = {heading: [] for heading in ("Arguments", "Options", *later)}
        for param in self.get_params(ctx):
            if not (record := param.get_help_record(ctx)):
                continue
            if param.param_type_name == "argument":
                sections["Arguments"].append((_name(param), record[1]))
            else:
                sections[heading_of.get(param.opts[0], "Options")].append(record)
        _write(sections.items(), formatter)


def _name(argument: Any) -> str:
    return str(argument.metavar or argument.name).strip("[].").upper() + "..." * (argument.nargs != 1)


def _write(sections: Iterable[tuple[str, list[tuple[str, str]]]], formatter: Any) -> None:
    for heading, rows in sections:
        if rows:
            with formatter.section(heading):
                formatter.write_dl(rows)
