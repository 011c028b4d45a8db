"""A message from a guest: answered once, however often it is sent."""

from __future__ import annotations

import contextlib
import time
import uuid
from typing import Any

from fastapi import HTTPException

from evaluation.bots import Bot, Reply
from evaluation.study.log import ConversationLog, Turn
from maitre.actions.house import House
from maitre.database.failures import OUT_OF_REACH
from maitre.restaurant.kept_tastes import kept_for
from maitre.studies.arms import ArmBot
from maitre.studies.visits import Visits
from maitre.web import shapes
from maitre.web.limits import MOST_TURNS
from maitre.web.pictures import with_image
from maitre.web.private import with_links
from maitre.web.tastes import TasteChanges


class Turns:
    def __init__(self, bot: Bot, house: House, visits: Visits | None, *, limited: bool) -> None:
        self._bot, self._house, self._visits, self._limited = bot, house, visits, limited
        self._tastes = TasteChanges()

    async def take(
        self, conversation: str, message: shapes.GuestMessage, arrived: float, address: str
    ) -> shapes.BotReply:
        """The caller holds the conversation's lock. `address` is the server's, as the guest reaches it."""
        message_id, tastes = message.message_id or uuid.uuid4().hex, None
        with self._house.database.read() as connection:
            log = ConversationLog(connection, conversation)
            bot, stored = self._bot_of(log), self._stored_reply(log, message_id, message)
            is_real = bot is self._bot
            if is_real and stored:
                tastes = kept_for(connection, conversation)
            elif is_real:
                self._tastes.before_turn(connection, conversation)
        reply = stored or await bot.reply(conversation, message.text, message_id=message_id)
        spoken = message.spoken or message.speech_confidence is not None
        if not stored or spoken:
            # The reply is safe already, and must not be lost for want of these.
            with (
                contextlib.suppress(*OUT_OF_REACH),
                self._house.database.write(conversation, synced=False) as connection,
            ):
                log = ConversationLog(connection, conversation)
                if is_real and not stored:
                    tastes = self._tastes.after_turn(connection, conversation)
                if not stored:
                    log.set_delay(message_id, time.monotonic() - arrived)
                if spoken:
                    log.set_spoken(message_id, message.speech_confidence)
        shown = self._shown(conversation, reply, address)
        return shapes.BotReply(**shown if tastes is None else shown | {"tastes": tastes})

    def transcript(self, conversation: str, address: str) -> shapes.Transcript:
        with self._house.database.read() as connection:
            turns = ConversationLog(connection, conversation).turns()
        return shapes.Transcript(turns=[self._exchange(conversation, turn, address) for turn in turns])

    def _exchange(self, conversation: str, turn: Turn, address: str) -> shapes.Exchange:
        shown = self._shown(conversation, turn.reply, address)
        if turn.reaction:
            shown["reaction"] = turn.reaction
        return shapes.Exchange(message_id=turn.message_id, text=turn.text, **shown)

    def _shown(self, conversation: str, reply: Reply, address: str) -> dict[str, Any]:
        messages = [with_image(with_links(one, self._house, conversation), address) for one in reply.messages]
        return vars(reply) | {"messages": messages}

    def _bot_of(self, log: ConversationLog) -> Bot:
        if (conversation := log.conversation()) is None:  # It was erased while its token was at hand.
            raise HTTPException(401, "This chat is no longer open.", {"WWW-Authenticate": "Bearer"})
        if conversation.settings is None:
            return self._bot
        if not (self._visits and (chat := self._visits.register(log.connection).chat(log.id))):
            raise HTTPException(410, "This chat's study has closed.")
        if chat.ended_at is not None:
            raise HTTPException(410, "You have ended this chat, so that wasn't sent.")
        return ArmBot(self._visits, chat, self._bot, self._house.database)

    def _stored_reply(self, log: ConversationLog, message_id: str, message: shapes.GuestMessage) -> Reply | None:
        for turn in log.turns(message_id=message_id):
            if turn.text != message.text:
                raise HTTPException(409, "That message_id was used for other text. Give each message its own.")
            return turn.reply
        # A yes from a second tab would otherwise go to a read-back that the guest isn't looking at.
        if message.after is not None and message.after != (log.latest_message_id() or ""):
            raise HTTPException(412, "This chat has moved on, so that wasn't sent. Please read the latest reply first.")
        if self._limited and log.count_turns() >= MOST_TURNS:
            raise HTTPException(429, f"A conversation is limited to {MOST_TURNS} messages. Please start a new one.")
        return None
