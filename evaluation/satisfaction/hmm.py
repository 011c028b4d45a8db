"""A hidden Markov model whose states are levels of satisfaction (Engelbrecht et al. 2009).

Each exchange has a state, which emits its dialogue acts. Engelbrecht's users rated every turn. A log has only the last
rating, so the earlier states are found by expectation-maximisation, with the last one tied to that rating.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from evaluation.satisfaction.acts import Acts
from evaluation.satisfaction.dialogues import Dialogues
from evaluation.satisfaction.levels import OverLevels, levels_of
from evaluation.satisfaction.rated import Rated

ROUNDS = 8
# The priors are worth so many observations. Without them, states come to stand for stages of the task.
PRIOR = 20
STAYING = 0.8


@dataclass(frozen=True, eq=False)
class Hmm(OverLevels):
    """Chances: of each level at the `start`, of `moves` from a row's level to a column's, and of a level's acts."""

    start: np.ndarray
    moves: np.ndarray
    emissions: np.ndarray

    def chances(self, dialogues: Dialogues) -> np.ndarray:
        counts, last = exchanges(dialogues.acts, self.acts, np.arange(len(dialogues)))
        return _forward(self, _evidence(self, counts, len(last)))[last, np.arange(len(last))]


def fit_hmm(rated: Rated, rounds: int = ROUNDS) -> Hmm:
    acts = rated.dialogues.acts.inventory(rated.rows, rated.users)
    counts, last = exchanges(rated.dialogues.acts, acts, rated.rows)
    (level, values), weights = levels_of(rated), rated.weights
    ends = np.eye(len(values))[level]
    pooled = np.asarray(counts.sum(axis=0)).ravel() + 1
    shares = weights @ ends / weights.sum()
    sticky = STAYING * np.eye(len(values)) + (1 - STAYING) * shares

    def emissions(states: np.ndarray) -> np.ndarray:
        emitted = counts.T @ (states * weights[:, None]).reshape(-1, len(values))
        return _shares(emitted.T + PRIOR * pooled / pooled.sum())

    # To begin with, a user is taken to have felt throughout as they did at the end.
    model = Hmm(acts, values, shares, sticky, emissions(np.tile(ends, (last.max() + 1, 1, 1))))
    for _ in range(rounds):
        states, moves = expectations(model, counts, last, ends, weights)
        start = _shares(weights @ states[0] + PRIOR * shares)
        model = replace(model, start=start, moves=_shares(moves + PRIOR * sticky), emissions=emissions(states))
    return model


def exchanges(acts: Acts, inventory: list[str], rows: np.ndarray) -> tuple[sparse.csr_matrix, np.ndarray]:
    """The count of each act in every dialogue's first exchange, then its second and so on; and each one's last."""
    place = np.full(acts.row[-1] + 1, -1)
    place[rows] = np.arange(len(rows))
    kept = place[acts.row] >= 0
    row, step, last = place[acts.row[kept]], acts.step[kept], np.zeros(len(rows), int)
    last[row] = step
    cells = (step * len(rows) + row, acts.coded(inventory)[kept])
    return sparse.csr_matrix((np.ones(len(row)), cells), ((last.max() + 1) * len(rows), len(inventory) + 1)), last


def expectations(
    model: Hmm, counts: sparse.csr_matrix, last: np.ndarray, ends: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Given how dialogues end: the chance of each state, by exchange and dialogue, and the expected count of moves."""
    evidence = _evidence(model, counts, len(last))
    evidence[last, np.arange(len(last))] = ends
    states, moves = _forward(model, evidence), np.zeros_like(model.moves)
    for step in range(len(states) - 2, -1, -1):
        surprise = states[step + 1] / (states[step] @ model.moves)
        moves += (states[step].T * (weights * (step < last))) @ surprise
        states[step] *= surprise @ model.moves.T
    return states, moves * model.moves


def _evidence(model: Hmm, counts: sparse.csr_matrix, dialogues: int) -> np.ndarray:
    """Each state's likelihood, up to a factor. Past a dialogue's end there are no acts, and all are alike."""
    logs = (counts @ np.log(model.emissions).T).reshape(-1, dialogues, len(model.values))
    return np.exp(logs - logs.max(axis=2, keepdims=True))


def _forward(model: Hmm, evidence: np.ndarray) -> np.ndarray:
    states = np.empty_like(evidence)
    for step, seen in enumerate(evidence):
        states[step] = _shares(seen * (states[step - 1] @ model.moves if step else model.start))
    return states


def _shares(counts: np.ndarray) -> np.ndarray:
    return counts / counts.sum(axis=-1, keepdims=True)
