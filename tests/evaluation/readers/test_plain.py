import pytest

from evaluation import InputError, fit_paradise, read_logs

TURNS = "dialogue_id,speaker,text\n1,user,hi\n2,user,hi\n3,user,hi\n"
TURNS_WITH_ORIGINS = "dialogue_id,speaker,text,origin\n2,user,hi,Simulated\n1,user,hi,human\n2,bot,hi,simulated\n"


def by_dialogue(table, column):
    return table.set_index("dialogue_id")[column].dropna().to_dict()


def test_turns_are_gathered_by_dialogue_and_ordered_by_number(folder):
    logs = folder(
        "dialogue_id,turn,speaker,text\na,10,Bot,third\nb,1,Customer,NA\na,9,USER,second\na,1,assistant,007\n"
    )
    assert read_logs(logs).turns[["dialogue_id", "speaker", "text"]].to_numpy().tolist() == [
        ["a", "system", "007"],
        ["a", "user", "second"],
        ["a", "system", "third"],
        ["b", "user", "NA"],
    ]


def test_ratings_are_joined_by_id_and_blanks_stay_missing(folder):
    corpus = read_logs(folder(TURNS, "dialogue_id,user_id,satisfaction,success\n3,ann,5,\n1,ann,2,no\n2,,,yes\n"))
    assert by_dialogue(corpus.answers, "score") == {"1": 2, "3": 5}
    assert by_dialogue(corpus.tasks, "success") == {"1": 0, "2": 1}
    assert by_dialogue(corpus.dialogues, "user_id") == {"1": "ann", "3": "ann"}
    assert corpus.counts()["senders"] == 2


@pytest.mark.parametrize(("in_turns", "in_ratings"), [("12", "12.0"), ("12.0", "12"), ("12", "12,0"), (" a ", "a")])
def test_ids_match_however_a_program_wrote_them(folder, in_turns, in_ratings):
    logs = folder(f"dialogue_id,speaker,text\n{in_turns},user,hi\n", f"dialogue_id;satisfaction\n{in_ratings};4\n")
    assert list(read_logs(logs).answers["score"]) == [4]


def test_ids_that_are_equal_only_as_numbers_stay_apart(folder):
    logs = folder("dialogue_id,speaker,text\n1.1,user,hi\n1.10,user,hi\n07,user,hi\n7,user,hi\n")
    assert read_logs(logs).counts()["dialogues"] == 4


def test_a_rating_with_no_dialogue_is_left_out_and_declared(folder):
    corpus = read_logs(folder(TURNS, "dialogue_id,satisfaction\n1,4\n9,1\n"))
    assert by_dialogue(corpus.answers, "score") == {"1": 4}
    assert corpus.notes == ("Left out: 1 of the ratings, which name no dialogue in the turns (9).",)


@pytest.mark.parametrize(
    "ratings", [None, "dialogue_id,satisfaction,origin\n", "dialogue_id,satisfaction,origin\n1,4,human\n"]
)
def test_origins_stated_in_the_turns_are_kept(folder, ratings):
    corpus = read_logs(folder(TURNS_WITH_ORIGINS, ratings))
    assert by_dialogue(corpus.dialogues, "origin") == {"1": "human", "2": "simulated"}


def test_a_slip_in_a_further_column_is_declared_and_refused_only_as_a_factor(folder):
    corpus = read_logs(folder(TURNS, "dialogue_id,satisfaction,wait,topic\n1,4,3,films\n2,5,2,food\n3,1,9 s,food\n"))
    assert corpus.notes == ('ratings.csv: "wait" is no factor, since some of its cells are not numbers.',)
    with pytest.raises(InputError, match=r'ratings.csv, line 4, column "wait": "9 s" is not a number'):
        fit_paradise(corpus, factors=["wait"])


@pytest.mark.parametrize(
    ("turns", "ratings", "message"),
    [
        ("dialogue_id,text\n1,hi\n", None, 'turns.csv, line 1: there is no column "speaker"'),
        (TURNS + "4,waiter,hi\n", None, 'turns.csv, line 5, column "speaker": "waiter" is unknown'),
        (TURNS + ",user,hi\n", None, 'turns.csv, line 5, column "dialogue_id": the cell is empty'),
        (TURNS_WITH_ORIGINS + "1,bot,hi,scripted\n", None, 'turns.csv, line 5, column "origin": .* another origin'),
        (TURNS_WITH_ORIGINS, "dialogue_id,satisfaction,origin\n2,4,human\n", "ratings.csv, line 2, .* another origin"),
        (TURNS, "dialogue_id,score\n1,4\n", 'ratings.csv, line 1: there is no column "satisfaction"'),
        (TURNS, "dialogue_id,satisfaction\n1,4\n1,5\n", 'ratings.csv, line 3, .*: "1" is rated twice'),
        (TURNS, "dialogue_id,satisfaction\n1,good\n", 'ratings.csv, line 2, column "satisfaction": "good" is not'),
        (TURNS, "dialogue_id,satisfaction\nd1,4\nd2,5\n", 'ratings.csv, line 2, .*: neither "d1" nor any other id'),
    ],
    ids=lambda value: repr(value and value[-25:]),
)
def test_faulty_tables_are_refused(folder, turns, ratings, message):
    with pytest.raises(InputError, match=message):
        read_logs(folder(turns, ratings))
