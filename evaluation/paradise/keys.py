"""Kappa from scenario keys: over all, for each attribute, and for each dialogue."""

from __future__ import annotations

import math
from dataclasses import dataclass

import pandas as pd

from evaluation.errors import InputError, NotEnoughData
from evaluation.estimates import estimate_mean, estimate_rate
from evaluation.paradise.kappa import Kappa
from evaluation.paradise.values import plain_value, same_value

ALL = "(all)"


@dataclass(frozen=True, eq=False)
class KeyedKappa:
    """`value` is the kappa of all the attributes together.

    attributes: a row for each and for "(all)", with `n` dialogues, `agreement`, `chance`, `kappa`, `low` and `high`.
    dialogues: each one's kappa, from its own share of right values and the chance agreement of all.
    """

    attributes: pd.DataFrame
    dialogues: pd.Series

    @property
    def value(self) -> float:
        return float(self.attributes.at[ALL, "kappa"])


def kappa_from_keys(keys: pd.DataFrame, observed: pd.DataFrame) -> KeyedKappa:
    """Both tables have a row for each dialogue, under the same labels, and a column for each attribute.

    An empty key is not asked for, and a value that wasn't observed is wrong.
    """
    if not all(labels.is_unique for table in (keys, observed) for labels in table.axes):
        raise InputError("A table repeats a label. Give each dialogue one row, and each attribute one column.")
    if keys.index.intersection(observed.index).empty or not set(keys) <= set(observed):
        raise InputError("The observed values lack the keys' dialogues or attributes. Label both tables alike.")
    observed = observed.reindex(keys.index)
    rows = [(d, name, key, observed.at[d, name]) for name in keys for d, key in keys[name].dropna().items()]
    return keyed_kappa(pd.DataFrame(rows, columns=["dialogue_id", "attribute", "key", "observed"], dtype=object))


def keyed_kappa(pairs: pd.DataFrame, users: pd.Series | None = None) -> KeyedKappa:
    """The intervals take chance agreement as fixed, since the scenarios set it."""
    if (kappas := dialogue_kappas(pairs)).empty:
        raise NotEnoughData("Kappa is undefined unless the keys hold at least two different values.")
    persons = pairs["dialogue_id"] if users is None else pairs["dialogue_id"].map(users)
    rows = {}
    for name, part in [*pairs.groupby("attribute", sort=False), (ALL, pairs)]:
        right = correct(part).astype(float)
        share = (
            estimate_mean(right, persons).within(0, 1)
            if part["attribute"].nunique() > 1 and right.nunique() > 1
            else None
        )
        share = share or estimate_rate(right, persons)
        found = counted_kappa(part)
        ends = [
            found.for_dialogue(x) if found and x is not None else math.nan
            for x in (right.mean(), share.low, share.high)
        ]
        rows[name] = (part["dialogue_id"].nunique(), right.mean(), found.chance if found else 1.0, *ends)
    columns = ["n", "agreement", "chance", "kappa", "low", "high"]
    return KeyedKappa(pd.DataFrame.from_dict(rows, "index", columns=columns).rename_axis("attribute"), kappas)


def counted_kappa(pairs: pd.DataFrame) -> Kappa | None:
    """`kappa` without the confusion matrix, which free values such as names would make huge."""
    totals = pd.Series(
        list(zip(pairs["attribute"], map(plain_value, pairs["key"]), strict=True)), dtype=object
    ).value_counts()
    if len(totals) < 2:
        return None
    return Kappa(len(pairs), float(correct(pairs).mean()), float(((totals / len(pairs)) ** 2).sum()))


def dialogue_kappas(pairs: pd.DataFrame) -> pd.Series:
    if not (found := counted_kappa(pairs)):
        return pd.Series(dtype=float, name="kappa")
    return correct(pairs).groupby(pairs["dialogue_id"], sort=False).mean().map(found.for_dialogue).rename("kappa")


def correct(pairs: pd.DataFrame) -> pd.Series:
    return pd.Series(list(map(same_value, pairs["key"], pairs["observed"])), pairs.index, bool)
