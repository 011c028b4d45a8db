"""The bodies of requests and replies."""

from __future__ import annotations

import unicodedata
from typing import Any

from pydantic import BaseModel, Field, StrictBool, StrictFloat, StrictInt, StrictStr, validator

from evaluation.study.terms import Origin, Reaction
from evaluation.text import UNSTORABLE
from maitre.language.values import MOST_CHARACTERS

LINK = r"^[A-Za-z0-9_-]{1,32}$"
LABEL = r"^[A-Za-z0-9][A-Za-z0-9_.@+-]{0,127}$"
MOST_NAME_CHARACTERS = 200
MOST_GUESTS = 5000
NULL = {"type": "null"}


def readable(text: str, most: int) -> str:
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


class Shape(BaseModel):
    class Config:
        @staticmethod
        def schema_extra(schema: dict[str, Any], model: type[BaseModel]) -> None:
            """Pydantic 1 leaves it out of the description that a value may be null."""
            for name, field in model.__fields__.items():
                described = schema["properties"][name]
                if "items" in described and any(part.allow_none for part in field.sub_fields or ()):
                    described["items"] = {"anyOf": [described["items"], NULL]}
                if "additionalProperties" in described and any(part.allow_none for part in field.sub_fields or ()):
                    described["additionalProperties"] = {"anyOf": [described["additionalProperties"], NULL]}
                if field.allow_none:
                    words = {key: described.pop(key) for key in ("title", "description") if key in described}
                    schema["properties"][name] = words | {"anyOf": [described, NULL]}


class Problem(Shape):
    detail: str = Field(description="What is wrong, and what to do about it.")


class NewConversation(Shape):
    origin: Origin = Field("human", description="Who is chatting. Evaluation never pools origins.")
    link: StrictStr | None = Field(None, regex=LINK, description="The secret of a booking's private link.")
    study: StrictBool = Field(True, description="False keeps a real guest out of a study that is being served.")
    participant: StrictStr | None = Field(None, regex=LABEL, description="In a study, the same id keeps its arm.")
    tastes: StrictStr | None = Field(None, description="As a reply in an earlier chat gave it. A study ignores it.")

    @validator("tastes")
    def _check_tastes(cls, tastes: str | None) -> str | None:
        if tastes and UNSTORABLE.search(tastes):
            raise ValueError("it holds a null or half a surrogate pair; send it as it was given")
        return tastes


class StudyTask(Shape):
    goal: str = Field(description="To show the participant.")
    report: list[str] = Field(description="The values that they must report afterwards.")
    questionnaire: str
    position: int = Field(description="From 0. After `chats`, it is a return, which counts only towards retention.")
    chats: int


class Credentials(Shape):
    id: str
    token: str
    study: StudyTask | None = Field(default=None, description="Only in a study, where no booking is real.")


class GuestMessage(Shape):
    text: StrictStr = Field(description=f"Up to {MOST_CHARACTERS} characters.", example="A table for two tomorrow")
    message_id: StrictStr | None = Field(None, description="Send the same one again to get the stored reply.")
    after: StrictStr | None = Field(
        None, description="The message_id of the latest turn that the guest has seen. 412 if there is a later one."
    )
    spoken: StrictBool = Field(False, description="The text came from a speech recogniser.")
    speech_confidence: float | None = Field(None, ge=0, le=1, description="The recogniser's. It implies `spoken`.")

    @validator("text")
    def _check_text(cls, text: str) -> str:
        return readable(text, MOST_CHARACTERS)

    @validator("message_id")
    def _check_id(cls, message_id: str | None) -> str | None:
        return message_id and readable(message_id, 128)


class Button(Shape):
    title: str
    payload: str = Field(description="Send this as the text of the next message.")


class Terms(Shape):
    party: str
    day: str
    time: str
    name: str
    phone: str
    notes: str


class Card(Terms):
    kind: str = Field(description="A read-back: booking, change or cancellation. In the book: confirmed or cancelled.")
    before: Terms | None = None
    reference: str | None = None
    link: str | None = Field(None, description="The private page, relative to the server's root.")
    calendar: str | None = Field(None, description="The iCalendar file, likewise.")


class Picker(Shape):
    kind: str = Field(description="party_size or time, with all its `options`; or date, with what `/days` takes.")
    options: list[str] | None = None
    party_size: int | None = None
    moving: str | None = None


