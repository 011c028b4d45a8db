from itertools import product

import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import Ridge

from evaluation import fit_paradise
from evaluation.paradise.fit import Settings
from evaluation.satisfaction import hmm
from evaluation.satisfaction.levels import levels_of, tempered
from evaluation.satisfaction.methods import METHODS, fit
from evaluation.satisfaction.ngrams import fit_ngrams
from evaluation.satisfaction.text import PENALTIES, fit_text
from tests.evaluation.satisfaction.logs import all_of, log_of, planted, rated_of

MIXED = [["hello", "Sorry", "no", "Which?", "yes"], ["yes", "Sorry"], ["no", "Which?", "hello"]]


def explained(method, sign):
    model, new = fit(method, rated_of(planted(sign)), Settings()), rated_of(planted(sign, seed=1))
    return 1 - np.mean((model.predict(new.dialogues) - new.ratings) ** 2) / new.ratings.var()


@pytest.mark.parametrize(
    ("sign", "sees", "blind"),
    [
        ("length", "paradise", None),
        ("ending", "hmm", "text"),
        ("order", "ngrams", "paradise"),
        ("words", "text", "ngrams"),
    ],
)
def test_each_predictor_finds_its_own_kind_of_sign_in_new_dialogues(sign, sees, blind):
    assert explained(sees, sign) > 0.5
    assert blind is None or explained(blind, sign) < 0.05


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(("chat", "ratings"), [([""], [1, 5]), (["hello", "Hi"], [4, 4]), (["x"], [1e9, 2e9])])
def test_with_nothing_to_go_by_each_predicts_the_mean(method, chat, ratings):
    rated = rated_of(log_of([chat] * 12, ratings * 6))
    new = all_of(log_of([["never seen", "Sorry"], []]))
    assert fit(method, rated, Settings()).predict(new) == pytest.approx(np.mean(ratings))


def test_paradise_is_the_reports_model():
    corpus = planted("length")
    found = fit("paradise", rated := rated_of(corpus), Settings()).predict(rated.dialogues)
    assert list(found) == pytest.approx(list(fit_paradise(corpus).score(corpus)["predicted"]))


@pytest.mark.parametrize(
    ("ratings", "values"),
    [
        ([1, 1, 2, 5], [1, 2, 5]),
        ([10 * step for step in range(10)], [5, 25, 45, 65, 85]),
        ([0] * 94 + [5, 6, 7, 8, 9, 10], [0, 7.5]),
    ],
)
def test_ratings_fall_into_at_most_five_levels(ratings, values):
    assert list(levels_of(rated_of(log_of([["x"]] * len(ratings), ratings)))[1]) == values


def paths(model, counts, last, row):
    """The chance of each path of states together with one dialogue's acts."""
    seen = counts.toarray().reshape(-1, len(last), counts.shape[1])[: last[row] + 1, row]
    return {
        path: model.start[path[0]] * model.moves[path[:-1], path[1:]].prod() * (model.emissions[path, :] ** seen).prod()
        for path in product(range(len(model.values)), repeat=len(seen))
    }


def test_the_hmm_agrees_with_a_sum_over_every_path():
    rated = rated_of(log_of(MIXED * 3, [1, 3, 5, 1, 3, 3, 1, 5, 5]))
    model, ends = hmm.fit_hmm(rated), levels_of(rated)[0]
    counts, last = hmm.exchanges(rated.dialogues.acts, model.acts, rated.rows)
    states, moves = hmm.expectations(model, counts, last, np.eye(3)[ends], np.ones(9))
    expected_moves = np.zeros((3, 3))
    for row, end in enumerate(ends):
        chances = paths(model, counts, last, row)
        final = np.bincount([path[-1] for path in chances], list(chances.values()))
        assert model.chances(rated.dialogues)[row] == pytest.approx(final / final.sum())
        tied = {path: chance / final[end] for path, chance in chances.items() if path[-1] == end}
        assert states[0, row] == pytest.approx(np.bincount([path[0] for path in tied], list(tied.values()), 3))
        for path, chance in tied.items():
            np.add.at(expected_moves, (list(path[:-1]), list(path[1:])), chance)
    assert moves == pytest.approx(expected_moves)


def test_each_round_of_em_makes_the_acts_and_the_last_rating_likelier():
    rated = rated_of(planted("ending", 12))
    ends, likelihoods = levels_of(rated)[0], []
    for rounds in range(4):
        model = hmm.fit_hmm(rated, rounds)
        counts, last = hmm.exchanges(rated.dialogues.acts, model.acts, rated.rows)
        tied = [
            sum(chance for path, chance in paths(model, counts, last, row).items() if path[-1] == end)
            for row, end in enumerate(ends)
        ]
        likelihoods.append(np.log(tied).sum())
    assert (np.diff(likelihoods) > 0).all()


def test_after_any_two_acts_the_chances_of_the_next_add_up_to_one():
    model = fit_ngrams(rated_of(log_of(MIXED * 3, [1, 3, 5] * 3)))
    base = len(model.acts) + 2
    chances = model.next_act(np.arange(base**3)).reshape(base**2, base, 3)
    assert chances[:, :-1].sum(axis=1) == pytest.approx(1)


def test_tempering_takes_back_what_held_out_users_dont_bear_out():
    chats = [[text for act in acts for text in (act, "")] for acts in product(["yes", "no", "hello"], repeat=4)]
    rated = rated_of(log_of(chats, np.random.default_rng(0).integers(1, 6, len(chats))))
    bold, modest = (model.predict(rated.dialogues).std() for model in (fit_ngrams(rated), tempered(fit_ngrams, rated)))
    assert modest < bold / 2


def test_the_text_model_is_scikit_learns_tf_idf_and_ridge():
    rated = rated_of(log_of(MIXED * 4, [1, 3, 5] * 4))
    model = fit_text(rated)
    x = TfidfTransformer(sublinear_tf=True).fit_transform(rated.dialogues.words[:, model.terms]).toarray()
    expected = Ridge(min(PENALTIES)).fit(x, rated.ratings).predict(x)
    assert model.predict(rated.dialogues) == pytest.approx(expected, abs=1e-3)


def test_a_word_of_fewer_than_three_users_and_any_number_leave_no_trace():
    def terms(secret):
        chats = [[f"ring {number} {secret * (number < 6)}"] for number in range(12)]
        return list(fit_text(rated_of(log_of(chats, [1, 5] * 6, users=[0, 1] * 3 + [2, 3, 4] * 2))).terms)

    assert terms("Ottoline") == terms("")
    assert len(terms("")) == 3


def test_words_without_spaces_between_them_are_learned():
    rated = rated_of(log_of([[f"{dish}很{verdict}"] for dish in "汤饭面茶肉鱼" for verdict in "差好"], [1, 5] * 6))
    bad, good = fit_text(rated).predict(all_of(log_of([["酒很差"], ["酒很好"]])))
    assert bad < 2 < 4 < good
