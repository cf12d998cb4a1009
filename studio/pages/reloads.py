"""Asks the player what the saves cannot settle: whether they reloaded."""

from starlette.responses import Response

from newsroom.archive import reloads
from newsroom.archive.search import NEWS, search
from studio.requests import Visit, action, page


def question(visit: Visit) -> Response:
    archive = visit.archive
    return visit.render(
        "reloads.html",
        doubt=reloads.doubt(archive),
        doubtful=search(archive, kind=NEWS, standing="doubtful", limit=25),
        held=reloads.held_back(archive),
        saves=reloads.save_choices(archive)[::-1],
    )


def settle(visit: Visit) -> Response:
    reloads.settle(visit.archive, visit.text("choice"))
    if reloads.doubt(visit.archive):
        return visit.done("/reloads", "Noted. There is one more question.")
    return visit.done("/", "Settled. New stories follow the game that you are playing.")


ROUTES = [page("/reloads", question), action("/reloads/settle", settle)]
