"""The replies that offsets have a say in, as arrays."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from evaluation.choosing.log import ChosenReply
from evaluation.choosing.policy import merit_of
from evaluation.live.explicit import VALUES


@dataclass(frozen=True, eq=False)
class CloseCalls:
    """A row for each reply with several contenders, and a column for each of those, in their order.

    who: an index into `responders`. merits: relevance and judge, or -inf in a column that the row doesn't fill.
    chosen: a column. rewards: the worth of the guest's reaction, and 0 for none.
    """

    responders: tuple[str, ...]
    chats: np.ndarray
    who: np.ndarray
    merits: np.ndarray
    propensities: np.ndarray
    chosen: np.ndarray
    rewards: np.ndarray

    @classmethod
    def of(cls, replies: Sequence[ChosenReply]) -> CloseCalls:
        rows = [[one for one in reply.candidates if one.contends] for reply in replies]
        responders = tuple(sorted({one.responder for row in rows for one in row}))
        filled = np.arange(max(map(len, rows))) < np.array([len(row) for row in rows])[:, None]

        def spread(values: list[float], padding: float) -> np.ndarray:
            table = np.full(filled.shape, padding)
            table[filled] = values
            return table

        contenders = [one for row in rows for one in row]
        return cls(
            responders,
            np.array([reply.chat for reply in replies]),
            spread([responders.index(one.responder) for one in contenders], 0),
            spread([merit_of(one) for one in contenders], -np.inf),
            spread([one.propensity for one in contenders], 0.0),
            spread([one.chosen for one in contenders], 0).argmax(axis=1),
            np.array([VALUES.get(reply.reaction or "", 0.0) for reply in replies]),
        )

    def __len__(self) -> int:
        return len(self.chats)

    def where(self, kept: np.ndarray) -> CloseCalls:
        return replace(self, **{name: rows[kept] for name, rows in vars(self).items() if name != "responders"})

    @property
    def filled(self) -> np.ndarray:
        return np.isfinite(self.merits)

    @property
    def explore(self) -> np.ndarray:
        """The chance that each had of being settled by lot."""
        return np.where(self.filled, self.propensities, 1).min(axis=1) * self.filled.sum(axis=1)

    def winners(self, offsets: Mapping[str, float]) -> np.ndarray:
        """The column that `choose` picks with these offsets, where it draws no lot."""
        added = np.array([offsets.get(name, 0.0) for name in self.responders])
        return (self.merits + added[self.who]).argmax(axis=1)


def in_columns(table: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """One entry of each row."""
    return table[np.arange(len(table)), columns]
