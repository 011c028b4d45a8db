import subprocess
import sys

import pytest

from evaluation.repetition import repeated_from, repeated_within, sentences, written_sentences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I don't know. Do you?", ["i dont know", "do you"]),
        ("i do n't know . do you ?", ["i dont know", "do you"]),
        ("i don ' t know . it 's late , so do i . you ?", ["i dont know", "its late so do i", "you"]),
        ("I can’t!It’s late", ["i cant", "its late"]),
        ("Mr. Lee and J. K. Rowling pay £7.50 at example.com.", ["mr lee and j k rowling pay 7 50 at example com"]),
        ("mr . lee lives in the u . s . now", ["mr lee lives in the u s now"]),
        ("At 7 p.m. on Friday, or 8 p.m. Is that right?", ["at 7 p m on friday or 8 p m", "is that right"]),
        ("It is John's. We have 4. Come", ["it is johns", "we have 4", "come"]),
        ('He said "go." Then\nleft... 😀', ["he said go", "then", "left"]),
        ("好。你呢", ["好", "你呢"]),
        (" ?! ", []),
    ],
)
def test_sentences(text, expected):
    assert sentences(text) == expected


def test_written_sentences_keep_their_spelling():
    assert written_sentences("Hello, Dr. Who!  Which day?") == ["Hello, Dr. Who!", "Which day?"]


def test_a_sentence_twice_in_a_reply():
    assert repeated_within("I like that film. Yes. Yes. I like that film!") == ["i like that film"]
    assert repeated_within("Yes. Yes.", fewest_words=1) == ["yes"]
    assert repeated_within("We open at 5. We open at 6.") == []


def test_a_sentence_from_an_earlier_reply():
    earlier = ["Thank you. It's a fine film.", "Who made it?"]
    assert repeated_from("thank you . it 's a fine film . have you seen it ?", earlier) == ["its a fine film"]
    assert repeated_from("It's a fine film.", []) == []


def test_the_text_checks_need_no_pandas():
    code = "import sys, evaluation.repetition, evaluation.improper; sys.exit('pandas' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
