import pytest

from evaluation import InputError, read_logs


@pytest.mark.parametrize("source", ["", "maitre.db"])
def test_a_home_or_its_database_is_recognised_under_any_name(home, source):
    home.chat("hi")
    home.engine.dispose()
    moved = home.path.rename(home.path.with_name("café #2, 100%"))
    assert read_logs(moved / source).counts()["dialogues"] == 1


def test_plain_tables_are_recognised_in_any_case(write):
    write("dialogue_id,satisfaction\n1,4\n", "logs/RATINGS.CSV")
    logs = write("dialogue_id,speaker,text\n1,user,hi\n", "logs/Turns.csv").parent
    assert list(read_logs(logs).answers["score"]) == [4]


@pytest.mark.parametrize(
    ("source", "message"),
    [("absent", "No such file"), ("logs", "the folder holds no log"), ("logs/ratings.csv", "not a log")],
)
def test_anything_else_is_refused_with_the_kinds_that_can_be_read(write, tmp_path, source, message):
    write("dialogue_id,satisfaction\n1,4\n", "logs/ratings.csv")
    with pytest.raises(InputError, match=f"{source}: .*{message}.* Give a Maitre home"):
        read_logs(tmp_path / source)
