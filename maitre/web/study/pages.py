"""From the consent page to the completion code. A participant's own address always shows the step that they are at."""

import zlib
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from evaluation.study.log import ConversationLog
from evaluation.study.register import Participant
from maitre.privacy.erasing import erase_participant
from maitre.studies.visits import Place, Stage, Visits
from maitre.web.coordination import Coordinator
from maitre.web.limits import CHATS_A_MINUTE, READS_A_MINUTE, RateLimit
from maitre.web.rendering import Form, Pages, redirect
from maitre.web.study.entries import CHOICES, label_in, read_answers, read_report

REMEMBERED_SECONDS = 365 * 24 * 3600
UNKNOWN = (
    "Nobody in this study has that address. Open the link that you were given, and check that all of it was copied."
)
NOTHING_SAID = "Please write to the assistant first. You can leave the chat at any point after that."


def no_study_routes() -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.api_route("/study", methods=["GET", "POST"])
    @router.api_route("/study/{rest:path}", methods=["GET", "POST"])
    async def closed() -> None:
        raise HTTPException(404, "No study is open here just now. Please tell whoever sent you the link.")

    return router


def study_routes(pages: Pages, visits: Visits, counter: Coordinator | None) -> APIRouter:
    study, database = visits.study, pages.house.database
    limit = Depends(RateLimit(counter, READS_A_MINUTE, "pages").spend)
    router = APIRouter(prefix="/study", include_in_schema=False, dependencies=[limit])
    cookie = f"maitre-study-{zlib.crc32(study.plan.name.encode()):x}"

    def holder(secret: str) -> Participant:
        if person := visits.holding(secret):
            return person
        raise HTTPException(404, UNKNOWN)

    Person = Annotated[Participant, Depends(holder)]

    def page(request: Request, name: str, status: int = 200, **values: Any) -> Response:
        return pages.render(request, f"study/{name}.html", status, **{"study": study, "place": None} | values)

    def onwards(request: Request, person: Participant) -> Response:
        return redirect(request, f"study/{person.secret}")

    def known(request: Request) -> Participant | None:
        """By the id in the link. Only where it has none does the browser say who this is."""
        label = label_in(request.query_params)
        return visits.labelled(label) if label else visits.holding(request.cookies.get(cookie, ""))

    def step(request: Request, place: Place, status: int = 200, **values: Any) -> Response:
        if place.stage == "report":
            with database.read() as connection:
                values["turns"] = ConversationLog(connection, place.chat.conversation_id).turns()
            values |= {"attributes": study.plan.asked_about(place.chat.key), "choices": CHOICES}
        usual = {"given": {}, "mends": {}, "problem": "", "is_a_return": visits.is_a_return(place.chat)}
        return page(request, place.stage, status, place=place, **usual | values)

    def awaiting(person: Participant, stage: Stage, form: Form) -> Place | None:
        """None for a form that was sent twice, or from a tab that has been left behind."""
        place = visits.place_of(person)
        return place if (place.stage, str(place.chat.position)) == (stage, form.get("position")) else None

    @router.get("")
    def ask_for_consent(request: Request) -> Response:
        person = known(request)
        return onwards(request, person) if person else page(request, "consent", label=label_in(request.query_params))

    @router.post("", dependencies=[Depends(RateLimit(counter, CHATS_A_MINUTE, "new participants").spend)])
    def take_consent(request: Request, form: Form) -> Response:
        if form.get("consent") != "yes":
            return page(request, "gone", erased=False)
        person = known(request) or visits.join(label_in(request.query_params))
        response = onwards(request, person)
        if person.label is None:
            pages.set_cookie(request, response, cookie, person.secret, REMEMBERED_SECONDS)
        return response

    @router.get("/{secret}")
    def show_the_step(request: Request, person: Person) -> Response:
        return step(request, visits.place_of(person))

    @router.post("/{secret}/chat")
    def end_the_chat(request: Request, person: Person, form: Form) -> Response:
        if (place := awaiting(person, "chat", form)) and not visits.end(place.chat):
            return step(request, place, 409, problem=NOTHING_SAID)
        return onwards(request, person)

    @router.post("/{secret}/report")
    def take_the_report(request: Request, person: Person, form: Form) -> Response:
        if place := awaiting(person, "report", form):
            given = {name.removeprefix("of_"): value for name, value in form.items() if name.startswith("of_")}
            values, mends = read_report(study.plan.asked_about(place.chat.key), given)
            if mends:
                return step(request, place, 422, given=given, mends=mends, problem="Please check what is marked.")
            with database.write(place.chat.conversation_id) as connection:
                visits.report(visits.register(connection), place.chat, values)
        return onwards(request, person)

    @router.post("/{secret}/questions")
    def take_the_answers(request: Request, person: Person, form: Form) -> Response:
        if place := awaiting(person, "questions", form):
            instrument, declined = study.form.instrument, "decline" in form
            answers = read_answers(instrument, {} if declined else form)
            if None in answers and not declined:
                problem = f"Please answer every question ({answers.count(None)} to go)."
                return step(request, place, 422, given=dict(enumerate(answers, 1)), problem=problem)
            with database.write(place.chat.conversation_id) as connection:
                ConversationLog(connection, place.chat.conversation_id).add_answers(instrument, answers)
                visits.finish(visits.register(connection), place.chat)
        return onwards(request, person)

    @router.post("/{secret}/again")
    def come_back(request: Request, person: Person) -> Response:
        visits.come_back(person)
        return onwards(request, person)

    @router.post("/{secret}/withdraw")
    def withdraw(request: Request, person: Person) -> Response:
        erase_participant(database, person.id)
        return page(request, "gone", erased=True)

    return router
