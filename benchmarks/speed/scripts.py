"""Seeded conversations. They don't depend on the replies, so every arm gets the very same messages."""

import random
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from ruamel.yaml import YAML

from benchmarks.speed.restaurant import NOW, open_days
from maitre.restaurant.description import Restaurant

PHRASES = YAML(typ="safe").load(Path(__file__).with_name("phrases.yml"))
# Ofcom keeps 496 0000 to 496 0999 in these areas for fiction.
AREAS = ("0113", "0114", "0115", "0116", "0118", "0121", "0131", "0141", "0151", "0161")
PARTIES = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
THIS_WEEK = 0.08  # the share of guests who name a weekday. More would fill those few days.


@dataclass(frozen=True)
class Wish:
    party_size: int
    start: datetime
    name: str
    phone: str


@dataclass(frozen=True)
class Script:
    messages: tuple[str, ...]
    wish: Wish | None = None  # what it books


class Playwright:
    """Each of its first 10,000 bookings has a phone number of its own."""

    def __init__(self, restaurant: Restaurant, seed: object) -> None:
        self._random = random.Random(str(seed))
        self._starts = [restaurant.starts(day) for day in open_days(restaurant)]
        self._this_week = [starts for starts in self._starts if (starts[0].date() - NOW.date()).days < 7]
        self._phones: list[str] = []

    def visits(self, count: int) -> list[Script]:
        """Four in five book, and the rest only ask."""
        return [self.booking() if self._chance(0.8) else self.questions() for _ in range(count)]

    def booking(self) -> Script:
        """Step by step or at once, some with a greeting, a question on the way, a correction or thanks."""
        wish = self._wish()
        corrects = self._chance(0.25)
        others = [size for size in PARTIES if size != wish.party_size]
        at_first = replace(wish, party_size=self._random.choice(others)) if corrects else wish
        steps = self._random.choice(
            [
                ("request", "party", "day", "time", "name", "phone"),
                ("request_with_party", "day", "time", "name", "phone"),
                ("request_with_table", "name", "phone"),
                ("request_in_full",),
            ]
        )
        messages = [self._say(step, at_first) for step in steps]
        if len(messages) > 1 and self._chance(0.4):
            messages.insert(self._random.randrange(1, len(messages)), self.question())
        opening = [self._say("hello")] * self._chance(0.3)
        closing = [self._say("correction", wish)] * corrects + [self._say("consent")]
        return Script((*opening, *messages, *closing, *[self._say("thanks")] * self._chance(0.4)), wish)

    def questions(self) -> Script:
        asked = [self.question() for _ in range(self._random.randint(1, 3))]
        return Script((self._say("hello"), *asked, self._say(self._random.choice(["thanks", "goodbye"]))))

    def short_visit(self) -> Script:
        """One to three messages. One in ten books, and one in ten leaves a booking half made."""
        draw = self._random.random()
        if draw < 0.1:
            wish = self._wish()
            return Script((self._say("request_in_full", wish), self._say("consent")), wish)
        if draw < 0.2:
            return Script((self._say("request_with_table", self._table()),))
        first = self._say("enquiry", self._table()) if draw < 0.5 else self.question()
        return Script((first, self.question(), self._say("thanks"))[: self._random.choices((1, 2, 3), (16, 3, 1))[0]])

    def in_ten_messages(self) -> Script:
        wish = self._wish()
        table = [self._say(step, wish) for step in ("request", "party", "day", "time")]
        rest = [self._say(step, wish) for step in ("name", "phone", "consent", "thanks")]
        return Script((self.question(), *table, self.question(), *rest), wish)

    def question(self) -> str:
        text = self._say("lead_in") + self._say("question") + self._say("ending")
        return text[0].upper() + text[1:]

    def _table(self) -> Wish:
        starts = self._random.choice(self._this_week if self._chance(THIS_WEEK) else self._starts)
        return Wish(self._random.choice(list(PARTIES)), self._random.choice(starts), "", "")

    def _wish(self) -> Wish:
        if not self._phones:
            self._phones = [f"{area} 496 {line:04}" for area in AREAS for line in range(1000)]
            self._random.shuffle(self._phones)
        return replace(self._table(), name=f"{self._say('given')} {self._say('family')}", phone=self._phones.pop())

    def _say(self, kind: str, wish: Wish | None = None) -> str:
        phrase: str = self._random.choice(PHRASES[kind])
        if wish is None:
            return phrase
        return phrase.format(
            party=self._random.choice([wish.party_size, PARTIES[wish.party_size]]),
            day=self._day(wish.start),
            time=self._time(wish.start),
            name=wish.name,
            phone=self._random.choice([wish.phone, wish.phone.replace(" ", "")]),
        )

    def _day(self, start: datetime) -> str:
        if (start.date() - NOW.date()).days < 7:
            return f"{start:%A}"
        return self._random.choice(
            [f"{start.day} {start:%B}", f"{start:%B} {start.day}", f"{start:%A} {start.day} {start:%B}"]
        )

    def _time(self, start: datetime) -> str:
        on_the_clock = f"{start.hour % 12 or 12}{f':{start:%M}' if start.minute else ''}"
        half = "pm" if start.hour >= 12 else "am"
        return self._random.choice([f"{start:%H:%M}", f"{on_the_clock}{half}", f"{on_the_clock} {half}"])

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability
