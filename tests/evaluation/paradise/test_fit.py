import numpy as np
import pandas as pd
import pytest
from scipy import stats
from statsmodels.regression.linear_model import OLS
from statsmodels.stats.outliers_influence import variance_inflation_factor

from evaluation import InputError, NotEnoughData, fit_paradise, read_logs
from tests.shared import shared

FULL = ["kappa", "utterances", "repairs"]
REDUCED = ["kappa", "repairs"]
PAIRS = np.arange(16) // 2


def column(model, name):
    return model.weights.set_index("factor")[name].to_dict()


def z_scores(table):
    return ((table - table.mean()) / table.std()).to_numpy()


@pytest.fixture
def golden_users():
    return pd.read_csv(shared("golden/paradise_users.csv"))


@pytest.mark.parametrize(("name", "select"), [("full_model", False), ("reduced_model", True)])
def test_golden_model(golden, golden_users, name, select):
    expected = golden("paradise_expected")[name]
    model = fit_paradise(golden_users, factors=FULL, select=select)
    for ours, theirs in {"weight": "weights", "se": "se", "classical_se": "se", "vif": "vif"}.items():
        assert column(model, ours) == pytest.approx(expected[theirs], abs=1e-6)
    assert column(model, "p") == pytest.approx(expected["p"], rel=1e-6)
    assert (model.r2, model.adjusted_r2) == pytest.approx((expected["r2"], expected["adj_r2"]), abs=1e-6)


@pytest.mark.parametrize(("ours", "theirs"), [("mean", "mean"), ("sd", "sample_sd")])
def test_golden_means_and_deviations(golden, golden_users, ours, theirs):
    expected = golden("paradise_expected")["users"][theirs]
    model = fit_paradise(golden_users, factors=FULL, select=False)
    assert column(model, ours) == pytest.approx({factor: expected[factor] for factor in FULL}, abs=1e-6)


def test_golden_clustered_errors(golden, golden_users):
    expected = golden("statistics")["cluster_robust"]
    model = fit_paradise(golden_users.assign(user=PAIRS), factors=REDUCED)
    assert column(model, "se") == pytest.approx(expected["se"], abs=1e-6)
    assert column(model, "p") == pytest.approx(expected["p"], rel=1e-6)


@pytest.mark.parametrize(("name", "factors", "select"), [("fixed", REDUCED, False), ("selected", FULL, True)])
def test_golden_held_out_r2(golden, golden_users, name, factors, select):
    expected = golden("statistics")["held_out_r2"]
    by_row, by_user = expected[f"leave_one_row_out_{name}"], expected[f"leave_one_cluster_out_{name}"]
    single = fit_paradise(golden_users, factors=factors, select=select)
    paired = fit_paradise(golden_users.assign(user=PAIRS), factors=factors, select=select)
    assert (single.held_out_r2, paired.loo_r2, paired.held_out_r2) == pytest.approx((by_row, by_row, by_user), abs=1e-6)


def test_the_example_gives_the_papers_function(walker):
    model = fit_paradise(walker, factors=FULL)
    assert column(model, "weight") == pytest.approx({"kappa": 0.40, "repairs": -0.78}, abs=0.005)
    assert model.r2 == pytest.approx(0.92, abs=0.005)
    assert model.dropped == {"utterances": "not significant at .05"}
    assert (model.n, model.users, model.origin) == (16, 16, "simulated")


@pytest.mark.parametrize(("select", "kept"), [(False, FULL), (True, REDUCED)])
def test_the_example_agrees_with_statsmodels(walker, select, kept):
    design = np.column_stack([z_scores(walker[kept]), np.ones(16)])
    reference = OLS(z_scores(walker["satisfaction"]), design).fit()
    expected = np.column_stack([reference.params, reference.bse, reference.pvalues, reference.conf_int()])[:-1]
    model = fit_paradise(walker, factors=FULL, select=select)
    assert model.weights[["weight", "se", "p", "low", "high"]].to_numpy() == pytest.approx(expected)
    assert list(model.weights["vif"]) == pytest.approx([variance_inflation_factor(design, i) for i in range(len(kept))])
    assert (model.r2, model.adjusted_r2) == pytest.approx((reference.rsquared, reference.rsquared_adj))


