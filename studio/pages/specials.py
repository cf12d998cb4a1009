"""The special editions that are on offer or in print, and the book of the whole run."""

from starlette.responses import Response

from frontpage.paths import special_path
from newsroom.archive.prints import latest_edition_number
from newsroom.columns.register import Register
from newsroom.gazette.keepsakes import book_html, special_html, special_poster
from newsroom.specials.offers import Offer, offers
from newsroom.specials.press import print_special, special_for, withdraw_special
from studio.pages.gazette import download, is_built, rebuilt, self_contained
from studio.requests import NotFound, StudioRequest, action, page

OFFERS_A_PAGE = 12


def specials_page(request: StudioRequest) -> Response:
    shown, paging = request.paged(offers(Register(request.archive)), OFFERS_A_PAGE)
    return request.render(
        "specials.html",
        offers=[(offer, special_path(offer.id)) for offer in shown],
        paging=paging,
        is_built=is_built(request),
        editions=latest_edition_number(request.archive),
    )


def proof(request: StudioRequest) -> Response:
    return self_contained(special_html(request.archive, special_for(request.archive, _offer(request))))


def poster(request: StudioRequest) -> Response:
    offer = _offer(request)
    picture = special_poster(request.archive, special_for(request.archive, offer))
    return download(picture, "image/png", f"tattler-{offer.id.removeprefix('special-')}.png")


def print_it(request: StudioRequest) -> Response:
    special = print_special(request.archive, _offer(request))
    return rebuilt(request, "/specials", f"{special.title} is printed.")


def withdraw(request: StudioRequest) -> Response:
    withdraw_special(request.archive, request.text("special"))
    return rebuilt(request, "/specials", "It is withdrawn, and can be printed afresh.")


def book(request: StudioRequest) -> Response:
    return download(book_html(request.archive), "text/html", "tattler-book.html")


def _offer(request: StudioRequest) -> Offer:
    found = next((each for each in offers(Register(request.archive)) if each.id == request.text("special")), None)
    if found is None:
        raise NotFound("That special edition is no longer on offer.")
    return found


ROUTES = [
    page("/specials", specials_page),
    page("/specials/proof", proof),
    page("/specials/poster", poster),
    page("/book", book),
    action("/specials/print", print_it),
    action("/specials/withdraw", withdraw),
]
