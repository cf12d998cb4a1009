"""Faiths and their offices. A save has them even without the expansion, when the player sees none."""

from ingest.cast import Member
from ingest.cursor import Element, fields
from ingest.game import whole
from ingest.markup import plain_text
from ingest.naming import safe_id
from ingest.people.lives import Lives
from ingest.profiles import fingerprint
from studio_schemas.record import Subject

_OFFICE = "IdeoRole_"
_LEADER = "IdeoRole_Leader"
_DUTIES = {_LEADER: "leader", "IdeoRole_Moralist": "moral guide"}


def read_faiths(lives: Lives) -> None:
    game = lives.game
    if not game.has_expansion("ideology") or any(b"True" in raw for raw in game.scan.parts["classic"]):
        return
    believers: dict[str, list[Member]] = {}
    for member in lives.people:
        if not member.is_dead and member.element is not None and (faith := member.element.findtext("ideo/ideo")):
            believers.setdefault(faith.removeprefix("Ideo_"), []).append(member)
    marks = [f"<id>{number}<".encode() for number in believers]

    def read(faith: Element) -> None:
        values = fields(faith)
        name = plain_text(values.get("name", ""))
        if name and "True" not in (values.get("hidden"), values.get("hiddenIdeoMode"), values.get("classicMode")):
            for member in believers.get(str(whole(values.get("id", 0))), ()):
                subject = Subject(kind="faith", label=name)
                record = lives.write("biography", f"Faith-{fingerprint(name)}", "Faith", [member], subject=subject)
                lives.note(member, "faith", safe_id(values.get("id", "0")), name, record)
                _read_offices(lives, member, faith, values)

    # The first faith has the id 0, which is not written.
    list(game.each("faith", read, lambda raw: "0" in believers or any(mark in raw for mark in marks)))


def _read_offices(lives: Lives, member: Member, faith: Element, values: dict[str, str]) -> None:
    holdings = (*faith.iterfind("precepts/li/chosenPawn/pawn"), *faith.iterfind("precepts/li/chosenPawns/li/pawn"))
    for holding in holdings:
        if holding.text != f"Thing_{member.thing_id}":
            continue
        precept = next(each for each in map(fields, holding.iterancestors("li")) if "def" in each or "name" in each)
        def_name = precept.get("def", "")
        own_title = values.get(f"leaderTitle{member.gender or 'Male'}") if def_name == _LEADER else None
        name = plain_text(own_title or precept.get("name", ""))
        if not (def_name.startswith(_OFFICE) and name):
            continue
        duty = _DUTIES.get(def_name) or lives.game.labels.installed("PreceptDef", def_name)
        duty = duty or lives.game.labels.of("PreceptDef", def_name.removeprefix(_OFFICE))
        record = lives.write(
            "biography",
            f"Office-{fingerprint(name + def_name)}",
            "Office",
            [member],
            subject=Subject(kind="office", label=name, def_name=def_name),
            details={"duty": duty},
        )
        lives.note(member, "office", safe_id(def_name), name if name.lower() == duty else f"{name} ({duty})", record)
        lives.of[member].phrases["Office"] = f"the faith's {duty}" if def_name in _DUTIES else f"a {duty}", record.id
