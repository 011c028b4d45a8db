import pytest

from evaluation import InputError
from evaluation.readers.factors import read_factor_table


def read(path, *, factors=None, by=None):
    return read_factor_table(path, "satisfaction", factors, by)


def test_the_factors_are_the_numeric_columns_that_are_not_ids(write):
    path = write("No.,Chat ID,user,arm,topic,satisfaction,success,paid\n1,7,3,1,films,4,yes,20\n")
    table, factors, notes = read(path, by="arm")
    assert factors == ["success", "paid"]
    assert table[["satisfaction", *factors]].to_numpy().tolist() == [[4, 1, 20]]
    assert notes == ("Not taken as factors, being ids or text: no., chat_id, user, topic.",)


def test_only_named_factors_need_be_numbers(write):
    _, factors, notes = read(write("satisfaction,turns,wait\n4,3,1\n5,2,2\n3,4,long\n"), factors=["turns"])
    assert (factors, notes) == (["turns"], ())


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("satisfaction,turns\n4,3\n5,2\n3,many\n", {}, 'line 4, column "turns": "many" is not a number'),
        ("satisfaction,topic\n4,films\n", {}, 'no column beside "satisfaction" holds numbers'),
        ("satisfaction,turns\n4,3\n", {"factors": ["wait"]}, 'no column "wait". It has: satisfaction, turns'),
        ("satisfaction,turns\n4,3\n", {"by": "arm"}, 'no column "arm"'),
        ("satisfaction,turns,origin\n4,3,robot\n", {}, '"robot" is unknown. Write one of: human, simulated, scripted'),
    ],
)
def test_a_table_that_cannot_give_its_factors_is_refused(write, text, options, message):
    with pytest.raises(InputError, match=message):
        read(write(text), **options)
