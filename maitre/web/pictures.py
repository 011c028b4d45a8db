"""The pictures that the restaurant file names, and no other file."""

from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import FileResponse

from maitre.actions.house import House
from maitre.restaurant.file.pictures import MEDIA_TYPES, ROUTE, size_of

HEADERS = {
    "Cache-Control": "public, max-age=600",  # The address stays when the owner replaces the file.
    # An SVG that is opened by itself is a page of this site, which has the staff's cookie.
    "Content-Security-Policy": "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox",
    "Cross-Origin-Resource-Policy": "cross-origin",
    "X-Content-Type-Options": "nosniff",
}


def with_image(message: dict[str, Any], address: str) -> dict[str, Any]:
    """For a client that knows only Rasa's `image`."""
    if not (picture := message.get("picture")):
        return message
    src = picture["src"]
    return message | {"image": src if src.startswith("https://") else f"{address}/{src}"}


def picture_routes(house: House) -> APIRouter:
    router = APIRouter(prefix=f"/{ROUTE}", tags=["guests"])

    @router.head("/{name}", include_in_schema=False)
    @router.get("/{name}", response_class=Response, responses={200: {"content": {"image/*": {}}}})
    def read_a_picture(request: Request, name: str) -> Response:
        """As a message's `picture` or `links` names it."""
        picture = house.restaurant.pictures.get(f"{ROUTE}/{name}")
        if not picture or not picture.file or size_of(picture.file) is None:
            raise HTTPException(404, "The restaurant has no picture of that name.")
        kind = MEDIA_TYPES[picture.file.suffix.lower()]
        response = FileResponse(picture.file, headers=HEADERS, media_type=kind, stat_result=picture.file.stat())
        if (etag := response.headers["etag"]) in request.headers.get("if-none-match", ""):
            return Response(None, 304, HEADERS | {"ETag": etag})
        return response

    return router
