"""The guest's routes: open a conversation, talk, and rate it."""

import contextlib
import time
import uuid
from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query, Request
from sqlalchemy.exc import DBAPIError

from evaluation.bots import Bot, Reply
from evaluation.questionnaires.instruments import find_instrument
from evaluation.study.log import ConversationLog
from maitre.actions.house import House
from maitre.restaurant.book import Book
from maitre.restaurant.claims import claim_by_link
from maitre.web import shapes
from maitre.web.limits import CHATS_A_MINUTE, MOST_TURNS, WRITES_A_MINUTE, RateLimit, client_address
from maitre.web.locks import TurnLocks
from maitre.web.months import MONTH, free_month
from maitre.web.private import with_links
from maitre.web.tokens import Bearer, hashed, new_token, require_token


def guest_routes(bot: Bot, house: House, *, limited: bool) -> APIRouter:
    database = house.database
    router = APIRouter(prefix="/api/conversations", tags=["guests"])
    locks = TurnLocks(database.path.parent / "locks")
    chats = _limit(RateLimit(CHATS_A_MINUTE, "new chats")) if limited else []
    writes = _limit(RateLimit(WRITES_A_MINUTE, "messages and answers")) if limited else []

    async def own_conversation(id: str, bearer: Bearer) -> None:
        with database.read() as connection:
            conversation = ConversationLog(connection, id).conversation()
        require_token(bearer, conversation.token_hash if conversation else None, "the token of this conversation")

    own = [Depends(own_conversation)]

    @router.post("", dependencies=chats)
    async def open_a_conversation(body: shapes.NewConversation | None = None) -> shapes.Credentials:
        """Every other route here needs the token that this returns."""
        credentials = shapes.Credentials(id=uuid.uuid4().hex, token=new_token())
        origin, link = (body.origin, body.link) if body else ("human", None)
        with database.write() as connection:
            log = ConversationLog(connection, credentials.id)
            log.start("web", origin=origin, token_hash=hashed(credentials.token))
            if link and not claim_by_link(Book(connection, house.restaurant), log.id, link, now=time.time()):
                raise HTTPException(404, "No booking has that link. Check that all of it was copied.")
        return credentials

    @router.get("/{id}", dependencies=own, response_model_exclude_unset=True)
    async def read_the_transcript(id: str) -> shapes.Transcript:
        with database.read() as connection:
            turns = ConversationLog(connection, id).turns()
        return shapes.Transcript(
            turns=[
                shapes.Exchange(message_id=turn.message_id, text=turn.text, **shown(id, turn.reply)) for turn in turns
            ]
        )

    @router.get("/{id}/days", dependencies=writes + own)
    def list_the_free_days(
        id: str,
        party_size: Annotated[int, Query(ge=1, le=shapes.MOST_GUESTS)] = 1,
        month: Annotated[
            str | None, Query(pattern=MONTH, description="As in 2027-03. This month, unless given.")
        ] = None,
        moving: Annotated[
            str | None, Query(description="A booking of this chat's, which doesn't block itself.")
        ] = None,
    ) -> shapes.Month:
        with house.reading(id) as visit:
            return free_month(visit.diary, month, party_size, moving)

    @router.post("/{id}/messages", dependencies=writes + own, response_model_exclude_unset=True)
    async def send_a_message(id: str, body: shapes.GuestMessage) -> shapes.BotReply:
        """The turn is stored before the reply is sent."""
        arrived, message_id = time.monotonic(), body.message_id or uuid.uuid4().hex
        async with locks.one_at_a_time(id):
            reply = stored_reply(id, message_id, body)
            is_new, reply = reply is None, reply or await bot.reply(id, body.text, message_id=message_id)
            spoken = body.spoken or body.speech_confidence is not None
            if is_new or spoken:
                # The reply is safe already, and must not be lost for want of these.
                with contextlib.suppress(DBAPIError), database.write() as connection:
                    log = ConversationLog(connection, id)
                    if is_new:
                        log.set_delay(message_id, time.monotonic() - arrived)
                    if spoken:
                        log.set_spoken(message_id, body.speech_confidence)
        return shapes.BotReply(**shown(id, reply))

    def shown(id: str, reply: Reply) -> dict[str, Any]:
        return asdict(reply) | {"messages": [with_links(message, house, id) for message in reply.messages]}

    def stored_reply(id: str, message_id: str, body: shapes.GuestMessage) -> Reply | None:
        with database.read() as connection:
            log = ConversationLog(connection, id)
            for turn in log.turns(message_id=message_id):
                if turn.text != body.text:
                    raise HTTPException(409, "That message_id was used for other text. Give each message its own.")
                return turn.reply
            # A yes from a second tab would otherwise go to a read-back that the guest isn't looking at.
            if body.after is not None and body.after != (log.latest_message_id() or ""):
                raise HTTPException(
                    412, "This chat has moved on, so that wasn't sent. Please read the latest reply first."
                )
            if limited and log.count_turns() >= MOST_TURNS:
                raise HTTPException(429, f"A conversation is limited to {MOST_TURNS} messages. Please start a new one.")
        return None

    @router.post("/{id}/survey", dependencies=writes + own)
    async def answer_a_questionnaire(id: str, body: shapes.SurveyAnswers) -> shapes.SurveyScore:
        """The latest scored form counts. All nulls records that the guest declined."""
        with database.write() as connection:
            log = ConversationLog(connection, id)
            if not log.count_turns():
                raise HTTPException(409, "There is nothing to rate yet. Send a message first.")
            score = log.add_answers(find_instrument(body.instrument), body.answers, finished=body.finished)
        return shapes.SurveyScore(score=score)

    return router


def _limit(limit: RateLimit) -> list[Any]:
    async def within_the_limit(request: Request) -> None:
        limit.spend(client_address(request))

    return [Depends(within_the_limit)]
