import gzip

import pytest

from evaluation import InputError, score_replies

GLOVE = "north 0 1\neast 1 0\nWest 9 9\nwest -1 0\nnew york 3 3\n"


@pytest.mark.parametrize(
    "content", [GLOVE, "5 2\n" + GLOVE, "\ufeff" + GLOVE.replace("\n", " \r\n"), gzip.compress(GLOVE.encode(), mtime=0)]
)
def test_vectors_are_read_as_each_tool_writes_them(scored, write, content):
    options = {"vectors": write(content, "vectors.txt")}
    assert scored("embedding_average", "North, new east", "north", "west", options=options) == pytest.approx(0.5**0.5)
    assert scored("embedding_greedy", "north east", "north", options=options) == pytest.approx((1 / 2 + 1) / 2)
    assert scored("embedding_extrema", "west north", "east", options=options) == pytest.approx(-(0.5**0.5))


def test_with_no_known_word_there_is_no_score(scored, write):
    options = {"vectors": write(GLOVE, "vectors.txt")}
    assert scored("embedding_average", "south", "north", options=options) == "no word of the reply has a vector"
    assert scored("embedding_average", "north", "south", options=options) == "no word of its references has a vector"


@pytest.mark.parametrize(
    ("content", "fault"), [("north 0 1\neast 1\n", "line 2"), ("north nan 1", "line 1"), ("", "no vector")]
)
def test_a_bad_file_of_vectors_is_refused_at_its_line(scored, write, content, fault):
    with pytest.raises(InputError, match=fault):
        scored("embedding_average", "north", "east", options={"vectors": write(content, "vectors.txt")})


def test_a_paraphrase_lies_between_a_copy_and_a_stranger(encoder):
    reference = "Your table is booked for this evening."
    replies = [reference, "We have reserved you a seat tonight.", "Penguins cannot fly very far.", ""]
    metrics = "embedding_average,embedding_greedy,embedding_extrema,bertscore"
    scores = score_replies([{"response": reply, "reference": reference} for reply in replies], metrics)
    for copy, paraphrase, stranger, _ in scores.rows.to_numpy().T:
        assert copy == pytest.approx(1, abs=1e-5) and 0.99 > paraphrase > stranger + 0.05
    assert list(scores.missing["row"]) == [3] * 3 and scores.rows["bertscore"][3] == 0


def test_the_encoder_gives_no_number_for_what_it_cannot_read(encoder):
    rows = [{"response": "桌子 天气", "reference": "你好吗"}, {"response": "Стол готов", "reference": "Нет"}]
    assert score_replies(rows, "bertscore,embedding_average,judge").rows.isna().all(axis=None)
    assert score_replies([{"response": "😀", "reference": "💩"}], "bertscore").rows.isna().all(axis=None)


def test_bertscore_has_high_precision_for_a_part_of_the_reference(encoder):
    row = {"response": "The soup is vegan.", "references": ["Dogs bark.", "The soup is vegan, and parking is free."]}
    [[precision, recall, f1]] = score_replies([row], "bertscore_precision,bertscore_recall,bertscore").rows.to_numpy()
    assert precision > recall + 0.15
    assert f1 == pytest.approx(2 * precision * recall / (precision + recall))


@pytest.mark.parametrize("metric", ["embedding_average", "bertscore", "topic_breadth", "adem", "ruber"])
def test_without_the_encoder_there_is_a_reason(scored, no_encoder, metric):
    assert scored(metric, "Yes", "No", context="Well?") == "there is no sentence encoder (MAITRE_ENCODER is off)"
