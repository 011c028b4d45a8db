import pytest

import evaluation

PUBLIC = [
    "Corpus",
    "InputError",
    "NotEnoughData",
    "ParadiseModel",
    "PredictedSatisfaction",
    "ReplyScores",
    "Report",
    "Survey",
    "Validation",
    "evaluate",
    "fit_paradise",
    "kappa",
    "kappa_from_keys",
    "predict_satisfaction",
    "read_logs",
    "read_survey",
    "score_answers",
    "score_replies",
    "validate_metrics",
    "write_coding_sheet",
]


def test_the_package_offers_these_names_and_no_others():
    assert evaluation.__all__ == dir(evaluation) == PUBLIC


@pytest.mark.parametrize("name", PUBLIC)
def test_each_name_loads_its_own_object(name):
    assert getattr(evaluation, name).__name__ == name


def test_a_private_name_is_not_offered():
    assert not hasattr(evaluation, "fit_table")


def test_one_except_clause_catches_both_errors():
    assert issubclass(evaluation.NotEnoughData, evaluation.InputError)
    assert issubclass(evaluation.InputError, ValueError)


def test_an_analyst_goes_from_logs_to_weights_in_two_calls(home):
    home.rated_chats([1, 5, 2, 4] * 4)
    model = evaluation.fit_paradise(evaluation.read_logs(str(home.path)))
    assert isinstance(model, evaluation.ParadiseModel)
    assert list(model.weights.columns[:5]) == ["factor", "weight", "low", "high", "p"]
    # Success parts {1, 2} from {4, 5}: of the ratings' variance of 2.5, it explains 1.5².
    assert repr(model).startswith("Performance = 0.95 * N(success)\nn = 16 (human origin), R² 0.90, held-out R² ")


@pytest.mark.parametrize("name", ["evaluate", "fit_paradise"])
def test_a_path_in_place_of_a_corpus_gets_the_mend(name):
    with pytest.raises(evaluation.InputError, match=r"not a str\. Make one with read_logs"):
        getattr(evaluation, name)("rasa.db")


def test_kappa_takes_plain_lists():
    assert evaluation.kappa([[9, 2], [1, 8]]).value == pytest.approx(0.7)
