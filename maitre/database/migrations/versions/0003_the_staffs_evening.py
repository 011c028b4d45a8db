"""Tables, arrivals and authors on bookings; stops, notices, enquiries and logins; and spoken turns."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

GRAIN_MINUTES = 5


def _required(name: str, kind: object, **options: object) -> sa.Column:
    return sa.Column(name, kind, nullable=False, **options)


def upgrade() -> None:
    for column in (
        _required("tables", sa.JSON, server_default="[]"),
        sa.Column("stay_minutes", sa.Integer),
        sa.Column("arrival", sa.String(16)),
        _required("overruled", sa.JSON, server_default="[]"),
        _required("made_by", sa.String(16), server_default="bot"),
        _required("version", sa.Integer, server_default="0"),
        sa.Column("link", sa.String(32)),
    ):
        op.add_column("bookings", column)
    op.add_column("amendments", _required("made_by", sa.String(16), server_default="bot"))
    _fill_in_the_bookings()
    op.create_index("ix_bookings_link", "bookings", ["link"], unique=True)
    op.create_index("bookings_by_start", "bookings", ["book_id", "start"])
    op.add_column("turns", sa.Column("spoken", sa.Boolean))
    op.add_column("turns", sa.Column("speech_confidence", sa.Float))
    op.create_table(
        "stops",
        sa.Column("book_id", sa.String(64), primary_key=True),
        sa.Column("day", sa.String(10), primary_key=True),
        _required("since", sa.BigInteger),
        _required("made_at", sa.Float),
    )
    op.create_table(
        "notices",
        sa.Column("id", sa.Integer, primary_key=True),
        _required("uid", sa.String(32)),
        _required("channel", sa.String(16)),
        _required("event", sa.String(16)),
        _required("facts", sa.JSON),
        _required("queued_at", sa.Float),
        _required("due_at", sa.Float),
        _required("tries", sa.Integer),
        _required("sending", sa.Boolean),
        _required("blocking", sa.Boolean),
        sa.Column("error", sa.Text),
        sa.Column("sent_at", sa.Float),
    )
    op.create_index("notices_by_sending", "notices", ["channel", "sent_at"])
    op.create_table(
        "enquiries",
        sa.Column("id", sa.Integer, primary_key=True),
        _required("conversation_id", sa.String(255), index=True),
        _required("kind", sa.String(16)),
        _required("text", sa.Text),
        _required("about", sa.JSON),
        _required("asked_at", sa.Float),
        _required("dismissed", sa.Boolean),
    )
    op.create_table(
        "logins", sa.Column("cookie_hash", sa.String(64), primary_key=True), _required("expires_at", sa.Float)
    )


def _fill_in_the_bookings() -> None:
    """Until now a booking held one table, and only the staff wrote without a conversation."""
    connection = op.get_bind()
    for table in ("bookings", "amendments"):
        op.execute(f"UPDATE {table} SET made_by = 'staff' WHERE conversation_id IS NULL")
    op.execute("UPDATE bookings SET version = (SELECT COUNT(*) FROM amendments WHERE booking_id = bookings.id)")
    held = (
        "SELECT b.id, MIN(table_id), COUNT(instant) FROM bookings b LEFT JOIN holds ON booking_id = b.id GROUP BY b.id"
    )
    columns = (sa.column("id"), sa.column("tables", sa.JSON), sa.column("stay_minutes"), sa.column("link"))
    bookings = sa.table("bookings", *columns)
    for booking_id, table, instants in connection.execute(sa.text(held)).all():
        values = {"tables": [table] if table else [], "stay_minutes": instants * GRAIN_MINUTES or None}
        connection.execute(
            bookings.update().where(bookings.c.id == booking_id).values(**values, link=secrets.token_urlsafe(18))
        )