@pytest.mark.parametrize("user_column", ["user", "user_id", "participant", "sender_id", "person"])
def test_repeat_users_get_the_sandwich_estimate_with_t_intervals(walker, user_column):
    x, y = np.column_stack([z_scores(walker[REDUCED]), np.ones(16)]), z_scores(walker["satisfaction"])
    bread = np.linalg.inv(x.T @ x)
    by_user = (x.T * (y - x @ bread @ x.T @ y)).T.reshape(8, 2, 3).sum(axis=1)
    errors = np.sqrt(np.diag(8 / 7 * 15 / 13 * bread @ by_user.T @ by_user @ bread))[:2]
    t_with_7_degrees = 2.364624

    model = fit_paradise(walker.drop(columns="user").assign(**{user_column: PAIRS}), factors=REDUCED)
    assert model.users == 8
    assert list(model.weights["se"]) == pytest.approx(errors)
    assert list(model.weights["high"] - model.weights["weight"]) == pytest.approx(t_with_7_degrees * errors)


@pytest.mark.parametrize(
    ("changes", "factors", "warning"),
    [
        ({}, FULL, "16 ratings are too few to rely on: 14 more"),
        ({}, FULL, "hard to tell apart: utterances (VIF 9.1), repairs (VIF 7.7)."),
        ({"user": PAIRS}, REDUCED, "from only 8 people"),
        (
            {"kappa": lambda t: t["kappa"].mask(t["user"] < 3)},
            REDUCED,
            "2 of the rated dialogues, with no value for kappa",
        ),
    ],
)
def test_what_stands_against_a_model_is_said(walker, changes, factors, warning):
    assert warning in " ".join(fit_paradise(walker.assign(**changes), factors=factors).warnings)


def test_a_sound_fit_has_no_warnings(walker):
    assert fit_paradise(walker, factors=["repairs"]).warnings == ()


def test_an_unrated_row_is_left_out_and_never_filled_in(walker):
    model = fit_paradise(walker.assign(satisfaction=walker["satisfaction"].mask(walker["user"] == 1)), factors=REDUCED)
    assert list(model.rows.index) == list(range(1, 16))


def test_a_constant_factor_is_dropped_and_reported(walker):
    model = fit_paradise(walker.assign(helps=0.1), factors=["helps", *REDUCED], select=False)
    assert list(model.weights["factor"]) == REDUCED
    assert model.dropped == {"helps": "the same in every rated dialogue"}


def test_a_usual_factor_that_repeats_another_is_set_aside(rated_folder, unrelated):
    model = fit_paradise(read_logs(rated_folder(unrelated.assign(repairs=unrelated["user_turns"] - 1))), select=False)
    assert model.dropped["repairs"] == "fixed by the other factors"
    assert "repairs is left out, being fixed exactly by user_turns." in " ".join(model.warnings)


def test_with_no_significant_factor_the_model_is_the_mean(unrelated):
    model = fit_paradise(unrelated, factors=["user_turns", "mean_user_words"])
    assert model.equation == "Performance = 0"
    # A mean that leaves one row out misses it by n / (n - 1) times as much.
    assert (model.r2, model.held_out_r2) == pytest.approx((0, 1 - (18 / 17) ** 2))


def test_an_exact_fit_keeps_only_its_cause(walker):
    model = fit_paradise(walker.assign(satisfaction=9 - walker["repairs"] / 4), factors=FULL)
    assert column(model, "weight") == pytest.approx({"repairs": -1})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda t: t.head(0), "0 so far. A first fit needs 4 more, and .* mostly takes about 100"),
        (lambda t: t.tail(3), "3 so far. A first fit needs 1 more, and showing that it predicts"),
        (lambda t: t.assign(kappa=np.nan), r"0 so far \(16 more lack a factor\)"),
        (lambda t: t.assign(satisfaction=4), "All 16 ratings are the same"),
        (lambda t: t.assign(kappa=1, repairs=0), "No factor varies"),
        (lambda t: t.assign(user="Ann"), "One person gave every rating"),
    ],
)
def test_data_that_can_carry_no_model(walker, change, message):
    with pytest.raises(NotEnoughData, match=message):
        fit_paradise(change(walker), factors=REDUCED)


