import gzip
import io

import pandas as pd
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


CHATS = """Sender ID,Role,Message,Timestamp,Intent,Confidence,Channel,Tags,Attributes,rating
ann,user,again,2024-03-02 10:00:00,greet,1,web,,,
ann,user,for 4,2024-03-01 18:30:00,book,0.5,sms,Repair; help,size|day,1
ann,bot,When?,2024-03-01 18:30:02,,,sms,,day,2
ann,bot,Still there?,2024-03-01 21:00:00,,,sms,,,
bob,bot,Welcome,2024-03-01 21:00:00,,,web,,,
"""
EVENING = 1709317800  # 2024-03-01 18:30 UTC


def test_senders_and_times_are_split_by_the_idle_rule(write):
    corpus = read_logs(write(CHATS))
    assert corpus.counts() == {"senders": 2, "dialogues": 2, "user_messages": 2, "bot_messages": 3}
    assert corpus.dialogues[["dialogue_id", "user_id", "channel"]].to_numpy().tolist() == [
        ["ann#1", "ann", "sms"],
        ["ann#2", "ann", "web"],
    ]
    first = corpus.turns.loc[0, ["text", "at", "intent", "confidence", "tags", "attributes"]]
    assert first.tolist() == ["for 4", EVENING, "book", 0.5, ("repair", "help"), ("size", "day")]
    assert corpus.turns["delay"].dropna().to_dict() == {1: 2}
    assert "rating" not in {*corpus.turns, *corpus.dialogues}


def test_a_table_gives_the_same_turns_however_it_is_saved(write, tmp_path):
    table = pd.read_csv(io.StringIO(CHATS), parse_dates=["Timestamp"])
    table.to_excel(tmp_path / "chats.xlsx", index=False)
    continental = write(gzip.compress(table.to_csv(sep=";", decimal=",").encode("utf-16")), "chats.gz")
    for path in (tmp_path / "chats.xlsx", continental):
        pd.testing.assert_frame_equal(read_logs(path).turns, read_logs(write(CHATS)).turns)


def test_a_row_may_be_an_exchange(write):
    turns = read_logs(
        write("sessionId,user_message,bot_response,intent\ns,,Welcome,\ns,hi,Hello,greet\ns,bye,,\n")
    ).turns
    assert list(turns["speaker"] + ": " + turns["text"]) == [
        "system: Welcome",
        "user: hi",
        "system: Hello",
        "user: bye",
    ]
    assert turns["intent"].dropna().to_dict() == {1: "greet"}


@pytest.mark.parametrize(
    ("time", "later"),
    [
        ("2024-03-01T19:30:00+01:00", ""),
        ("2024/03/01 18:30", ""),
        ("1 Mar 2024 6:30 PM", ""),
        ("01.03.2024 18:30", ""),
        ("01/03/2024 18:30", "13/03/2024 18:30"),
        ("03/01/2024 18:30", "03/13/2024 18:30"),
        (EVENING, ""),
        (EVENING * 1000, ""),
    ],
)
def test_times_are_read_where_they_are_not_in_doubt(write, time, later):
    corpus = read_logs(write(f"dialogue_id,speaker,text,time\n1,user,a,{time}\n2,user,b,{later}\n"))
    assert corpus.dialogues.at[0, "started_at"] == EVENING


@pytest.mark.parametrize("time", ["01/03/2024 18:30", "2024-03-01", "18:30", "45352.77"])
def test_doubtful_times_are_declared_and_refused_only_if_the_split_needs_them(write, time):
    corpus = read_logs(write(f"dialogue_id,speaker,text,time\n1,user,a,{time}\n"))
    assert corpus.turns["at"].isna().all()
    assert 'line 2, column "time"' in corpus.notes[0]
    with pytest.raises(InputError, match=r'line 2, column "time": .* Write times as'):
        read_logs(write(f"sender_id,speaker,text,time\n1,user,a,{time}\n"))


def test_ids_that_only_look_alike_are_declared(write):
    assert '"ann" and "Ann" are kept apart' in read_logs(write("user_id,from,text\nann,user,a\nAnn,user,b\n")).notes[0]


def test_ratings_may_give_the_channel_and_the_model(folder):
    dialogues = read_logs(folder(TURNS, "dialogue_id,satisfaction,channel,model\n2,4,web,7\n")).dialogues
    assert (by_dialogue(dialogues, "channel"), by_dialogue(dialogues, "model")) == ({"2": "web"}, {"2": "7"})


def with_reactions(*cells, column="reaction"):
    return f"dialogue_id,speaker,text,{column}\n" + "".join(f"1,user,hi,\n1,bot,hello,{cell}\n" for cell in cells)


@pytest.mark.parametrize(
    ("reaction", "cells"),
    [
        ("like", ["Like", "thumbs up", "THUMBS_UP", "thumbs-up", ":+1:", "👍", "👍🏽", "+1", "1.0", "❤️"]),
        ("dislike", ["dislike", "Thumbs Down", "👎", "-1", "not helpful"]),
        ("funny", ["funny", "😂"]),
        ("baffled", ["baffled", "confused", "🤔"]),
    ],
)
def test_reactions_are_read_in_their_usual_spellings(folder, reaction, cells):
    corpus = read_logs(folder(with_reactions(*cells, "", "none")))
    assert corpus.turns["reaction"].dropna().to_dict() == dict.fromkeys(range(1, 2 * len(cells), 2), reaction)
    assert corpus.notes == ()


def test_the_reaction_to_an_exchange_goes_on_the_reply(folder):
    corpus = read_logs(folder("session_id,question,answer,Feedback\n1,hi,hello,up\n1,why,because,0\n1,eh,no,-1\n"))
    assert corpus.turns["reaction"].dropna().to_dict() == {1: "like", 5: "dislike"}
    assert corpus.notes == ()


def test_unknown_and_misplaced_reactions_are_noted(folder):
    corpus = read_logs(folder(with_reactions("like", "meh", "so so") + "1,user,bye,like\n"))
    assert list(corpus.turns["reaction"].dropna()) == ["like"]
    unknown, misplaced = corpus.notes
    assert unknown.startswith("Left out: 2 of the reactions, which are none of like, dislike, funny, baffled.")
    assert misplaced.startswith("Left out: 1 of the reactions, which are not on a bot's message.")


@pytest.mark.parametrize("cells", [("1", "5"), ("1", "0")])
def test_scores_are_not_taken_for_reactions(folder, cells):
    corpus = read_logs(folder(with_reactions(*cells, column="feedback")))
    assert "reaction" not in corpus.turns
    assert "could mean several things" in corpus.notes[0]


def test_a_log_without_reactions_has_no_such_column(folder):
    assert "reaction" not in read_logs(folder(TURNS)).turns
    assert read_logs(folder(with_reactions("", ""))).turns["reaction"].isna().all()
