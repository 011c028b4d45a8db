"""The book's tables and Rasa's events. A change here needs a migration. Instants are Unix seconds."""

import sqlalchemy as sa

from evaluation.study.tables import LONG_ID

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
    sa.Column("tables", sa.JSON, nullable=False, server_default="[]"),  # kept when its holds are given up
    sa.Column("stay_minutes", sa.Integer),  # none for one that was cancelled before the third migration
    sa.Column("arrival", sa.String(16)),
    sa.Column("overruled", sa.JSON, nullable=False, server_default="[]"),
    sa.Column("made_by", sa.String(16), nullable=False, server_default="bot"),
    sa.Column("version", sa.Integer, nullable=False, server_default="0"),
    sa.Column("link", sa.String(32), index=True, unique=True),
    sa.Index("bookings_by_start", "book_id", "start"),
    sa.Index("bookings_by_phone", "book_id", "phone", "start"),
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

# Each change to a booking.
amendments = sa.Table(
    "amendments",
    metadata,
    sa.Column("operation_id", sa.String(64), primary_key=True),
    sa.Column("booking_id", sa.Integer, sa.ForeignKey("bookings.id"), nullable=False, index=True),
    sa.Column("conversation_id", sa.String(255)),
    sa.Column("before", sa.JSON, nullable=False),  # as `state_of` gives it
    sa.Column("made_at", sa.Float, nullable=False),
    sa.Column("made_by", sa.String(16), nullable=False, server_default="bot"),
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

# A day on which guests can't book a table that starts at `since` or later.
stops = sa.Table(
    "stops",
    metadata,
    sa.Column("book_id", sa.String(64), primary_key=True),
    sa.Column("day", sa.String(10), primary_key=True),
    sa.Column("since", sa.BigInteger, nullable=False),
    sa.Column("made_at", sa.Float, nullable=False),
)

# A row for each notice to the owner, on each channel.
notices = sa.Table(
    "notices",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("uid", sa.String(32), nullable=False),
    sa.Column("channel", sa.String(16), nullable=False),
    sa.Column("event", sa.String(16), nullable=False),
    sa.Column("facts", sa.JSON, nullable=False),
    sa.Column("queued_at", sa.Float, nullable=False),
    sa.Column("due_at", sa.Float, nullable=False),
    sa.Column("tries", sa.Integer, nullable=False),
    sa.Column("sending", sa.Boolean, nullable=False),  # a courier has it, until `due_at`
    sa.Column("blocking", sa.Boolean, nullable=False),  # later notices wait for it
    sa.Column("error", sa.Text),  # of the latest try
    sa.Column("sent_at", sa.Float),
    sa.Index("notices_by_sending", "channel", "sent_at"),
)

# Questions that the bot couldn't answer, and requests for the staff.
enquiries = sa.Table(
    "enquiries",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("conversation_id", sa.String(255), nullable=False, index=True),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("about", sa.JSON, nullable=False),
    sa.Column("asked_at", sa.Float, nullable=False),
    sa.Column("dismissed", sa.Boolean, nullable=False),
)

# What a chat's browser keeps of the guest's tastes, with their consent. Nothing links one chat's row to another's.
kept_tastes = sa.Table(
    "kept_tastes",
    metadata,
    sa.Column("conversation_id", sa.String(255), primary_key=True),
    sa.Column("tastes", sa.Text, nullable=False),  # empty once the guest has asked to be forgotten
)

# Each browser that is signed in to the staff's pages.
logins = sa.Table(
    "logins",
    metadata,
    sa.Column("cookie_hash", sa.String(64), primary_key=True),
    sa.Column("expires_at", sa.Float, nullable=False),
)

shared = sa.Table(
    "shared",
    metadata,
    sa.Column("name", sa.String(32), primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)

# The slots and form as they stood after an event, so that a turn needn't replay what came before. Only a cache.
checkpoints = sa.Table(
    "checkpoints",
    metadata,
    sa.Column("sender_id", sa.String(255), primary_key=True),
    sa.Column("event_id", LONG_ID, nullable=False),
    sa.Column("state", sa.JSON, nullable=False),  # the events that rebuild it
)

# The layout of Rasa's own SQL tracker store, so that tools written for that read this.
events = sa.Table(
    "events",
    metadata,
    sa.Column("id", LONG_ID, primary_key=True),
    sa.Column("sender_id", sa.String(255), nullable=False),
    sa.Column("type_name", sa.String(255), nullable=False),
    sa.Column("timestamp", sa.Float),
    sa.Column("intent_name", sa.String(255)),
    sa.Column("action_name", sa.String(255)),
    sa.Column("data", sa.Text),
    sa.Index("events_by_sender", "sender_id", "id"),
)
