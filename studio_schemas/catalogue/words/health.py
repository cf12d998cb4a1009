"""Illness, surgery and recovery."""

from studio_schemas.catalogue.words.deed import Deed

HEALTH: dict[str, Deed] = {
    "surgery": Deed(
        verbs="operate, perform surgery, perform operation, do surgery, take scalpel, wield scalpel, pick up scalpel, "
        "open _ up, put _ under knife, have _ on table, scrub in, <under _ knife, <under _ scalpel, <on _ table, "
        "<on operating table, ~work on, ~treat, ~see to, ~attend to, ~tend, <had surgery, <had operation, "
        "have _ in surgery, have _ under knife, patch _ up, stitch _ up, sew _ up, fix _ up, "
        "have _ on operating table, ~go to work on, ~get to work on, take knife to, put _ on table, have _ on slab, "
        "get _ on table, cut _ open, slice _ open, carve _ open, ~tinker with, get scalpel out, play doctor, "
        "play surgeon, roll up sleeve for, <go under _ knife, <go under _ scalpel, <on slab, <under blade",
        nouns="=surgery, =operation, =procedure, ~=op, =knife work, =scalpel work",
        doers="surgeon, doctor, medic, sawbones, quack, cutter",
        sufferers="patient",
        props="table knife scalpel surgical medical theatre theater hospital infirmary clinic ward operating care "
        "slab stitch suture gown glove hand steady bedside",
    ),
    "ill": Deed(
        verbs="ill, sick, fall ill, take ill, come down with, sicken, contract, diagnose, afflict, ail, "
        "under weather, unwell, poorly, laid up, lay _ low, show sign, show symptom, <strike, <hit, ~catch, ~suffer, "
        "~develop, ~pick up, <strike _ down, ~<catch up, be sick, fall sick, get sick, go down with, on sick list, "
        "onto sick list, send _ onto sick list, put _ on sick list, off colour, off color, green around gill, "
        "green about gill, take to bed, take sick, struck low, laid low, bedridden, in sickbay, in sick bay, "
        "feel rough, catch bug, pick up bug, <lay hold of _, catch dose, get dose, cop dose, go down sick, "
        "report sick, turn green, go green, feel queasy, feel peaky, look peaky, peaky, queasy, seedy, out of sorts, "
        "sick as dog, sick as parrot, on sick bed, on sickbed, in sickbed, laid flat, struck down, stricken, "
        "take poorly, take bad, take turn for worse, join sick list, land on sick list, land in sickbay, "
        "fall victim to, fall prey to, fall foul of, succumb to illness, have run in with, play host to, <fell _, "
        "<floor _, <flatten _, <knock _ flat, <knock _ for six, <bring _ low, <put _ to bed, <send _ to bed, "
        "<lay _ up, <disagree with, <turn _ stomach, <upset _ stomach, ~<get, ~<grip, ~<visit, ~<find, ~<nab, "
        "~<sweep, ~<take hold, ~<do round, ~get, ~nurse, ~battle, ~fight, <take hold of _, <get hold of _, "
        "<get claw into, come over queasy, come over faint, come over funny, have vapours, be through, go through, "
        "be down with, down with, <come calling for, <come calling on, <come for, <come knocking for, be sick as dog, "
        "<be too much for, <prove too much for, <get too much for, <overcome, ~<get to _, ~cop, ~<affect",
        nouns="illness, sickness, disease, ailment, malady, affliction, diagnosis, symptom, ~case, ~bout, ~condition, "
        "~outbreak, ~epidemic, ~bug, lurgy, sniffles, ~dose, pestilence, contagion, pox, sick list, sick note, "
        "tummy trouble, tummy bug, upset stomach, dicky tummy, gippy tummy, collywobbles, bellyache, bad stomach",
        doers="patient, sufferer, invalid, victim",
        props="health medical sickbay sickbed infirmary sign bug complaint victim germ sick bed ward temperature "
        "tummy stomach belly gut dodgy dicky",
    ),
    "heal": Deed(
        verbs="heal, cure, recover, mend, on mend, back on foot, get well, get better, patch _ up, "
        "clean bill of health, healed, all better, in pink, up and about, bounce back, pull through, right again, "
        "whole again, hale, shake off, on foot again, up again, get over, be fine, do well, safe and sound, "
        "be all right, be okay, get clean bill of health, turn corner, out of wood, back in saddle, back in action, "
        "back in business, back to health, back to full strength, back in shape, in fine fettle, in rude health, "
        "get all clear, given all clear, make recovery, lick wound, rally, right as ninepence, right as trivet, "
        "fit as flea, fit as butcher dog, sound as bell, hale and hearty, back on _ foot, back on _ paw, back on paw, "
        "back on form, back in harness, back in one piece, back to _ old self, back to old self, back to normal, "
        "back to rights, back in pink, back in fine fettle, in fine form, in tip top shape, tip top, shipshape, "
        "ship shape, ~as new, ~like new, none worse, mend nicely, knit, knit up, shrug off, throw off, beat bug, "
        "turn _ corner, pick himself up, pick herself up, dust himself off, dust herself off, off sick list, "
        "out of sickbay, picture of health, firing on all cylinders, fire on all cylinder, all patched up, "
        "all mended, ~good to go",
        nouns="=recovery, =healing, =cure, =all clear, ~=comeback, =clean bill",
        doers="healer",
        props="health well fit fully clean",
    ),
    "mutate": Deed(verbs="mutate", nouns="=mutation"),
    "vomit": Deed(
        verbs="vomit, throw up, puke, retch, be sick, heave, lose lunch, lose breakfast, lose dinner, upchuck, spew, "
        "toss cookie, chuck up, bring up lunch, bring up dinner, bring up breakfast, be sick as dog, hurl, barf, "
        "chunder, lose _ lunch, lose _ breakfast, lose _ dinner, toss _ cookie, bring up _ lunch, see lunch again, "
        "part with lunch, part company with lunch, redecorate floor, decorate floor, feed fish, blow chunk, "
        "throw _ gut up, heave _ gut, spew up, sick up",
        nouns="vomiting, technicolour yawn, technicolor yawn",
        props="stomach queasy",
    ),
    "exhaust": Deed(
        verbs="exhaust, pass out, wear out, drop off, fall asleep, conk out, run out of steam, run out of puff, "
        "drop in track, drop in _ track, flake out, crash out, zonk out, nod off, dead on foot, dead on _ foot, "
        "dead to world, out like light",
        nouns="exhaustion, fatigue",
        props="sleep tired",
    ),
    "cryptosleep": Deed(
        verbs="enter cryptosleep, on ice",
        nouns="cryptosleep, long sleep",
        doers="sleeper",
        props="casket sleep frozen",
    ),
    "put_to_sleep": Deed(
        verbs="put _ into cryptosleep, put _ in cryptosleep, put _ on ice, put _ to sleep, tuck _ into",
    ),
    "survive": Deed(
        verbs="survive, live through, live to tell tale, live to fight another day, escape with life, "
        "escape with _ life, cheat death, come through, make it through",
        nouns="survival",
        doers="survivor",
    ),
    "walk_again": Deed(
        verbs="back on foot, on foot again, up and about, walk again, back on _ foot, find foot, find _ foot, "
        "on _ foot",
    ),
}
