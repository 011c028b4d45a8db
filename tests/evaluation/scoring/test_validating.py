import numpy as np
import pytest
from scipy import stats

from evaluation import InputError, NotEnoughData, score_replies, validate_metrics
from evaluation.scoring.correlation import resampled
from evaluation.scoring.resampling import Lots


def study(contexts=40, systems=5, seed=0):
    """A rating is the sum of two halves, and of the system's worth. Longer replies are a little better."""
    random, rows = np.random.default_rng(seed), []
    for context in range(contexts):
        for system in range(systems):
            first, second, noise, words = random.normal(size=4)
            rating = first + second + system / 2
            rows.append(
                {
                    "response": "word " * max(round(20 + rating + 3 * words), 1),
                    "context_id": context,
                    "system": f"s{system}",
                }
                | {"first": first + system / 2, "second": second, "noise": noise, "flat": 1, "true": rating + noise / 2}
                | {"ratings": {"overall": rating, "stars": round(rating)}}
            )
    return rows


def test_the_figures_are_scipys_by_turn_and_by_system():
    rows = study()
    validation = validate_metrics(rows, "first")
    first, stars = np.array([[row["first"], row["ratings"]["stars"]] for row in rows]).T
    words = [len(row["response"].split()) for row in rows]
    turns, systems = (
        table.set_index(["metric", "rating"]).loc["first"] for table in (validation.turns, validation.systems)
    )
    expected = [
        stats.spearmanr(first, stars)[0],
        stats.pearsonr(first, stars)[0],
        stats.spearmanr(words, stars)[0],
        200,
        40,
    ]
    assert list(turns.loc["stars", ["spearman", "pearson", "length", "n", "contexts"]]) == pytest.approx(expected)
    assert turns.loc["mean", "spearman"] == pytest.approx(turns["spearman"][:2].mean())
    means = [values.reshape(-1, 5).mean(axis=0) for values in (first, stars)]
    assert list(systems.loc["stars", ["spearman", "pearson", "n"]]) == pytest.approx(
        [stats.spearmanr(*means)[0], stats.pearsonr(*means)[0], 5]
    )
    assert (turns.loc["stars", "chance"], systems.loc["stars", "chance"]) == pytest.approx(
        (1.96 / 199**0.5, 0.9), abs=1e-3
    )


def test_a_resample_is_ranked_afresh_with_its_ties():
    x, y = np.random.default_rng(0).integers(4, size=(2, 30)).astype(float)
    lots = Lots.of(np.arange(30) // 3, 0)
    ranked, plain = resampled(x, y, lots, np.arange(30))
    for draw in (0, 1, 500):
        again = [np.repeat(values, lots.draws[draw, lots.number].astype(int)) for values in (x, y)]
        assert (ranked[draw], plain[draw]) == pytest.approx((stats.spearmanr(*again)[0], stats.pearsonr(*again)[0]))


def test_intervals_are_clustered_by_context():
    once, often = (validate_metrics(study(systems=1) * times, "first").turns.iloc[0] for times in (1, 6))
    assert (once["low"], once["high"]) == pytest.approx((often["low"], often["high"]))


def test_each_metric_gets_a_verdict_beside_length_and_chance():
    rows = [row | {"token_logprobs": [-abs(10 + row["true"])], "words": len(row["response"])} for row in study()]
    validation = validate_metrics(rows, "true,noise,flat,words,perplexity,bleu", ratings="overall")
    assert validation.turns.set_index("metric")["verdict"].to_dict() == {
        "true": "beats length",
        "noise": "like chance",
        "flat": "constant",
        "words": "like length",
        "perplexity": "backwards",
        "bleu": "too few",
        "length": "above chance",
    }
    assert repr(validation).startswith("true agrees best with people")


def test_a_system_that_is_the_references_is_left_out_where_it_would_get_full_marks():
    rows = [
        row | {"reference": row["response"] if row["system"] == "s4" or row["context_id"] == 0 else "word"}
        for row in study()
    ]
    validation = validate_metrics(rows, "rouge_l,first", ratings="overall")
    assert validation.turns.set_index("metric")["n"].to_dict() == {"rouge_l": 160, "first": 200, "length": 200}
    assert "40 of the replies are their own references" in repr(validation)


def test_a_blend_beats_its_parts_held_out_and_scores_new_rows_once_saved(tmp_path):
    validation = validate_metrics(study(), "first,second,noise", ratings="overall", blend=True)
    found = validation.turns.set_index("metric")["spearman"]
    assert found["fitted blend"] > 0.95 > found[["first", "second"]].max() + 0.1
    assert "The blend is fitted to these ratings" in repr(validation)
    validation.save_models(file := tmp_path / "learned.json")
    new = study(seed=1)
    blended = score_replies([row | {"ratings": None} for row in new], "blend", learned=file).rows["blend"]
    assert stats.pearsonr(blended, [row["ratings"]["overall"] for row in new])[0] > 0.95


def test_a_blend_of_noise_learns_nothing_though_it_could_fit_anything():
    random = np.random.default_rng(0)
    names = [f"m{n}" for n in range(40)]
    rows = [
        {"response": "x", "rating": random.normal()} | dict(zip(names, random.normal(size=40), strict=True))
        for _ in range(50)
    ]
    assert validate_metrics(rows, names, blend=True).turns["spearman"][0] < 0.15
    of_nothing = validate_metrics(rows, "length", blend=True).turns.iloc[0]
    assert of_nothing["high"] < 0 and of_nothing["verdict"] == "like chance"


def test_too_little_gets_a_sentence_and_a_useless_rating_is_left_out():
    assert repr(validate_metrics(study(contexts=9), "first")).startswith("No correlation can be given.")
    assert "This takes 4 systems" in repr(validate_metrics(study(systems=3), "first"))
    validation = validate_metrics(study(), "first", ratings=["overall", "flat"])
    assert set(validate_metrics(study(systems=4), "true").systems["verdict"]) == {"too few"}
    assert set(validation.turns["rating"]) == {"overall"} and 'The rating "flat" is left out' in repr(validation)


def test_ratings_that_are_not_there_are_refused():
    with pytest.raises(NotEnoughData, match="Name its column with --ratings, from: stars"):
        validate_metrics([{"response": "x", "stars": 3}])
    with pytest.raises(InputError, match=r'has a rating "fluency"\. It has: overall, stars'):
        validate_metrics(study(2), ratings="fluency")


def test_a_rating_that_runs_the_other_way_does_not_cancel_the_rest():
    validation = validate_metrics([row | {"faults": -row["true"]} for row in study()], "true", ratings="faults,overall")
    assert validation.turns["spearman"][0] > 0.9 and '"faults" is left out: it runs against "overall"' in repr(
        validation
    )
