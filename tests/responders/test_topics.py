"""Floors under the retrieval figures in docs/benchmarks.md. Run with -s to print them."""

from dataclasses import replace
from datetime import date
from itertools import combinations
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from maitre.responders.gaps import Asked, find_gaps
from maitre.responders.questions import Answerer
from maitre.responders.topics import BUILT_IN, TopicIndex
from maitre.restaurant.description import FaqEntry
from maitre.restaurant.file import read_restaurant
from tests.shared import ROOT

QUESTIONS = YAML(typ="safe").load(Path(__file__).with_name("questions.yml"))
# Where restaurant.yml has its own name for a label.
ENTRIES = {
    "step-free access": "wheelchair access",
    "high chairs": "children",
    "deposit": "deposits and cancelling",
    "cancellation fee": "deposits and cancelling",
    "delivery": "takeaway",
}


@pytest.mark.parametrize(("encoded", "least_right", "least_declined"), [(True, 0.8, 0.85), (False, 0.35, 0.8)])
def test_questions_find_their_answer_or_none(request, encoded, least_right, least_declined):
    restaurant = read_restaurant(ROOT / "restaurant.yml")
    index = TopicIndex(restaurant, request.getfixturevalue("encoder") if encoded else None)
    known = {*BUILT_IN, *(entry.topic for entry in restaurant.faq)}

    def answer(question):
        match = index.match(question)
        topic = match and match.topic
        return topic.topic if isinstance(topic, FaqEntry) else topic if topic in BUILT_IN else None

    pairs = [(ENTRIES.get(label, label), answer(text)) for label, texts in QUESTIONS.items() for text in texts]
    right = [found == label for label, found in pairs if label in known]
    declined = [found is None for label, found in pairs if label not in known]
    print(f"\nencoder {encoded}: {sum(right)}/{len(right)} answered, {sum(declined)}/{len(declined)} declined")
    assert sum(right) >= least_right * len(right)
    assert sum(declined) >= least_declined * len(declined)


def test_unanswered_questions_of_one_topic_are_grouped(restaurant, encoder):
    asked = [(text if label == "none" else label, text) for label, texts in QUESTIONS.items() for text in texts]
    labels, texts = zip(*(pair for pair in asked if pair[0] not in BUILT_IN), strict=True)
    answerer = Answerer(replace(restaurant, faq=()), encoder)
    gaps = find_gaps([Asked(text) for text in texts], answerer, encoder, date(2027, 6, 2))
    grouped = [labels[one] == labels[other] for gap in gaps for one, other in combinations(gap.places, 2)]
    alike = sum(one == other for one, other in combinations(labels, 2))
    print(f"\n{len(texts)} questions: {sum(grouped)} right of {len(grouped)} pairs grouped, and {alike} pairs alike")
    assert sum(grouped) >= 0.65 * max(len(grouped), alike)
