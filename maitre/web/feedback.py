"""What a guest says of a chat: a reaction to one reply, a questionnaire, and in a study how the task ended."""

from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter, HTTPException

from evaluation.errors import InputError
from evaluation.questionnaires.instruments import INSTRUMENTS, find_instrument
from evaluation.study.log import ConversationLog
from maitre.database.connection import Database
from maitre.studies.visits import Visits
from maitre.web import shapes
from maitre.web.study.entries import read_report
from maitre.web.worker import done


def feedback_routes(router: APIRouter, database: Database, visits: Visits | None, guards: Sequence[Any]) -> None:
    @router.post("/{id}/reactions", dependencies=guards)
    async def react_to_a_reply(id: str, body: shapes.GuestReaction) -> shapes.GuestReaction:
        """A reply has one reaction: the latest."""

        def store() -> shapes.GuestReaction:
            with database.write(id, synced=False) as connection:
                log = ConversationLog(connection, id)
                message_id = body.message_id or log.latest_message_id() or ""
                if not any(turn.reply.messages for turn in log.turns(message_id=message_id)):
                    raise HTTPException(409, "There is no such reply to react to. Give its message's message_id.")
                log.set_reaction(message_id, body.reaction)
            return shapes.GuestReaction(reaction=body.reaction, message_id=message_id)

        return await done(store)

    @router.post("/{id}/survey", dependencies=guards, response_model_exclude_unset=True)
    async def answer_a_questionnaire(id: str, body: shapes.SurveyAnswers) -> shapes.SurveyScore:
        """The latest scored form counts. All nulls records that the guest declined."""
        instrument = find_instrument(body.instrument, INSTRUMENTS)

        def store() -> float | None:
            with database.write(id) as connection:
                log, shown = ConversationLog(connection, id), instrument
                if not log.count_turns():
                    raise HTTPException(409, "There is nothing to rate yet. Send a message first.")
                chat = visits.register(connection).chat(id) if visits else None
                if visits and chat and instrument.name == visits.plan.questionnaire:
                    shown = visits.study.form.instrument
                    if body.finished:
                        visits.finish(visits.register(connection), chat)
                return log.add_answers(shown, body.answers, finished=body.finished)

        score = await done(store)
        if score is None or not instrument.scales:
            return shapes.SurveyScore(score=score)
        return shapes.SurveyScore(score=score, scales={s: instrument.score(body.answers, s) for s in instrument.scales})

    @router.post("/{id}/report", dependencies=guards)
    async def report_how_it_ended(id: str, body: shapes.Reported) -> shapes.Reported:
        """In a study whose chats have a `report`: the values that the participant ended up with."""

        def store() -> shapes.Reported:
            with database.write(id) as connection:
                chat = visits.register(connection).chat(id) if visits else None
                if not (visits and chat and (wanted := visits.plan.asked_about(chat.key))):
                    raise HTTPException(409, "This chat is asked for no report.")
                if body.values.keys() - wanted:
                    raise InputError(f"values: only these are asked for: {', '.join(wanted)}.")
                values, mends = read_report(wanted, body.values)
                if mends:
                    raise InputError(" ".join(f"values.{name}: {mend}" for name, mend in mends.items()))
                visits.report(visits.register(connection), chat, values)
            return shapes.Reported.parse_obj({"values": values})

        return await done(store)
