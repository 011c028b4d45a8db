import pytest
from ruamel.yaml import YAML

from tests.examples import examples, trained_on, words
from tests.shared import ROOT


def scope_messages():
    scope = YAML(typ="safe").load(ROOT / "tests/scope.yml")
    return [*scope["out_of_scope"], *(text for texts in scope["in_scope"].values() for text in texts)]


@pytest.mark.parametrize("texts", [examples(ROOT / "tests/nlu.yml"), scope_messages()], ids=["intents", "scope"])
def test_what_is_held_out_is_not_trained_on(texts):
    assert len(texts) > 200
    assert trained_on().intersection(filter(None, map(words, texts))) == set()
