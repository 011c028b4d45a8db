"""The quick TF-IDF and regressions give scikit-learn's numbers, and serving needs none of its imports."""

import functools

import numpy as np
import pytest
from scipy import sparse, special
from sklearn.feature_extraction import FeatureHasher
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from maitre.language import regression
from maitre.language.grams import Grams, letter_runs
from maitre.language.tagger import bucket_of

TEXTS = ["A table for two", "is  there parking?\n", "a a a table", "Crème brûlée", "I", "two for the table"]


@pytest.mark.parametrize("sizes", [(2, 4), (3, 5)])
def test_grams_are_scikit_learns(sizes):
    cut = functools.partial(letter_runs, shortest=sizes[0], longest=sizes[1])
    grams = Grams.from_arrays(cut, Grams.learn(cut, TEXTS).as_arrays())
    theirs = TfidfVectorizer(analyzer="char_wb", ngram_range=sizes, sublinear_tf=True).fit(TEXTS)
    texts = [*TEXTS, "tables tables, please", "zzz", ""]
    np.testing.assert_allclose(grams.matrix(texts).toarray(), theirs.transform(texts).toarray())


@pytest.fixture
def examples():
    """Each stands twice, as examples may."""
    rng = np.random.default_rng(0)
    rare = sparse.random(60, 200, density=0.05, format="csr", random_state=0)
    return sparse.vstack([rare, rare], "csr"), np.tile(rng.normal(0.3, 0.3, (60, 8)), (2, 1)), rng.integers(3, size=120)


@pytest.mark.parametrize("most", [0, 1000])
def test_the_regression_is_scikit_learns_with_the_short_cut_or_without(examples, most, monkeypatch):
    monkeypatch.setattr(regression, "MOST_FOR_THE_SHORT_CUT", most)
    rare, dense, labels = examples
    features, shares = np.hstack([rare.toarray(), dense]), 1 + labels / 2
    weights = regression.fit(rare, dense, labels, shares, 3.0)
    expected = LogisticRegression(C=3.0, max_iter=1000).fit(features, labels, shares).predict_proba(features)
    np.testing.assert_allclose(special.softmax(features @ weights[:-1] + weights[-1], axis=1), expected, atol=0.01)


def test_the_yes_or_no_regression_is_scikit_learns(examples, monkeypatch):
    monkeypatch.setattr(regression, "YES_OR_NO_TOLERANCE", 1e-4)
    rare, dense, labels = examples
    expected = LogisticRegression(C=2.0).fit(np.hstack([rare.toarray(), dense]), labels == 0)
    weights = regression.fit_yes_or_no(rare, dense, labels == 0, 2.0)
    np.testing.assert_allclose(weights, [*expected.coef_[0], *expected.intercept_], atol=0.01)


def test_many_texts_are_encoded_as_each_alone(encoder, monkeypatch):
    monkeypatch.setattr("evaluation.metrics.encoder.TEXTS_AT_ONCE", 2)
    for text, (places, vectors) in zip(TEXTS, encoder.pieces_of_many(TEXTS), strict=True):
        assert places == encoder.pieces(text)[0]
        np.testing.assert_array_equal(vectors, encoder.pieces(text)[1])


def test_features_are_hashed_as_in_the_models_that_earlier_versions_stored():
    hasher, features = FeatureHasher(2**16, input_type="string"), ["word ada", "before is", "shape Xx", "end zoë", ""]
    assert list(map(bucket_of, features)) == list(hasher.transform([[feature] for feature in features]).indices)
