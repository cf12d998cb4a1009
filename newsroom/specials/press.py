"""Prints a special edition, and withdraws one."""

from newsroom.archive.database import Archive
from newsroom.archive.specials import add_special, delete_special, printed_specials
from newsroom.columns.register import Register
from newsroom.specials.contents import compose
from newsroom.specials.offers import Offer
from studio_schemas.columns import Special
from studio_schemas.errors import Refusal


def special_for(archive: Archive, offer: Offer) -> Special:
    """As it was printed, or else as it would be now."""
    printed = (special for special in printed_specials(archive) if special.id == offer.id)
    return next(printed, None) or compose(Register(archive), offer)


def print_special(archive: Archive, offer: Offer) -> Special:
    """One that is in print already stays as it is."""
    with archive.transaction():
        special = special_for(archive, offer)
        add_special(archive, special)
        return special


def withdraw_special(archive: Archive, special_id: str) -> None:
    """It can then be printed afresh."""
    if not delete_special(archive, special_id):
        raise Refusal("That special edition is not in print.", hint="`tattler special` lists them.")
