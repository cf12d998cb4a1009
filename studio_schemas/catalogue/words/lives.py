"""Deeds of memory, health and standing."""

from studio_schemas.catalogue.words.deed import Deed

LIVES: dict[str, Deed] = {
    "rescue": Deed(
        verbs="rescue, carry _ to bed, carry _ to safety, come to _ rescue, bring _ in, cart _ off to bed, "
        "cart _ to bed, haul _ to bed, haul _ to safety, drag _ to safety, drag _ to bed, lug _ to bed, get _ to bed, "
        "get _ to safety, scoop _ up, ride to rescue, pull _ to safety, whisk _ to bed, carry _ off to bed, "
        "haul _ off to bed, lug _ off to bed, bundle _ into bed, bundle _ off to bed, tuck _ into bed, tuck _ up, "
        "tuck _ in, put _ to bed, ferry _ to bed, stretcher _ off, carry _ home, bring _ home, bring _ to safety, "
        "cart _ to safety, lug _ to safety, whisk _ to safety, whisk _ off to bed, pick _ up, scrape _ off floor, "
        "scrape _ up, come to _ aid, ride to _ rescue, rush to _ aid, rush to _ rescue, save day, play hero, "
        "play nurse, play good samaritan, play stretcher bearer",
        nouns="=rescue, good turn, good deed, mercy dash",
        doers="rescuer, saviour, savior, hero, heroine, knight, white knight, good samaritan, samaritan, "
        "guardian angel, angel of mercy, stretcher bearer",
        props="bed safety stretcher arm shoulder gallant crisis",
    ),
    "mourn": Deed(
        verbs="mourn, grieve, grieve for, weep for, in mourning, miss _, pine for, shed tear for, carry torch for, "
        "~lose _, ~remember _",
        nouns="grief, mourning, bereavement",
        doers="mourner",
        props="sorrow loss widow widower heart mourner",
    ),
    "lovin": Deed(
        verbs="sleep together, sleep with, share bed, make love, get some lovin, go to bed, tumble between sheet, "
        "romp between sheet, between sheet, roll in hay, get frisky, get intimate, get it on, get amorous, "
        "spend night together, warm _ bed, do deed, hit hay together, hit sack together, bed down together, "
        "share blanket, share bunk, share pillow, ~get busy, ~get down to it, make whoopee, canoodle, have tumble, "
        "have roll in hay, rumple sheet, rumple blanket, keep eachother warm, burn up sheet, hit sheet, ~under cover, "
        "under blanket, make bed creak, test bedspring, have it off, enjoy eachother, get cosy, get cozy, snuggle up, "
        "~tumble, ~romp, ~bed, ~keep _ warm",
        nouns="=lovin, =tumble between sheet, =roll in hay, =hanky panky, =nookie, =romp, =pillow talk, "
        "=slap and tickle, =night of passion, =bedroom antics, =bedroom action, =how your father, =rumpy pumpy, "
        "=lovemaking, ~=tumble",
        props="bed bedfellow night sheet blanket pillow bedroom bedspring hay passion lovebird",
    ),
    "divorce": Deed(verbs="divorce, end marriage", nouns="=divorce"),
    "miscarry": Deed(verbs="miscarry, lose pregnancy, lose baby", nouns="miscarriage"),
    "tableless": Deed(
        verbs="without table, with no table, off floor, off ground, have no table",
        props="table",
    ),
    "dose": Deed(verbs="dose, drug, give _ drug, give _ luciferium", props="drug"),
    "take_drug": Deed(verbs="take drug, use drug, get high", props="drug recreational"),
    "bloodfeed": Deed(verbs="feed on, drink _ blood", doers="bloodfeeder", props="blood"),
    "witness": Deed(verbs="witness, ~see, ~watch, ~look on", doers="witness, eyewitness"),
    "harvest_organ": Deed(verbs="harvest organ, take organ, <lose organ, <have organ taken", props="organ"),
    "banish": Deed(verbs="banish, exile, expel, cast _ out, throw _ out", nouns="<banishment, <exile"),
    "free": Deed(verbs="free, set _ free, release, let _ out, let _ go, <walk free", nouns="<release, <freedom"),
    "convict": Deed(verbs="convict, find _ guilty", nouns="<conviction", props="trial verdict"),
    "acquit": Deed(verbs="acquit, exonerate, clear, find _ innocent", nouns="<acquittal", props="trial verdict"),
    "scar": Deed(
        verbs="scar, scarred, bear scar, carry scar, have scar, sport scar, wear scar, have scar to show, <leave scar",
        nouns="scar, souvenir, memento, keepsake, battle scar, war wound",
        props="old mark souvenir reminder",
    ),
    "maim": Deed(
        verbs="lose leg, lose arm, lose hand, lose foot, lose eye, lose ear, lose nose, lose finger, lose thumb, "
        "lose toe, lose jaw, lose tongue, lose lung, lose kidney, lose limb, lose body part, maimed, ~part with, "
        "part company with, say goodbye to, wave goodbye to, bid farewell to, kiss goodbye to, ~be short of, "
        "be minus, ~go without, ~be missing, <cost _, <relieve _ of, <take off, <bite off, <lop off, <tear off, "
        "<rip off, <shear off, <chop off, <slice off, <shoot off, <claim, <rob _ of, <deprive _ of, ~<take, ~lose, "
        "~shed, ~short, ~minus, ~missing, <take out, ~be without, ~do without, ~<destroy",
        nouns="~loss",
        props="missing short minus stump",
    ),
    "prosthetic": Deed(verbs="fitted with, be fitted", nouns="prosthesis, prosthetic, implant", props="artificial"),
    "addicted": Deed(verbs="addicted, hooked, get hooked, dependent on", nouns="addiction, ~habit", doers="addict"),
    "kick_habit": Deed(verbs="kick habit, kick addiction, beat addiction, get clean, shake habit", props="addiction"),
    "ennoble": Deed(
        verbs="gain title, receive title, earn title, inherit title, get title, ennobled, go up in world, "
        "join nobility, join gentry, join aristocracy, join upper crust, get gong, <ennoble, <knight, <elevate, "
        "<raise to, ~<honour, ~<honor, ~<name, ~<make, ~<dub, ~become, ~earn, ~climb, ~rise, <grant _ title, "
        "<award _ title, <confer title on, <bestow title on, <confer on, <bestow on, take title, bag title, "
        "land title, win title",
        nouns="ennoblement, elevation, ~promotion",
        props="royal rank noble nobility gentry aristocrat aristocracy blue blood posh curtsy bow toff lordship "
        "ladyship rung ladder",
    ),
    "titled": Deed(verbs="hold title, bear title, titled", nouns="title", doers="noble", props="royal rank"),
    "demote": Deed(verbs="lose title, lose office, lose rank, demoted", nouns="demotion", props="royal faith"),
    "believe": Deed(
        verbs="believe in, follow faith, keep faith, ~follow",
        nouns="faith, religion, creed",
        doers="believer, follower",
        props="faithful flock devout",
    ),
    "hold_office": Deed(
        verbs="hold office, take up office, take office, serve as, appointed",
        nouns="office",
        props="faith role holy faithful",
    ),
    "found": Deed(
        verbs="found colony, be there from start, help found, help to found, co found, be here from start, "
        "be here since start, be here from beginning, be here since day one, be here from day one",
        doers="founding member, original colonist, founding father, founding mother, original settler, old timer, "
        "pioneer, founder member, founder",
        props="founding",
    ),
    "joined": Deed(verbs="join, sign on, sign up, come aboard, become colonist", doers="recruit, newcomer"),
    "former_prisoner": Deed(doers="former prisoner, ex prisoner, onetime prisoner, former captive"),
    "former_colonist": Deed(doers="former colonist, ex colonist, onetime colonist"),
    "in_black": Deed(doers="man in black, woman in black, stranger in black, saviour, savior"),
    "duplicate": Deed(doers="duplicate, copy, double", sufferers="original"),
    "jailed": Deed(
        verbs="under arrest, behind bar, in prison, in cell, in jail, locked up, imprisoned, <arrest, in clink, "
        "in slammer, in cooler, in irons, in custody, under lock and key, do time, do porridge, cool heel, "
        "cool _ heel, banged up, languish in cell, sit in cell, sit in jail, <jail, <lock _ up, <detain, <imprison, "
        "<nick _, <collar",
        nouns="arrest",
        doers="prisoner, inmate, jailbird, captive, detainee, lag",
        props="cell prison jail gaol bar bars clink lockup custody key lock liberty freedom",
    ),
    "jailbreak": Deed(
        verbs="break out, start prison break, make break for it, try to escape, make bid for freedom, go over wall, "
        "bust out, stage breakout, slip cell, make run for it, fly coop, do runner, do bunk, make bolt for it, "
        "make dash for freedom, make break for freedom, break jail, break for freedom, go on lam, bust loose, "
        "slip _ chain, make _ bid for freedom",
        nouns="prison break, jailbreak, breakout, great escape, bid for freedom, dash for freedom, escape bid, "
        "escape attempt",
        doers="escapee, jailbreaker, escape artist",
        props="prison cell freedom liberty bar bars wall jail prisoner",
    ),
    "lodge": Deed(
        verbs="lodge, stay with",
        doers="lodger, guest, houseguest, house guest, boarder, visitor",
        props="quest",
    ),
    "backstory": Deed(
        verbs="grow up as, used to be, ~raise, ~work as, ~grow up, ~start out as, start life as, begin life as, "
        "cut tooth as, cut _ tooth as, earn living as, make living as, earn crust as, ~in former life, "
        "in previous life, in past life, in another life, by trade, rise from, ~climb from, ~start out",
        nouns="backstory, background, ~past",
        props="former onetime once childhood trade living career day life previous",
    ),
    "revive": Deed(
        verbs="come back from dead, back from dead, return from dead, rise from dead, alive again, live again, "
        "resurrected, revived, come back to life, brought back to life",
        nouns="resurrection, revival",
    ),
    # Not a death to count or to date.
    "died_once": Deed(verbs="die, be dead", nouns="death"),
    "transform": Deed(verbs="transformed, turn into, ~become", nouns="transformation"),
    "grow_up": Deed(verbs="grow up, come of age, ~turn", nouns="birthday"),
    "wield": Deed(verbs="wield, ~carry, ~bear, armed with", props="weapon named"),
    "cook": Deed(
        verbs="cook, dish up, serve up, rustle up, whip up, knock up, plate up, sling hash, slave over stove, "
        "slave over hot stove",
        doers="cook, chef",
        props="meal kitchen stove pot pan apron dinner dish",
    ),
    "harvest": Deed(verbs="harvest, reap", nouns="harvest", props="plant crop"),
    "shelter": Deed(
        verbs="shelter, take _ in, put _ up, look after, ~host, give _ shelter, give _ refuge, give _ roof, "
        "give _ sanctuary, harbour, harbor, give _ bed, ~open door to, ~throw open door to, take _ under wing, "
        "take _ under _ wing, put roof over _ head, roll out welcome mat, play host to, play landlord, babysit, "
        "~house, ~board, lodge, accommodate, ~mind, ~guard, play nanny",
        props="guest refugee roof wing hospitality houseguest lodger door",
    ),
    "stray": Deed(
        verbs="hit _ by accident, hit _ by mistake, hit wrong target, hit wrong man, shoot wrong man, ~<get in way",
        nouns="stray shot, stray bullet, stray round, stray arrow, own goal",
        props="stray accident accidentally mistake meant oops wrong crossfire",
    ),
    "friendly_fire": Deed(nouns="=friendly fire"),
}
