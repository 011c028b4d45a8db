"""A reply that says a thing twice, says it again unasked, or parrots the guest or the prompt."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from rapidfuzz.distance import Indel

from evaluation.metrics.words import ngrams
from evaluation.repetition import FEWEST_WORDS, normalised, repeated_from, repeated_within, sentences
from maitre.responders.filters.days import DAY
from maitre.responders.filters.reply import MOST_READ, Reply
from maitre.responders.generation.wording import RECITABLE

NEAR_COPY = 0.75  # the share of two sentences' words that they have in common, in order
RECITED_WORDS, STUTTERED_WORDS = 6, 4
AGAIN = re.compile(
    r"\b(?:repeat|(?:say|tell|show|send|list|give|hear|see|what|which|when|where|how)\b[\w ']{0,40} again|come again|"
    r"(?:1|one) more time|once more|remind me|what did you (?:just )?say|what was that|"
    r"did ?n[o']?t (?:catch|hear|get) (?:that|it|you))\b|^(?:pardon|again|sorry\?|what\?|eh\?)"
)
NOT_AGAIN = re.compile(
    r"\b(?:stop|quit|not|dont|never|why (?:do|did|must) you|you (?:just|keep|always)) (?:\w+ )?(?:repeat|say|tell)"
)
OF_THE_PROMPT = re.compile(
    r"\bthe (?:guest|user|assistant)\b|\b(?:guideline|facts (?:above|below)|system prompt|my instructions)|\[private"
)


PROMPT_RUNS = frozenset(run for text in RECITABLE for run in ngrams(normalised(text).split(), RECITED_WORDS))


def repeats(reply: Reply, *, asked_for: bool) -> Iterator[str]:
    for sentence in repeated_within(reply.text, fewest_words=2) if reply.free else _twice_in_a_template(reply):
        yield f"It says “{sentence}” twice."
    earlier = [said.bot for said in reply.situation.earlier]
    if not earlier or asked_for or (AGAIN.search(reply.message) and not NOT_AGAIN.search(reply.message)):
        earlier = []
    for sentence in repeated_from(reply.text, earlier) if earlier else ():
        yield f"It repeats “{sentence}” from an earlier reply."
    if reply.free:
        yield from _near_copies(reply, earlier)


def _twice_in_a_template(reply: Reply) -> Iterator[str]:
    """Two dishes may have the same marks, two dates the same hours, and a name a sentence in it."""
    for sentence in repeated_within("\n".join(reply.lines)):
        lines = [line for line in reply.lines if sentence in sentences(line)]
        clauses = [clause for clause in reply.clauses if clause.sentence in lines]
        if len(lines) > 1 and any(clause.named or DAY.search(clause.rest) for clause in clauses):
            continue
        if len(lines) > 1 or not any(_has_a_stop(c.text[n.start : n.end]) for c in clauses for n in c.named):
            yield sentence


def _has_a_stop(name: str) -> bool:
    return len(sentences(f"so {name} So")) > 1


def _near_copies(reply: Reply, earlier: Iterable[str]) -> Iterator[str]:
    own, words = _weighty([reply.text]), normalised(reply.text).split()
    guests = _weighty([reply.situation.text[:MOST_READ]])
    said = _weighty(earlier)
    for place, sentence in enumerate(own):
        for others, what in ((own[:place], "itself"), (said, "an earlier reply"), (guests, "the guest's message")):
            if any(Indel.normalized_similarity(sentence, other) >= NEAR_COPY for other in others):
                yield f"It all but repeats {what}, in “{' '.join(sentence)}”."
    if words and words == normalised(reply.message).split() and len(words) > 2:
        yield "It only repeats the guest's message."
    runs = ngrams(words, STUTTERED_WORDS)
    if stutter := next((run for run in runs if runs.count(run) > 2), None):
        yield f"It says “{' '.join(stutter)}” over and over."
    if not PROMPT_RUNS.isdisjoint(ngrams(words, RECITED_WORDS)) or OF_THE_PROMPT.search(reply.text.lower()):
        yield "It recites its own instructions."


def _weighty(texts: Iterable[str]) -> list[list[str]]:
    return [words for text in texts for words in map(str.split, sentences(text)) if len(words) >= FEWEST_WORDS]
