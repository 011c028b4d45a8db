"""The guest's routes: open a conversation, and talk."""

import time
import uuid
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.responses import JSONResponse

from evaluation.bots import Bot
from evaluation.study.log import ConversationLog, hashed
from maitre.responders.tastes import stored
from maitre.restaurant.claims import claim_by_link
from maitre.restaurant.kept_tastes import keep_for
from maitre.restaurant.outside.caller import SystemFailed
from maitre.restaurant.outside.waiting import patiently
from maitre.studies.visits import Visits
from maitre.web import shapes
from maitre.web.coordination import Coordinator
from maitre.web.feedback import feedback_routes
from maitre.web.limits import CHATS_A_MINUTE, READS_A_MINUTE, WRITES_A_MINUTE, RateLimit
from maitre.web.months import MONTH, free_month
from maitre.web.refusals import Unavailable
from maitre.web.rendering import Pages
from maitre.web.tokens import Bearer, GuestTokens, new_token
from maitre.web.turns import Turns
from maitre.web.worker import done, in_turn, within_time


class _SystemUnavailable(Unavailable):
    cause = "the booking system failed"


def guest_routes(
    bot: Bot, pages: Pages, coordinator: Coordinator, visits: Visits | None, *, limited: bool
) -> APIRouter:
    house = pages.house
    database, turns, tokens = house.database, Turns(bot, house, visits, limited=limited), GuestTokens(house.database)
    router = APIRouter(prefix="/api/conversations", tags=["guests"])
    counter = coordinator if limited else None

    async def own_conversation(request: Request, id: str, bearer: Bearer) -> None:
        await tokens.require(id, bearer)
        request.state.conversation = id

    chats = [Depends(RateLimit(counter, CHATS_A_MINUTE, "new chats").spend)]
    writes = [Depends(RateLimit(counter, WRITES_A_MINUTE, "messages and answers").spend), Depends(own_conversation)]
    reads = [Depends(RateLimit(counter, READS_A_MINUTE, "transcripts").spend), Depends(own_conversation)]

    @router.post("", dependencies=chats, response_model_exclude_unset=True)
    async def open_a_conversation(body: shapes.NewConversation | None = None) -> shapes.Credentials:
        """Every other route here needs the token that this returns."""
        asked = body or shapes.NewConversation.construct()
        origin, link = asked.origin, asked.link
        if visits and asked.study and not link:
            return await done(lambda: _in_a_study(visits, asked))
        if asked.participant:
            raise HTTPException(409, 'This chat would be in no study, so "participant" means nothing. Leave it out.')
        if asked.tastes:
            stored.loads(asked.tastes)
        credentials = shapes.Credentials(id=uuid.uuid4().hex, token=new_token())

        def store() -> None:
            with database.write(credentials.id) as connection:
                log = ConversationLog(connection, credentials.id)
                log.start("web", origin=origin, token_hash=hashed(credentials.token))
                if asked.tastes:
                    keep_for(connection, log.id, asked.tastes)
                if link and not claim_by_link(house.book(connection), log.id, link, now=time.time()):
                    raise HTTPException(404, "No booking has that link. Check that all of it was copied.")

        await done(store)
        tokens.remember(credentials.id, hashed(credentials.token))
        return credentials

    @router.get("/{id}", dependencies=reads, response_model=shapes.Transcript)
    def read_the_transcript(request: Request, id: str) -> Response:
        return _as_json(turns.transcript(id, pages.address(request)))

    @router.get("/{id}/days", dependencies=writes)
    async def list_the_free_days(
        id: str,
        party_size: Annotated[int, Query(ge=1, le=shapes.MOST_GUESTS)] = 1,
        month: Annotated[
            str | None, Query(pattern=MONTH, description="As in 2027-03. This month, unless given.")
        ] = None,
        moving: Annotated[
            str | None, Query(description="A booking of this chat's, which doesn't block itself.")
        ] = None,
    ) -> shapes.Month:
        def look() -> shapes.Month:
            with house.reading(id) as visit:
                return free_month(visit.diary, month, party_size, moving)

        try:
            return await patiently(lambda: done(look))
        except SystemFailed:
            raise _SystemUnavailable from None

    @router.post("/{id}/messages", dependencies=writes, response_model=shapes.BotReply)
    async def send_a_message(request: Request, id: str, body: shapes.GuestMessage) -> Response:
        """The turn is stored before the reply is sent."""
        arrived, address = time.monotonic(), pages.address(request)

        async def take() -> shapes.BotReply:
            async with coordinator.one_at_a_time(id):
                return await in_turn(lambda: turns.take(id, body, arrived, address))

        return _as_json(await within_time(take()))

    feedback_routes(router, database, visits, writes)
    return router


def _in_a_study(visits: Visits, asked: shapes.NewConversation) -> shapes.Credentials:
    place, plan = visits.next_chat(asked.participant, asked.origin), visits.plan
    task = shapes.StudyTask(
        goal=place.chat.goal or visits.study.instructions,
        report=plan.asked_about(place.chat.key),
        questionnaire=plan.questionnaire,
        position=place.chat.position,
        chats=plan.chats,
    )
    return shapes.Credentials(id=place.chat.conversation_id, token=place.token, study=task)


def _as_json(shape: Any) -> Response:
    """FastAPI would check and copy it twice more."""
    return JSONResponse(shape.dict(exclude_unset=True))
