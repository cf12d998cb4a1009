"""The kinds of record that we add: the battle log, quests, and dated facts about pawns and the colony."""

from studio_schemas.catalogue.event import Act, Event, mutual
from studio_schemas.catalogue.quest_tasks import QUEST_TASKS

# fmt: off
BATTLES: dict[str, Event] = {
    "Died": Event("death", "Graves", 90, "{first} dies[ of {subject}]", "{first} died[ of {subject}].", ("deceased",),
        (Act("die", 1),), subject="cause"),
    "Killed": Event("death", "Graves", 90, "{first} is killed by {second}",
        "{first} was killed by {second}[ ({subject})].", ("victim", "killer"),
        (Act("kill", 2, 1), Act("die", 1), Act("attack", 2, 1)), subject="cause"),
    "Collapsed": Event("downed", "Brawls", 34, "{first} goes down[ with {subject}]",
        "{first} went down[ with {subject}].", ("victim",), (Act("collapse", 1), Act("down", 2, 1)), subject="cause",
        principal=1),
    "Downed": Event("downed", "Brawls", 42, "{first} is downed by {second}",
        "{first} was downed by {second}[ ({subject})].", ("victim", "attacker"),
        (Act("down", 2, 1), Act("collapse", 1), Act("wound", 2, 1), Act("attack", 2, 1)), subject="cause", principal=1),
    "Struck": Event("wound", "Brawls", 17, "{first} is wounded by {second}",
        "{first} was wounded by {second}[ with {subject}].", ("victim", "attacker"),
        (Act("wound", 2, 1), Act("attack", 2, 1)), subject="weapon"),
    # It was no attack on the victim.
    "Stray": Event("stray_shot", "Brawls", 30, "{first} is hit by a stray shot from {second}",
        "{first} was wounded by a stray shot from {second}[, fired with {subject}].", ("victim", "shooter"),
        (Act("stray", 2, 1), Act("wound", 2, 1), Act("shoot", 2, 1)), subject="weapon", same_as="wound"),
    "Stray/friendly": Event("stray_shot", "Brawls", 50, "{first} is hit by friendly fire from {second}",
        "{first} was wounded by friendly fire: a stray shot from {second}[, fired with {subject}].",
        ("victim", "shooter"), (Act("stray", 2, 1), Act("friendly_fire", 2, 1), Act("wound", 2, 1), Act("shoot", 2, 1)),
        subject="weapon", same_as="wound"),
}

QUESTS: dict[str, Event] = {
    "Offered": Event("quest_offered", "Commerce", 8, "The colony is offered the quest “{subject}”",
        "The colony was offered the quest “{subject}”.", (), (Act("offer"), Act("quest")), subject="quest"),
    "Accepted": Event("quest_accepted", "Commerce", 22, "The colony accepts the quest “{subject}”",
        "The colony accepted the quest “{subject}”.", (), (Act("accept"), Act("quest")), subject="quest"),
    "Succeeded": Event("quest_done", "Commerce", 40, "The quest “{subject}” ends in success",
        "The quest “{subject}” ended in success.", (), (Act("finish"), Act("defeat"), Act("end"), Act("quest")),
        subject="quest"),
    "Failed": Event("quest_failed", "Commerce", 40, "The quest “{subject}” ends in failure",
        "The quest “{subject}” ended in failure.", (), (Act("fail"), Act("end"), Act("quest")), subject="quest"),
    # Such as a work site that the colony heard of and left alone: the game counts that as failure.
    "Failed/unasked": Event("quest_lapsed", "Commerce", 4, "The quest “{subject}” comes to an end",
        "The quest “{subject}”, which began unasked, ended without success.", (),
        (Act("fail"), Act("end"), Act("quest")), subject="quest"),
    "Expired": Event("quest_expired", "Commerce", 6, "The offer of the quest “{subject}” expires",
        "The offer of the quest “{subject}” expired.", (), (Act("expire"), Act("end"), Act("offer"), Act("quest")),
        subject="quest"),
    "Ended": Event("quest_ended", "Commerce", 12, "The quest “{subject}” comes to an end",
        "The quest “{subject}” came to an end.", (), (Act("end"), Act("quest")), subject="quest"),
}
# fmt: on
for _key, (_task, _deeds) in QUEST_TASKS.items():
    for _step in ("Accepted", "Succeeded", "Failed"):
        _row = QUESTS[_step]
        QUESTS[f"{_step}/{_key}"] = _row._replace(
            text=f"{_row.text} Its task was to {_task}.", deeds=_row.deeds + (_deeds if _step == "Succeeded" else ())
        )


def _tie(topic: str, *deeds: Act) -> Event:
    # The subject is the word for the first pawn, by gender: "mother", "father", "parent".
    headline = "{first} is the {subject} of {second}"
    return Event(topic, "Hearts", 0, headline, f"{headline}.", ("relative", "relative"), deeds, subject="relation")


RELATIONS: dict[str, Event] = {
    "Spouse": _tie("spouse", mutual("spouse")),
    "Fiance": _tie("engaged", mutual("engaged")),
    "Lover": _tie("lover", mutual("lover")),
    "ExSpouse": _tie("ex_spouse", mutual("ex_spouse"), mutual("ex")),
    "ExLover": _tie("ex_lover", mutual("ex")),
    "Parent": _tie("parent", Act("parent", 1, 2)),
    "ParentBirth": _tie("birth_mother", Act("birth_mother", 1, 2)),
    "Sibling": _tie("sibling", mutual("sibling")),
    "HalfSibling": _tie("half_sibling", mutual("half_sibling")),
    "Grandparent": _tie("grandparent", Act("grandparent", 1, 2)),
    "AuntOrUncle": _tie("aunt", Act("aunt", 1, 2)),
    "Cousin": _tie("cousin", mutual("cousin")),
    "StepParent": _tie("step_parent", Act("step_parent", 1, 2)),
    "ParentInLaw": _tie("parent_in_law", Act("parent_in_law", 1, 2)),
    "Bond": _tie("bond", mutual("bond")),
    "Overseer": _tie("oversee", Act("oversee", 1, 2)),
}
