import math

import pytest

from evaluation.consistency.bleu import SIGNATURE, bleu

BOOKED = "Your table for four is booked for Friday at 7 pm."


def by_hand(*precisions, penalty=1.0):
    return [round(100 * penalty * math.prod(precisions[:order]) ** (1 / order), 1) for order in (2, 3, 4, 5)]


@pytest.mark.parametrize(
    ("reply", "references", "expected"),
    [
        (BOOKED, [BOOKED], [100, 100, 100, 100]),
        (BOOKED.replace("four", "two"), [BOOKED], by_hand(10 / 11, 8 / 10, 6 / 9, 4 / 8, 3 / 7)),
        # An order with no match gets 0.1 of one, over at least one.
        ("Yes please", ["Yes please"], by_hand(1, 1, 0.1, 0.1, 0.1)),
        ("Your table for four", [BOOKED], by_hand(1, 1, 1, 1, 0.1, penalty=math.exp(1 - 11 / 4))),
        # A word counts as often as any one reference has it, and the closest length sets the penalty.
        ("no no no way", ["no no", "no way out of here at all"], by_hand(3 / 4, 2 / 3, 0.1 / 2, 0.1, 0.1)),
        ("yes please", ["Yes please"], by_hand(1 / 2, 0.1, 0.1, 0.1, 0.1)),
        ("It’s “£7.50”, — I think!", ["It's £7.50 I think"], by_hand(1, 1, 1, 1, 0.1)),
        ("Стол на четверых уже готов", ["Стол на четверых уже готов."], [100, 100, 100, 100]),
        ("Nothing alike", [BOOKED], [0, 0, 0, 0]),
        ("", [BOOKED], [0, 0, 0, 0]),
        ("...", ["?"], [0, 0, 0, 0]),
    ],
)
def test_the_four_weightings_match_counts_made_by_hand(reply, references, expected):
    assert bleu(reply, references) == dict(zip(["bleu_05", "bleu_033", "bleu_025", "bleu_002"], expected, strict=True))


def test_a_wrong_value_outscores_a_right_paraphrase_as_the_report_warns():
    assert bleu(BOOKED.replace("four", "two"), [BOOKED])["bleu_025"] == 70.2
    assert bleu("All set: four guests, Friday evening at seven.", [BOOKED])["bleu_025"] == 2.5
    assert {"smooth:method1", "case:mixed", "tok:whitespace", "scale:100"} < set(SIGNATURE.split("|"))
