"""Which of the domain's intents, responses and actions the tests reached."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from maitre.trials.conversations.domain import Domain
from maitre.trials.conversations.script import Check
from maitre.trials.conversations.turn import Turn

KINDS = ("intent", "response", "action")


@dataclass(frozen=True)
class Coverage:
    """Of one kind of name. Those `asserted` are among those that `ran`. Those `unseen` are outside the `total`."""

    total: int
    ran: list[str]
    asserted: list[str]
    missed: list[str]
    unseen: list[str]


def less(coverage: Mapping[str, Coverage], *others: Domain) -> dict[str, Coverage]:
    """Without the names that those domains have, and the kinds of which none is left."""
    own = {}
    for kind in KINDS:
        whole, theirs = coverage[f"{kind}s"], {name for other in others for name in other.names[kind]}
        parts = (whole.ran, whole.asserted, whole.missed, whole.unseen)
        ran, asserted, missed, unseen = ([name for name in names if name not in theirs] for names in parts)
        if ran or missed:
            own[f"{kind}s"] = Coverage(len(ran) + len(missed), ran, asserted, missed, unseen)
    return own


class Tally:
    def __init__(self) -> None:
        self._ran: dict[str, set[str]] = {kind: set() for kind in KINDS}
        self._asserted: dict[str, set[str]] = {kind: set() for kind in KINDS}

    def add_turn(self, turn: Turn) -> None:
        for kind in KINDS:
            self._ran[kind].update(turn.names(kind))

    def add_check(self, check: Check) -> None:
        """One that held."""
        if check.kind in KINDS and check.name and not check.negated:
            self._asserted[check.kind].add(check.name)

    def coverage(self, domain: Domain, unseen_actions: Collection[str]) -> dict[str, Coverage]:
        """By "intents", "responses" and "actions"."""
        found = {}
        for kind in KINDS:
            ran = self._ran[kind]
            unseen = set(unseen_actions if kind == "action" else ()) - ran
            names = domain.names[kind] - unseen
            parts = names & ran, names & self._asserted[kind], names - ran, unseen
            found[f"{kind}s"] = Coverage(len(names), *map(sorted, parts))
        return found
