import pytest

from evaluation.questionnaires.agreement import agreement


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("Strongly disagre", -3),
        ("I don't agree at all", -3),
        ("Instämmer inte alls", -3),
        ("nesouhlasim", -2),
        ("Plutôt pas d'accord", -1),
        ("né d'accordo né in disaccordo", 0),
        ("Tend to agree", 1),
        ("Very satisfied", 3),
        ("Not completely agree", None),
        ("Pas tout à fait d'accord", None),
        ("I don't disagree", None),
        ("I agree to take part", None),
        ("Unagree", None),
        ("No", None),
        ("", None),
    ],
)
def test_levels(text, level):
    assert agreement(text) == level
