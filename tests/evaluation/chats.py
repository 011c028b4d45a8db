"""Made-up chats, written straight into a home's tables."""

import time
import uuid

from evaluation.bots import Reply
from evaluation.questionnaires.instruments import RATING
from evaluation.study.log import ConversationLog, Turn
from evaluation.study.tables import conversations


def add_chat(connection, *turns, id=None, at=None, origin="human", rating=None, outcome=None):
    """Each turn is the guest's text, or a dict of `add_turn`'s options. It returns the chat's id."""
    log, at = ConversationLog(connection, id or uuid.uuid4().hex), at or time.time()
    log.start("web", origin=origin)
    connection.execute(conversations.update().where(conversations.c.id == log.id).values(started_at=at))
    for place, turn in enumerate(turns):
        add_turn(connection, log.id, at=at + 9 * place, **{"text": turn} if isinstance(turn, str) else turn)
    if outcome:
        log.set_task(log.id, "booking", outcome, source="book")
    if rating:
        log.add_answers(RATING, [rating])
    return log.id


def add_turn(connection, chat, text="hello", reply="Good evening", *, at=None, tags=(), reaction=None, delay=0.25):
    """`reply` is a text, or the bot's messages."""
    log, message, at = ConversationLog(connection, chat), uuid.uuid4().hex, at or time.time()
    messages = [{"text": reply}] if isinstance(reply, str) else reply
    log.add_turn(Turn(message, text, Reply(messages), at, at + delay, tags=tags, reaction=reaction))
    log.set_delay(message, delay)
