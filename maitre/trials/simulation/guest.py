"""A guest who works through an agenda, checks what the bot says, and gives up when it goes badly."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from evaluation.bots import Reply
from maitre.restaurant.description import Restaurant
from maitre.trials.simulation.agenda import PROOF, Agenda
from maitre.trials.simulation.goals import FIELDS, TABLE, Goal, Table
from maitre.trials.simulation.listening import REFUSAL, Listener, buttons_of, errand_in, text_of
from maitre.trials.simulation.manners import MANNERS
from maitre.trials.simulation.questions import Question, judge, questions_about
from maitre.trials.simulation.spelling import Speller
from maitre.trials.simulation.typing_errors import slip
from maitre.trials.simulation.voice import Dice, Move, Voice

MOST_ASIDES = 3
SMALL_TALK, BARE_NO, PICKS_BY_PLACE = 0.2, 0.15, 0.4
PLACES = ("first", "second", "third")
NAMES = {"party_size": "party size", "date": "day", "phone": "phone number", PROOF: "phone number"}


@dataclass(frozen=True)
class Setback:
    """`kind` is the cost that it counts towards. `cause` says what the bot did, in words that group failures."""

    kind: str
    cause: str


class Guest:
    """`open`, then `answer` each reply until that gives None. The guest sees replies, and never the book."""

    def __init__(self, goal: Goal, restaurant: Restaurant, dice: Dice) -> None:
        self.agenda, self.restaurant, self.dice, self.manner = Agenda.of(goal), restaurant, dice, MANNERS[goal.manner]
        self.voice = Voice(goal.manner, Speller(restaurant, goal.now.date()), dice)
        self.listener = Listener(restaurant, goal.now.date())
        self.setbacks: list[Setback] = []
        self.gave_up = False
        self._last = Move((), "")
        self._objection: dict[str, Any] = {}  # to a read-back, and not yet explained
        self._question: Question | None = None
        self._asides = 0

    def open(self) -> Move:
        self._last = self.voice.say("greet") if self.dice.roll("greets", self.manner.greets) else self._go_on()
        return self._last

    def answer(self, reply: Reply | None) -> Move | None:
        """`reply` is None where the bot crashed or kept the guest waiting."""
        if {"thank", "give_up"} & set(self._last.acts):
            return None
        if reply is None:
            self._setback("crashes", "crashed or timed out")
        move = self._react(reply) if reply else self._last
        self.gave_up = len(self.setbacks) >= self.manner.patience
        self._last = self.voice.say("give_up") if self.gave_up else move
        return self._last

    def _react(self, reply: Reply) -> Move:
        question, self._question = self._question, None
        if question and (verdict := judge(question, text_of(reply), self.restaurant)) != "right":
            kind, which = ("wrong_answers", "a wrong") if verdict == "wrong" else ("unanswered_questions", "no")
            self._setback(kind, f"gave {which} answer about {question.topic}")
        if reply.expects is None:
            return self._between_tasks(reply)
        if self.agenda.is_done:
            self._setback("misunderstandings", "went on after the guest withdrew")
            return self._withdraw()
        if not self.agenda.requests:
            self._setback("misunderstandings", "began a task unasked")
            return self._request()
        if reply.expects == "confirm":
            return self._at_the_read_back(reply)
        return self._choose(reply) if reply.expects == "choice" else self._give(reply.expects, reply)

    def _between_tasks(self, reply: Reply) -> Move:
        agenda = self.agenda
        if not agenda.requests or agenda.is_done:
            return self._go_on()
        if agenda.held is None and any(button["title"].startswith("Yes") for button in buttons_of(reply)):
            return self.voice.say("accept", "request:booking")
        mistakes = self.listener.mistakes(text_of(reply), agenda.held) if agenda.held else {}
        if agenda.looking_up and len(mistakes) < len(TABLE):
            if mistakes:
                self._setback("wrong_answers", f"read out the wrong {named(mistakes)}")
            agenda.finish_task()
        elif "affirm" in self._last.acts and reply.task_ended:
            agenda.finish_task()
        else:
            just_asked = f"request:{agenda.errand}" in self._last.acts
            self._setback(
                "misunderstandings", f"{'missed a request for a' if just_asked else 'dropped the'} {agenda.errand}"
            )
        return self._go_on()

    def _go_on(self) -> Move:
        if self.agenda.is_done:
            return self.voice.say("thank")
        return (None if self.agenda.requests else self._aside(in_a_task=False)) or self._request()

    def _request(self) -> Move:
        agenda = self.agenda
        agenda.requests, agenda.told = agenda.requests + 1, set()
        if agenda.held is None:
            table = {field: self._tell(field) for field in TABLE if self._is_upfront(field)}
            further = [field for field in ("note", "name", "phone") if self._is_upfront(field, len(table) / len(TABLE))]
            return sum((self._inform(f) for f in further if agenda.value(f)), self.voice.ask_for_a_table(table))
        move = self.voice.say(f"request:{agenda.errand}")
        if agenda.wish and agenda.changes and set(agenda.changes) <= set(TABLE) and self._is_upfront("change"):
            move = self.voice.ask_for_a_change(agenda.wish, agenda.changes, relative=agenda.requests == 1)
            agenda.told |= set(agenda.changes)
        for field in () if agenda.found else ("reference", PROOF):
            if not self._is_upfront(field):
                break
            move += self._inform(field)
        return move

    def _give(self, field: str, reply: Reply) -> Move:
        agenda = self.agenda
        field = PROOF if field == "phone" and agenda.held and not agenda.found else field
        if field == "reference" and agenda.held and agenda.found:
            self._setback("needless_questions", "asked for the reference of a booking that it knew")
            if agenda.goal.reference is None:
                return self.voice.say("no_reference", "deny")
        elif field not in (("reference", PROOF, *agenda.changes) if agenda.held else FIELDS):
            self._setback("needless_questions", f"asked for the {named([field])} with no need")
            if not (field in FIELDS and agenda.found and agenda.changes):
                return self._set_straight()
        elif field in agenda.told - agenda.slipped:
            is_refused = agenda.turns_at == "refusal" and field in agenda.second_thoughts
            if is_refused and (REFUSAL.search(text_of(reply)) or self.setbacks):
                return self._settle(reply)
            just_said = f"inform:{'phone' if field == PROOF else field}" in self._last.acts
            kind, did = ("misunderstandings", "missed") if just_said else ("needless_questions", "asked again for")
            self._setback(kind, f"{did} the {named([field])}")
        elif agenda.turns_at == "early" and agenda.told >= set(agenda.second_thoughts):
            return self._rethink()
        elif aside := self._aside(in_a_task=True):
            return aside
        if field in TABLE and agenda.wish and (option := self.listener.option(reply, agenda.wish)) and self._taps():
            agenda.told, agenda.slipped = agenda.told | {field}, agenda.slipped - {field}
            return self.voice.tap(option[1], f"inform:{field}")
        move = self._inform(field, asked=True)
        untold = [] if agenda.held else [f for f in ("note", *FIELDS) if f not in agenda.told and agenda.value(f)]
        return move + self._inform(untold[0]) if untold and self.dice.roll("more", self.manner.volunteers) else move

    def _choose(self, reply: Reply) -> Move:
        agenda = self.agenda
        if agenda.wish is None or agenda.looking_up:
            self._setback("misunderstandings", f"took a {agenda.errand} for another task")
            return self._set_straight()
        agenda.found = True
        objection, self._objection = self._objection, {}
        if option := self.listener.option(reply, agenda.wish):
            return self.voice.tap(option[1], "inform:choice")
        if objection:
            return self.voice.replace("amend", agenda.wish, objection)
        if not agenda.changes:
            self._setback("needless_questions", "asked the guest to choose with no need")
            return self.voice.replace("amend", agenda.wish, dict.fromkeys(TABLE))
        if told := [field for field in agenda.changes if field in agenda.told]:
            self._setback("misunderstandings", f"missed the new {named(told)}")
        agenda.told |= set(agenda.changes)
        return self.voice.replace("amend", agenda.wish, agenda.changes, relative=not told)

    def _at_the_read_back(self, reply: Reply) -> Move:
        agenda, text = self.agenda, reply.messages[-1]["text"] if reply.messages else ""
        table = agenda.wish or agenda.held
        assert table
        if errand_in(text) != agenda.errand:
            self._setback("wrong_read_backs", f"took a {agenda.errand} for another task")
            return self._set_straight()
        agenda.found = True
        if mistakes := self.listener.mistakes(text, table):
            return self._object(table, mistakes)
        if agenda.turns_at in ("early", "read_back"):
            return self._rethink()
        if "affirm" in self._last.acts:
            self._setback("misunderstandings", "didn't take a yes")
        elif aside := self._aside(in_a_task=True):
            return aside
        yes = [button["payload"] for button in buttons_of(reply) if button["title"].startswith("Yes")]
        return self.voice.tap(yes[0], "affirm") if yes and self._taps() else self.voice.say("affirm")

    def _object(self, table: Table, mistakes: dict[str, Any]) -> Move:
        agenda, has_objected = self.agenda, "deny" in self._last.acts
        unsaid = {*agenda.changes, *["note"] * bool(table.note)} - agenda.told
        if blamed := [field for field in mistakes if field not in agenda.slipped | unsaid]:
            corrected = has_objected and any(f"inform:{field}" in self._last.acts for field in blamed)
            did = "lost a correction of the" if corrected else "read back the wrong"
            self._setback("wrong_read_backs", f"{did} {named(blamed)}")
        agenda.told, agenda.slipped = agenda.told | set(mistakes), agenda.slipped - set(mistakes)
        if set(mistakes) <= set(TABLE) and not has_objected and self.dice.roll("bare no", BARE_NO):
            self._objection = mistakes
            return self.voice.say("deny")
        return self.voice.replace("correct", table, mistakes)

    def _rethink(self) -> Move:
        agenda, old = self.agenda, self.agenda.second_thoughts
        agenda.think_again()
        if agenda.wish is None or agenda.is_done:
            return self._withdraw()
        agenda.told |= set(old)
        return self.voice.replace("rethink", agenda.wish, old, relative=True)

    def _settle(self, reply: Reply) -> Move:
        agenda, old = self.agenda, self.agenda.second_thoughts
        agenda.think_again()
        assert agenda.wish
        option = self.listener.option(reply, agenda.wish)
        if option and len(buttons_of(reply)) == len(PLACES) and self.dice.roll("picks", PICKS_BY_PLACE):
            return self.voice.say("pick", *(f"inform:{field}" for field in old), value=PLACES[option[0]])
        return self.voice.replace("settle", agenda.wish, old)

    def _set_straight(self) -> Move:
        return self.voice.say("wrong_errand", "deny") + self._request()

    def _withdraw(self) -> Move:
        return self.voice.say("withdraw" if self.agenda.held else "withdraw:booking", "withdraw")

    def _aside(self, *, in_a_task: bool) -> Move | None:
        if self._asides >= MOST_ASIDES or not self.dice.roll("aside", self.manner.asides):
            return None
        self._asides, random = self._asides + 1, self.dice("topic")
        if in_a_task and random.random() < SMALL_TALK:
            return self.voice.say("chat")
        self._question = random.choice(questions_about(self.restaurant))
        return self.voice.say("ask", value=random.choice(self._question.phrasings))

    def _inform(self, field: str, *, asked: bool = False) -> Move:
        return self.voice.inform("phone" if field == PROOF else field, self._tell(field), asked=asked)

    def _tell(self, field: str) -> Any:
        """Only a value of a new booking is mistyped, and only the first time."""
        agenda, told = self.agenda, self.agenda.value(field)
        may_slip = field not in agenda.told and agenda.goal.turns_at is None and agenda.held is None
        if may_slip and self.dice.roll("slips", self.manner.slips):
            told = slip(field, told, self.dice("slip"))
        agenda.told.add(field)
        agenda.slipped = agenda.slipped | {field} if told != agenda.value(field) else agenda.slipped - {field}
        return told

    def _is_upfront(self, what: str, scale: float = 1) -> bool:
        return self.dice.roll(f"upfront {what}", self.manner.upfront * scale)

    def _taps(self) -> bool:
        return self.dice.roll("taps", self.manner.taps)

    def _setback(self, kind: str, cause: str) -> None:
        self.setbacks.append(Setback(kind, cause))


def named(fields: Iterable[str]) -> str:
    return " and ".join(NAMES.get(field, field) for field in fields)
