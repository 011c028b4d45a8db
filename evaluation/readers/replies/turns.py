"""A context or a dialogue as turns, each the bot's or the user's."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from evaluation.metrics.rows import Turn
from evaluation.readers.plain import SPEAKERS
from evaluation.readers.replies.values import as_list, as_text, require

Said = tuple[str | None, str]  # the speaker's name, and the text


def as_context(value: Any) -> tuple[Turn, ...]:
    """Where it isn't said who is who, the last turn is the user's."""
    return tuple(turn for turn in _turns(_said(value), bot_is_last=False) if turn.text.strip())


def as_dialogue(value: Any) -> tuple[Turn, ...]:
    """Up to the bot's last turn. Speakers with no names end with the bot, and of names one must tell which it is."""
    said = _said(value)
    require(any(name in SPEAKERS for name, _ in said) or not any(name for name, _ in said))
    turns = [turn for turn in _turns(said, bot_is_last=True) if turn.by_bot or turn.text.strip()]
    return tuple(turns[: max(place for place, turn in enumerate(turns) if turn.by_bot) + 1])


def _said(value: Any) -> list[Said]:
    """A text has a turn on each line, which may begin as in "User: "."""
    parts: list[Any] = (
        [line for line in value.splitlines() if line.strip()] if isinstance(value, str) else as_list(value)
    )
    roles = [part.get("role") if isinstance(part, Mapping) else None for part in parts]
    if "assistant" in roles or (roles[:1] == ["system"] and roles.count("system") == 1 and "content" in parts[0]):
        parts = [part for part, role in zip(parts, roles, strict=True) if role != "system"]  # the bot's instructions
    said = list(map(_named, parts))
    labelled = [
        (label.strip().casefold(), rest.strip()) for label, _, rest in (text.partition(":") for _, text in said)
    ]
    return (
        list(labelled)
        if all(name in SPEAKERS for name, _ in labelled) and all(":" in text for _, text in said)
        else said
    )


def _named(part: Any) -> Said:
    if not isinstance(part, Mapping):
        return None, as_text(part)
    name = part.get("speaker", part.get("role"))
    return None if name is None else str(name).strip().casefold(), as_text(
        part["text" if "text" in part else "content"]
    )


def _turns(said: list[Said], *, bot_is_last: bool) -> list[Turn]:
    """A name that says nothing of its side is on the side that the telling names leave free."""
    sides = {SPEAKERS[name] for name, _ in said if name in SPEAKERS}
    turns = []
    for place, (name, text) in enumerate(said):
        if name is None:
            by_bot = (len(said) - place) % 2 == bot_is_last
        elif name in SPEAKERS:
            by_bot = SPEAKERS[name] == "system"
        else:
            by_bot = "system" not in sides if sides else name != said[-1][0]
        turns.append(Turn(text, by_bot))
    return turns
