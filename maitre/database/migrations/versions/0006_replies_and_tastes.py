"""How each reply outside the form was chosen, and the tastes that a guest's browser keeps."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _text(length: int) -> sa.String:
    """SQLite holds text to no length, and the two must store the same."""
    return sa.String() if op.get_bind().dialect.name == "postgresql" else sa.String(length)


def upgrade() -> None:
    op.create_table(
        "choices",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("conversation_id", _text(255), sa.ForeignKey("conversations.id"), nullable=False),
        sa.Column("message_id", _text(128), nullable=False),
        sa.Column("candidates", sa.JSON, nullable=False),
        sa.UniqueConstraint("conversation_id", "message_id", name="one_choice_a_message"),
    )
    op.create_table(
        "kept_tastes",
        sa.Column("conversation_id", _text(255), primary_key=True),
        sa.Column("tastes", sa.Text, nullable=False),
    )
