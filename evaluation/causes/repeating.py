"""A bot that says the same again, where nothing called for it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from evaluation.causes.chats import Chat, Exchange, Sign
from evaluation.causes.texts import Sentence, Text, topic_of
from evaluation.live.phrases import Phrases
from evaluation.live.words import word_set
from evaluation.repetition import FEWEST_WORDS, normalised

# A passage is this many words in a row, of which so many say something and are not the user's own.
PASSAGE_WORDS, PASSAGE_TOPICS = 8, 4
FEWEST_TOPICS = 2

CAPITALISED = re.compile(r"\b[A-Z]\w+")
DIGIT = re.compile(r"\d")
INVITING_INTENT = re.compile(r"repeat|restart|start_over|progress|recap", re.IGNORECASE)
INVITES = Phrases(
    [
        "^ please/sorry? repeat",
        "you/please please? repeat !yourself",
        "say/tell/show/send/read/list/give ... again",
        "^ sorry? pardon/what/sorry/huh/eh/come_again/again $",
        "what was/were/is ... again",
        "what did you just? say",
        "remind me",
        "one more time",
        "did not catch/hear/get that",
    ]
)
MANNERS = word_set("hi hello hey bye goodbye")
STARTS_AFRESH = Phrases(["start/begin over/again", "restart", "another/second/new table/booking/reservation/order"])
OBJECTS = Phrases(
    [
        "you are/keep/have_been just/only/still? repeating",
        "stop repeating",
        "you just? repeat/repeated yourself",
        "all you do is repeat",
        "you have? already/just said/asked/told_me/asked_me that/this $",
        "you have? said/asked/told_me/asked_me that/this already/before/twice",
        "you keep on? saying/asking",
        "same answer/reply/response/question again/every_time/over",
    ]
)

Places = dict[str, tuple[int, Sentence]]


def repetition(chat: Chat) -> Sign | None:
    said: Places = {}
    users_topics: set[str] = set()
    exchanges = chat.exchanges
    for place, now in enumerate(exchanges):
        if place and _objects(now.said):
            return Sign("the user says that the bot repeats itself", (exchanges[place - 1].bot(), now.user()))
        if twice := _said_twice(now.reply):
            return Sign("one reply has the same sentence twice", (now.bot(twice),))
        if _starts_afresh(now.said):
            said.clear()
        users_topics |= now.said.topics
        parts = list(_parts(now.reply, users_topics, passages=not _is_of_a_task(chat, now)))
        for key, sentence in parts:
            if key in said and _is_needless(sentence, exchanges, said[key][0], place):
                first, earlier = said[key]
                how = "the bot asks the same again" if sentence.asks else "the bot had said this before"
                return Sign(how, (exchanges[first].bot(earlier), now.user(), now.bot(sentence)))
        said |= {key: (place, sentence) for key, sentence in parts}
    return None


def asks_again(before: Exchange, now: Exchange) -> Sentence | None:
    """The question that both replies ask, where the second has nothing new but an apology."""
    return None if _has_news(before.reply, now.reply) else shared_question(before.reply, now.reply)


def _has_news(before: Text, now: Text) -> bool:
    old = {sentence.key for sentence in before.sentences}
    return any(s.key not in old and s.topics and not s.admits for s in now.sentences)


def shared_question(before: Text, now: Text) -> Sentence | None:
    old = {sentence.key for sentence in before.sentences}
    return next((s for s in now.sentences if s.asks and s.key in old), None)


def _parts(reply: Text, users_topics: set[str], *, passages: bool) -> Iterator[tuple[str, Sentence]]:
    for sentence in reply.prose:
        if sentence.length >= FEWEST_WORDS and (sentence.asks or len(sentence.topics) >= FEWEST_TOPICS):
            yield sentence.key, sentence
        if passages and not sentence.asks:
            runs = _passages(sentence)
            yield from ((run, sentence) for run, topics in runs if len(topics - users_topics) >= PASSAGE_TOPICS)


@lru_cache(maxsize=2000)
def _passages(sentence: Sentence) -> list[tuple[str, frozenset[str]]]:
    words = sentence.key.split()
    # A long name, such as a park's or a film's, has to be said the same way each time.
    names = set(normalised(" ".join(CAPITALISED.findall(sentence.written, 1))).split())
    topics = [topic_of(word) if word.isalpha() and word not in names else "" for word in words]
    spans = (slice(start, start + PASSAGE_WORDS) for start in range(len(words) - PASSAGE_WORDS + 1))
    return [(" ".join(words[span]), frozenset(filter(None, topics[span]))) for span in spans]


def _is_of_a_task(chat: Chat, exchange: Exchange) -> bool:
    """Templates share their wording by design, and a confirmation rightly echoes the read-back."""
    return chat.success is not None or any(reply.response for reply in exchange.replies)


def _is_needless(sentence: Sentence, exchanges: list[Exchange], first: int, place: int) -> bool:
    then, now = exchanges[first], exchanges[place]
    if not now.message or now.tagged("repair") or _invites(now) or _greets_again(then, now):
        return False
    in_a_row = first == place - 1
    if sentence.asks:
        # A form rightly returns to its question after an aside, and "Have you seen it?" suits any film.
        return in_a_row and bool(sentence.topics or now.tagged("reprompt")) and bool(asks_again(then, now))
    has_news = _has_news(then.reply, now.reply)
    # With its question, a form brings back the read-back that goes with it.
    resumes = shared_question(then.reply, now.reply) and (has_news or not (in_a_row or now.said.requests))
    if resumes or _gives_values(now) or _tries_another_number(then.said, now.said, sentence):
        return False
    if not in_a_row and _asks_for_it(then.said, now.said, sentence):
        return False
    # A sentence that rounds off two different answers is a template's part, or a habit of speech.
    old = {s.key for s in then.reply.sentences}
    repeated = sum(s.length for s in now.reply.sentences if s.key in old or s is sentence)
    is_template = any(reply.response for reply in now.replies)
    return not has_news if is_template else 3 * repeated >= sum(s.length for s in now.reply.sentences)


def _gives_values(exchange: Exchange) -> bool:
    """A read-back or a refusal is rightly said again for new values."""
    is_stuck = exchange.tagged("fallback") or exchange.tagged("reprompt")
    return bool(exchange.of_message("attributes")) and not is_stuck


def _greets_again(then: Exchange, now: Exchange) -> bool:
    if now.said.topics or not MANNERS.intersection(now.said.words.split()):
        return False
    return not then.message or not then.said.topics or then.message.intent == (now.message.intent or "")


def _tries_another_number(then: Text, now: Text, answer: Sentence) -> bool:
    return not answer.admits and any(DIGIT.search(topic) for topic in now.topics - then.topics)


def _asks_for_it(then: Text, now: Text, answer: Sentence) -> bool:
    """A question that comes back later has the same answer."""
    return then.written == now.written or 2 * len(now.topics & (then.topics | answer.topics)) > len(now.topics)


def _invites(exchange: Exchange) -> bool:
    return bool(INVITING_INTENT.search(exchange.of_message("intent") or "")) or INVITES.found_in(exchange.said.words)


@lru_cache(maxsize=2000)
def _objects(said: Text) -> bool:
    return OBJECTS.found_in(said.words)


@lru_cache(maxsize=2000)
def _starts_afresh(said: Text) -> bool:
    return said.written.startswith("/restart") or STARTS_AFRESH.found_in(said.words)


@lru_cache(maxsize=2000)
def _said_twice(reply: Text) -> Sentence | None:
    seen = set()
    for sentence in reply.prose:
        if sentence.key in seen and sentence.length >= FEWEST_WORDS and sentence.topics:
            return sentence
        seen.add(sentence.key)
    return None
