"""Changes to bookings, guests' claims to them, and checkpoints of long conversations."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "amendments",
        sa.Column("operation_id", sa.String(64), primary_key=True),
        sa.Column("booking_id", sa.Integer, sa.ForeignKey("bookings.id"), nullable=False, index=True),
        sa.Column("conversation_id", sa.String(255)),
        sa.Column("before", sa.JSON, nullable=False),
        sa.Column("made_at", sa.Float, nullable=False),
    )
    op.create_table(
        "claims",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("book_id", sa.String(64), nullable=False),
        sa.Column("conversation_id", sa.String(255), nullable=False, index=True),
        sa.Column("reference", sa.String(16), nullable=False, index=True),
        sa.Column("phone", sa.String(16), nullable=False, index=True),
        sa.Column("matched", sa.Boolean, nullable=False),
        sa.Column("made_at", sa.Float, nullable=False),
    )
    op.create_table(
        "checkpoints",
        sa.Column("sender_id", sa.String(255), primary_key=True),
        sa.Column("event_id", sa.Integer, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
    )
