"""What guests asked that the bot had to leave to people: questions with no answer, and requests for the staff."""

from __future__ import annotations

import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Literal

import sqlalchemy as sa

from evaluation.study.tables import REAL_BOOK, conversations
from maitre.database.tables import enquiries
from maitre.restaurant import outbox
from maitre.restaurant.book import Book

Kind = Literal["question", "staff"]
MOST_REQUESTS = 3  # for the staff, from one conversation


@dataclass(frozen=True)
class Enquiry:
    """`about` holds a question's `intent` or the topic that it `follows`, or who made a request."""

    id: int
    conversation_id: str
    origin: str
    text: str
    about: dict[str, Any]
    asked_at: float


def note_question(book: Book, conversation: str, text: str, **about: str | None) -> None:
    _note(book, conversation, "question", text, about)


def note_request_for_staff(
    book: Book, conversation: str, text: str, about: dict[str, Any], *, once: str | None = None
) -> None:
    """`once` is the id of a project's task. The guest is told that it is done, so it is never dropped, nor doubled."""
    mine = (enquiries.c.conversation_id == conversation) & (enquiries.c.kind == "staff")
    earlier = book.connection.execute(sa.select(enquiries.c.about).where(mine)).scalars().all()
    # However often they have asked, the owner must get the number to ring back.
    numbers = {before.get("phone") for before in earlier} - {None}
    new_number = about.get("phone") not in {None, *numbers} and len(numbers) < MOST_REQUESTS
    is_wanted = all(b.get("task") != once for b in earlier) if once else len(earlier) < MOST_REQUESTS or new_number
    about = about | {"task": once} if once else about
    if is_wanted and _note(book, conversation, "staff", text, about):
        outbox.queue(book.connection, book.restaurant, "staff_request", {"request": {"text": text, **about}})


def open_enquiries(book: Book, kind: Kind, most: int) -> list[Enquiry]:
    """The latest first."""
    columns = enquiries.c
    query = (
        sa.select(
            columns.id, columns.conversation_id, conversations.c.origin, columns.text, columns.about, columns.asked_at
        )
        .join(conversations, conversations.c.id == columns.conversation_id)
        .where(columns.kind == kind, ~columns.dismissed)
    )
    return [Enquiry(*row) for row in book.connection.execute(query.order_by(columns.id.desc()).limit(most))]


def dismiss(book: Book, ids: Collection[int]) -> None:
    book.connection.execute(enquiries.update().where(enquiries.c.id.in_(ids)).values(dismissed=True))


def _note(book: Book, conversation: str, kind: Kind, text: str, about: dict[str, Any]) -> bool:
    """Tests and simulations have books of their own, and are not the owner's concern."""
    if book.id == REAL_BOOK:
        row = {"conversation_id": conversation, "kind": kind, "text": text, "about": about, "asked_at": time.time()}
        book.connection.execute(enquiries.insert().values(**row, dismissed=False))
    return book.id == REAL_BOOK
