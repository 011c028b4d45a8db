"""A candidate's text, cut into clauses that each know their figures and dishes."""

from __future__ import annotations

import functools
import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from evaluation.repetition import written_sentences
from maitre.language.readings import covered
from maitre.responders.candidate import Situation
from maitre.responders.filters.facts import Facts, Named, facts_of
from maitre.responders.filters.figures import Figure, Price, figures_in
from maitre.responders.filters.spelling import WORD, clauses, is_negated, plain, stem
from maitre.responders.filters.terms import assertion
from maitre.restaurant.description import Dish

BLANK = "\1"
JOINS_A_DISH = re.compile(r"[ -](?:(?:with|on|in) )?")
NUMBER = re.compile(r"\d{1,9}(?:\.\d{1,3})?")
MOST_READ = 1000  # characters of a guest's message


@dataclass(frozen=True)
class Clause:
    """text: plain. rest: the same, with the owner's words blanked. sentence: as written, for the staff to read."""

    sentence: str
    text: str
    rest: str
    named: Sequence[Named]
    figures: Sequence[Figure]

    @property
    def negated(self) -> bool:
        return is_negated(self.rest)

    @property
    def dishes(self) -> list[Named]:
        return [named for named in self.named if named.dishes]


class Reply:
    """`free`: a language model wrote it."""

    def __init__(self, text: str, situation: Situation, *, free: bool) -> None:
        self.text, self.situation, self.free = text, situation, free
        self.restaurant, self.facts = situation.restaurant, facts_of(situation.restaurant)
        self.lines = [line.strip() for line in text.splitlines() if line.strip()]
        if not free:  # The owner's answers are facts, whatever they hold.
            self.lines = [line for line in self.lines if line not in self.facts.answer_lines]

    @functools.cached_property
    def clauses(self) -> list[Clause]:
        # A dish's name may hold a full stop, so a template's line is read whole.
        parts = written_sentences(self.text) if self.free else self.lines
        return [clause for part in parts for clause in read_clauses(part, self.facts, free=self.free)]

    @functools.cached_property
    def doubtful(self) -> list[Clause]:
        """The clauses that no answer in the FAQ bears out."""
        if not self.free:
            return self.clauses
        asked = assertion(self.message).words
        return [clause for clause in self.clauses if not self.facts.answers.bear_out(assertion(clause.text), asked)]

    @functools.cached_property
    def message(self) -> str:
        """The guest's, plain."""
        return plain(self.situation.text[:MOST_READ])

    @functools.cached_property
    def guests_words(self) -> str:
        """All of theirs that a reply might repeat, plain."""
        tastes = self.situation.tastes
        kept = (*tastes.liked, *tastes.rejected, *tastes.diets, *tastes.allergies)
        earlier = (said.guest[:MOST_READ] for said in self.situation.earlier)
        return " ; ".join([self.message, *map(plain, (*earlier, *kept))])

    @functools.cached_property
    def guests_figures(self) -> frozenset[Hashable]:
        return frozenset(figure.value for figure in figures_in(self.guests_words))

    @functools.cached_property
    def guests_numbers(self) -> frozenset[Decimal]:
        """Whatever they counted, since "under 5" and "at 7" come back as a price and a time."""
        amounts = (price.amount for price in self.guests_figures if isinstance(price, Price))
        return frozenset([*amounts, *map(Decimal, NUMBER.findall(self.guests_words))])

    def dishes_meant(self, clause: Clause) -> list[Named]:
        """For a clause that names none: those last named by the reply, the guest or the answer before."""
        before = self.clauses[: next(place for place, each in enumerate(self.clauses) if each is clause)]
        for each in reversed([*read_clauses(self.situation.text[:MOST_READ], self.facts, free=True), *before]):
            if each.dishes:
                return each.dishes
        names = self.situation.subject.choice.dishes if self.situation.subject else ()
        return [Named(0, 0, (dish,)) for dish in self.restaurant.menu if dish.name in names]


def read_clauses(sentence: str, facts: Facts, *, free: bool) -> Iterator[Clause]:
    text = plain(sentence)
    named = list((facts.names if free else facts.owners_words).within(text))
    if free:
        named = [one for one in named if not any(_is_inside(one, other) for other in named)]
        named = sorted([*named, *_short_names(covered(text, named, BLANK), facts)], key=lambda one: one.start)
    rest = covered(text, named, BLANK)
    for start, end in clauses(rest):
        inside = [Named(n.start - start, n.end - start, n.dishes) for n in named if start <= n.start < end]
        figures = [figure for figure in figures_in(text[start:end]) if not _is_the_owners(figure, inside, free=free)]
        yield Clause(sentence, text[start:end], rest[start:end], inside, figures)


def _is_the_owners(figure: Figure, named: Sequence[Named], *, free: bool) -> bool:
    if free:
        return any(_is_inside(figure, name) for name in named)
    return any(name.start < figure.end and figure.start < name.end for name in named)


def _is_inside(one: Named | Figure, other: Named) -> bool:
    return other.start <= one.start and one.end <= other.end and one != other


def _short_names(text: str, facts: Facts) -> Iterator[Named]:
    """As "the hake". Words that run on but belong to no one dish, as "hake with quince", are left as unknown."""
    runs: list[tuple[int, int, list[Dish]]] = []
    for word in WORD.finditer(text):
        if dishes := facts.dishes_by_word.get(stem(word[0])):
            if runs and JOINS_A_DISH.fullmatch(text, runs[-1][1], word.start()):
                runs[-1] = (runs[-1][0], word.end(), [dish for dish in runs[-1][2] if dish in dishes])
            else:
                runs.append((*word.span(), dishes))
    return (Named(start, end, tuple(dishes)) for start, end, dishes in runs if dishes)
