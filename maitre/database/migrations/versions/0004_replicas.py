"""Values that replicas share, and indexes that keep a turn's queries flat as the book and the log grow."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "shared", sa.Column("name", sa.String(32), primary_key=True), sa.Column("value", sa.Text, nullable=False)
    )
    op.create_index("bookings_by_phone", "bookings", ["book_id", "phone", "start"])
    op.drop_index("ix_events_sender_id", "events")
    op.create_index("events_by_sender", "events", ["sender_id", "id"])
