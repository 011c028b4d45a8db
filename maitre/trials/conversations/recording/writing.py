"""A drafted test as the text of its file."""

from __future__ import annotations

import io
import textwrap
from datetime import datetime
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.representer import RoundTripRepresenter, SafeRepresenter

from maitre.trials.conversations.recording.drafting import Draft

WIDTH = 118
PREFACE = (
    "This records what the bot did, right or wrong: put the wrong replies right. Names, phone numbers and e-mail "
    "addresses are stand-ins, but notes and addresses are as typed, so read it before you share it."
)


class _Representer(RoundTripRepresenter):
    """Writes null out, since a test file may leave no value blank."""


_Representer.add_representer(type(None), SafeRepresenter.represent_none)


def as_yaml(draft: Draft, name: str, restaurant: str | None, now: datetime | None) -> str:
    yaml: Any = YAML()
    yaml.Representer = _Representer
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 10_000
    head = {"restaurant": restaurant, "now": now and now.isoformat(timespec="minutes")}
    steps = [{key: _compact(key, value) for key, value in step.items()} for step in draft.steps]
    file = io.StringIO()
    for remark in (PREFACE, *draft.cautions):
        file.write(textwrap.fill(remark, WIDTH, initial_indent="# ", subsequent_indent="# ") + "\n")
    yaml.dump({key: value for key, value in head.items() if value} | {"tests": [{"name": name, "steps": steps}]}, file)
    return file.getvalue()


def _compact(key: str, value: Any) -> Any:
    if key == "book":
        return [_compact("slots", row) for row in value]
    if key in ("text", "matches") or not isinstance(value, dict | list):
        return value
    inline = CommentedMap(value) if isinstance(value, dict) else CommentedSeq(value)
    inline.fa.set_flow_style()
    return inline
