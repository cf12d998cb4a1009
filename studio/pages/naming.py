"""Asks for the paper's name before its first edition."""

from starlette.responses import Response

from newsroom.gazette.masthead import name_the_paper
from studio.requests import BadField, StudioRequest, action
from studio_schemas.errors import Refusal


def name(request: StudioRequest) -> Response:
    archive = request.archive
    try:
        chosen = name_the_paper(archive, request.text("suggestion") or request.text("paper_name"))
    except Refusal as refusal:
        raise BadField("paper_name", str(refusal)) from refusal
    return request.done("/", f"{chosen} it is. You can change it in Settings.")


ROUTES = [action("/name", name)]
