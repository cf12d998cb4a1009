"""Which special editions the archive has the makings of, and which of those have fallen due."""

from typing import NamedTuple

from newsroom.archive.database import Archive
from newsroom.archive.specials import printed_specials
from newsroom.columns.register import Register
from studio_schemas.columns import YEAR, Special, SpecialKind
from studio_schemas.errors import Refusal
from studio_schemas.names import fold, spellings
from studio_schemas.pawn import Pawn
from studio_schemas.wording import did_you_mean, listed

# How long a special is pressed on the editor. It can be printed at any time after.
_DUE_FOR_DAYS = 30
# Fewer events than this make no review. The game forgets most of a long colony's early years.
_LEAST_IN_A_YEAR = 4
_NOTABLE = 40
_NUMBERS = ("One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven", "Twelve")


class Offer(NamedTuple):
    id: str
    kind: SpecialKind
    title: str
    # What follows `tattler special` to ask for it.
    command: str
    first_day: int
    last_day: int
    is_due: bool
    is_printed: bool = False
    subject: Pawn | None = None

    @property
    def state(self) -> str:
        return "in print" if self.is_printed else "due" if self.is_due else "on offer"


def offers(register: Register, first_day: int = 0) -> list[Offer]:
    """The most pressing first. Years that began before `first_day` may be left out."""
    final = _final(register)
    others = sorted([*_memorials(register), *_years(register, first_day)], key=lambda offer: -offer.last_day)
    # The final edition speaks for all who fell with the colony.
    found = [final, *(offer._replace(is_due=False) for offer in others)] if final else others
    printed = {special.id: special for special in printed_specials(register.archive)}
    # A reload can take away the grounds for one that is in print. It is still listed, so that it can be withdrawn.
    found += [_as_printed(register, printed[id]) for id in printed.keys() - {offer.id for offer in found}]
    return [offer._replace(is_due=False, is_printed=True) if offer.id in printed else offer for offer in found]


def due_specials(archive: Archive) -> list[Offer]:
    register = Register(archive)
    return [offer for offer in offers(register, register.today - _DUE_FOR_DAYS - YEAR) if offer.is_due]


def find_offer(register: Register, kind: SpecialKind, which: str = "") -> Offer:
    """`which` is a year's number, or a pawn's name or id. Without it, the latest."""
    found = [offer for offer in offers(register) if offer.kind == kind]
    fitting = [offer for offer in found if _is_asked_for(offer, which)] if which else found[:1]
    if len(fitting) > 1:
        choices = listed([f"{offer.subject.id} ({offer.subject.name})" for offer in fitting if offer.subject])
        raise Refusal(f"More than one of the dead is called {which}: {choices}.", hint="Give the id.")
    if fitting:
        return fitting[0]
    if kind == "final":
        raise Refusal("The colony has neither died out nor left, so it is too soon for a final edition.")
    if kind == "memorial":
        near = did_you_mean(which, [offer.subject.short_name for offer in found if offer.subject])
        raise Refusal(f"Nobody of the colony{f' called {which}' if which else ''} is on record as dead.{near}")
    if which and found:
        raise Refusal(f"Year {which} is not over, or too little of it is on record. The latest is {found[0].title}.")
    raise Refusal(f"No whole year of {YEAR} days has enough on record for a review. It is Day {register.today}.")


def departures(register: Register) -> dict[str, int]:
    """The day on which each colonist left the planet, by their id."""
    launches = register.occasions(lambda event: event.topic == "launch")
    return {pawn: each.main.day for each in launches for pawn in each.pawn_ids}


def has_ended(register: Register) -> bool:
    """Every colonist has died, left or been taken. One in the colony's own cell may yet be freed."""
    left = departures(register)
    at_home = (pawn for pawn in register.residents.values() if pawn.id not in left and pawn.status != "dead")
    if any(pawn.status == "colonist" or pawn.place == "jailed colonist" for pawn in at_home):
        return False
    # A save that has lost its map shows nobody, living or dead.
    unaccounted = (pawn for pawn in register.residents.values() if pawn.humanlike and pawn.status == "unknown")
    last_loss = _last_loss(register)
    return bool(last_loss) and all(pawn.id in left or (pawn.as_of_day or 0) < last_loss for pawn in unaccounted)


def _last_loss(register: Register) -> int:
    deaths = (register.death_of(pawn) for pawn in register.dead if pawn.humanlike)
    return max([0, *departures(register).values(), *(item.day or 0 for item in deaths if item)])


def _final(register: Register) -> Offer | None:
    if not has_ended(register):
        return None
    return Offer("special-final", "final", "The Final Edition", "final", 1, register.today, is_due=True)


def _memorials(register: Register) -> list[Offer]:
    found = []
    for pawn in register.dead:
        if (death := register.death_of(pawn)) and death.day:
            is_due = pawn.humanlike and register.today - death.day < _DUE_FOR_DAYS
            namesakes = sum(fold(pawn.short_name) in map(fold, spellings(other)) for other in register.dead)
            which = pawn.short_name if namesakes == 1 and pawn.short_name.isalnum() else pawn.id
            title = f"In Memoriam: {register.called(pawn, in_full=True)}"
            special_id = f"special-memorial-{pawn.id.removeprefix('pawn-')}"
            found.append(Offer(special_id, "memorial", title, f"memorial {which}", 1, death.day, is_due, subject=pawn))
    return found


def _years(register: Register, first_day: int) -> list[Offer]:
    days = [each.main.day for each in register.occasions(lambda event: event.value > _NOTABLE, first_day)]
    found = []
    for number in sorted({(day - 1) // YEAR + 1 for day in days}):
        first, last = (number - 1) * YEAR + 1, number * YEAR
        if last <= register.today and sum(first <= day <= last for day in days) >= _LEAST_IN_A_YEAR:
            title = f"Year {_NUMBERS[number - 1] if 0 < number <= len(_NUMBERS) else number} in Review"
            is_due = register.today - last < _DUE_FOR_DAYS
            found.append(Offer(f"special-year-{number}", "year", title, f"year {number}", first, last, is_due))
    return found


def _as_printed(register: Register, special: Special) -> Offer:
    subject = next(iter(register.pawns(filter(None, [special.subject]))), None)
    which = {"year": special.last_day // YEAR, "memorial": special.subject, "final": ""}[special.kind]
    days = special.first_day, special.last_day
    return Offer(
        special.id, special.kind, special.title, f"{special.kind} {which}".strip(), *days, False, subject=subject
    )


def _is_asked_for(offer: Offer, which: str) -> bool:
    if offer.subject:
        return which == offer.subject.id or fold(which) in map(fold, spellings(offer.subject))
    return offer.command == f"year {which}"
