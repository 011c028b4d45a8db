"""Made-up candidates, and chats whose replies were chosen among them."""

from random import Random

from evaluation.bots import Reply
from evaluation.choosing.log import record_choice
from evaluation.choosing.policy import choose
from evaluation.choosing.record import Considered
from evaluation.study.log import ConversationLog, Turn


class Loaded(Random):
    """Dice that always call for a lot, which the last contender wins."""

    def random(self):
        return 0.0

    def choice(self, among):
        return among[-1]


def offer(responder, merit, text="A reply."):
    return Considered(responder, text, relevance=merit - 0.5, judge=0.5)


def every_fate(text="The lamb is £24."):
    """What `choose` gave on four turns."""
    dropped = Considered("generation", text, dropped="contradictory", reason=f"The menu doesn't bear out: {text}")
    late = Considered("generation", "", dropped="late", reason="It took more than 3 seconds.")
    close = [offer("retrieval", 1.7, text), offer("recommendation", 1.6, "Try the sea bass. It is light.")]
    sorry = "Sorry, I don't know that. Shall I ask the staff?"
    return [
        choose([*close, dropped, offer("fallback", 0.9, sorry)], {"retrieval": 0.05}, 0.1, Random(0)),
        choose([*close, late], {}, 0.1, Loaded()),
        choose([offer("rules", 1.0, "Good evening."), offer("fallback", 0.9, sorry)], {}, 0.1, Random(0)),
        choose([offer("rules", 1.5, "Gladly."), offer("retrieval", 1.5, text)], {}, 0, Random(0)),
    ]


def add_choice(connection, chat, message, candidates, *, reaction=None, origin="human", text="How is the lamb?"):
    """With its turn, and its chat if that is new."""
    log = ConversationLog(connection, chat)
    log.start("web", origin=origin)
    sent = next(one for one in candidates if one.chosen)
    log.add_turn(Turn(message, text, Reply([{"text": sent.text}]), 0.0, 1.0, reaction=reaction))
    record_choice(connection, chat, message, candidates)
