"""Studies, their participants and their chats; guests' reactions; and readers' marks."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _text(length: int) -> sa.String:
    """SQLite holds text to no length, and the two must store the same."""
    return sa.String() if op.get_bind().dialect.name == "postgresql" else sa.String(length)


def upgrade() -> None:
    op.add_column("conversations", sa.Column("settings", sa.JSON))
    op.add_column("conversations", sa.Column("marked_success", sa.Boolean))
    op.add_column("turns", sa.Column("reaction", _text(16)))
    for mark in ("misunderstood", "sensible", "specific"):
        op.add_column("turns", sa.Column(mark, sa.Boolean))
    op.create_table(
        "studies",
        sa.Column("name", _text(64), primary_key=True),
        sa.Column("plan", sa.JSON, nullable=False),
        sa.Column("amendments", sa.JSON, nullable=False),
        sa.Column("consents", sa.JSON, nullable=False),
        sa.Column("erased", sa.JSON, nullable=False),
        sa.Column("keep_days", sa.Integer),
        sa.Column("started_at", sa.Float, nullable=False),
    )
    op.create_table(
        "participants",
        sa.Column("id", _text(32), primary_key=True),
        sa.Column("study", _text(64), sa.ForeignKey("studies.name"), nullable=False),
        sa.Column("label", _text(128)),
        sa.Column("secret", _text(64), nullable=False),
        sa.Column("origin", _text(16), nullable=False),
        sa.Column("sequence", sa.Integer, nullable=False),
        sa.Column("consent", sa.Integer),
        sa.Column("code", _text(64), nullable=False),
        sa.Column("joined_at", sa.Float, nullable=False),
        sa.UniqueConstraint("study", "label", name="one_participant_a_label"),
        sa.UniqueConstraint("secret", name="one_participant_a_secret"),
    )
    op.create_table(
        "assignments",
        sa.Column("conversation_id", _text(255), primary_key=True),
        sa.Column("participant_id", _text(32), sa.ForeignKey("participants.id"), nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("arm", _text(64), nullable=False),
        sa.Column("card", _text(64)),
        sa.Column("goal", sa.Text),
        sa.Column("key", sa.JSON),
        sa.Column("booked", sa.JSON),
        sa.Column("reported", sa.JSON),
        sa.Column("ended_at", sa.Float),
        sa.Column("finished_at", sa.Float),
        sa.UniqueConstraint("participant_id", "position", name="one_chat_a_position"),
    )
