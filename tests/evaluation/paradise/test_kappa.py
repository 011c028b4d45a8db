import pandas as pd
import pytest

from evaluation import InputError, NotEnoughData, kappa
from tests.shared import shared

FILES = {"A": "paradise_confusion_A", "B": "paradise_confusion_B", "lopsided": "confusion_lopsided"}


def golden_matrix(name):
    return pd.read_csv(shared(f"golden/{FILES[name]}.csv"), index_col=0)


def matrix(counts, rows="ab", keys="ab"):
    return pd.DataFrame(counts, list(rows), list(keys))


def figures(found):
    return {"total": found.n, "p_a": found.agreement, "p_e": found.chance, "kappa": found.value}


@pytest.mark.parametrize("name", FILES)
def test_golden_kappa(golden, name):
    expected = golden("paradise_expected")["confusion"][name]
    found = figures(kappa(golden_matrix(name)))
    assert found == pytest.approx({key: expected[key] for key in found}, abs=1e-6)


@pytest.mark.parametrize("agent", "AB")
def test_golden_kappa_of_each_attribute(golden, agent):
    expected = golden("paradise_expected")["confusion"][agent]
    found = {name: kappa(golden_matrix(agent).filter(like=f"{name}=")) for name in expected["per_attribute"]}
    for name, attribute in expected["per_attribute"].items():
        assert figures(found[name]) == pytest.approx(attribute, abs=1e-6)
    assert sum(k.value for k in found.values()) / 4 == pytest.approx(expected["mean_attribute_kappa"], abs=1e-6)


def test_golden_kappa_takes_its_keys_from_the_columns_and_is_not_cohens(golden):
    expected, lopsided = golden("paradise_expected")["confusion"]["lopsided"], golden_matrix("lopsided")
    assert kappa(lopsided).value != pytest.approx(expected["cohen_kappa_must_differ"], abs=0.01)
    assert kappa(lopsided.T).value == pytest.approx(expected["kappa_if_wrongly_transposed"], abs=1e-6)


@pytest.mark.parametrize("correct", range(5))
def test_golden_kappa_of_one_dialogue(golden, correct):
    expected = golden("paradise_expected")["dialogue_kappa_by_correct_of_4"][str(correct)]
    assert kappa(golden_matrix("A")).for_dialogue(correct / 4) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("confusion", "agreement", "chance", "value"),
    [
        pytest.param(matrix([[5, 0], [0, 5]]), 1, 0.5, 1, id="perfect"),
        pytest.param(matrix([[0, 5], [5, 0]]), 0, 0.5, -1, id="always wrong"),
        pytest.param(matrix([[6, 3], [0, 1]]), 0.7, 0.52, 0.375, id="lopsided, where Cohen's is .286"),
        pytest.param(matrix([[0, 1], [6, 3]], rows="ba"), 0.7, 0.52, 0.375, id="rows in another order"),
        pytest.param(matrix([[4, 0], [0, 4], [1, 1]], rows="ab?"), 0.8, 0.5, 0.6, id="unfilled is wrong"),
        pytest.param(matrix([[5, 5]], rows="a"), 0.5, 0.5, 0, id="a key that was never observed"),
    ],
)
def test_kappa_worked_by_hand(confusion, agreement, chance, value):
    assert figures(kappa(confusion)) == pytest.approx({"total": 10, "p_a": agreement, "p_e": chance, "kappa": value})


@pytest.mark.parametrize(("share", "expected"), [(1, 1), (0.76, 0.5), (0.52, 0), (0.04, -1)])
def test_one_dialogue_is_measured_against_the_corpus_chance(share, expected):
    assert kappa(matrix([[6, 3], [0, 1]])).for_dialogue(share) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("confusion", "error", "message"),
    [
        (matrix([[0, 0], [0, 0]]), NotEnoughData, "undefined"),
        (matrix([[4, 0], [1, 0]]), NotEnoughData, "at least two different values"),
        (matrix([[4, -1], [1, 3]]), InputError, "other than counts"),
        (matrix([[4, None], [1, 3]]), InputError, "other than counts"),
        (matrix([[4, 1], [1, 3]]).reset_index(), InputError, "Put the row labels in its index"),
        (matrix([[4, 1], [1, 3]], rows="aa"), InputError, "repeats a label"),
        (matrix([[4, 1], [1, 3]], rows="xy"), InputError, "Label both alike"),
    ],
)
def test_a_matrix_with_no_kappa_is_refused(confusion, error, message):
    with pytest.raises(error, match=message):
        kappa(confusion)
