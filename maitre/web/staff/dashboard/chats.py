"""The pages that search the chats, and that show one to read and mark."""

from collections.abc import Mapping

from fastapi import APIRouter, HTTPException, Request, Response

from evaluation.choosing.log import choices_in
from evaluation.choosing.standings import standings
from evaluation.errors import InputError
from evaluation.study.chats import exchanges_by_id, place_of, read_chats, read_exchanges
from evaluation.study.searching import ANY, NONE, Finder, Search
from evaluation.study.terms import REACTIONS
from maitre.web.rendering import Form, Pages, redirect
from maitre.web.staff.dashboard.marks_form import CHOICES, save_marks
from maitre.web.staff.dashboard.view import Paging, View, dashboard_page, view_of

CHATS_A_PAGE = 25
TURNS_A_PART = 100  # Their marks must fit in one request's body.
MOST_QUERY_CHARACTERS = 100
FILTERS = {
    "rating": {"high": "High", "middling": "Middling", "low": "Low", NONE: "Not rated"},
    "outcome": {
        "completed": "Completed",
        "refused": "Rightly refused",
        "abandoned": "Abandoned",
        "failed": "Failed",
        NONE: "None known",
    },
    "reaction": {ANY: "Any reaction", **{reaction: reaction.capitalize() for reaction in REACTIONS}},
}
GONE = "There is no such chat. It may have been erased."


def chat_routes(router: APIRouter, pages: Pages) -> None:
    database = pages.house.database

    def view_holding(chat: str) -> View:
        with database.read() as connection:
            place = place_of(connection, chat)
        if place is None:
            raise HTTPException(404, GONE)
        return view_of(pages, *place)

    def to_the_next(request: Request, view: View, after: str = "", **more: object) -> Response:
        kept = _kept(request.query_params)
        with database.read() as connection:
            chat = Finder(connection, view.scope, _search(kept)).next_unmarked(after)
        to = view.path("/chat", id=chat, **kept, **more) if chat else view.path("/chats", done=1, **kept, **more)
        return redirect(request, to)

    @router.get("/dashboard/chats")
    def list_page(request: Request, study: str = "", origin: str = "", saved: str = "", done: str = "") -> Response:
        view, kept = view_of(pages, study, origin), _kept(request.query_params)
        search, paging = _search(kept), Paging.asked(request.query_params, "page", CHATS_A_PAGE)
        with database.snapshot() as connection:
            finder = Finder(connection, view.scope, search)
            ids, count = finder.page(paging.start, paging.size)
            excerpts = finder.excerpts(ids)
            turns = exchanges_by_id(connection, list(excerpts.values()))
            found = [(chat, turns[excerpts[chat.id]]) for chat in read_chats(connection, view.scope.plan, ids)]
        if not found and paging.number > 1:
            return redirect(request, view.path("/chats", **kept))
        filters = {"arm": {arm: arm for arm in view.scope.plan.names} if view.scope.plan else {}, **FILTERS}
        values = {"found": found, "count": count, "paging": paging, "saved": saved, "done": done}
        return dashboard_page(pages, request, view, "chats", kept=kept, search=search, filters=filters, **values)

    @router.get("/dashboard/chat")
    def chat_page(
        request: Request, id: str = "", study: str = "", origin: str = "", after: str = "", saved: str = ""
    ) -> Response:
        """With no id it goes to the next unmarked chat."""
        if not id:
            return to_the_next(request, view_of(pages, study, origin), after)
        view, paging = view_holding(id), Paging.asked(request.query_params, "part", TURNS_A_PART)
        with database.snapshot() as connection:
            chats = read_chats(connection, view.scope.plan, [id])
            exchanges = read_exchanges(connection, id, paging.start, paging.size)
            chosen = {message: standings(candidates) for message, candidates in choices_in(connection, id).items()}
        if not chats or not exchanges:
            raise HTTPException(404, GONE)
        values = {"chat": chats[0], "exchanges": exchanges, "paging": paging, "saved": saved, "chosen": chosen}
        kept = _kept(request.query_params)
        return dashboard_page(pages, request, view, "chat", kept=kept, filters=FILTERS, choices=CHOICES, **values)

    @router.post("/dashboard/chat")
    def mark(request: Request, form: Form, id: str = "") -> Response:
        view = view_holding(id)
        with database.write(id) as connection:
            save_marks(connection, id, form)
        if form.get("then") == "next":
            return to_the_next(request, view, id, saved="next")
        part = Paging.asked(form, "then", TURNS_A_PART).number
        return redirect(request, view.path("/chat", id=id, part=part, saved=1, **_kept(request.query_params)))


def _kept(given: Mapping[str, str]) -> dict[str, str]:
    """The search, which goes with the reader from page to page."""
    names = (*Search.__dataclass_fields__, "reveal")
    kept = {name: value for name in names if (value := given.get(name, "").strip()[:MOST_QUERY_CHARACTERS])}
    for name, choices in FILTERS.items():
        if name in kept and kept[name] not in choices:
            raise InputError(f"{name}: choose from {', '.join(choices)}.")
    return kept


def _search(kept: Mapping[str, str]) -> Search:
    texts = {name: value for name, value in kept.items() if name not in ("unmarked", "reveal")}
    return Search(**texts, unmarked="unmarked" in kept)
