import pytest

from evaluation import InputError
from evaluation.paradise.fit import Settings
from evaluation.report.findings import findings_from_table


def from_table(path):
    return findings_from_table(path, Settings(), satisfaction="satisfaction")


def test_each_instrument_has_its_own_mean(home, findings_of):
    for rating in (3, 4, 5):
        home.chat("hi", answers=[("rating", [rating]), ("sus", [4, 2] * 5)])
    findings = findings_of(home.path)
    assert findings.instrument == "sus"
    assert {name: mean.value for name, mean in findings.satisfaction.items()} == {"sus": 75, "rating": 4}


def test_an_interval_stops_at_the_ends_of_the_scale(home, findings_of):
    home.rated_chats([1, 5, 5])
    mean = findings_of(home.path).satisfaction["rating"]
    assert (mean.low, mean.high) == (1, 5)


def test_the_dialogues_show_every_factor_tried_and_no_other_column_of_the_ratings(folder, findings_of):
    logs = folder(
        "dialogue_id,speaker,text\n1,user,hi\n", "dialogue_id,satisfaction,user_turns,repairs,age\n1,4,1,2,40\n"
    )
    shown = findings_of(logs).log.factors
    assert set(shown) == {"user_turns", "system_turns", "mean_user_words", "repairs", "repeats"}


def test_unrated_rows_of_a_table_are_declared(write, walker_file):
    findings = from_table(write(walker_file.read_text() + "17,B,,1,9,0,simulated\n"))
    assert findings.satisfaction["satisfaction"].n == 16
    assert "Left out: 1 of the rows, with no value for satisfaction." in findings.notes


def test_a_rating_of_another_origin_cannot_reach_the_mean_by_lacking_a_factor(write, walker_file):
    with pytest.raises(InputError, match="simulated and human origin, which are not pooled"):
        from_table(write(walker_file.read_text() + "17,B,5,,9,0,human\n"))
