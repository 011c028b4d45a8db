"""Whether a message that the booking has had its say on goes to the responders instead, or as well.

A step stands wherever the guest may have meant it. To miss a remark costs little, and to miss a booking a great deal.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto

from maitre.actions.context import Message
from maitre.booking.draft import Draft, Step
from maitre.booking.intent import CERTAIN, TASK_INTENTS
from maitre.booking.wishes import TABLE
from maitre.language import errands, replies, scope
from maitre.responders.acquaintance import News
from maitre.responders.candidate import Candidate
from maitre.responders.clauses import split
from maitre.responders.fallback import NOT_UNDERSTOOD
from maitre.responders.lines import Line, is_a_refusal
from maitre.responders.panel import Offers
from maitre.responders.rules import KIND_OF_INTENT, Rules

SURE, PLAUSIBLE = 0.75, 0.45  # of a candidate's fit
MOST_WORDS_OF_AN_ANSWER = 4
# Outside a task, these notices are only what to say if no responder has better.
SMALL_TALK = (*NOT_UNDERSTOOD, "welcome", "greet", "acknowledge")
# Of the intents that are left with no move, any that is in none of these lists has a rule of its own.
CHATTING = (*KIND_OF_INTENT, "out_of_scope")
OPENING_STORIES, WITHIN_STORIES = ("greet", "thank"), ("affirm", "deny", "give_up", "pause")
NO_OFFER = Candidate((Line("nothing"),), 0)


class Route(Enum):
    BOOKING = auto()  # The step stands.
    BOTH = auto()  # A responder speaks, and then the step is taken.
    RESPONDERS = auto()  # The step only says what to fall back on.
    INSTEAD = auto()  # The booking misread the message, which is to be heard again as a mere question.


@dataclass(frozen=True)
class Hearing:
    """A message, the task as it stood `before`, and what the booking and the memory each made of it."""

    message: Message
    before: Draft | None
    step: Step
    news: News

    @property
    def is_plainly_a_step(self) -> bool:
        """Most turns of a booking are, and need wait for no responder. A longer one may ask something too."""
        before, step, text = self.before, self.step, self.message.said.text
        if before is None or step.draft is None or self.news.request:
            return False
        is_brief = len(text.split()) <= MOST_WORDS_OF_AN_ANSWER and not replies.asks(text)
        return step.confirmed or (is_brief and step.draft.values != before.values)

    def route(self, offers: Offers) -> Route:
        step, news, best = self.step, self.news, max(offers.values(), key=lambda one: one.fit, default=NO_OFFER)
        is_talk = best is offers.get(Rules.name)
        if step.move is None:
            return Route.RESPONDERS if self._is_for_no_rule(best) else Route.BOOKING
        if step.move == "respond" or self._only_chats(best):
            return Route.RESPONDERS
        if step.move == "repeat" and is_talk and not best.decisive:
            return Route.BOOKING
        if best.fit >= PLAUSIBLE and (is_talk or self.before is None) and self._only_mentions_a_day():
            return Route.INSTEAD
        if (best.fit >= SURE or news.told or (best.fit >= PLAUSIBLE and self._is_lost())) and self._is_misread(
            best, is_talk=is_talk
        ):
            return Route.INSTEAD
        # Small talk beside a step needs no reply of its own.
        return Route.BOTH if best.decisive or (best.fit == 1 and best.asked_for) else Route.BOOKING

    def taken(self, way: Route) -> Step:
        step = self.step
        if way is Route.RESPONDERS:
            return replace(step, move="respond", answers=False)
        return replace(step, answers=True) if way is Route.BOTH and step.move in ("book", "tell", "close") else step

    def _is_for_no_rule(self, best: Candidate) -> bool:
        intent = next(iter(self.message.ranking))
        if best.decisive or self.news.told or "fallback" in self.step.tags:
            return True
        if intent in OPENING_STORIES:
            return best is not NO_OFFER and best.lines != (Line(KIND_OF_INTENT[intent]),)
        return intent in CHATTING or (intent in WITHIN_STORIES and best.fit >= PLAUSIBLE)

    def _only_chats(self, best: Candidate) -> bool:
        names = [notice.name for notice in self.step.notices] if self.step.move == "tell" else []
        if names == ["note_for_later"]:
            return bool(self.news.told) or is_a_refusal(best.lines[0].name)
        if names == ["nothing_under_way"]:
            return best.fit >= PLAUSIBLE
        return bool(names) and names[0] in SMALL_TALK

    def _is_lost(self) -> bool:
        """The step starts a booking with nothing to go on."""
        draft = self.step.draft
        return draft is not None and draft.errand == "booking" and draft.bare == Draft() and draft.task is None

    def _only_mentions_a_day(self) -> bool:
        """As "how are you today?" does."""
        said, before, draft = self.message.said, self.before, self.step.draft
        if not (draft and draft.errand == "booking" and (before is None or before.task == draft.task)):
            return False
        asks_beside = replies.asks(said.text) and not scope.is_about_dining(said.text) and not self.step.answers
        return asks_beside and {span.kind for span in said.values} == {"date"} and len(split(said.text, ())) == 1

    def _is_misread(self, best: Candidate, *, is_talk: bool) -> bool:
        said, before, step = self.message.said, self.before, self.step
        if step.confirmed or said.of("reference", "phone") or errands.speaks_of_a_booking(said.text):
            return False
        values = {span.kind for span in said.pointed if span.kind in (*TABLE, "name")}
        if self.news.request:
            return not values and bool(step.ended or not scope.mentions_a_table(said.text))
        if before:
            is_unmoved = step.draft and (step.draft.values, step.draft.errand) == (before.values, before.errand)
            has_failed = {"fallback", "reprompt"}.intersection(step.tags) and step.move != "repeat"
            wants_another_dish = best.fit == 1 and best.subject and best.subject.choice.suggested
            return bool(is_unmoved and (has_failed or wants_another_dish)) and not (
                values or step.ended or step.answers
            )
        if scope.mentions_a_table(said.text) or errands.told_errand(said.text) or ("help" in step.tags and said.fields):
            return False
        if step.enquiry and step.enquiry.errand == "availability" and said.values:
            return False
        if is_a_refusal(best.lines[0].name) and best.fit >= SURE:
            return len(values) < 2
        intent, confidence = next(iter(self.message.ranking.items()))
        adds_a_note = step.draft and step.draft.errand == "change" and said.of("note")
        if adds_a_note or (step.draft and intent in TASK_INTENTS and confidence >= CERTAIN):
            return False
        asks_for_a_companion = values == {"party_size"} and self.news.told and replies.asks(said.text)
        return not values or bool(asks_for_a_companion) or (is_talk and best.fit >= SURE and values == {"date"})
