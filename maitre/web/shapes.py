"""The bodies of requests and replies."""

from __future__ import annotations

import re
import unicodedata

from pydantic import BaseModel, Field, StrictBool, StrictFloat, StrictInt, StrictStr, validator

from evaluation.study.terms import Origin
from maitre.language.values import MOST_CHARACTERS

UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def _readable(text: str, most: int) -> str:
    if len(text) > most:
        raise ValueError(f"{len(text)} characters are over the limit of {most}; send fewer")
    if UNSTORABLE.search(text):
        raise ValueError("it holds a null or half a surrogate pair; send valid text")
    if all(
        unicodedata.category(character)[0] == "Z" or unicodedata.category(character) in ("Cc", "Cf")
        for character in text
    ):
        raise ValueError("it is empty; write something")
    return text.strip()


class Problem(BaseModel):
    detail: str = Field(description="What is wrong, and what to do about it.")


class NewConversation(BaseModel):
    origin: Origin = Field("human", description="Who is chatting. Evaluation never pools origins.")


class Credentials(BaseModel):
    id: str
    token: str


class GuestMessage(BaseModel):
    text: StrictStr = Field(description=f"Up to {MOST_CHARACTERS} characters.", example="A table for two tomorrow")
    message_id: StrictStr | None = Field(None, description="Send the same one again to get the stored reply.")

    @validator("text")
    def _check_text(cls, text: str) -> str:
        return _readable(text, MOST_CHARACTERS)

    @validator("message_id")
    def _check_id(cls, message_id: str | None) -> str | None:
        return message_id and _readable(message_id, 128)


class Button(BaseModel):
    title: str
    payload: str = Field(description="Send this as the text of the next message.")


class BotMessage(BaseModel):
    text: str
    buttons: list[Button] | None = None
    image: str | None = None


class BotReply(BaseModel):
    messages: list[BotMessage]
    expects: str | None = Field(description="party_size, date, time, name, phone, reference, confirm, choice, or null.")
    task_ended: bool = Field(description="A booking was made or given up, so this is the moment to ask for a rating.")


class Exchange(BotReply):
    message_id: str
    text: str


class Transcript(BaseModel):
    turns: list[Exchange]


class SurveyAnswers(BaseModel):
    instrument: str = Field(description="sus, cuq, or rating for the one-tap rating.", max_length=32)
    answers: list[StrictInt | StrictFloat | None] = Field(description="1 to 5 in item order, null where unanswered.")
    finished: StrictBool = Field(True, description="False stores the answers so far, without a score.")


class SurveyScore(BaseModel):
    score: float | None


class Form(BaseModel):
    instrument: str
    items: list[str]
    labels: list[str]


class WidgetSettings(BaseModel):
    restaurant: str
    greeting: BotMessage
    most_characters: int
    rating: Form
    questionnaire: Form


class NewBooking(BaseModel):
    name: StrictStr
    phone: str = Field(max_length=40)
    party_size: int = Field(ge=1)
    start: str = Field(description="Restaurant time, as in 2027-03-12T19:00.", max_length=40)
    notes: StrictStr = ""

    @validator("name")
    def _check_name(cls, name: str) -> str:
        return _readable(name, 200)

    @validator("notes")
    def _check_notes(cls, notes: str) -> str:
        return notes.strip() and _readable(notes, MOST_CHARACTERS)


class StoredBooking(BaseModel):
    reference: str
    name: str
    phone: str = Field(description="E.164")
    party_size: int
    start: str = Field(description="Restaurant time, with an offset only in the hour that the clocks repeat.")
    status: str = Field(description="confirmed or cancelled")
    notes: str


class Bookings(BaseModel):
    bookings: list[StoredBooking]
