"""The book's tables and Rasa's events. A change here needs a migration. Instants are Unix seconds."""

import sqlalchemy as sa

metadata = sa.MetaData()

bookings = sa.Table(
    "bookings",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("book_id", sa.String(64), nullable=False),
    sa.Column("reference", sa.String(16), nullable=False),
    sa.Column("operation_id", sa.String(64)),  # minted by the read-back that the guest said yes to
    sa.Column("conversation_id", sa.String(255), index=True),  # none for a booking by staff
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("phone", sa.String(16), nullable=False),
    sa.Column("party_size", sa.Integer, nullable=False),
    sa.Column("start", sa.BigInteger, nullable=False),
    sa.Column("status", sa.String(16), nullable=False),
    sa.Column("notes", sa.Text, nullable=False),
    sa.Column("created_at", sa.Float, nullable=False),
    sa.UniqueConstraint("reference", name="one_booking_a_reference"),
    sa.UniqueConstraint("operation_id", name="one_booking_an_operation"),
)

# A confirmed booking holds its table for every five minutes of its stay, so the key forbids any overlap.
holds = sa.Table(
    "holds",
    metadata,
    sa.Column("book_id", sa.String(64), primary_key=True),
    sa.Column("instant", sa.BigInteger, primary_key=True),
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("booking_id", sa.Integer, sa.ForeignKey("bookings.id"), nullable=False, index=True),
)

# Each change or cancellation that a guest said yes to.
amendments = sa.Table(
    "amendments",
    metadata,
    sa.Column("operation_id", sa.String(64), primary_key=True),
    sa.Column("booking_id", sa.Integer, sa.ForeignKey("bookings.id"), nullable=False, index=True),
    sa.Column("conversation_id", sa.String(255)),
    sa.Column("before", sa.JSON, nullable=False),  # the booking's name, phone, party size, start, status and notes
    sa.Column("made_at", sa.Float, nullable=False),
)

# Each reference and phone number that a guest gave to reach a booking.
claims = sa.Table(
    "claims",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("book_id", sa.String(64), nullable=False),
    sa.Column("conversation_id", sa.String(255), nullable=False, index=True),
    sa.Column("reference", sa.String(16), nullable=False, index=True),
    sa.Column("phone", sa.String(16), nullable=False, index=True),
    sa.Column("matched", sa.Boolean, nullable=False),
    sa.Column("made_at", sa.Float, nullable=False),
)

# The slots and form as they stood after an event, so that a turn needn't replay what came before. Only a cache.
checkpoints = sa.Table(
    "checkpoints",
    metadata,
    sa.Column("sender_id", sa.String(255), primary_key=True),
    sa.Column("event_id", sa.Integer, nullable=False),
    sa.Column("state", sa.JSON, nullable=False),  # the events that rebuild it
)

# The layout of Rasa's own SQL tracker store, so that tools written for that read this.
events = sa.Table(
    "events",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("sender_id", sa.String(255), nullable=False, index=True),
    sa.Column("type_name", sa.String(255), nullable=False),
    sa.Column("timestamp", sa.Float),
    sa.Column("intent_name", sa.String(255)),
    sa.Column("action_name", sa.String(255)),
    sa.Column("data", sa.Text),
)
