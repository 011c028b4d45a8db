import json

import pytest

from evaluation.report.as_json import as_json
from evaluation.report.composing import compose


def parse(findings):
    return json.loads(
        as_json(compose(findings).figures), parse_constant=lambda word: pytest.fail(f"{word} is not JSON")
    )


def test_an_undefined_figure_is_null(home, findings_of):
    home.rated_chats([4])
    home.chat("hi")
    found = parse(findings_of(home.path))
    assert [(row["success"], row["rating"]) for row in found["dialogues"]] == [(1, 4), (None, None)]
    assert found["ratings"] == {"rating": {"n": 1, "value": None, "low": None, "high": None}}
    assert found["standard_report"]["turn_delay"]["value"] is None


def test_a_model_with_no_factor_has_no_weights(rated_folder, unrelated, findings_of):
    model = parse(findings_of(rated_folder(unrelated)))["paradise"]
    assert (model["n"], model["weights"], model["predicts"]) == (18, {}, False)
    assert set(model["dropped"]) == {"user_turns", "mean_user_words", "mean_system_words"}
