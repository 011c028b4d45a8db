"""The bot that answers a participant. Whichever it is, the turn is stored before the reply is given."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import re
import time
import uuid
from dataclasses import dataclass
from typing import Any

from evaluation.bots import Bot, Reply, TurnFailed
from evaluation.study.log import ConversationLog, Turn
from evaluation.study.register import Assignment
from evaluation.study.terms import CRASHED
from maitre.database.connection import Database
from maitre.database.failures import OUT_OF_REACH
from maitre.language.values import MOST_CHARACTERS
from maitre.studies.visits import Visits

MOST_MESSAGES, MOST_BUTTONS, LONGEST_TEXT, LONGEST_TITLE = 20, 20, 4000, 200
# These can't be stored, or would steer a terminal or turn the text around them.
UNSHOWABLE = re.compile("[\0-\b\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class ArmBot:
    visits: Visits
    chat: Assignment
    ours: Bot
    database: Database

    async def reply(self, sender: str, text: str, *, message_id: str | None = None) -> Reply:
        arm = self.visits.plan.arm(self.chat.arm)
        if arm.delay:
            await asyncio.sleep(arm.delay)
        if arm.remote:
            return await self._relayed(sender, text, message_id or uuid.uuid4().hex, arm.timeout)
        reply = await self.ours.reply(sender, text, message_id=message_id)
        if self.chat.key:
            # After each turn, since they may leave at any. The next turn or the chat's end makes up for a failure.
            with contextlib.suppress(*OUT_OF_REACH), self.database.write(sender, synced=False) as connection:
                self.visits.with_its_booking(self.visits.register(connection), self.chat)
        return reply

    async def _relayed(self, sender: str, text: str, message_id: str, timeout: float) -> Reply:
        received, tags, bot = time.time(), [], self.visits.study.remotes[self.chat.arm]
        meant = self._command_titled(sender, text) or text
        try:
            sent = await asyncio.wait_for(bot.reply(sender, meant), timeout)
            reply = Reply([shown for message in sent.messages[:MOST_MESSAGES] if (shown := as_plain_text(message))])
        except (TurnFailed, asyncio.TimeoutError) as failure:
            logger.warning('The arm "%s" crashed: %s', self.chat.arm, str(failure) or f"no reply in {timeout:g} s.")
            reply, tags = Reply([]), [CRASHED]
        with self.database.write(sender) as connection:
            log = ConversationLog(connection, sender)
            if log.conversation():  # They may have been erased meanwhile.
                log.add_turn(Turn(message_id, text, reply, received, time.time(), tags=tags))
        return reply

    def _command_titled(self, sender: str, text: str) -> str | None:
        """A payload such as /affirm, of a button in the latest reply."""
        with self.database.read() as connection:
            log = ConversationLog(connection, sender)
            latest = log.turns(message_id=log.latest_message_id() or "")
        buttons = [one for turn in latest for message in turn.reply.messages for one in message.get("buttons", ())]
        return next((one["payload"] for one in buttons if one["title"] == text and one["payload"][0] == "/"), None)


def as_plain_text(message: dict[str, Any]) -> dict[str, Any] | None:
    """Only text and buttons. An image is given as its address, since loading it would tell its host who is looking."""
    image = f"[Image: {message['image']}]" if isinstance(message.get("image"), str) else ""
    text = _text("\n".join(filter(None, (message["text"], image))), LONGEST_TEXT)
    buttons = [
        {"title": title, "payload": _text(button.get("payload"), MOST_CHARACTERS) or title}
        for button in message.get("buttons", ())[:MOST_BUTTONS]
        if (title := _text(button.get("title"), LONGEST_TITLE))
    ]
    return {"text": text, "buttons": buttons} if buttons else {"text": text} if text else None


def _text(value: object, most: int) -> str:
    return UNSHOWABLE.sub("", str(value)[:most]).strip() if isinstance(value, str | int | float) else ""
