"""The study tables. A change here needs a migration in `maitre/database/migrations`. Times are Unix seconds."""

import sqlalchemy as sa

metadata = sa.MetaData()
REAL_BOOK = "real"
LONG_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")  # SQLite's own has 64 bits, and it numbers no other.


def _conversation_id() -> sa.Column:
    return sa.Column("conversation_id", sa.String(255), sa.ForeignKey("conversations.id"), nullable=False, index=True)


conversations = sa.Table(
    "conversations",
    metadata,
    sa.Column("id", sa.String(255), primary_key=True),  # Rasa's sender id
    sa.Column("token_hash", sa.String(64)),  # none for a chat that didn't come through the front door
    sa.Column("channel", sa.String(64), nullable=False),
    sa.Column("origin", sa.String(16), nullable=False),
    sa.Column("book_id", sa.String(64), nullable=False),
    sa.Column("clock", sa.String(40)),  # a fixed ISO time for this chat's calendar; none for the real one
    sa.Column("started_at", sa.Float, nullable=False),
)

turns = sa.Table(
    "turns",
    metadata,
    sa.Column("id", LONG_ID, primary_key=True),
    _conversation_id(),
    sa.Column("message_id", sa.String(128), nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("intent", sa.String(255)),
    sa.Column("confidence", sa.Float),
    sa.Column("tags", sa.JSON, nullable=False),
    sa.Column("messages", sa.JSON, nullable=False),
    sa.Column("expects", sa.String(64)),
    sa.Column("task_ended", sa.Boolean, nullable=False),
    sa.Column("model_id", sa.String(64)),
    sa.Column("received_at", sa.Float, nullable=False),
    sa.Column("replied_at", sa.Float, nullable=False),
    sa.Column("delay", sa.Float),  # measured at the front door, from the request to the stored reply
    sa.Column("spoken", sa.Boolean),  # true where a speech recogniser gave the text
    sa.Column("speech_confidence", sa.Float),  # none where the recogniser gave none
    sa.UniqueConstraint("conversation_id", "message_id", name="one_turn_a_message"),
)

tasks = sa.Table(
    "tasks",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),
    _conversation_id(),
    sa.Column("kind", sa.String(32), nullable=False),
    sa.Column("outcome", sa.String(16), nullable=False),  # as it stands if the guest says no more
    sa.Column("source", sa.String(16), nullable=False),
    sa.Column("reference", sa.String(16)),
    sa.Column("started_at", sa.Float, nullable=False),
    sa.Column("updated_at", sa.Float, nullable=False),
)

answers = sa.Table(
    "answers",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _conversation_id(),
    sa.Column("instrument", sa.String(32), nullable=False),
    sa.Column("wording", sa.String(64), nullable=False),
    sa.Column("answers", sa.JSON, nullable=False),
    sa.Column("score", sa.Float),  # none for a form that was declined, left unfinished or can't be scored
    sa.Column("answered_at", sa.Float, nullable=False),
)
