import pytest

from evaluation import evaluate, read_logs
from evaluation.paradise.fit import Settings
from evaluation.report.findings import findings_from_logs
from evaluation.report.transcripts import worst_transcripts
from tests.evaluation.pizzeria import NAMES, RULES, Chat, trade


def test_drop_outs_count_failures_at_the_bots_last_words(pizzeria):
    endings = ["left"] * 3 + ["closed"] + ["placed"] * 4
    chats = [Chat(f"s{n}").order(ending=ending) for n, ending in enumerate(endings)]
    chats[0].user("/restart", "restart").bot("From the top.")
    found = evaluate(pizzeria(chats, RULES)).figures["drop_outs"]
    assert [(d["message"], d["left"], d["share"]["n"]) for d in found] == [
        ("Your phone number?", 3, 8),
        ("Sorry, the kitchen is closed.", 1, 1),
    ]


def test_replies_that_differ_only_in_their_values_are_one_place(pizzeria):
    chats = [Chat(f"s{n}").order(name=name, phone=f"0117 496 012{n}") for n, name in enumerate(NAMES)]
    [found] = evaluate(pizzeria(chats)).figures["drop_outs"]
    assert (found["message"], found["left"]) == ("Thanks [name], your order is in. We'll ring [phone].", 4)


def test_the_messages_that_went_wrong_most_come_first(pizzeria):
    again = Chat("again").user("where do I park").bot("We open at five.").user("Where do I park?").bot("Behind us.")
    chats = [Chat("a").order(fallbacks=2), Chat("b").order(fallbacks=1), Chat("c").user("The usual one!"), again]
    assert [list(found.values()) for found in evaluate(pizzeria(chats)).figures["went_wrong"]] == [
        ["the usual one", 2, 3, "not understood", "What size?"],
        ["dunno lol", 1, 1, "not understood", "What size?"],
        ["where do I park", 1, 2, "the user had to say it again", "We open at five."],
    ]


def test_messages_that_differ_only_in_personal_details_are_one(pizzeria):
    texts = ["tell Sarah to ring 0117 496 0123", "tell Tomasz to ring 0117 496 0999"]
    [found] = evaluate(pizzeria([Chat(text[5:8]).user(text, "nlu_fallback") for text in texts])).figures["went_wrong"]
    assert (found["message"], found["wrong"]) == ("tell [name] to ring [phone]", 2)


def test_a_correction_blames_the_message_that_gave_the_value(pizzeria, home):
    chat = Chat("a").order(size="not large", ending="left").user("no, small").slot("size", "small").action("order_form")
    [found] = evaluate(pizzeria([chat])).figures["went_wrong"]
    assert (found["message"], found["how"]) == ("not large", "the user had to put it right later")
    home.chat("for two", "on Friday", {"text": "no, three", "tags": ["repair"]})
    [found] = evaluate(read_logs(home.path)).figures["went_wrong"]
    assert (found["message"], found["how"]) == ("no, three", "it puts an earlier value right")


def test_the_worst_transcripts_share_out_their_scores(pizzeria):
    findings = findings_from_logs(pizzeria(trade(60), RULES), "log", Settings())
    _, transcripts = worst_transcripts(findings, findings.log)
    ids = [transcript.title.partition(":")[0] for transcript in transcripts]
    assert list(findings.log.ratings[ids]) == sorted(findings.log.ratings)[:5]
    for dialogue, transcript in zip(ids, transcripts, strict=True):
        parts, shares = zip(*((float(row[3]), float(row[4][:-1])) for row in transcript.shares.rows), strict=True)
        assert (sum(parts), sum(shares) / 100) == pytest.approx(
            (findings.log.scored.at[dialogue, "performance"], 1), abs=0.02
        )
