import json
from pathlib import Path

import numpy as np
import pytest

from evaluation import InputError, score_replies, validate_metrics
from tests.evaluation.metrics.rated import rated_replies

LEARNED = "adem,ruber,ruber_unreferenced,adversarial,perplexity"
FORMAT_1 = Path(__file__).with_name("learned_format_1.json")


@pytest.fixture(scope="module")
def scores(encoder):
    return score_replies(rated_replies(), f"{LEARNED},ruber_min,ruber_max,ruber_referenced,adversarial_accuracy")


def by_system(scores, metric):
    return scores.systems.query("metric == @metric").set_index("system")["score"].to_dict()


def test_adem_predicts_ratings_that_it_never_saw(scores):
    assert by_system(scores, "adem") == pytest.approx({"apt": 4.5, "astray": 2, "stock": 1.5}, abs=0.3)


def test_ruber_prefers_the_reply_that_follows_and_blends_its_two_scores(scores):
    follows, rows = by_system(scores, "ruber_unreferenced"), scores.rows
    assert follows["apt"] > follows["astray"] + 0.3
    both = rows[["ruber_referenced", "ruber_unreferenced"]]
    assert both.stack().between(0, 1).all()
    for name, blended in {"ruber": both.mean, "ruber_min": both.min, "ruber_max": both.max}.items():
        assert list(rows[name]) == pytest.approx(list(blended(axis="columns")))


def test_the_discriminator_knows_a_stock_reply_for_a_bots(scores):
    assert by_system(scores, "adversarial")["stock"] < 0.2
    assert by_system(scores, "adversarial_accuracy")["stock"] > 0.9


def test_it_is_at_chance_where_bot_and_people_talk_alike(no_encoder):
    random = np.random.default_rng(0)
    texts = [" ".join(f"w{n}" for n in random.integers(300, size=8)) for _ in range(400)]
    rows = [{"response": reply, "reference": text} for reply, text in zip(texts[:200], texts[200:], strict=True)]
    found = score_replies(rows, "adversarial_accuracy").systems.iloc[0]
    assert found["low"] < 0.5 < found["high"]


def test_ratings_that_belong_to_the_context_alone_are_not_learned(encoder):
    """A fit that had seen a context would know its rating."""
    random = np.random.default_rng(1)
    rows = []
    for text in (" ".join(random.choice(list("abcdefghij"), 6)) for _ in range(60)):
        rows += [{"response": text, "context": text, "rating": random.normal()}] * 3
    verdicts = validate_metrics(rows, "adem", blend=True).turns.set_index("metric")["spearman"]
    assert verdicts[["adem", "fitted blend"]].max() < 0.2


def test_saved_models_score_a_lone_unrated_reply_and_hold_no_words(scores, tmp_path):
    scores.save_models(file := tmp_path / "learned.json")
    assert "soup" not in file.read_text()
    apt, astray = ({**row, "rating": None} for row in rated_replies(seed=1)[:2])
    again = score_replies([apt, astray], LEARNED, learned=file)
    assert again.missing.empty and all(signature.endswith("fit:saved") for signature in again.signatures.values())
    assert again.rows["adem"][0] > 3.5 > again.rows["adem"][1]


def test_a_saved_model_refuses_another_encoder(scores, tmp_path, monkeypatch):
    scores.save_models(file := tmp_path / "learned.json")
    monkeypatch.setenv("MAITRE_ENCODER", "off")
    with pytest.raises(InputError, match=r"was fitted with model:minilm.*this run has model:none"):
        score_replies(rated_replies()[:1], "adversarial", learned=file)


def test_too_little_to_learn_from_is_a_reason(encoder):
    unrated = [{"response": row["response"], "context": row["context"][-1]} for row in rated_replies()]
    reasons = score_replies(unrated, "adem,ruber,adversarial").missing.groupby("metric")["reason"].unique().explode()
    assert [reason.split(" in each fold")[0] for reason in reasons] == [
        "learning it takes at least 30 rated replies",
        "learning it takes 15 replies by the bot",
        "learning it takes 30 turns",
    ]


def test_format_1_still_opens_and_gives_the_scores_that_it_gave(encoder):
    stored = json.loads(FORMAT_1.read_text())
    found = score_replies(rated_replies(seed=1)[:3], list(stored["gave"]), learned=FORMAT_1).rows
    assert stored["version"] == 1
    for name, values in stored["gave"].items():
        assert list(found[name]) == pytest.approx(values, abs=0.1), name


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"format": "other"}, "not a saved set of learned metrics"),
        ({"version": 2}, "later format"),
        ({"models": []}, "damaged"),
        ({"models": {"perplexity": {"signature": "model:bigrams|tok:words|case:lc"}}}, "damaged"),
        ({"models": {"perplexity": {"pairs": {"array": [1e300]}}}}, "damaged"),
    ],
)
def test_a_damaged_file_is_refused(write, change, fault):
    file = write(json.dumps(json.loads(FORMAT_1.read_text()) | change), "learned.json")
    with pytest.raises(InputError, match=fault):
        score_replies([{"response": "x"}], "perplexity", learned=file)
