import pytest

from evaluation import InputError, read_logs

ONE_TURN = "dialogue_id,speaker,text\n1,user,hi\n"


def test_counts(home):
    home.chat("hi", {"messages": [{"text": "Booked."}, {"text": "Anything else?"}]})
    home.chat("hi")
    assert read_logs(home.path).counts() == {"senders": 2, "dialogues": 2, "user_messages": 3, "bot_messages": 4}


@pytest.mark.parametrize(
    ("origins", "asked", "kept", "left_out"),
    [
        (["human", "simulated", "simulated"], None, ["human"], ["2 of simulated"]),
        (["scripted", "simulated", "simulated"], None, ["simulated"] * 2, ["1 of scripted"]),
        (["human", "human", "scripted", "simulated"], "scripted", ["scripted"], ["2 of human", "1 of simulated"]),
        (["human", "human"], None, ["human"] * 2, []),
    ],
)
def test_one_origin_is_kept_in_every_table_and_the_others_are_declared(home, origins, asked, kept, left_out):
    for origin in origins:
        home.rated_chats([4], origin=origin)
    corpus = read_logs(home.path).of_origin(asked)
    assert list(corpus.dialogues["origin"]) == kept
    for table in (corpus.turns, corpus.tasks, corpus.answers):
        assert set(table["dialogue_id"]) == set(corpus.dialogues["dialogue_id"])
    assert [note.split(" origin")[0] for note in corpus.notes] == [f"Left out: {words}" for words in left_out]


@pytest.mark.parametrize(("asked", "origin"), [(None, "unstated"), ("human", "human")])
def test_a_log_that_states_no_origin_takes_the_one_named(folder, asked, origin):
    assert list(read_logs(folder(ONE_TURN)).of_origin(asked).dialogues["origin"]) == [origin]


def test_a_stated_origin_outranks_a_larger_number_of_unstated_ones(folder):
    logs = folder(ONE_TURN + "2,user,hi\n3,user,hi\n", "dialogue_id,satisfaction,origin\n1,4,simulated\n")
    corpus = read_logs(logs).of_origin()
    assert list(corpus.dialogues["origin"]) == ["simulated"]
    assert corpus.notes == ("Left out: 2 of unstated origin, since origins are not pooled. State theirs in the log.",)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ("robot", '"robot" is not an origin. Choose from human, simulated, scripted'),
        ("scripted", "No dialogue is of scripted origin. The log holds: human"),
    ],
)
def test_an_origin_that_cannot_be_had_is_refused(home, asked, message):
    home.chat("hi")
    with pytest.raises(InputError, match=message):
        read_logs(home.path).of_origin(asked)