def test_the_number_of_ratings_asked_for_is_enough_for_a_first_fit(walker):
    model = fit_paradise(walker.tail(4), factors=REDUCED, select=False)
    assert (model.n, model.held_out_r2) == (4, None)


@pytest.mark.parametrize(
    ("changes", "factors", "message"),
    [
        ({}, None, "Name the table's factors"),
        ({}, ["speed"], 'There is no figure "speed". Choose from: user, agent'),
        ({}, ["satisfaction"], "can't explain itself"),
        ({}, ["agent"], "Row 0, column \"agent\": 'A' is not a number"),
        ({"kappa": np.inf}, ["kappa"], 'column "kappa": .*inf.* is not a number'),
        ({"both": lambda t: t["kappa"] + t["repairs"]}, [*REDUCED, "both"], '"both" is fixed by the other factors'),
        ({"origin": ["human", "simulated"] * 8}, REDUCED, "human and simulated origin, which are not pooled"),
    ],
)
def test_bad_requests_are_refused(walker, changes, factors, message):
    with pytest.raises(InputError, match=message):
        fit_paradise(walker.assign(**changes), factors=factors)


def test_a_corpus_is_fitted_on_its_people_alone(home):
    home.rated_chats([1, 5, 2, 4] * 3)
    home.rated_chats([3] * 20, origin="simulated")
    model = fit_paradise(read_logs(home.path))
    assert (model.n, model.origin) == (12, "human")
    assert model.warnings[0].startswith("Left out: 20 of simulated origin")


def test_golden_figures_beside_the_fit(golden, golden_users):
    expected = golden("paradise_expected")
    model = fit_paradise(golden_users, factors=FULL, select=False)
    users, reduced = expected["users"], fit_paradise(golden_users, factors=FULL)
    assert (model.ratings["mean"], model.ratings["sd"]) == pytest.approx(
        (users["mean"]["satisfaction"], users["sample_sd"]["satisfaction"]), abs=1e-6
    )
    z_utterances = model.contributions(golden_users)["utterances"] / column(model, "weight")["utterances"]
    assert list(z_utterances[[4, 10]]) == pytest.approx(list(users["z_utterances"].values()), abs=1e-6)
    unstandardised = {factor: weight * reduced.ratings["sd"] for factor, weight in column(reduced, "weight").items()}
    assert unstandardised == pytest.approx(
        expected["reduced_model"]["weights_if_satisfaction_not_standardised"], abs=1e-6
    )
    pair = fit_paradise(golden_users, factors=["utterances", "repairs"], select=False)
    assert (1 - 1 / pair.weights["vif"][0]) ** 0.5 == pytest.approx(users["corr_utterances_repairs"], abs=1e-6)
    for name, fit in (("full_model", model), ("reduced_model", reduced)):
        assert (1 - fit.r2) * (fit.n - 1) / (1 - fit.adjusted_r2) == pytest.approx(expected[name]["df_resid"])


def test_golden_clustered_p_values_come_from_t_and_not_the_normal(golden, golden_users):
    expected = golden("statistics")["cluster_robust"]
    weights = fit_paradise(golden_users.assign(user=PAIRS), factors=REDUCED).weights
    sizes = (weights["weight"] / weights["se"]).abs()
    assert list(2 * stats.norm.sf(sizes)) == pytest.approx(list(expected["p_if_wrongly_normal"].values()), rel=1e-5)
    assert list(2 * stats.t.sf(sizes, expected["df"])) == pytest.approx(list(weights["p"]))


def test_success_alone_and_costs_alone_stand_beside_the_full_model(walker):
    baselines = fit_paradise(walker, factors=FULL).baselines
    for name, factors in (("success alone", ["kappa"]), ("costs alone", ["utterances", "repairs"])):
        reference = OLS(z_scores(walker["satisfaction"]), np.column_stack([walker[factors], np.ones(16)])).fit()
        held_out = 1 - (reference.get_influence().resid_press ** 2).sum() / 15
        assert list(baselines.loc[name, ["r2", "held_out_r2"]]) == pytest.approx([reference.rsquared, held_out])
    assert fit_paradise(walker, factors=["repairs"]).baselines["r2"].isna().tolist() == [True, False, False]
