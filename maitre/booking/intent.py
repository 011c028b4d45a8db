"""Settle a message's intent: the classifier's, unless a few telling words leave less doubt than it does."""

from __future__ import annotations

from collections.abc import Mapping

from maitre.booking.wishes import TABLE, Wishes
from maitre.language import enquiries, errands, replies, scope
from maitre.language.intents import QUESTIONS

CERTAIN, SURE, LIKELY, POSSIBLE = 0.9, 0.75, 0.5, 0.3
UNCLEAR = "nlu_fallback"
ERRANDS = ("change_booking", "cancel_booking", "look_up_booking")
TASK_INTENTS = ("book_table", "inform", "add_note", "ask_availability", *ERRANDS)
# All those of domain.yml. Any other is a project's own.
BUILT_IN = (
    *TASK_INTENTS, *QUESTIONS, "keep_booking", "affirm", "deny", "give_up", "start_over", "repeat", "ask_why",
    "ask_progress", "pause", "ask_human", "help", "bot_challenge", "greet", "thank", "goodbye", "complain",
    "out_of_scope",
)  # fmt: skip

# The classifier's chance for each of its likeliest intents. The one that it chose comes first.
Ranking = Mapping[str, float]


def trusted(text: str, ranking: Ranking) -> str:
    """The intent as retrieval should take it. A doubtful one must not stand in the way of an answer."""
    intent, confidence = max(ranking.items(), key=lambda pair: pair[1])
    if intent == "book_table" and (confidence < LIKELY or not scope.mentions_a_table(text)):
        return "perhaps_booking"
    if intent == "look_up_booking" and errands.checks(text):
        return intent
    if intent == "ask_availability" and not enquiries.touches_on_availability(text):
        return UNCLEAR
    return intent if confidence >= LIKELY or intent in QUESTIONS else UNCLEAR


def settle(said: Wishes, ranking: Ranking, *, answerable: bool) -> tuple[str, float, bool]:
    """The intent, the confidence in it, and whether it was the words that told."""
    if said.asked:  # In a task, a message is out of scope only if that is the likeliest.
        ranking = dict(sorted(ranking.items(), key=lambda pair: -pair[1]))
    intent, confidence = next(iter(ranking.items()))
    if told := _told(said, ranking, answerable=answerable):
        return told, max(ranking.get(told, 0), LIKELY), True
    if intent == "ask_availability" and not (enquiries.touches_on_availability(said.text) or _asks_of_a_day(said)):
        return "inform", min(confidence, POSSIBLE), False
    return intent if confidence >= POSSIBLE or intent == "out_of_scope" else UNCLEAR, confidence, False


def _told(said: Wishes, ranking: Ranking, *, answerable: bool) -> str | None:
    text, (intent, confidence) = said.text, next(iter(ranking.items()))
    has_reference = bool(said.of("reference"))
    if errands.starts_over(text):
        return "start_over"
    if replies.asks_own_details(text):
        return "ask_progress" if said.asked else "look_up_booking"
    if said.asked is None and (command := errands.bare_command(text)):
        return command
    if not has_reference and enquiries.asks_about_rules(text) and (answerable or intent in QUESTIONS):
        return None  # "Is there a fee if I cancel my booking?"
    if has_reference or errands.speaks_of_a_booking(text):
        asks_beside = answerable and intent in QUESTIONS and not (has_reference or errands.alters_a_booking(text))
        return None if asks_beside else _about_a_booking(said, ranking)
    whole = {span.kind for span in said.values} >= {*TABLE, "name"} and not errands.changes(text)
    whole |= errands.opens_with_a_request(text) and bool(said.of("note") and said.of(*TABLE))
    if (
        said.asked is None
        and not errands.cancels(text)
        and (whole or (errands.wants_another_table(text) and said.of("date")))
    ):
        return "book_table"
    if enquiries.asks_what_is_free(text) or (enquiries.only_asks(text) and said.of(*TABLE) and said.asked is None):
        return None if answerable and intent in ("ask_menu", "ask_hours") else "ask_availability"
    if intent in QUESTIONS and (answerable or not errands.asks_for_a_table(text)):
        return None
    if intent in (*QUESTIONS, "help", "keep_booking", "cancel_booking") and errands.asks_for_a_table(text):
        return "book_table"
    in_full = len({span.kind for span in said.of(*TABLE, "number")}) >= len(TABLE)
    if said.asked is None and intent in ("give_up", "out_of_scope") and errands.asks_to_cancel(text):
        return "cancel_booking"
    if intent == "out_of_scope":
        doubted = confidence < SURE or scope.names_a_table(text)
        if doubted and errands.wants_new_table(text, in_full=in_full and confidence < POSSIBLE):
            return "book_table"
        if doubted and scope.mentions_a_table(text) and said.of("party_size") and said.of("date", "time"):
            return "book_table"
        likeliest = max(ranking, key=ranking.__getitem__)
        return (
            likeliest if ranking[likeliest] >= LIKELY and likeliest != intent and scope.is_about_dining(text) else None
        )
    if intent in (*ERRANDS, "keep_booking") and (told := errands.told_errand(text)):
        return _unless_amended(told, said)
    doubted = (intent in (*ERRANDS, "keep_booking", "add_note") and confidence < CERTAIN) or confidence < LIKELY
    if doubted and errands.wants_new_table(text, in_full=in_full):
        return "book_table"
    # "Have you room for four on Friday?" is how guests ask for it.
    if intent == "ask_availability" and said.of("party_size") and not enquiries.asks_openly(text):
        return "book_table"
    return None


def _about_a_booking(said: Wishes, ranking: Ranking) -> str | None:
    text, intent, has_reference = said.text, next(iter(ranking)), bool(said.of("reference"))
    told = errands.told_errand(text)
    if told and not (told == "change_booking" and ranking.get("cancel_booking", 0) >= SURE):
        return _unless_amended(told, said)
    amends = said.of("note") or said.shift or "new" in said.roles.values() or (said.rejected and said.pointed)
    is_theirs = has_reference or said.says(r"\b(?:due|expected)\b")
    if errands.checks(text) and not amends and (is_theirs or intent != "ask_availability"):
        return "look_up_booking"
    if said.asked:
        return None
    if intent in ("keep_booking", *ERRANDS):
        shrinks = said.of("party_size") and said.says(r"\b(?:just|only|now)\b") and not errands.cancels(text)
        return "change_booking" if said.shift.heads or shrinks else _unless_amended(intent, said)
    if has_reference or (
        intent in ("book_table", "inform", "add_note", "out_of_scope", "give_up")
        and not errands.wants_another_table(text)
    ):
        return "change_booking" if amends else max(ERRANDS[::-1], key=lambda errand: ranking.get(errand, 0))
    return None


def _unless_amended(intent: str, said: Wishes) -> str:
    """ "Don't cancel, just make it the 17th" keeps nothing as it is."""
    if intent != "keep_booking":
        return intent
    if said.shift or (
        said.pointed
        and said.says(r"\b(?:instead|rather|just|only|would work)\b")
        and not said.says(r"\b(?:leave|keep|still)\b")
    ):
        return "change_booking"
    return "look_up_booking" if said.says(r"\b(?:hear|know|see|check|details)\b") and not said.asked else intent


def _asks_of_a_day(said: Wishes) -> bool:
    return bool(said.of(*TABLE) or said.asked == "time") and said.says(r"\b(?:got|have)\b")
