import pytest

from evaluation.text import masked_at, without_secrets


@pytest.mark.parametrize(
    ("secrets", "text", "shown"),
    [
        (["t"], "The database failed: token t, t_1", "The database failed: token ***, ***_1"),
        (["test"], "the latest key=test", "the latest key=***"),
        (["sesame"], "user%3Asesame1", "user%3A***1"),
        (["sesame", "open sesame"], "say open sesame", "say ***"),
        (['say "friend"'], r'{"key": "say \"friend\""}', '{"key": "***"}'),
        ([""], "nothing, to hide", "nothing, to hide"),
    ],
)
def test_a_secret_is_hidden_and_the_words_around_it_stay(secrets, text, shown):
    assert without_secrets(text, secrets) == shown


def test_stretches_that_overlap_share_a_mask():
    assert masked_at("0123456789", [(7, 8), (1, 5), (2, 3), (4, 6)], "#") == "0#6#89"
