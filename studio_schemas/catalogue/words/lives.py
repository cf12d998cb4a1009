"""Deeds of memory, health and standing."""

from studio_schemas.catalogue.words.deed import Deed

LIVES: dict[str, Deed] = {
    "rescue": Deed(
        verbs="rescue, carry _ to bed, carry _ to safety, come to _ rescue, bring _ in, cart _ off to bed, "
        "cart _ to bed, haul _ to bed, haul _ to safety, drag _ to safety, drag _ to bed, lug _ to bed, get _ to bed, "
        "get _ to safety, scoop _ up, ride to rescue, pull _ to safety, whisk _ to bed",
        nouns="=rescue",
        doers="rescuer",
        props="bed",
    ),
    "mourn": Deed("mourn, grieve, grieve for, weep for, in mourning", "grief, mourning, bereavement", "mourner"),
    "lovin": Deed(
        verbs="sleep together, sleep with, share bed, make love, get some lovin, go to bed, tumble between sheet, "
        "romp between sheet, between sheet, roll in hay, get frisky, get intimate, get it on, get amorous, "
        "spend night together, warm _ bed, do deed",
        nouns="=lovin, =tumble between sheet, =roll in hay, =hanky panky, =nookie, =romp",
        props="bed bedfellow night",
    ),
    "divorce": Deed("divorce, end marriage", "=divorce"),
    "miscarry": Deed("miscarry, lose pregnancy, lose baby", "miscarriage"),
    "tableless": Deed("without table, with no table, off floor, off ground", props="table"),
    "dose": Deed("dose, drug, give _ drug, give _ luciferium", props="drug"),
    "take_drug": Deed("take drug, use drug, get high", props="drug recreational"),
    "bloodfeed": Deed("feed on, drink _ blood", doers="bloodfeeder", props="blood"),
    "witness": Deed("witness, ~see, ~watch, ~look on", doers="witness, eyewitness"),
    "harvest_organ": Deed("harvest organ, take organ, <lose organ, <have organ taken", props="organ"),
    "banish": Deed("banish, exile, expel, cast _ out, throw _ out", "<banishment, <exile"),
    "free": Deed("free, set _ free, release, let _ out, let _ go, <walk free", "<release, <freedom"),
    "convict": Deed("convict, find _ guilty", "<conviction", props="trial verdict"),
    "acquit": Deed("acquit, exonerate, clear, find _ innocent", "<acquittal", props="trial verdict"),
    "scar": Deed("scar, scarred, bear scar, carry scar, have scar", "scar", props="old mark"),
    "maim": Deed(
        "lose leg, lose arm, lose hand, lose foot, lose eye, lose ear, lose nose, lose finger, lose thumb, lose toe, "
        "lose jaw, lose tongue, lose lung, lose kidney, lose limb, lose body part, maimed"
    ),
    "prosthetic": Deed("fitted with, be fitted", "prosthesis, prosthetic, implant", props="artificial"),
    "addicted": Deed("addicted, hooked, get hooked, dependent on", "addiction, ~habit", "addict"),
    "kick_habit": Deed("kick habit, kick addiction, beat addiction, get clean, shake habit", props="addiction"),
    "ennoble": Deed("gain title, receive title, earn title, inherit title, get title, ennobled", props="royal rank"),
    "titled": Deed("hold title, bear title, titled", "title", "noble", props="royal rank"),
    "demote": Deed("lose title, lose office, lose rank, demoted", "demotion", props="royal faith"),
    "believe": Deed("believe in, follow faith, keep faith, ~follow", "faith, religion, creed", "believer, follower"),
    "hold_office": Deed("hold office, take up office, take office, serve as, appointed", "office", props="faith role"),
    "found": Deed(
        verbs="found colony, be there from start, help found, help to found, co found",
        doers="founder, founding member, original colonist",
        props="founding",
    ),
    "joined": Deed("join, sign on, sign up, come aboard, become colonist", doers="recruit, newcomer"),
    "former_prisoner": Deed(doers="former prisoner, ex prisoner, onetime prisoner, former captive"),
    "former_colonist": Deed(doers="former colonist, ex colonist, onetime colonist"),
    "in_black": Deed(
        doers="man in black, woman in black, stranger in black, saviour, savior",
    ),
    "duplicate": Deed(doers="duplicate, copy, double", sufferers="original"),
    "jailed": Deed(
        verbs="under arrest, behind bar, in prison, in cell, in jail, locked up, imprisoned, <arrest",
        nouns="arrest",
        doers="prisoner, inmate",
        props="cell prison",
    ),
    "jailbreak": Deed(
        verbs="break out, start prison break, make break for it, try to escape, make bid for freedom, go over wall, "
        "bust out, stage breakout, slip cell, make run for it",
        nouns="prison break, jailbreak, breakout",
        props="prison cell",
    ),
    "lodge": Deed("lodge, stay with", doers="lodger, guest", props="quest"),
    "backstory": Deed(
        verbs="grow up as, used to be, ~raise, ~work as, ~grow up, ~start out as",
        nouns="backstory, background, ~past",
        props="former onetime once childhood",
    ),
    "revive": Deed(
        "come back from dead, back from dead, return from dead, rise from dead, alive again, live again, resurrected, "
        "revived, come back to life, brought back to life",
        "resurrection, revival",
    ),
    # Not a death to count or to date.
    "died_once": Deed("die, be dead", "death"),
    "transform": Deed("transformed, turn into, ~become", "transformation"),
    "grow_up": Deed("grow up, come of age, ~turn", "birthday"),
    "wield": Deed("wield, ~carry, ~bear, armed with", props="weapon named"),
    "cook": Deed("cook", doers="cook", props="meal"),
    "harvest": Deed("harvest, reap", "harvest", props="plant crop"),
    "shelter": Deed(
        verbs="shelter, take _ in, put _ up, look after, ~host, give _ shelter, give _ refuge, give _ roof, "
        "give _ sanctuary, harbour, harbor, give _ bed, ~open door to, ~throw open door to",
        props="guest refugee",
    ),
    "stray": Deed("hit _ by accident, hit _ by mistake", "stray shot, stray bullet, stray round, stray arrow",
                  props="stray accident accidentally mistake meant"),
    "friendly_fire": Deed(nouns="=friendly fire"),
}  # fmt: skip
