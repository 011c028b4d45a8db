"""The book, Rasa's events and the study tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _required(name: str, kind: object, **options: bool) -> sa.Column:
    return sa.Column(name, kind, nullable=False, **options)


def _conversation_id() -> sa.Column:
    return sa.Column("conversation_id", sa.String(255), sa.ForeignKey("conversations.id"), nullable=False, index=True)


def upgrade() -> None:
    op.create_table(
        "bookings",
        sa.Column("id", sa.Integer, primary_key=True),
        _required("book_id", sa.String(64)),
        _required("reference", sa.String(16)),
        sa.Column("operation_id", sa.String(64)),
        sa.Column("conversation_id", sa.String(255), index=True),
        _required("name", sa.Text),
        _required("phone", sa.String(16)),
        _required("party_size", sa.Integer),
        _required("start", sa.BigInteger),
        _required("status", sa.String(16)),
        _required("notes", sa.Text),
        _required("created_at", sa.Float),
        sa.UniqueConstraint("reference", name="one_booking_a_reference"),
        sa.UniqueConstraint("operation_id", name="one_booking_an_operation"),
    )
    op.create_table(
        "holds",
        sa.Column("book_id", sa.String(64), primary_key=True),
        sa.Column("instant", sa.BigInteger, primary_key=True),
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("booking_id", sa.Integer, sa.ForeignKey("bookings.id"), nullable=False, index=True),
    )
    op.create_table(
        "events",
        sa.Column("id", sa.Integer, primary_key=True),
        _required("sender_id", sa.String(255), index=True),
        _required("type_name", sa.String(255)),
        sa.Column("timestamp", sa.Float),
        sa.Column("intent_name", sa.String(255)),
        sa.Column("action_name", sa.String(255)),
        sa.Column("data", sa.Text),
    )
    op.create_table(
        "conversations",
        sa.Column("id", sa.String(255), primary_key=True),
        sa.Column("token_hash", sa.String(64)),
        _required("channel", sa.String(64)),
        _required("origin", sa.String(16)),
        _required("book_id", sa.String(64)),
        sa.Column("clock", sa.String(40)),
        _required("started_at", sa.Float),
    )
    op.create_table(
        "turns",
        sa.Column("id", sa.Integer, primary_key=True),
        _conversation_id(),
        _required("message_id", sa.String(128)),
        _required("text", sa.Text),
        sa.Column("intent", sa.String(255)),
        sa.Column("confidence", sa.Float),
        _required("tags", sa.JSON),
        _required("messages", sa.JSON),
        sa.Column("expects", sa.String(64)),
        _required("task_ended", sa.Boolean),
        sa.Column("model_id", sa.String(64)),
        _required("received_at", sa.Float),
        _required("replied_at", sa.Float),
        sa.Column("delay", sa.Float),
        sa.UniqueConstraint("conversation_id", "message_id", name="one_turn_a_message"),
    )
    op.create_table(
        "tasks",
        sa.Column("id", sa.String(64), primary_key=True),
        _conversation_id(),
        _required("kind", sa.String(32)),
        _required("outcome", sa.String(16)),
        _required("source", sa.String(16)),
        sa.Column("reference", sa.String(16)),
        _required("started_at", sa.Float),
        _required("updated_at", sa.Float),
    )
    op.create_table(
        "answers",
        sa.Column("id", sa.Integer, primary_key=True),
        _conversation_id(),
        _required("instrument", sa.String(32)),
        _required("wording", sa.String(64)),
        _required("answers", sa.JSON),
        sa.Column("score", sa.Float),
        _required("answered_at", sa.Float),
    )
