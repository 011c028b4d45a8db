"""A guest who spoke the training data would only show that the bot can remember."""

import re
from datetime import date, time
from random import Random

from rapidfuzz import fuzz, process
from ruamel.yaml import YAML

from maitre.trials.simulation.phrasebook import phrasebook
from maitre.trials.simulation.spelling import Speller
from tests.examples import trained_on, words
from tests.shared import ROOT

EVERYONES = 3  # Phrases of so few words, such as "yes please", belong to nobody.
NEARLY = 90


def known_to_the_bot():
    topics = YAML(typ="safe").load(ROOT / "maitre/responders/topics.yml")
    faq = YAML(typ="safe").load(ROOT / "restaurant.yml")["faq"]
    questions = [line for lines in (*topics.values(), *(entry["questions"] for entry in faq)) for line in lines]
    return trained_on() | set(map(words, questions))


def phrasings():
    book = phrasebook()
    lists = [
        *(one for act in book.acts.values() for one in act.values()),
        *book.notes.values(),
        *book.questions.values(),
    ]
    return [phrasing for one in lists for phrasing in one]


def overlaps(phrasings, known):
    """Those that are a known sentence with other values in it, or very nearly one."""
    sentences = [" ".join(sentence) for sentence in known]
    whole = "\n".join(sentences)
    found = []
    for phrasing in phrasings:
        parts = [" ".join(words(part)) for part in re.split(r"\{\w+\}", phrasing)]
        if len(" ".join(parts).split()) > EVERYONES:
            fitted = re.search(rf"(?m)^{'.*'.join(map(re.escape, parts))}$", whole)
            near = process.extractOne(" ".join(filter(None, parts)), sentences, scorer=fuzz.ratio, score_cutoff=NEARLY)
            found += [(phrasing, (fitted or near)[0])] if fitted or near else []
    return found


def test_no_phrasing_is_trained_on():
    assert overlaps(phrasings(), known_to_the_bot()) == []


def test_that_check_sees_through_values_and_small_edits():
    known = {words("Could you put us down for six on Friday"), words("we have to call off the reservation")}
    copies = ["Could you put us down{table}?", "We have to call off our reservation"]
    assert [phrasing for phrasing, _ in overlaps([*copies, "Is there a table going{table}?"], known)] == copies


def test_no_name_is_trained_on():
    listed = {sentence for sentence in trained_on() if len(sentence) <= 3}
    annotated = re.findall(r"\[([^]]+)\]\(name\)", "".join(file.read_text() for file in (ROOT / "data/nlu").iterdir()))
    known = listed | {words(part) for name in annotated for part in name.split()}
    assert [name for name in (*phrasebook().given_names, *phrasebook().family_names) if words(name) in known] == []


def test_each_note_holds_the_word_that_is_looked_for():
    assert all(word in phrasing for word, phrasings in phrasebook().notes.items() for phrasing in phrasings)


def test_a_value_is_never_written_so_that_it_could_be_another(restaurant):
    speller = Speller(restaurant, date(2027, 6, 2))

    def spellings(field, value):
        return {form for seed in range(300) for form in vars(speller.spell(field, value, Random(seed))).values()}

    assert "Friday" in spellings("date", date(2027, 6, 4))
    assert not {"Wednesday", "Friday"} & (spellings("date", date(2027, 6, 9)) | spellings("date", date(2027, 6, 11)))
    assert "the 2nd" not in spellings("date", date(2027, 7, 2))
    assert "half seven" in spellings("time", time(19, 30))
    assert all(re.search("am$", form) for form in spellings("time", time(7, 30)))  # It would be taken for the evening.
