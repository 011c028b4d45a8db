"""Conversations that ended before they got anywhere."""

from __future__ import annotations

from evaluation.causes.chats import Chat, Exchange, Sign
from evaluation.live.attitude import DECLINING, HOSTILITY, THANKS, is_approval
from evaluation.text import say_count

MOST_TURNS = 5
CLOSING_TURNS = 2


def very_short(chat: Chat) -> Sign | None:
    """A quick booking or a question answered is no fault, so shortness alone is not enough."""
    turns = [exchange for exchange in chat.exchanges if exchange.message]
    if len(turns) > MOST_TURNS or all(map(_restarts, turns)):
        return None
    if chat.success is not None:
        ending = "the task not done" if chat.success < 1 else None
    elif any(map(_thanks, turns[-CLOSING_TURNS:])):
        ending = None
    elif chat.knows_success:
        ending = "a sign of trouble" if any(turn.of_message("troubled") for turn in turns) else None
    else:
        ending = "no thanks or praise"
    if not ending:
        return None
    count = say_count(len(turns), "message")
    return Sign(f"it ended here, after {count} from the user, with {ending}", (turns[-1].user(), turns[-1].bot()))


def _restarts(turn: Exchange) -> bool:
    """A log is split at each restart, which can leave the command as a dialogue of its own."""
    return turn.said.written == "/restart" or turn.of_message("intent") == "restart"


def _thanks(turn: Exchange) -> bool:
    words = turn.said.words
    if DECLINING.found_in(words) or HOSTILITY.found_in(words):
        return False
    return is_approval(words) or not THANKS.isdisjoint(words.split()) or "thank" in (turn.of_message("intent") or "")
