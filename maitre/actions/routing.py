"""Whether a message that the booking has had its say on goes to the responders instead, or as well."""

from __future__ import annotations

from dataclasses import replace
from enum import Enum, auto

from maitre.actions.context import Message
from maitre.booking.draft import Draft, Step
from maitre.booking.wishes import TABLE
from maitre.language import errands, replies, scope
from maitre.responders.acquaintance import News
from maitre.responders.fallback import NOT_UNDERSTOOD
from maitre.responders.lines import Line, is_a_refusal
from maitre.responders.panel import Offers
from maitre.responders.rules import KIND_OF_INTENT, Rules

SURE, PLAUSIBLE = 0.75, 0.45  # of a candidate's fit
MOST_WORDS_OF_AN_ANSWER = 4
# Outside a task, these are only what to say if no responder has better.
SMALL_TALK = (*NOT_UNDERSTOOD, "welcome", "greet", "acknowledge")
# Stories decide what these mean. Any other intent that is left with no move has a rule of its own.
FOR_STORIES = ("affirm", "deny", "give_up", "pause")
OPENING_STORIES = ("greet", "thank")
CHATTING = (*KIND_OF_INTENT, "out_of_scope")


class Route(Enum):
    BOOKING = auto()  # The step stands.
    BOTH = auto()  # A responder speaks, and then the step is taken.
    RESPONDERS = auto()  # The step only says what to fall back on.
    INSTEAD = auto()  # The booking misread the message, which is to be heard again as a mere question.


def is_plainly_a_step(before: Draft | None, step: Step, message: Message, news: News) -> bool:
    """Most turns of a booking are, and need wait for no responder. One with more words to it may ask something too."""
    if before is None or step.draft is None or news.request:
        return False
    text = message.said.text
    is_brief = len(text.split()) <= MOST_WORDS_OF_AN_ANSWER and not replies.asks(text)
    return is_brief and (step.confirmed or step.draft.values != before.values)


def route(before: Draft | None, step: Step, message: Message, news: News, offers: Offers) -> Route:
    best = max(offers.values(), key=lambda offer: offer.fit, default=None)
    fit, decisive, intent = best.fit if best else 0, bool(best and best.decisive), next(iter(message.ranking))
    if step.move == "respond":
        return Route.RESPONDERS
    if step.move is None:
        if (
            intent in OPENING_STORIES
            and not news.told
            and (best is None or best.lines == (Line(KIND_OF_INTENT[intent]),))
        ):
            return Route.BOOKING
        is_chat = intent in CHATTING or "fallback" in step.tags or (intent in FOR_STORIES and fit >= PLAUSIBLE)
        return Route.RESPONDERS if is_chat or decisive or news.told else Route.BOOKING
    if step.move == "repeat" and not (decisive or (fit >= SURE and best is not offers.get(Rules.name))):
        return Route.BOOKING
    refuses = best and is_a_refusal(best.lines[0].name)
    names = [notice.name for notice in step.notices]
    if (
        step.move == "tell"
        and names
        and (names[0] in SMALL_TALK or (names == ["note_for_later"] and (news.told or refuses)))
    ):
        return Route.RESPONDERS
    if (
        (before is None or best is offers.get(Rules.name))
        and fit >= PLAUSIBLE
        and _only_mentions_a_day(before, step, message)
    ):
        return Route.INSTEAD
    if fit >= SURE or news.told or (fit >= PLAUSIBLE and _is_lost(step)):
        if _is_misread(before, step, message, news):
            return Route.INSTEAD
        # Small talk beside a step needs no reply of its own.
        if best and best.asked_for and (decisive or fit == 1):
            return Route.BOTH
    return Route.BOOKING


def taking(step: Step, way: Route) -> Step:
    if way is Route.BOTH and step.move in ("book", "tell", "close"):
        return replace(step, answers=True)
    if way in (Route.RESPONDERS, Route.INSTEAD):
        return replace(step, move="respond", answers=False, notices=() if step.draft else step.notices)
    return step


def _is_lost(step: Step) -> bool:
    """It only says that there is no task, or it starts one with nothing to go on."""
    if step.draft is None:
        return [notice.name for notice in step.notices] == ["nothing_under_way"]
    return step.draft.errand == "booking" and step.draft.bare == Draft() and step.draft.task is None


def _only_mentions_a_day(before: Draft | None, step: Step, message: Message) -> bool:
    """As "how are you today?" does."""
    text, kinds = message.said.text, {span.kind for span in message.said.values}
    takes_it = step.draft and step.draft.errand == "booking" and (before is None or before.task == step.draft.task)
    return bool(takes_it) and kinds == {"date"} and replies.asks(text) and not scope.is_about_dining(text)


def _is_misread(before: Draft | None, step: Step, message: Message, news: News) -> bool:
    """A step stands wherever the guest may have meant it: the read-back guards the book, but not their patience."""
    said, text = message.said, message.said.text
    if step.confirmed or said.of("reference", "phone") or errands.speaks_of_a_booking(text):
        return False
    values = {span.kind for span in said.pointed if span.kind in (*TABLE, "name")}
    if news.request:
        return not (values or scope.mentions_a_table(text))
    if before is None:
        adds_a_note = step.draft and step.draft.errand == "change" and said.of("note")
        is_of_a_table = scope.mentions_a_table(text) or errands.told_errand(text) or len(values) > 1
        explains = "help" in step.tags and said.fields
        goes_on = values and (step.enquiry or (step.draft and step.draft.standing))
        return not (adds_a_note or is_of_a_table or explains or goes_on)
    is_unmoved = (
        step.draft and not step.ended and (step.draft.values, step.draft.errand) == (before.values, before.errand)
    )
    return (
        bool(is_unmoved)
        and not values
        and bool({"fallback", "reprompt"} & set(step.tags))
        and step.move != "repeat"
        and not step.answers
    )
