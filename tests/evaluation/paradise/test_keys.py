import pandas as pd
import pytest

from evaluation import InputError, NotEnoughData, evaluate, fit_paradise, kappa_from_keys
from evaluation.paradise.subdialogues import subdialogue_performance, subdialogue_table, weighted
from evaluation.paradise.values import same_value
from tests.evaluation.pizzeria import Chat, trade
from tests.shared import shared


def dialogues_of(agent):
    """The paper's confusion matrix, dealt out as 100 dialogues with a key and a value for each attribute."""
    cells = pd.read_csv(shared(f"golden/paradise_confusion_{agent}.csv"), index_col=0).stack()
    keys, observed = {}, {}
    for (seen, key), count in cells.items():
        attribute = key.partition("=")[0]
        keys.setdefault(attribute, []).extend([key] * count)
        observed.setdefault(attribute, []).extend([seen] * count)
    return pd.DataFrame(keys), pd.DataFrame(observed)


@pytest.mark.parametrize("agent", "AB")
def test_golden_kappas_from_keys(golden, agent):
    expected, (keys, observed) = golden("paradise_expected"), dialogues_of(agent)
    found = kappa_from_keys(keys, observed)
    assert found.value == pytest.approx(expected["confusion"][agent]["kappa"], abs=1e-6)
    for name, attribute in expected["confusion"][agent]["per_attribute"].items():
        row = found.attributes.loc[name]
        assert [row.n, row.agreement, row.chance, row.kappa] == pytest.approx(list(attribute.values()), abs=1e-6)
    by_correct = (keys == observed).sum(axis="columns").astype(str).map(expected["dialogue_kappa_by_correct_of_4"])
    assert list(found.dialogues) == pytest.approx(list(by_correct), abs=1e-6)


def test_golden_subdialogues(golden):
    expected = golden("paradise_expected")
    case, agents = expected["subdialogue_depart_city"], expected["confusion"]
    weights = dict(zip(["kappa", "repairs"], case["weights"], strict=True))
    z_scores = pd.DataFrame([case["z_A"], case["z_B"]], columns=list(weights))
    assert list(weighted(z_scores, weights)) == pytest.approx([case["performance_A"], case["performance_B"]], abs=1e-6)
    kappas = [agents[agent]["per_attribute"]["depart_city"]["kappa"] for agent in "AB"]
    strategies = pd.DataFrame({"attribute": "depart_city", "kappa": kappas})
    assert list(subdialogue_performance(strategies, {"kappa": 1})) == pytest.approx(list(z_scores["kappa"]), abs=0.005)


def test_kappa_from_keys_worked_by_hand():
    keys = pd.DataFrame({"size": ["s", "s", "l", "l"], "crust": ["thin", "thin", "thin", None]})
    observed = pd.DataFrame({"size": ["S", "l", "l", None], "crust": ["thin", "thin", "deep", "deep"]})
    found = kappa_from_keys(keys, observed)
    chance = (2**2 + 2**2 + 3**2) / 7**2
    assert found.value == pytest.approx((4 / 7 - chance) / (1 - chance))
    assert list(found.dialogues) == pytest.approx([(share - chance) / (1 - chance) for share in (1, 0.5, 0.5, 0)])
    assert (found.attributes.at["size", "kappa"], pd.isna(found.attributes.at["crust", "kappa"])) == (0, True)


def test_keys_that_give_no_kappa_are_refused():
    same = pd.DataFrame({"size": ["s", "s"]})
    with pytest.raises(NotEnoughData, match="two different values"):
        kappa_from_keys(same, same)
    with pytest.raises(InputError, match="Label both tables alike"):
        kappa_from_keys(same, same.rename(columns={"size": "Size"}))


@pytest.mark.parametrize(
    ("key", "observed", "same"),
    [("4", 4.0, True), ("4,5", 4.5, True), (" New  York", "new york", True), ("yes", True, True),
     ("crème", "cre\u0300me", True),
     ("07:30:00", "7:30", True), ("2026-03-02 00:00:00", "2026-03-02", True), ("ham, olive", ["ham", "olive"], True),
     ("007", "7", False), ("None", None, False), ("19:00", "19:30", False)],
)  # fmt: skip
def test_a_value_matches_its_key_however_it_is_written(key, observed, same):
    assert same_value(key, observed) is same


def test_a_message_about_two_attributes_charges_each_half():
    said = [
        ("system", (), ()),
        ("user", ("city",), ()),
        ("system", ("time",), ()),
        ("user", ("city", "time"), ("city",)),
    ]
    turns = pd.DataFrame(said, columns=["speaker", "attributes", "repaired"]).assign(dialogue_id="d")
    assert subdialogue_table(turns, None).drop(columns="dialogue_id").to_numpy().tolist() == [
        ["city", 1.5, 0.5, 0.5],
        ["time", 0.5, 1.5, 0],
    ]


def test_a_table_of_keys_gives_the_model_its_kappa(pizzeria, write):
    chats = list(trade(60))
    rows = [f"{chat.sender.upper()};{['Small', 'Large'][n % 2]};ham" for n, chat in enumerate(chats[:-1])]
    write("\n".join(["Sender ID;Size;Topping", *rows, "nobody;small;ham"]), "keys.csv")
    corpus = pizzeria(chats, "success: {key: keys.csv}\nrating: {slot: rating}")
    report = evaluate(corpus, select=False)
    right = sum((n % 3 > 0) == n % 2 for n in range(59))
    assert (report.figures["kappa"]["size"]["n"], report.figures["kappa"]["size"]["agreement"]) == (59, right / 59)
    assert ("kappa" in report.model.profile.index, "success" in report.model.profile.index) == (True, False)
    assert "1 of the keys name nothing in the log, the first on line 61" in corpus.notes[0]
    assert report.tables["subdialogues"].query("attribute == 'size'")["kappa"].mean() == pytest.approx(
        report.figures["kappa"]["size"]["kappa"]
    )
    assert fit_paradise(corpus, factors=["success"], select=False).n == 59


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("sender_id,size\na,large\nA,small\n", 'line 3, column "sender_id": "a" has two keys'),
        ("dialogue_id,size\nb#1,large\n", 'no id in "dialogue_id" is in the log'),
        ("who,size\na,large\n", "needs a column dialogue_id or sender_id"),
    ],
)
def test_a_bad_table_of_keys_is_refused(pizzeria, write, table, message):
    write(table, "keys.csv")
    with pytest.raises(InputError, match=message):
        pizzeria([Chat("a").order()], "success: {key: keys.csv}")
