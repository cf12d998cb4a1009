"""A person's traits and best skills, as the game's own character tab shows them."""

from ingest.cursor import Element, fields
from ingest.game import whole
from ingest.install.index import Install
from ingest.install.labels import Labels
from ingest.naming import safe_id
from studio_schemas.pawn import Skill

_BEST_SKILLS = 3
_TOP_LEVEL = 20
# A gene is named for its effect and its skill: "AptitudeStrong_Mining".
_APTITUDES = {"AptitudeTerrible": -8, "AptitudePoor": -4, "AptitudeStrong": 4, "AptitudeRemarkable": 8}
_CONDITION_APTITUDES = {"Inhumanized": {"Animals": -12, "Social": -12, "Artistic": -12}}
# The work that a gene rules out, for when the game is not installed.
_GENE_DISABLES = {"ViolenceDisabled": "Violent"}
# The skills that go with each kind of work, where they are not named for it.
_SKILLS_OF_WORK = {
    "Violent": ("Shooting", "Melee"), "Caring": ("Medicine",), "PlantWork": ("Plants",),
    "Constructing": ("Construction",), "ManualSkilled": ("Construction", "Cooking", "Plants", "Mining", "Crafting"),
}  # fmt: skip
# The places, in the list of work priorities, of the work that uses each skill. Fighting goes with hunting.
_WORK = {
    "Medicine": (2,), "Social": (5,), "Animals": (6,), "Cooking": (7,), "Shooting": (8,), "Melee": (8,),
    "Construction": (9,), "Plants": (10, 12), "Mining": (11,), "Crafting": (13, 14, 16), "Artistic": (15,),
    "Intellectual": (19,),
}  # fmt: skip
_CORE_WORK_TYPES = 20
_FIGHTING = ("Shooting", "Melee")


def traits_of(pawn: Element, labels: Labels) -> list[str]:
    """Less any that a gene or another trait suppresses."""
    found = []
    for trait in map(fields, pawn.iterfind("story/traits/allTraits/li")):
        label = "def" in trait and labels.trait(trait["def"], whole(trait.get("degree", 0)))
        if label and "suppressedBy" not in trait and trait.get("suppressedByTrait") != "True":
            found.append(label)
    return found


def active_genes(pawn: Element) -> list[str]:
    genes = map(fields, pawn.iterfind("genes/*/li"))
    return [gene["def"] for gene in genes if "def" in gene and "overriddenByGene" not in gene]


def best_skills(pawn: Element, labels: Labels, install: Install) -> list[Skill]:
    skills = {skill["def"]: skill for skill in map(fields, pawn.iterfind("skills/skills/li")) if "def" in skill}
    levels = {name: whole(skill.get("level", 0)) for name, skill in skills.items()}
    genes = active_genes(pawn)
    for name, offset in _aptitudes(pawn, genes):
        if name in levels:
            levels[name] += offset
    disabled = _disabled(pawn, genes, install) | _maybe_disabled(pawn, skills)
    ranked = sorted((name for name in levels if levels[name] > 0 and name not in disabled), key=lambda n: -levels[n])
    return [
        Skill(key=safe_id(name), label=labels.of("SkillDef", name), level=min(levels[name], _TOP_LEVEL))
        for name in ranked[:_BEST_SKILLS]
    ]


def _aptitudes(pawn: Element, genes: list[str]) -> list[tuple[str, int]]:
    """The game adds these to the saved level before it shows one."""
    parts = (gene.partition("_") for gene in genes)
    offsets = [(skill, _APTITUDES[effect]) for effect, _, skill in parts if effect in _APTITUDES]
    for condition in pawn.iterfind("healthTracker/hediffSet/hediffs/li/def"):
        offsets += _CONDITION_APTITUDES.get(condition.text or "", {}).items()
    return offsets


def _disabled(pawn: Element, genes: list[str], install: Install) -> set[str]:
    story = fields(pawn.find("story"))
    traits = (trait.get("def", "") for trait in map(fields, pawn.iterfind("story/traits/allTraits/li")))
    ruled_out = [
        *(
            install.fields("BackstoryDef", story.get(stage, "")).get("workDisables")
            for stage in ("childhood", "adulthood")
        ),
        *(install.fields("TraitDef", trait).get("disabledWorkTags") for trait in traits),
        *(install.fields("GeneDef", gene).get("disabledWorkTags") or _GENE_DISABLES.get(gene) for gene in genes),
    ]
    kinds = {kind.strip() for listed in ruled_out if listed for kind in listed.split(",")}
    return {skill for kind in kinds for skill in _SKILLS_OF_WORK.get(kind, (kind,))}


def _maybe_disabled(pawn: Element, skills: dict[str, dict[str, str]]) -> set[str]:
    """A disabled skill keeps its level, and without the defs nothing says which are disabled.

    One can have no passion, no experience and no work assigned, so a skill with none of the three is left out.
    """
    priorities = [li.text != "0" for li in pawn.iterfind("workSettings/priorities/vals/li")]
    if len(priorities) < _CORE_WORK_TYPES:
        return set()
    usable = {name for name, skill in skills.items() if "passion" in skill or "xpSinceLastLevel" in skill}
    usable |= {name for name, places in _WORK.items() if any(priorities[place] for place in places)}
    if pawn.find("equipment/equipment/innerList/li") is not None or not usable.isdisjoint(_FIGHTING):
        usable.update(_FIGHTING)
    return _WORK.keys() - usable
