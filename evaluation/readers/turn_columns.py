"""The names that the columns of a plain table of turns go by."""

from __future__ import annotations

from collections.abc import Collection

DIALOGUE_NAMES = (
    "dialogue_id", "conversation_id", "session_id", "dialog_id", "chat_id", "thread_id",
    "dialogue", "conversation", "session",
)  # fmt: skip
NAMES = {
    "dialogue": DIALOGUE_NAMES,
    "speaker": ("speaker", "role", "author", "from", "sender_type", "message_type", "who", "sender"),
    "sender": ("sender_id", "user_id", "sender"),
    "text": ("text", "message", "utterance", "content", "message_text", "body"),
    "turn": ("turn", "turn_id", "turn_number", "turn_index"),
    "time": ("timestamp", "created_at", "sent_at", "datetime", "date_time", "time", "date"),
    "intent": ("intent", "intent_name"),
    "confidence": ("confidence", "intent_confidence"),
    "channel": ("channel", "input_channel"),
    "model": ("model", "model_id"),
    "reaction": ("reaction", "user_reaction", "thumbs", "thumb", "vote", "feedback", "user_feedback"),
}
# Where a row is an exchange.
SIDES = {
    "user": (
        "user_message", "user_input", "user_text", "user_utterance", "user_query",
        "question", "query", "input", "prompt", "message", "user",
    ),
    "system": (
        "bot_response", "bot_message", "bot_reply", "bot_text", "bot_utterance", "system_response",
        "bot", "assistant", "response", "reply", "answer", "output", "system",
    ),
}  # fmt: skip


def turn_columns(header: Collection[str]) -> dict[str, str] | None:
    """The column that has each job, or None if this is not the header of a table of turns."""
    found = _claimed(NAMES, header)
    if "speaker" not in found or "text" not in found:
        sides = _claimed(SIDES, header)
        if len(sides) < len(SIDES):
            return None
        found = sides | _claimed({job: NAMES[job] for job in NAMES if job not in ("speaker", "text")}, header)
    return found if "dialogue" in found or "sender" in found else None


def _claimed(names_of: dict[str, tuple[str, ...]], header: Collection[str]) -> dict[str, str]:
    """Each job takes the first of its names that the header has, also written as conversationId is."""
    free = {column.replace("_", ""): column for column in header}
    found = {}
    for job, names in names_of.items():
        keys = (name.replace("_", "") for name in names)
        if key := next((key for key in keys if key in free), None):
            found[job] = free.pop(key)
    return found
