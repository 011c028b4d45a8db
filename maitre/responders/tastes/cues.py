"""The words that give a thing its stance, from before it ("can't stand") or after it ("is my favourite")."""

from __future__ import annotations

import functools
import re
from importlib.resources import files
from typing import Any, NamedTuple

CLASS = re.compile(r"<([a-z]+)>")
GROUP = re.compile(r"\((?!\?)")
FRAMES = {
    "before": r"(?<= )(?:{}) (?:<filler> ){{0,7}}@$",
    "after": r"^ (?:<afterthought> )?(?:{})(?= )",
    "diet before": r"(?<![^ ])(?:{})@$",
    "forget before": r"(?<= )(?<!dont )(?<!never )(?<!i )(?:{})@$",
}


class Cue(NamedTuple):
    """kind: as `cues.yml` names it. ahead: what the gap holds before the cue's own words."""

    kind: str
    words: str
    ahead: str


def cue_in(gap: str, side: str) -> Cue | None:
    pattern, kinds = _compiled(side)
    found = pattern.search(gap if side == "after" else gap + "@")
    return Cue(kinds[(found.lastindex or 1) - 1], found[0], gap[: found.start()]) if found else None


@functools.cache
def phrases_of(request: str) -> re.Pattern[str]:
    return re.compile(_expanded(f"(?<= )(?:{_either(_grammar()['requests'][request])})(?= )"))


@functools.cache
def _compiled(side: str) -> tuple[re.Pattern[str], list[str]]:
    entries = [entry for entries in _grammar()[side] for entry in entries.items()]
    choices = "|".join(f"({_either(phrases)})" for _, phrases in entries)
    return re.compile(_expanded(FRAMES[side].format(choices))), [kind for kind, _ in entries]


def _either(phrases: list[str]) -> str:
    return GROUP.sub("(?:", "|".join(phrases))


def _expanded(pattern: str) -> str:
    return CLASS.sub(lambda name: f"(?:{_expanded(_either(_grammar()['words'][name[1]]))})", pattern)


@functools.cache
def _grammar() -> dict[str, Any]:
    from ruamel.yaml import YAML

    cues, requests = (
        YAML(typ="safe").load(files(__package__).joinpath(name).read_text("utf-8"))
        for name in ("cues.yml", "requests.yml")
    )
    return {**cues, **requests, "words": cues["words"] | requests["words"]}
