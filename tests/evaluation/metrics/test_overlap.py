import math
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sacrebleu.metrics import BLEU, CHRF

from evaluation import score_replies

BOOKED = "Your table for four is booked for Friday at 7 pm."
SENTENCES = st.lists(st.sampled_from(["a", "table", "Table", "for", "two", "é", ",", "7.30"]), max_size=7).map(" ".join)
ROWS = st.lists(st.tuples(SENTENCES, SENTENCES.filter(bool), SENTENCES.filter(bool)), min_size=5, max_size=8)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(ROWS)
def test_bleu_and_chrf_are_sacrebleus_by_reply_and_over_all(cases):
    rows = [{"response": reply, "references": others, "context_id": n} for n, (reply, *others) in enumerate(cases)]
    scores = score_replies([row | {"weights": [1, 1]} for row in rows], "bleu,chrf,delta_bleu")
    replies, *references = map(list, zip(*cases, strict=True))
    pairs = {"bleu": (BLEU(effective_order=True), BLEU()), "chrf": (CHRF(), CHRF())}
    for name, (alone, pooled) in (pairs | {"delta_bleu": pairs["bleu"]}).items():
        assert list(scores.rows[name]) == pytest.approx([alone.sentence_score(r, rest).score for r, *rest in cases])
        [found] = scores.systems.query("metric == @name")["score"]
        assert found == pytest.approx(pooled.corpus_score(replies, references).score)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(*[st.text("a1.,-& \n\u00a0", min_size=1, max_size=16).filter(str.strip)] * 2)
def test_odd_punctuation_is_cut_as_sacrebleu_cuts_it(reply, reference):
    [found] = score_replies([{"response": reply, "reference": reference}], "bleu").rows["bleu"]
    assert found == pytest.approx(BLEU(effective_order=True).sentence_score(reply, [reference]).score)


def test_short_replies_that_match_get_a_corpus_bleu_of_0_with_the_reason():
    scores = score_replies([{"response": "Yes please", "reference": "Yes please"}] * 6, "bleu")
    assert scores.systems[["score", "mean"]].to_numpy().tolist() == [[0, 100]]
    assert "corpus BLEU is 0 however well they match" in " ".join(repr(scores).split())


@pytest.mark.parametrize(
    ("metric", "reply", "references", "expected"),
    [
        ("rouge_1", "a table for two", ["the table for four people"], 2 * (2 / 4) * (2 / 5) / (2 / 4 + 2 / 5)),
        ("rouge_2_precision", "a table for two", ["the table for four people"], 1 / 3),
        ("rouge_3_recall", "a table for two", ["a table for four people"], 1 / 3),
        ("rouge_l", "two for table a", ["a table for two"], 1 / 4),
        ("rouge_l", "a b c", ["x y z", "a x b y c z"], 2 / 3),
        ("rouge_1_precision", "no no no no", ["no no"], 1 / 2),
        ("rouge_1", "", [BOOKED], 0),
        ("rouge_l", "Стол готов", ["стол готов."], 1),
        ("rouge_1", "cafe\u0301", ["café"], 1),
        ("rouge_1", "मेज़ तैयार", ["मेज़ खाली"], 1 / 2),
        ("rouge_1", "四人的桌子", ["两人的桌子"], 4 / 5),
        ("bleu", "四人的桌子", ["四人的桌子好"], 100 * math.exp(1 - 6 / 5)),
        ("bleu_lower", "YES PLEASE", ["yes please"], 100),
        ("chrf++", "a table", ["a stable"], CHRF(word_order=2).sentence_score("a table", ["a stable"]).score),
        ("meteor", "Yes please", ["yes please"], 0.9375),
        ("meteor", "booking tables", ["booked table"], 0.9375),
        ("nltk_bleu", "Yes please", ["Yes please"], 0),
        ("nltk_bleu_3", "Yes please", ["Yes please"], 0.1 ** (1 / 3)),
    ],
)
def test_values_worked_out_by_hand(scored, metric, reply, references, expected):
    assert scored(metric, reply, *references) == pytest.approx(expected)


