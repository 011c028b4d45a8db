"""A study with made-up participants, written straight into a home's tables."""

import time
from dataclasses import replace
from random import Random

from evaluation.bots import Reply
from evaluation.questionnaires.instruments import INSTRUMENTS
from evaluation.study.log import ConversationLog, Turn
from evaluation.study.plan import Arm, Plan
from evaluation.study.register import Register

KEYS = {"lunch": {"party_size": "2", "time": "12:30"}, "dinner": {"party_size": "5", "time": "19:00"}}
PLAN = Plan(
    name="trial",
    arms=(Arm("plain"), Arm("deaf", mishear=0.5)),
    design="between",
    participants=12,
    tasks=1,
    outcome="satisfaction",
    questionnaire="sus",
    wording="maitre-1",
    cards=dict.fromkeys(KEYS, "digest"),
    self_report=False,
)


def form(name, level):
    """Every item answered as favourably as `level`, from 0 to 1, allows."""
    instrument = INSTRUMENTS[name]
    low, high = instrument.answer_range
    steps = round((level if instrument.higher_is_better else 1 - level) * (high - low))
    return [high - steps if number in instrument.reversed else low + steps for number in instrument.numbers]


class MadeUpStudy:
    """`writing` gives a transaction: an engine's `begin`, or a Database's `write`."""

    def __init__(self, writing, **changes):
        self.writing, self.plan, self.dice = writing, replace(PLAN, **changes), Random(0)
        with writing() as connection:
            Register(connection, self.plan).open("I agree.", None)

    def join(self, label=None, origin="human"):
        """The participant's chats."""
        with self.writing() as connection:
            register = Register(connection, self.plan)
            return register.chats_of(register.enrol(label, self.dice, origin=origin, consent=0))

    def chat(self, chat, *, level=None, right=True, said=("a table please", "yes"), tags=(), origin="human", at=None):
        """With no `level`, the participant leaves before the questions."""
        at, key = at or time.time(), KEYS.get(chat.card)
        with self.writing() as connection:
            log, register = ConversationLog(connection, chat.conversation_id), Register(connection, self.plan)
            log.start("web", origin=origin, book_id=chat.conversation_id, settings={})
            for number, text in enumerate(said):
                reply = Reply([] if "crashed" in tags else [{"text": f"Reply {number}"}])
                log.add_turn(Turn(f"m{number}", text, reply, at + 5 * number, at + 5 * number + 1, tags=tags))
            got = (key if right else key | {"time": "21:00"}) if key else {"done": "yes" if right else "no"}
            register.update(chat, key=key, goal=key and f"Book {chat.card}.", booked=key and got)
            if level is not None:
                log.add_answers(INSTRUMENTS[self.plan.questionnaire], form(self.plan.questionnaire, level))
                register.update(chat, reported=got if self.plan.self_report else None, ended_at=at, finished_at=at)

    def fill(self, count, levels, origin="human"):
        """`levels` gives each arm's mean. Answers scatter around it, and the lower it is, the more tasks fail."""
        for _ in range(count):
            for chat in self.join(origin=origin):
                level = min(max(self.dice.gauss(levels[chat.arm], 0.12), 0), 1)
                said = ["a table please"] + ["no, that is wrong"] * self.dice.randint(0, 2) + ["yes"]
                self.chat(chat, level=level, right=self.dice.random() < level + 0.2, said=said, origin=origin)
