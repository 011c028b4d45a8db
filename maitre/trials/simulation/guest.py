"""A guest who works through an agenda, checks what the bot says, and gives up when it goes badly."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from evaluation.bots import Reply
from maitre.restaurant.description import Restaurant
from maitre.trials.simulation.goals import FIELDS, Goal, Table, errand_between
from maitre.trials.simulation.listening import REFUSAL, Listener, buttons_of, errand_in, text_of
from maitre.trials.simulation.manners import MANNERS
from maitre.trials.simulation.questions import Question, judge, questions_about
from maitre.trials.simulation.spelling import Speller
from maitre.trials.simulation.typing_errors import slip
from maitre.trials.simulation.voice import TABLE, Dice, Move, Voice

MOST_ASIDES = 3
PLACES = ("first", "second", "third")
NAMES = {"party_size": "party size", "date": "day", "phone": "phone number"}


@dataclass(frozen=True)
class Setback:
    """`kind` is the cost that it counts towards. `cause` says what the bot did, in words that group failures."""

    kind: str
    cause: str


class Guest:
    """`open`, then `answer` each reply until that gives None. The guest sees replies, and never the book."""

    def __init__(self, goal: Goal, restaurant: Restaurant, dice: Dice) -> None:
        self.goal, self.restaurant, self.dice, self.manner = goal, restaurant, dice, MANNERS[goal.manner]
        self.voice = Voice(goal.manner, Speller(restaurant, goal.now.date()), dice)
        self.listener = Listener(restaurant, goal.now.date())
        self.held, self.wish, self.turns_at = goal.standing, goal.first, goal.turns_at
        self.agenda = ["greet"] * dice.roll("greets", self.manner.greets) + ["lookup"] * goal.looks_up
        self.setbacks: list[Setback] = []
        self.gave_up = False
        self._last = Move((), "")
        self._told: set[str] = set()
        self._slipped: set[str] = set()  # told wrongly, so that the bot is not to blame
        self._objection: dict[str, Any] = {}  # to a read-back, and not yet explained
        self._question: Question | None = None
        self._asides = self._requests = 0

    def open(self) -> Move:
        self._last = self._next_on_the_agenda()
        return self._last

    def answer(self, reply: Reply | None) -> Move | None:
        """`reply` is None where the bot crashed or kept the guest waiting."""
        if {"thank", "give_up"} & set(self._last.acts):
            return None
        move = self._react(reply) if reply else self._setback("crashes", "crashed or timed out") or self._last
        self.gave_up = len(self.setbacks) >= self.manner.patience
        self._last = self.voice.say("give_up") if self.gave_up else move
        return self._last

    def _react(self, reply: Reply) -> Move:
        self._judge_the_answer(reply)
        if reply.expects is None:
            return self._between_tasks(reply)
        if "withdraw" in self._last.acts or self.held == self.wish:
            return self._setback("misunderstandings", "went on after the guest withdrew") or self._withdraw()
        if reply.expects == "confirm":
            return self._at_the_read_back(reply)
        if reply.expects == "choice":
            return self._choose(reply)
        return self._give(reply.expects, reply)

    def _between_tasks(self, reply: Reply) -> Move:
        acts = self._last.acts
        if self.agenda == ["lookup"] and self._requests:
            return self._after_the_lookup(reply)
        if "affirm" in acts and reply.task_ended:
            self.held, self._told, self._requests = self.wish, set(), 0
            if self.turns_at == "after":
                self._think_again()
        elif self._requests and self.held != self.wish:
            if self.held is None and any(button["title"].startswith("Yes") for button in buttons_of(reply)):
                return self.voice.say("accept", "request:booking")
            asked = any(act.startswith("request:") for act in acts)
            errand = errand_between(self.held, self.wish)
            self._setback("misunderstandings", f"missed a request for a {errand}" if asked else f"dropped the {errand}")
        return self._next_on_the_agenda()

    def _after_the_lookup(self, reply: Reply) -> Move:
        assert self.held
        if mistakes := self.listener.mistakes(text_of(reply), self.held):
            if len(mistakes) < len(TABLE):
                self._setback("wrong_answers", f"read out the wrong {_names(mistakes)}")
            else:
                return self._setback("misunderstandings", "missed a request for a lookup") or self._next_on_the_agenda()
        self.agenda, self._requests = [], 0
        return self._next_on_the_agenda()

    def _next_on_the_agenda(self) -> Move:
        if self.agenda[:1] == ["greet"]:
            return self.voice.say(self.agenda.pop(0))
        if self.held == self.wish:
            return self.voice.say("thank")
        return (None if self._requests else self._aside(in_a_task=False)) or self._request()

    def _request(self) -> Move:
        found = self.held != self.goal.standing or (self.goal.looks_up and not self.agenda)
        self._requests, self._told = self._requests + 1, set()
        errand = "lookup" if self.agenda else errand_between(self.held, self.wish)
        if errand == "booking":
            table = {field: self._tell(field) for field in TABLE if self._is_upfront(field)}
            move = self.voice.ask_for_a_table(table)
            further = [field for field in ("note", "name", "phone") if self._is_upfront(field, len(table) / 3)]
            return sum((self._inform(field) for field in further if self._value(field)), move)
        move = self.voice.say(f"request:{errand}")
        if errand == "change" and self._is_upfront("change") and set(changes := self._changes()) <= set(TABLE):
            assert self.wish and self.held
            move = self.voice.ask_for_a_change(self.wish, self.held, list(changes), relative=self._requests == 1)
            self._told |= set(changes)
        if not found and self._is_upfront("reference"):
            move += self._inform("reference")
            move = move + self._inform("their phone") if self._is_upfront("phone") else move
        return move

    def _give(self, field: str, reply: Reply) -> Move:
        if field == "reference" and self.held != self.goal.standing:
            return self._setback(
                "needless_questions", "asked for the reference of a booking just made"
            ) or self.voice.say("no_reference", "deny")
        finding = self.held is not None and field == "phone" and "found" not in self._told
        wanted = ("reference", "their phone") if self.held else FIELDS
        field = "their phone" if finding else field
        if field not in wanted and field not in self._changes():
            self._setback("needless_questions", f"asked for the {_names([field])} with no need")
            if field not in FIELDS or self.wish is None:
                return self._request()
        elif self.turns_at == "refusal" and field in self._second_thoughts() and field in self._told:
            if REFUSAL.search(text_of(reply)) or self.setbacks:
                return self._settle(reply)
            self._setback("misunderstandings", f"missed the {_names([field])}")
        elif field in self._told - self._slipped:
            just_said = f"inform:{field.removeprefix('their ')}" in self._last.acts
            kind, cause = ("misunderstandings", "missed") if just_said else ("needless_questions", "asked again for")
            self._setback(kind, f"{cause} the {_names([field])}")
        elif self.turns_at == "early" and self._told >= set(self._second_thoughts()):
            return self._rethink()
        elif aside := self._aside(in_a_task=True):
            return aside
        if field in TABLE and self.wish and (option := self.listener.option(reply, self.wish)) and self._taps():
            self._tell(field)
            return Move((f"inform:{field}",), option[1], (option[1],))
        move = self._inform(field, asked=True)
        untold = [
            other for other in ("note", *FIELDS) if other not in self._told and not self.held and self._value(other)
        ]
        return move + self._inform(untold[0]) if untold and self.dice.roll("more", self.manner.volunteers) else move

    def _choose(self, reply: Reply) -> Move:
        self._told.add("found")
        if self.wish is None or self.agenda:
            return self._setback("misunderstandings", "took it for another task") or self._request()
        if option := self.listener.option(reply, self.wish):
            return Move(("inform:choice",), option[1], (option[1],))
        objection, self._objection = self._objection, {}
        if objection:
            return self.voice.replace("amend", self.wish, objection)
        changes = self._changes()
        if not changes:
            self._setback("needless_questions", "asked the guest to choose with no need")
            return self.voice.replace("amend", self.wish, dict.fromkeys(TABLE))
        if told := self._told & set(changes):
            self._setback("misunderstandings", f"missed the new {_names(sorted(told))}")
        self._told |= set(changes)
        return self.voice.replace("amend", self.wish, changes, relative=not told)

    def _at_the_read_back(self, reply: Reply) -> Move:
        self._told.add("found")
        text, errand, table = reply.messages[-1]["text"], errand_between(self.held, self.wish), self.wish or self.held
        assert table
        if errand_in(text) != errand or self.agenda:
            self._setback("wrong_read_backs", f"took a {'lookup' if self.agenda else errand} for another task")
            return self.voice.say("wrong_errand", "deny") + self._request()
        if mistakes := self.listener.mistakes(text, table):
            return self._object(table, mistakes)
        if self.turns_at in ("early", "read_back"):
            return self._rethink()
        if "affirm" in self._last.acts:
            self._setback("misunderstandings", "didn't take a yes")
        elif aside := self._aside(in_a_task=True):
            return aside
        if (buttons := buttons_of(reply)) and buttons[0]["title"].startswith("Yes") and self._taps():
            return Move(("affirm",), buttons[0]["payload"], (buttons[0]["payload"],))
        return self.voice.say("affirm")

    def _object(self, table: Table, mistakes: dict[str, Any]) -> Move:
        unsaid = {"note", *self._changes()} - self._told
        if blamed := [field for field in mistakes if field not in self._slipped | unsaid]:
            corrected = "deny" in self._last.acts and any(f"inform:{field}" in self._last.acts for field in blamed)
            cause = "lost a correction of the" if corrected else "read back the wrong"
            self._setback("wrong_read_backs", f"{cause} {_names(blamed)}")
        self._told, self._slipped = self._told | set(mistakes), self._slipped - set(mistakes)
        if set(mistakes) <= set(TABLE) and "deny" not in self._last.acts and self.dice.roll("bare no", 0.15):
            self._objection = mistakes
            return self.voice.say("deny")
        move = self.voice.replace("correct", table, mistakes)
        return Move(("deny", *move.acts), move.text, move.exact)

    def _rethink(self) -> Move:
        old = self._second_thoughts()
        self._think_again()
        if self.wish is None or self.wish == self.held:
            return self._withdraw()
        self._told |= set(old)
        move = self.voice.replace("rethink", self.wish, old, relative=True)
        return Move(("deny", *move.acts), move.text, move.exact)

    def _settle(self, reply: Reply) -> Move:
        old = self._second_thoughts()
        self._think_again()
        assert self.wish
        option = self.listener.option(reply, self.wish)
        if option and len(buttons_of(reply)) == len(PLACES) and self.dice.roll("picks", 0.4):
            return self.voice.say("pick", *(f"inform:{field}" for field in old), value=PLACES[option[0]])
        return self.voice.replace("settle", self.wish, old)

    def _withdraw(self) -> Move:
        return self.voice.say("withdraw" if self.held else "withdraw:booking", "withdraw")

    def _aside(self, *, in_a_task: bool) -> Move | None:
        if self._asides >= MOST_ASIDES or not self.dice.roll("aside", self.manner.asides):
            return None
        self._asides, random = self._asides + 1, self.dice("topic")
        if in_a_task and random.random() < 0.2:
            return self.voice.say("chat")
        self._question = random.choice(questions_about(self.restaurant))
        return self.voice.say("ask", value=random.choice(self._question.phrasings))

    def _judge_the_answer(self, reply: Reply) -> None:
        question, self._question = self._question, None
        if question and (verdict := judge(question, text_of(reply), self.restaurant)) != "right":
            kind, cause = ("wrong_answers", "a wrong") if verdict == "wrong" else ("unanswered_questions", "no")
            self._setback(kind, f"gave {cause} answer about {question.topic}")

    def _inform(self, field: str, *, asked: bool = False) -> Move:
        return self.voice.inform(field.removeprefix("their "), self._tell(field), asked=asked)

    def _tell(self, field: str) -> Any:
        value = self._value(field)
        may_slip = field not in self._told and self.goal.turns_at is None and self.held is None
        told = (
            slip(field, value, self.dice("slip")) if may_slip and self.dice.roll("slips", self.manner.slips) else value
        )
        self._told.add(field)
        self._slipped = self._slipped | {field} if told != value else self._slipped - {field}
        return told

    def _value(self, field: str) -> Any:
        if field == "reference":
            return self.goal.reference
        return getattr(self.held, "phone") if field == "their phone" else getattr(self.wish, field)  # noqa: B009

    def _changes(self) -> dict[str, Any]:
        """The held table's values that the guest wants changed."""
        return _old_values(self.held, self.wish)

    def _second_thoughts(self) -> dict[str, Any]:
        return _old_values(self.wish, self.goal.wanted)

    def _think_again(self) -> None:
        self.wish, self.turns_at = self.goal.wanted, None

    def _is_upfront(self, what: str, scale: float = 1) -> bool:
        return self.dice.roll(f"upfront {what}", self.manner.upfront * scale)

    def _taps(self) -> bool:
        return self.dice.roll("taps", self.manner.taps)

    def _setback(self, kind: str, cause: str) -> Any:
        self.setbacks.append(Setback(kind, cause))


def _old_values(old: Table | None, new: Table | None) -> dict[str, Any]:
    return {field: getattr(old, field) for field in old.differences(new)} if old and new else {}


def _names(fields: Any) -> str:
    return " and ".join(NAMES.get(field.removeprefix("their "), field) for field in fields)