def test_delta_bleu_pays_each_word_by_the_best_reference_that_has_it(scored):
    references, weights = ("yes we can", "no we cannot", "maybe so"), [0.8, -0.5, 0.4]
    assert scored("delta_bleu_1", "we maybe no", *references, weights=weights) == pytest.approx(100 * 0.7 / 2.4)
    assert scored("delta_bleu_2", "yes we can", *references, weights=weights) == pytest.approx(100)
    assert scored("delta_bleu_1", "no cannot", *references, weights=weights) == 0
    assert scored("delta_bleu", "yes", *references) == "its references have no weights"
    assert scored("delta_bleu", "yes", "no", weights=[-1]) == "no reference has a weight above 0"


def test_meteor_takes_synonyms_only_under_its_own_name(scored, monkeypatch):
    lemma = SimpleNamespace(name=lambda: "car")
    synonyms = {"auto": [SimpleNamespace(lemmas=lambda: [lemma])]}
    wordnet = SimpleNamespace(get_version=lambda: "3.0", synsets=lambda word: synonyms.get(word, []))
    monkeypatch.setattr("evaluation.metrics.meteor.wordnet", wordnet)
    assert (scored("meteor", "auto", "car"), scored("meteor_wordnet", "auto", "car")) == (0, 0.5)

    def absent():
        raise LookupError

    wordnet.get_version = absent
    assert "python -m nltk.downloader wordnet" in scored("meteor_wordnet", "auto", "car")


@pytest.mark.parametrize("metric", ["bleu", "chrf", "rouge_l", "meteor", "nltk_bleu", "delta_bleu"])
def test_without_a_reference_there_is_a_reason_and_no_zero(scored, metric):
    assert scored(metric, BOOKED) == scored(metric, BOOKED, " ") == "the row has no reference"


def test_a_huge_reply_is_passed_over_and_the_others_are_scored():
    scores = score_replies([{"response": text, "reference": "ha"} for text in ("ha " * 4000, "ha")], "meteor,length")
    assert scores.rows.iloc[1].tolist() == [0.5, 1]
    assert set(scores.missing["reason"]) == {"the reply or a reference is over the limit of 10,000 characters"}


@pytest.mark.parametrize(
    ("reply", "reference", "lost"),
    [
        (BOOKED.replace("four", "two"), BOOKED, 1),
        ("All set: four guests, Friday evening at seven.", BOOKED, 0),
        ("4 of you, friday, 19:00", BOOKED, 0),
        ("Seven of you on Friday at four.", BOOKED, 2),
        ("Four on Friday at 7 am.", BOOKED, 1),
        ("See you on 6 March.", "See you on March 5th.", 1),
        ("Twenty-one guests, for $1,200.", "21 guests: 1200", 0),
        ("twenty one guests", "1 guest", 1),
        ("Half past seven, or a quarter to one?", "7:30 pm or 12:45 pm", 0),
        ("seven thirty", "19:30", 0),
        ("It is £7.50.", "That one costs 7.50", 0),
    ],
)
def test_values_are_taken_from_the_reference_however_they_are_spelt(scored, reply, reference, lost):
    assert scored("slots_lost", reply, reference) == lost


def test_given_slots_are_checked_and_the_lost_ones_named():
    slots = {"party_size": 4, "time": "19:00", "name": "Ng", "seat": ["terrace", "outside"]}
    replies = ["Four outside at seven, Ms Ng.", "At four, inside, and nothing else."] * 3
    scores = score_replies([{"response": reply, "slots": slots} for reply in replies], "slots_kept")
    assert list(scores.rows["slots_kept"][:2]) == [1, 0]
    assert scores.systems["score"][0] == 0.5
    assert scores._measured.sheet()["remarks"][1] == "slots_kept: lost party_size 4, time 19:00, name Ng, seat terrace"


def test_a_reference_with_no_value_gives_none_to_keep(scored):
    assert "no reference with a number" in scored("slots_kept", "Hello", "Good evening")
