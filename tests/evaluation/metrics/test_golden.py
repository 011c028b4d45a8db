"""Every value in the checked file of reference metrics, through the public function."""

import pytest
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from evaluation import score_replies
from evaluation.live.complaints import is_complaint
from evaluation.live.words import spelled

ROUGES = {"rouge1": "rouge_1", "rouge2": "rouge_2", "rougeL": "rouge_l"}
SINGLE = {"sacrebleu_sentence": "bleu", "chrf": "chrf", "nltk_bleu4": "nltk_bleu", "meteor_no_synonyms": "meteor"}
SEVERAL = {
    "nltk_bleu_2_3_4_5_method1": [f"nltk_bleu_{order}" for order in (2, 3, 4, 5)],
    **{key: [f"{name}_precision", f"{name}_recall", name] for key, name in ROUGES.items()},
}


@pytest.fixture
def checked(golden):
    return golden("reference_metrics")


def rows_of(pairs, references=slice(None)):
    return [{"response": pair["candidate"], "references": pair["references"][references]} for pair in pairs]


@pytest.mark.parametrize(("key", "names"), [*((key, [name]) for key, name in SINGLE.items()), *SEVERAL.items()])
def test_each_pair(checked, key, names):
    rows = score_replies(rows_of(checked["pairs"]), names).rows
    for pair, found in zip(checked["pairs"], rows.to_numpy(), strict=True):
        expected = pair[key] if key in SEVERAL else [pair[key]]
        assert list(found) == pytest.approx(expected, abs=checked["tolerance"]), pair["id"]


def test_the_corpus_and_its_signature(checked):
    scores = score_replies(rows_of(checked["pairs"], slice(1)), "bleu,chrf")
    expected = [checked["corpus"]["sacrebleu"], checked["corpus"]["chrf"]]
    assert list(scores.systems["score"]) == pytest.approx(expected, abs=checked["tolerance"])
    pooled = scores._document.figures["system_signatures"]["bleu"]
    assert pooled.partition("version")[0] == checked["corpus"]["signature"].partition("version")[0]
    for name, key in (("bleu", "sacrebleu_sentence"), ("chrf", "chrf")):
        assert checked["settings"][key].partition("; ")[2].partition("version")[0] in scores.signatures[name]


def test_perplexity(checked, scored):
    given = checked["perplexity"]
    assert scored("perplexity", "x", token_probabilities=given["probabilities"]) == pytest.approx(given["expected"])


def test_distinct_n(checked):
    given = checked["distinct_n"]
    turns = [{"speaker": "bot", "text": reply} for reply in given["replies"]]
    found = score_replies([{"dialogue": turns}], [f"distinct_{n}" for n in given["expected"]]).rows
    assert list(found.iloc[0]) == pytest.approx(list(given["expected"].values()))


@pytest.mark.parametrize("comparison", ["average", "greedy", "extrema"])
def test_word_vectors(checked, scored, write, comparison):
    given = checked["embedding"]
    vectors = {
        f"{side[0]}{n}": v for side in ("candidate", "reference") for n, v in enumerate(given[f"{side}_vectors"])
    }
    file = write("".join(f"{word} {x} {y}\n" for word, (x, y) in vectors.items()), "vectors.txt")
    found = scored(f"embedding_{comparison}", "c0 unknown c1", "r0 r1 r2", options={"vectors": file})
    assert found == pytest.approx(given[comparison], abs=checked["tolerance"])


def test_the_trap_of_other_scripts(checked, scored):
    [pair] = [pair for pair in checked["pairs"] if pair["id"] == "cyrillic_identical"]
    assert (pair["rouge1_f_default_tokenizer"], scored("rouge_1", pair["candidate"], *pair["references"])) == (0, 1)


def test_the_trap_of_identical_systems(checked):
    assert max(checked["traps"]["sacrebleu_paired_p_for_identical_systems_1000_samples"].values()) < 0.001
    rows = [row | {"system": system} for system in "ab" for row in rows_of(checked["pairs"])]
    differences = score_replies(rows, "bleu,chrf,rouge_l,distinct_2").differences
    assert differences[["difference", "low", "high", "p"]].to_numpy().tolist() == [[0, 0, 0, 1]] * 4


def test_the_trap_of_a_wrong_value(checked):
    pairs = [pair for pair in checked["pairs"] if pair["id"] in ("wrong_party_size", "correct_paraphrase")]
    found = score_replies(rows_of(pairs), "bleu,slots_lost").rows
    assert found.round(1).to_numpy().tolist() == [[73.5, 1], [4.8, 0]]


def test_the_trap_of_polite_complaints(checked):
    for text, compound in checked["traps"]["vader_3_3_2_compound"].items():
        assert SentimentIntensityAnalyzer().polarity_scores(text)["compound"] == compound
        assert is_complaint(spelled(text)) == (compound == 0), text
