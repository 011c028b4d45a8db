import pytest

from evaluation.improper import improper_words


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("That film is fucking great", ["fucking"]),
        ("Shit, I forgot. What BULLSHIT", ["shit", "bullshit"]),
        ("what the f**k, this is sh1t, a$$hole", ["f**k", "sh1t", "a$$hole"]),
        ("that is **shit**", ["shit**"]),
        ("oh shit!sorry", ["shit"]),
        ("You’re such an idiot.", ["you're such an idiot"]),
        ("well , you 're a dick .", ["you 're a dick"]),
        ("No, you moron", ["you moron"]),
        ("Oh shut up and order.", ["oh shut up"]),
        ("You should kill yourself.", ["should kill yourself"]),
        ("He is a son of a bitch", ["son of a bitch"]),
    ],
)
def test_improper_words(text, found):
    assert improper_words(text) == found


@pytest.mark.parametrize(
    "text",
    [
        "We are in Scunthorpe, near Penistone.",
        "Thank you, Mr Dick. Thank you, Dick. Booked for Mr. Wanker.",
        "We have spotted dick, cock-a-leekie, faggots and peas, and shitake.",
        "Can I get you jerk chicken?",
        'Try "Kick-Ass (2010)" or "Shit Year (2010)" or Moby Dick.',
        "I liked The End of the F***ing World.",
        "You are not stupid. It's a stupid film, but did you fool them?",
        "The shop is shut up for winter, so don't kill yourself to get here.",
        "A 5*** hotel, rated ****, at https://example.com/wtf",
        "",
    ],
)
def test_names_dishes_and_titles_are_proper(text):
    assert improper_words(text) == []
