"""The study tables. A change here needs a migration in `maitre/database/migrations`. Times are Unix seconds."""

import sqlalchemy as sa

metadata = sa.MetaData()
REAL_BOOK = "real"
LONG_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")  # SQLite's own has 64 bits, and it numbers no other.
OPTIONAL_JSON = sa.JSON(none_as_null=True)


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
    sa.Column("settings", OPTIONAL_JSON),  # of its arm; none outside a study
    sa.Column("marked_success", sa.Boolean),  # by a reader; none until then, as with a turn's marks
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
    sa.Column("reaction", sa.String(16)),  # the guest's, to the reply
    sa.Column("misunderstood", sa.Boolean),
    sa.Column("sensible", sa.Boolean),
    sa.Column("specific", sa.Boolean),
    sa.UniqueConstraint("conversation_id", "message_id", name="one_turn_a_message"),
)

# How the reply to a message was chosen, where responders were asked for one.
choices = sa.Table(
    "choices",
    metadata,
    sa.Column("id", LONG_ID, primary_key=True),
    sa.Column("conversation_id", sa.String(255), sa.ForeignKey("conversations.id"), nullable=False),
    sa.Column("message_id", sa.String(128), nullable=False),
    sa.Column("candidates", sa.JSON, nullable=False),  # each as `evaluation.choosing.record.Considered` has it
    sa.UniqueConstraint("conversation_id", "message_id", name="one_choice_a_message"),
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

studies = sa.Table(
    "studies",
    metadata,
    sa.Column("name", sa.String(64), primary_key=True),
    sa.Column("plan", sa.JSON, nullable=False),
    sa.Column("amendments", sa.JSON, nullable=False),  # as `StudyRecord` has these and `erased`
    sa.Column("consents", sa.JSON, nullable=False),  # each text that has been shown
    sa.Column("erased", sa.JSON, nullable=False),
    sa.Column("keep_days", sa.Integer),  # after a participant's last chat; none for ever
    sa.Column("started_at", sa.Float, nullable=False),
)

participants = sa.Table(
    "participants",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("study", sa.String(64), sa.ForeignKey("studies.name"), nullable=False),
    sa.Column("label", sa.String(128)),  # the id in their link, if it had one
    sa.Column("secret", sa.String(64), nullable=False),  # in the address of their pages
    sa.Column("origin", sa.String(16), nullable=False),
    sa.Column("sequence", sa.Integer, nullable=False),  # which of the design's orders of arms they drew
    sa.Column("consent", sa.Integer),  # which of the study's texts they agreed to; none through the API
    sa.Column("code", sa.String(64), nullable=False),  # shown at the end
    sa.Column("joined_at", sa.Float, nullable=False),
    sa.UniqueConstraint("study", "label", name="one_participant_a_label"),
    sa.UniqueConstraint("secret", name="one_participant_a_secret"),
)

# Each chat that a participant is to have. Its conversation, and a book of the same id, are made when it opens.
assignments = sa.Table(
    "assignments",
    metadata,
    sa.Column("conversation_id", sa.String(255), primary_key=True),
    sa.Column("participant_id", sa.String(32), sa.ForeignKey("participants.id"), nullable=False),
    sa.Column("position", sa.Integer, nullable=False),  # from 0
    sa.Column("arm", sa.String(64), nullable=False),
    sa.Column("card", sa.String(64)),
    sa.Column("goal", sa.Text),  # as it was shown
    sa.Column("key", OPTIONAL_JSON),  # These three give a value for each attribute.
    sa.Column("booked", OPTIONAL_JSON),
    sa.Column("reported", OPTIONAL_JSON),
    sa.Column("ended_at", sa.Float),  # The participant left the chat for the questions.
    sa.Column("finished_at", sa.Float),  # They sent the questionnaire, or declined it.
    sa.UniqueConstraint("participant_id", "position", name="one_chat_a_position"),
)
