import pandas as pd

from benchmarks.confusion import RATED, TRACKERS, real_verdicts, verdicts
from tests.shared import shared


def test_the_tuning_exchanges_are_all_told_apart():
    table = verdicts("tuning")
    assert list(table.loc[table["confused"] != table["flagged"], "exchange"]) == []


def test_the_held_out_figures_keep_their_floor():
    """A failure shows only the rates, since to read the misses is to tune on them."""
    table = verdicts("held_out")
    n, precision = len(table), float(table["confused"][table["flagged"]].mean())
    recall = float(table["flagged"][table["confused"]].mean())
    assert n >= 300
    assert precision >= 0.95
    assert recall >= 0.68


def test_people_are_seldom_flagged_wrongly():
    for name in (*RATED, *TRACKERS):
        shared(f"data/{name}")
    table = pd.concat(map(real_verdicts, (*RATED, *TRACKERS)), ignore_index=True)
    false_alarms, found = (
        float(table["flagged"][~table["confused"]].mean()),
        int(table["flagged"][table["confused"]].sum()),
    )
    assert false_alarms <= 0.01
    assert found >= 5
