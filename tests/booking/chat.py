"""A conversation with the dialogue's pure functions and the trained NLU. Nothing is written, so it is quick."""

from dataclasses import replace
from datetime import date, datetime, time

from maitre.booking.diary import Diary
from maitre.booking.draft import Draft, Memory
from maitre.booking.hearing import hear
from maitre.booking.intent import trusted
from maitre.booking.meaning import understand
from maitre.booking.wishes import Wishes
from maitre.language.values import read_values
from maitre.restaurant.records import Booking
from tests.bistro import NOW

FRIDAY, SATURDAY, SUNDAY = date(2027, 6, 4), date(2027, 6, 5), date(2027, 6, 6)
READY = Draft(2, FRIDAY, time(19), "Ada Nwosu", "+447700900801")
REFERENCE = "CD3FH4"


class Chat:
    """Friday is full from 19:30 to 20:00, and Sunday is full. READY is in the book as REFERENCE."""

    def __init__(self, restaurant, learned, answerer, now=NOW):
        self.restaurant, (self.intents, self.tagger), self.answerer = restaurant, learned, answerer
        start = datetime.combine(READY.date, READY.time, restaurant.timezone)
        self.booking = Booking(REFERENCE, READY.name, READY.phone, 2, start, "confirmed", "")
        self.known, self.draft, self.memory = [], None, Memory()
        moment = restaurant.local(datetime.fromisoformat(now))
        self.diary = Diary(restaurant, moment, self._unbooked, lambda: self.known, self._claim)

    def _unbooked(self, day, party_size, moving):
        full = (time(19, 30), time(20)) if day == FRIDAY else ()
        return [] if day == SUNDAY else [start for start in self.restaurant.starts(day) if start.time() not in full]

    def _claim(self, reference, phone):
        if (reference, phone) == (REFERENCE, READY.phone):
            self.known = [self.booking]
            return self.booking
        return None

    def at(self, draft):
        self.draft = draft
        return self

    def having_booked(self):
        self.known, self.memory = [self.booking], Memory(latest=REFERENCE, has_booked=True)
        return self

    def about_to(self, errand, **changes):
        return self.having_booked().at(replace(READY, errand=errand, reference=REFERENCE, standing=READY, **changes))

    def say(self, *texts, ranking=None, returned=False):
        """Return the last one's step. `ranking` takes the classifier's place."""
        for text in texts:
            asked, errand = (self.draft.next_question, self.draft.errand) if self.draft else (None, "booking")
            chances, spans = ranking or dict(self.intents.rank(text)[:5]), read_values(text, asked, self.tagger)
            questions = [question.place for question in self.answerer.questions(text, trusted(text, chances), spans)]
            meaning = understand(Wishes(text, tuple(spans), asked), chances, questions, errand)
            step, self.memory = hear(self.draft, self.memory, meaning, self.diary, asked=asked, returned=returned)
            self.draft = step.draft
        return step


def told(step):
    return [notice.name for notice in step.notices]
