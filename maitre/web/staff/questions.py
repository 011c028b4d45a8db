"""The page of what guests asked and the bot couldn't answer."""

import json
import re
from collections import Counter
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from evaluation.metrics.encoder import load_encoder
from evaluation.study.terms import ORIGINS
from maitre.responders.gaps import Asked, Gap, find_gaps
from maitre.restaurant.enquiries import Enquiry, dismiss, open_enquiries
from maitre.web.rendering import Form, Pages, redirect
from maitre.web.staff.frame import staff_page

MOST_QUESTIONS = 500
MOST_REQUESTS = 50
MOST_SUGGESTED = 2


@dataclass(frozen=True)
class Group:
    gap: Gap
    asked: list[Enquiry]

    @property
    def chats(self) -> int:
        return len({enquiry.conversation_id for enquiry in self.asked})

    @property
    def wordings(self) -> list[tuple[str, int]]:
        return Counter(" ".join(enquiry.text.split()) for enquiry in self.asked).most_common()

    @property
    def entry(self) -> str:
        """To paste under `faq`. A JSON string is a YAML string, so a guest's words can add no key."""
        questions = [text for text, _ in self.wordings[:MOST_SUGGESTED]]
        topic, listed = (json.dumps(value, ensure_ascii=False) for value in (self.gap.topic or questions[0], questions))
        return f'  - topic: {topic}\n    questions: {listed}\n    answer: ""'


def question_routes(router: APIRouter, pages: Pages) -> None:
    house = pages.house

    @router.get("/questions")
    def questions_page(request: Request, origin: str = "human") -> Response:
        with house.database.read() as connection:
            book = pages.book(connection)
            every = open_enquiries(book, "question", MOST_QUESTIONS)
            requests = open_enquiries(book, "staff", MOST_REQUESTS)
        origin = origin if origin in ORIGINS else "human"
        asked = [enquiry for enquiry in every if enquiry.origin == origin]
        questions = [Asked(enquiry.text, **enquiry.about) for enquiry in asked]
        gaps = find_gaps(questions, house.answerer, load_encoder(), house.now().date())
        groups = [Group(gap, [asked[place] for place in gap.places]) for gap in gaps]
        groups.sort(key=lambda group: (-group.chats, -len(group.asked)))
        return staff_page(
            pages,
            request,
            "questions",
            groups=[group for group in groups if not group.gap.is_filled],
            filled=[group for group in groups if group.gap.is_filled],
            requests=[enquiry for enquiry in requests if enquiry.origin == origin],
            origin=origin,
            others=Counter(enquiry.origin for enquiry in (*every, *requests) if enquiry.origin != origin),
            most=MOST_QUESTIONS * (len(every) == MOST_QUESTIONS),
        )

    @router.post("/questions/dismiss")
    def dismiss_them(request: Request, form: Form) -> Response:
        with house.database.write() as connection:
            dismiss(pages.book(connection), list(map(int, re.findall("[0-9]{1,15}", str(form.get("ids"))))))
        origin = form.get("origin")
        return redirect(request, "staff/questions" + f"?origin={origin}" * (origin in ORIGINS))
