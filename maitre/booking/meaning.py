"""One message, as the dialogue needs to know it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from maitre.booking.intent import ERRANDS, LIKELY, POSSIBLE, SURE, TASK_INTENTS, Ranking, settle
from maitre.booking.wishes import Wishes
from maitre.language import consent, errands, replies, scope
from maitre.language.readings import Span, covered

AGAINST_A_YES = ("deny", "give_up", "keep_booking", "start_over", "pause", "repeat", "help", *ERRANDS)
OWN_INTENT = {"change": "change_booking", "cancellation": "cancel_booking"}
MOST_WORDS_BESIDE_A_YES = 2
YES_IN_OTHER_WORDS = 0.8


@dataclass(frozen=True)
class Meaning:
    intent: str
    wishes: Wishes
    likely: bool = True  # the intent is more likely than not
    answerable: bool = False  # it holds a question that a responder has something to say to
    yes: bool = False
    no: bool = False
    gives_up: bool = False
    pauses: bool = False
    pick: str | None = None

    @property
    def text(self) -> str:
        return self.wishes.text


def understand(said: Wishes, ranking: Ranking, questions: Sequence[range] = (), errand: str = "booking") -> Meaning:
    """Weigh the classifier against the grammars. `questions` are the stretches that a responder answers."""
    text = said.text
    stop = replies.giving_up_ends_at(text)
    opens_with_a_name = said.asked == "name" and any(span.start == 0 for span in said.of("name"))  # Van, Lane, Court
    if scope.wants_another_service(text) and not (said.of("reference") or opens_with_a_name or (said.asked and stop)):
        return Meaning("out_of_scope", Wishes(), answerable=bool(questions))
    intent, confidence, told = settle(said, ranking, answerable=bool(questions))
    if _only_seems_to_ask(said, errand) or (told and range(len(text)) in questions):
        questions = ()
    wishes = _wishes(said, intent, confidence >= SURE, questions)
    firm = [span for span in wishes.values if not span.guessed]
    agrees = not questions and _agrees(covered(text, firm, " "), ranking, errand)
    wishes = wishes.keeping(firm) if agrees else wishes
    pick = None if questions or intent == "ask_availability" else replies.read_pick(text)
    goes_on = stop is not None and any(
        span.start >= stop and not re.fullmatch(r" (?:for|about) (?:the )?", text[stop : span.start])
        for span in (*wishes.pointed, *wishes.of(said.asked or "", *["number"] * (said.asked == "time")))
        if not span.guessed
    )
    gives_up = stop is not None and not (goes_on and not replies.reverts(text)) and not wishes.withdrawn
    gives_up &= not (errand == "cancellation" and consent.ends_in_yes(text)) and not (
        agrees and errand == "cancellation"
    )
    quiet = not (wishes.pointed or wishes.shift or wishes.withdrawn or agrees)
    waits = replies.asks_for_a_moment(text) or (intent == "pause" and confidence >= LIKELY)
    pauses = quiet and waits and not (gives_up or errands.keeps(text))
    if quiet and not (pauses or pick or (_withholds(said) and len(text.split()) == 1)):
        leaving = sum(ranking.get(name, 0) for name in ("give_up", "goodbye"))
        gives_up |= replies.says_only_stop(text) or errands.wants_no_table(text) or leaving >= LIKELY
        gives_up |= intent == "give_up" and said.asked is not None and not replies.asks(text) and not said.values
    return Meaning(
        intent,
        wishes,
        likely=confidence >= LIKELY,
        answerable=bool(questions),
        yes=agrees and not gives_up,
        no=consent.opens_with_no(text) or (intent == "deny" and confidence >= SURE),
        gives_up=gives_up and not questions,
        pauses=pauses and not questions,
        pick=pick,
    )


def _only_seems_to_ask(said: Wishes, errand: str) -> bool:
    """ "An hour later?" is no question about the hours, nor "yes, cancel it" one about fees."""
    if said.shift or consent.words_beside_yes(said.text, errand) == 0:
        return True
    # "I thought you were open late. 9:30 then."
    answers = said.asked in ("date", "time") and (said.of(said.asked) or replies.wants_an_extreme(said.text))
    withdraws = replies.giving_up_ends_at(said.text) or errands.keeps(said.text) or _withholds(said)
    agrees = said.asked == "confirm" and not said.of("note") and consent.says_yes_outright(said.text, errand)
    return not replies.asks(said.text) and bool(answers or agrees or withdraws)


def _withholds(said: Wishes) -> bool:
    return said.asked in ("name", "phone") and replies.withholds(said.text)


def _wishes(said: Wishes, intent: str, sure: bool, questions: Sequence[range]) -> Wishes:
    # The Sunday in "are you open on Sunday?" is not the day of the booking.
    values = [s for s in said.values if s.kind == "note" or not any(s.start in question for question in questions)]
    if sure and intent not in TASK_INTENTS:
        values = [s for s in values if not s.guessed and (intent != "out_of_scope" or s.kind in (said.asked, "name"))]
    if sure and intent in ("repeat", "ask_why", "help"):
        values = [span for span in values if span.kind in (said.asked, "name", "phone", "reference")]
    if sure and intent == "add_note" and not (values or questions or said.withdrawn):
        values = [Span("note", 0, len(said.text), " ".join(said.text.split()))]
    return said.keeping(values)


def _agrees(text: str, ranking: Ranking, errand: str) -> bool:
    """Nothing in a yes may cast doubt on it. The more that is said beside it, the more the classifier must agree."""
    extra_words = consent.words_beside_yes(text, errand)
    own = OWN_INTENT.get(errand, "")
    if extra_words == 0:
        return True
    if consent.says_yes_outright(text, errand):
        return (
            consent.ends_in_yes(text) or sum(ranking.get(intent, 0) for intent in AGAINST_A_YES if intent != own) < SURE
        )
    if extra_words is None:
        return ranking.get("affirm", 0) >= YES_IN_OTHER_WORDS and consent.is_free_of_doubt(text, errand)
    in_favour = sum(ranking.get(intent, 0) for intent in ("affirm", "thank", own))
    if extra_words <= MOST_WORDS_BESIDE_A_YES:
        against = [
            intent for intent in ranking if intent != own and (intent in AGAINST_A_YES or intent.startswith("ask_"))
        ]
        return sum(ranking[intent] for intent in against) < LIKELY and (
            in_favour >= POSSIBLE or consent.ends_in_yes(text)
        )
    return in_favour >= LIKELY