class Day(Shape):
    date: str
    text: str = Field(description="Send this to choose the day.")
    free: bool


class Month(Shape):
    days: list[Day]
    earlier: str | None = Field(description="The month before, if it has days to book.")
    later: str | None


class Link(Shape):
    text: str = Field(description="The name of a dish or a place, exactly as it stands in the message.")
    src: str = Field(description="Its picture: an https URL, or a path relative to the server's root.")


class Picture(Shape):
    src: str = Field(description="An https URL, or a path relative to the server's root.")
    alt: str
    title: str


class BotMessage(Shape):
    text: str
    buttons: list[Button] | None = None
    image: str | None = Field(None, description="With a `picture`, its absolute URL.")
    card: Card | None = None
    picker: Picker | None = None
    links: list[Link] | None = Field(None, description="In the order of the text.")
    picture: Picture | None = Field(None, description="On at most one message of a reply.")


class Answer(Shape):
    messages: list[BotMessage]
    expects: str | None = Field(description="party_size, date, time, name, phone, reference, confirm, choice, or null.")
    task_ended: bool = Field(description="A booking was made or given up, so this is the moment to ask for a rating.")


class BotReply(Answer):
    tastes: str | None = Field(
        None, description="Only when it has changed: text to keep, and to open later chats with. Empty means delete it."
    )


class Exchange(Answer):
    message_id: str
    text: str
    reaction: Reaction | None = None


class Transcript(Shape):
    turns: list[Exchange]


class GuestReaction(Shape):
    reaction: Reaction | None = Field(..., description="Null takes it back.", example="like")
    message_id: StrictStr | None = Field(
        None, description="Of the message that was replied to. The latest, unless given."
    )

    @validator("message_id")
    def _check_id(cls, message_id: str | None) -> str | None:
        return message_id and readable(message_id, 128)


class Reported(Shape):
    values: dict[str, StrictStr | StrictInt | None] = Field(
        description="A value for each name in the chat's `report`, or null for none.", example={"time": "19:30"}
    )


class SurveyAnswers(Shape):
    instrument: str = Field(
        description="sus, cuq, ueq, ueq-s, umux-lite, tlx, paradise, or rating for one tap.",
        max_length=32,
        example="rating",
    )
    answers: list[StrictInt | StrictFloat | None] = Field(
        description="On its scale and in item order, null where unanswered.", example=[4]
    )
    finished: StrictBool = Field(True, description="False stores the answers so far, without a score.")


class SurveyScore(Shape):
    score: float | None
    scales: dict[str, float] | None = Field(default=None, description="Where the instrument has them.")


class Form(Shape):
    instrument: str
    items: list[str]
    labels: list[str]


class WidgetSettings(Shape):
    restaurant: str
    phone: str
    allowed: bool = Field(description="Whether the site that asks may chat.")
    first_weekday: int = Field(description="Of a calendar: 0 is Sunday, and 1 Monday.")
    greeting: BotMessage
    most_characters: int
    rating: Form
    questionnaire: Form
    alts: dict[str, str] = Field(description="The alt text of each picture, by its `src`.")


class NewBooking(Shape):
    name: StrictStr
    phone: str = Field(max_length=40)
    party_size: int = Field(ge=1, le=MOST_GUESTS)
    start: str = Field(description="Restaurant time, as in 2027-03-12T19:00.", max_length=40)
    notes: StrictStr = ""
    overrule: StrictBool = Field(False, description="Book it whatever the limits, with no table if none is free.")

    @validator("name")
    def _check_name(cls, name: str) -> str:
        return readable(name, MOST_NAME_CHARACTERS)

    @validator("notes")
    def _check_notes(cls, notes: str) -> str:
        return notes.strip() and readable(notes, MOST_CHARACTERS)


class StoredBooking(Shape):
    reference: str
    name: str
    phone: str = Field(description="E.164, or empty where the staff took none")
    party_size: int
    start: str = Field(description="Restaurant time, with an offset only in the hour that the clocks repeat.")
    status: str = Field(description="confirmed or cancelled")
    notes: str
    tables: list[str]
    arrival: str | None = Field(description="seated, left, no_show, or null")
    made_by: str = Field(description="bot or staff")


class Bookings(Shape):
    bookings: list[StoredBooking]
