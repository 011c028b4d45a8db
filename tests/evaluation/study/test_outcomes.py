from itertools import product

import pytest

from evaluation import read_logs
from evaluation.study.chats import read_chats
from evaluation.study.register import Register
from tests.evaluation.studies import MadeUpStudy

KEY = {"party_size": "2", "time": "09:30"}
GOT = [KEY, {"party_size": "2.0", "time": "9:30"}, KEY | {"time": "21:00"}, dict.fromkeys(KEY), None]
BY_CARD = ["completed", "completed", "failed", "abandoned"]


@pytest.mark.parametrize(
    ("plan", "keys", "values", "outcomes"),
    [
        ({}, [KEY, None], GOT, [*BY_CARD, "abandoned", *[None] * 5]),
        ({"self_report": True}, [KEY], GOT, [*BY_CARD, None]),
        (
            {"self_report": True, "cards": {}},
            [None],
            [{"done": "yes"}, {"done": "no"}, {"done": None}, None],
            ["completed", "failed", None, None],
        ),
    ],
    ids=["book", "report", "no card"],
)
def test_a_transcript_has_the_outcome_that_the_report_counts(home, plan, keys, values, outcomes):
    study, ids = MadeUpStudy(home.engine.begin, **plan), []
    for key, got in product(keys, values):
        (chat,) = study.join()
        study.chat(chat)
        with home.engine.begin() as connection:
            given = {"booked": key, "reported": got} if study.plan.self_report else {"booked": got}
            ids.append(Register(connection, study.plan).update(chat, key=key, **given).conversation_id)
    with home.engine.begin() as connection:
        shown = {chat.id: outcome for chat in read_chats(connection, study.plan, ids) for _, outcome in chat.tasks}
    assert shown == read_logs(home.path).tasks.set_index("dialogue_id")["outcome"].to_dict()
    assert [shown.get(chat) for chat in ids] == outcomes
