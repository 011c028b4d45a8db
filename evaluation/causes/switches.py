"""The user turns to something else, and the bot carries on."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise

from evaluation.causes.chats import Chat, Exchange, Sign
from evaluation.causes.repeating import asks_again, shared_question
from evaluation.causes.texts import Text, topics_in
from evaluation.live.phrases import Phrases
from evaluation.live.words import BREAK, clauses_of, word_set

CLASSES = {
    "wish": "lets let_us can_we could_we shall_we want_to like_to wanna rather",
    "talk": "talk_about chat_about discuss move_on_to switch_to",
}
NAMES_A_TOPIC = Phrases(["<wish> please/just/now? <talk>"], **CLASSES)
LEAVES_A_TOPIC = Phrases(
    [
        "change the? subject/topic",
        "<talk> something/anything else/different",
        "stop talking/asking about",
        "not want to <talk>",
        "^ ok/but? enough about/of",
        "<wish> move on $",
        "^ ok/oh/no? never_mind/nevermind/forget_it/forget_that $",
    ],
    **CLASSES,
)
AGREES = Phrases(
    ["what ... like/want/prefer/rather to? <talk>", "<talk> something else", "change the? subject/topic"], **CLASSES
)
LETS_GO = Phrases(["^ no_problem/no_worries/all_right/alright/ok/sure/of_course/understood/fine $"])
OF_SWITCHING = topics_in("change subject topic move switch rather wanna different stop enough never mind forget shall")
ANSWER_WORDS = word_set(
    "today tonight tomorrow monday tuesday wednesday thursday friday saturday sunday weekend noon evening "
    "two three four five six seven eight nine ten"
)
FEWEST_CARRIED_ON = 2


def missed_switch(chat: Chat) -> Sign | None:
    for before, now in pairwise(chat.exchanges):
        if not now.replies:
            continue
        if (wanted := _wanted(now.said)) is not None:
            if _carries_on(before, now, wanted):
                return Sign("the user asks to move on, and the bot doesn't", (before.bot(), now.user(), now.bot()))
        elif (question := asks_again(before, now)) and _is_another_matter(now.said, before.reply):
            quotes = (before.bot(question), now.user(), now.bot(question))
            return Sign("the user asks something else, and gets the bot's question again", quotes)
    return None


@lru_cache(maxsize=2000)
def _wanted(said: Text) -> frozenset[str] | None:
    """The subject that the user asks for: empty for any other than this one, and None if they ask for no change."""
    for clause in reversed(clauses_of(said.words)):
        if LEAVES_A_TOPIC.found_in(clause):
            return frozenset() if len(clauses_of(said.words)) == 1 else said.topics - topics_in(clause)
        if NAMES_A_TOPIC.found_in(clause):
            return (topics_in(clause) - OF_SWITCHING) or None
    return None


def _carries_on(before: Exchange, now: Exchange, wanted: frozenset[str]) -> bool:
    if wanted & now.reply.topics or AGREES.found_in(now.reply.words):
        return False
    if (question := shared_question(before.reply, now.reply)) and question.topics:
        return True
    if not wanted and LETS_GO.found_in(now.reply.words):
        return False
    # To name the old subject while dropping it, as in "OK, no more about your table", takes up the user's words.
    carried = (before.reply.topics & now.reply.topics) - now.said.topics
    return len(carried) >= FEWEST_CARRIED_ON and 3 * len(carried) >= len(now.reply.topics)


def _is_another_matter(said: Text, prompt: Text) -> bool:
    """An answer may be put as a question, as in "Can we come at 7?"."""
    gives_a_value = any(word in ANSWER_WORDS or word[0].isdigit() for word in said.words.replace(BREAK, "").split())
    return said.requests and not gives_a_value and said.topics.isdisjoint(prompt.topics) and "repeat" not in said.topics
