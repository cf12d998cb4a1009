"""Fights, wounds, illness and death."""

from studio_schemas.catalogue.words.deed import Deed

VIOLENCE: dict[str, Deed] = {
    "fight": Deed(
        verbs="fight, brawl, scrap, scuffle, tussle, clash, battle, come to blow, trade blow, exchange blow, "
        "trade punch, go at it, square off, square up, lock horn, tangle, duke it out, slug it out, mix it up, "
        "throw down, spar, go toe to toe, throw hand, trade leather, have set to, have ding dong, have barney, "
        "knock lump out of, let fist fly, fist fly, put up duke, get physical, go round, have it out, "
        "settle it with fist, go hammer and tongs, at _ throat",
        nouns="=fight, =brawl, =scrap, =scuffle, =tussle, =punch up, =dust up, =fistfight, =fist fight, =fisticuffs, "
        "=altercation, =fracas, =clash, =bout, =ruckus, =rumble, =melee, =hostilities, =row, =skirmish, =set to, "
        "=ding dong, =barney, =ruck, =bust up, =slugfest, =bout of fisticuffs",
        doers="brawler, fighter, combatant, opponent, sparring partner",
        props="fist knuckle ring ringside temper social trouble peace blow feud quarrel",
    ),
    "pick_fight": Deed(
        verbs="start fight, pick fight, start brawl, start scrap, start scuffle, start punch up, start dust up, "
        "start it, start fistfight, start trouble, begin fight, throw first punch, swing first, take swing, lash out, "
        "square up to, start swinging, come out swinging, kick off fight, instigate, start one, pick one, fly at, "
        "start social fight, go for _, ~snap, ~see red, ~have enough, spark brawl, spark fight, spark scrap, "
        "spark punch up, trigger fight, provoke fight, light fuse, spoil for fight, throw down gauntlet",
        doers="instigator, aggressor",
        implies="fight 1=2, attack 1>2",
    ),
    "attack": Deed(
        verbs="attack, assault, set upon, set on, go after, lay into, tear into, turn on, fall on, fall upon, charge, "
        "storm, lash out, pounce, take swing, come at, come for, strike, hit, descend on, descend upon, light into, "
        "wade into, ~take on, ~tangle with, take swipe, go for _, have go at _, ~fight",
        nouns="attack, assault, onslaught, offensive, =violence, =combat, =fighting, =battle, =fray, =skirmish, "
        "=clash, =fight, =bloodshed, =mayhem, ~=action, ~=encounter, ~=run in",
        doers="attacker, assailant",
        sufferers="victim, target",
        props="trouble danger hostile enemy foe battlefield front war arms unwelcome uninvited opponent adversary fire",
    ),
    "wound": Deed(
        verbs="wound, hit, strike, hurt, injure, harm, land blow, land hit, land punch, land one, draw blood, bloody, "
        "clobber, wallop, whack, thump, smack, clout, batter, pummel, thrash, rough _ up, knock _ about, belt, bash, "
        "connect, tag, clip, wing, nick, beat, score hit, lay hand on, get piece of, <take hit, <take blow, "
        "<take beating, <take damage, <take knock, <on receiving end, <come off worse, <take punishment, ~catch, "
        "~get, hit home, strike home, find mark, find target, hit mark, leave mark on, give _ hiding, give _ pasting, "
        "give _ thrashing, give _ beating, give _ going over, <get hiding, <get pasting, <take pasting, <take hiding, "
        "<take pounding, <take licking, <cop it, <cop one, <stop bullet, <stop one, <catch bullet, lamp, clock _, "
        "biff, bop, bonk, bruise, duff _ up, work _ over, do number on, take chunk out of, take lump out of, "
        "take bite out of, put hole in, put dent in, graze",
        nouns="hit, blow, strike, <wound, <injury, <beating, <damage, <knock, <lump, <bruise, <battering, <pounding, "
        "<scar",
        sufferers="victim",
        props="blood bloody weapon pain painful rough opponent foe adversary damage business",
        implies="attack 1>2",
    ),
    "punch": Deed("punch, sock, slug, throw punch, kick, slap", "punch, fist, kick", implies="wound 1>2"),
    "shoot": Deed(
        verbs="shoot, open fire, pick _ off, snipe, put bullet in, put arrow in, <take bullet, fire at _, fire on _, "
        "plug _, blast _, wing _, pepper _, fill _ with lead, pump _ full of lead, drill _, riddle _, pot _, "
        "take potshot at, let _ have it, <stop bullet, <catch bullet, <eat lead, squeeze off, open up with, "
        "open up on",
        nouns="shot, gunshot, gunfire, shooting",
        doers="shooter, marksman, sniper, sharpshooter",
        props="trigger aim",
        implies="wound 1>2",
    ),
    "stab": Deed(
        verbs="stab, knife, slash, cut, slice, spear, skewer, hack, gash, stick _ with, run _ through, impale, "
        "spike _, gore, puncture, pierce, carve _ up, stick knife in, shiv, ~stick",
        nouns="stab, stabbing",
        implies="wound 1>2",
    ),
    "club": Deed("club, bludgeon, cudgel", implies="wound 1>2"),
    "maul": Deed("maul, savage", "mauling", implies="wound 1>2"),
    "bite": Deed("bite, sink teeth", "bite", implies="wound 1>2"),
    "melee": Deed(nouns="melee, close combat, close quarters, hand to hand, close range"),
    "shell": Deed(
        verbs="shell, bombard",
        nouns="shelling, bombardment, artillery, mortar fire",
        props="mortar shell round",
    ),
    "down": Deed(
        verbs="down, felled, fells, floor, flatten, deck, drop, knock _ down, take _ down, bring _ down, lay _ low, "
        "lay _ out, put _ on ground, put _ on floor, put _ down, put _ in dirt, put _ out of action, "
        "knock _ off foot, topple, incapacitate, cut _ down, strike _ down, send _ to ground, knock _ flat, <go down, "
        "<fall to, <hit ground, <hit dirt, <hit floor, <hit deck, <out of action, gun _ down, shoot _ down, <be down, "
        "leave _ on ground, leave _ on floor, leave _ flat, leave _ lying, knock _ for six, knock _ cold, "
        "knock _ out, put _ on back, put _ on deck, put _ flat, send _ sprawling, send _ flying, bowl _ over, "
        "stop _ in track, stop _ cold, bring _ to ground, bring _ to knee, cut _ down to size, poleaxe, <kiss dirt, "
        "<eat dirt, <down for count, <out for count, <out cold, put paid to",
        nouns="=downing, =knockdown, takedown",
        props="ground floor dirt foot",
        implies="collapse 2, defeat 1>2",
    ),
    "collapse": Deed(
        verbs="collapse, keel over, crumple, go down, drop, off foot, go down with, fall",
        nouns="collapse",
    ),
    "kill": Deed(
        verbs="kill, slay, finish _ off, do _ in, dispatch, take _ life, claim _ life, end _ life, cut _ down, "
        "take _ out, put end to, put paid to, make short work of, strike _ down, bring _ down, take _ down, felled, "
        "fells, bag, do away with, see off, account for, deal fatal blow, deal killing blow, land killing blow, "
        "<fall to, <die at _ hand, <meet end at _ hand, put _ down, see _ off, send _ to grave, cut _ short, "
        "be end of, settle _ hash, snuff out, gun _ down, drop _, ~do for, <fall victim to, bump _ off, rub _ out, "
        "polish _ off, wipe _ out, send _ to maker, send _ to kingdom come, send _ to early grave, "
        "put _ six feet under, put _ out of misery, punch _ ticket, cook _ goose, seal _ fate, deliver coup de grace, "
        "be death of, have _ dead, make corpse of, make mincemeat of, turn out _ light, put _ light out, <meet match",
        nouns="kill, killing, slaying, fatal blow, killing blow",
        doers="killer, slayer",
        sufferers="victim",
        props="fatal deadly lethal mortal",
        implies="die 2, defeat 1>2",
    ),
    "die": Deed(
        verbs="die, perish, pass away, pass on, lose life, meet end, meet maker, breathe last, succumb, bite dust, "
        "not survive, not make it, be no more, no longer with us, give up ghost, to death, leave us, be gone, "
        "be lost, fall, bleed out, <lose, bleed to death, expire, cash in chip, come to end, meet fate, "
        "not pull through, taken from us, <carry _ off, <take _ life, pass from, at rest, be history, not see out, "
        "not live, not last, not see another, not get up, <claim _, <finish _, <claim life, <kill, kick bucket, "
        "buy farm, pop clog, snuff it, croak, peg out, turn up toe, push up daisy, six feet under, shuffle off, "
        "shuffle off mortal coil, go way of all flesh, draw last breath, take last breath, meet sticky end, "
        "come to sticky end, meet grisly end, meet untimely end, pay ultimate price, go to grave, go to early grave, "
        "depart this life, drop dead, keel over dead, be goner, be done for, be curtain for, blow to kingdom come, "
        "go to great beyond, give life, lay down life, join choir invisible, check out for good, breathe no more",
        nouns="death, demise, passing, fatality, loss of life, ~loss, ~end, ~toll",
        doers="casualty",
        props="fatal deadly mortal tragedy tragic sad grim obituary cause body sorrow farewell goodbye mourn mourning "
        "lament rest",
        implies="dead 1",
    ),
    "dead": Deed(
        verbs="dead, deceased, lifeless, ~late, ~departed, ~fallen, remembering",
        props="body corpse remains memory",
    ),
    "execute": Deed(
        verbs="execute, put _ to death",
        nouns="=execution",
        doers="executioner",
        sufferers="prisoner",
        implies="kill 1>2",
    ),
    "defeat": Deed(
        verbs="defeat, beat, beat off, beat back, fight off, drive off, repel, rout, vanquish, overcome, see off, "
        "fend off, win, triumph, prevail, carry day, come out on top, get better of, send _ packing, "
        "give _ bloody nose, wipe floor with, make mincemeat of, trounce, put _ to flight, put _ to rout, crush, "
        "whip, win day",
        nouns="victory, win, triumph",
        doers="winner, victor",
        props="victorious",
    ),
    "destroy": Deed(
        verbs="destroy, wreck, demolish, smash, raze, flatten, level, wipe out, knock out, take out, "
        "put out of business, put paid to, silence, be no more, reduce to rubble, take _ apart, tear _ apart, "
        "tear _ down, dismantle, deconstruct, scrap, knock _ down, <fall, <be scrap, <be history, <be toast, "
        "<be rubble, wipe _ off map, <bite dust, <go up in smoke, <go kaput, <be write off, trash, total, flatten _, "
        "blow _ to smithereen, reduce to scrap, turn _ to scrap, lay waste, put _ out of commission, "
        "put _ out of action, obliterate, pulverise, pulverize, <go for burton, ~crush, ~squash",
        nouns="=destruction",
        props="rubble ruin wreckage",
    ),
    "hunt": Deed(
        verbs="hunt, stalk, go hunting, bag",
        nouns="hunt, hunting",
        doers="hunter",
        sufferers="prey, quarry",
        props="game",
    ),
    "capture": Deed(
        verbs="capture, take _ prisoner, take _ captive, imprison, lock _ up, jail, take _ into custody, haul _ in, "
        "nab, collar, seize, put _ behind bar, detain, apprehend, <in custody, <behind bar, have _ in custody, bag, "
        "haul _ off, throw _ in cell, put _ in cell, clap _ in irons, throw _ in clink, put _ in clink, "
        "sling _ in cell, bang _ up, throw _ in slammer, put _ under lock and key, <under lock and key, "
        "cart _ off to cell, march _ to cell, drag _ to cell, truss _ up, round _ up, run _ in, slap _ in irons, "
        "arrest, clap _ in cell, clap _ in jail",
        nouns="=capture, <captivity",
        doers="captor, jailer",
        sufferers="prisoner, captive, jailbird",
        props="cell prison custody",
    ),
    "kidnap": Deed(
        "kidnap, abduct, carry _ off, snatch, make off with, drag _ off, spirit _ away",
        "=kidnapping, =abduction",
        "kidnapper, abductor",
        "captive",
    ),
    "enslave": Deed("enslave", "=enslavement, <slavery", sufferers="slave"),
    "suppress": Deed("suppress, intimidate, keep _ in line, cow", "suppression"),
    "wear_down": Deed("wear _ down, break _ will, ~work on"),
    "incite": Deed(
        verbs="incite, urge, stir up, spark, egg _ on, urge _ to break out",
        nouns="jailbreak, prison break, rebellion, revolt",
        props="break breakout escape prison",
    ),
    "strip": Deed(
        verbs="strip, relieve _ of, undress, loot, take _ gear, take _ clothes, strip _ off, strip _ down, "
        "strip _ bare, take _ belongings, help himself to, help herself to, empty _ pocket, part _ from, "
        "remove _ gear, remove _ clothes, remove _ equipment, take _ equipment",
        nouns="=stripping",
        props="gear clothes clothing belongings kit possessions equipment wardrobe",
    ),
    "burn": Deed(
        "burn, on fire, catch fire, ablaze, alight, aflame, in flame, go up in flame, scorch, singe, ignite",
        "fire, blaze, flame",
        props="smoke heat hot",
    ),
    "bury": Deed(
        verbs="bury, lay _ to rest, inter, entomb, put _ in ground, put _ in grave, lower _ into grave, "
        "commit _ to earth, do spadework, dig grave, dig _ grave, lay _ in earth, put _ to rest, consign _ to earth, "
        "give _ send off, give _ burial",
        nouns="=burial, =interment, <grave, spadework",
        doers="gravedigger, undertaker",
        props="graveyard cemetery earth ground body corpse remains rest",
    ),
    "grave_visit": Deed(
        verbs="visit, pay respect, pay visit, pay call, call at, call on, stand by, stand over, ~stop by, ~stop at, "
        "~drop by, ~go to, ~return to, ~remember, ~spend time, ~linger, ~pause, ~come to, ~stand at, ~be to, "
        "~turn up, ~show up",
        nouns="visit, grave visit, pilgrimage, <grave, <graveside, <resting place, <tomb, <gravesite, ~call, ~trip",
        doers="visitor, mourner, caller",
        props="graveyard cemetery respect memory remembrance solemn headstone dead departed stone plot pay",
    ),
    "butcher": Deed("butcher, carve up, cut up", "butchery", props="body corpse"),
    "cannibal": Deed(nouns="cannibalism", doers="cannibal", props="flesh meat"),
    "raid": Deed(
        "raid",
        "raid, raiding party, war party, incursion, invasion",
        props="raider invader intruder marauder band gate door doorstep visitor caller guest company alarm",
        implies="attack 1>2, threat, arrive",
    ),
    "threat": Deed(
        verbs="threaten, menace, ~hit, ~strike, ~loom, ~go up, ~sound",
        nouns="threat, danger, menace, peril, alarm, emergency, scare, crisis, ~trouble",
        props="major big serious trouble warn warning",
    ),
    "ambush": Deed("ambush, waylay, jump", "=ambush", implies="attack 1>2"),
    "manhunter": Deed(
        verbs="go mad, mad, madden, manhunting, run mad, turn manhunter, go manhunter, lose mind, go berserk, "
        "rampage, go wild, crazed, rabid, man eating, snap, turn nasty, turn vicious, on warpath, lose marbles, "
        "go haywire, lose head, ~descend, go round bend, send _ round bend, drive _ mad, drive _ wild, send _ mad, "
        "go bananas, go bonkers, go nuts, go rogue, go feral, see red, run amok, run riot, go off rails, "
        "go on rampage, out for blood, bay for blood, man hunting",
        nouns="manhunter, manhunter pack, madness, rampage, man eater",
        props="pack animal beast wildlife",
        implies="threat, arrive",
    ),
    "infest": Deed(
        verbs="infest, break out",
        nouns="infestation",
        props="insect bug hive",
        implies="threat",
    ),
    "flee": Deed(
        verbs="flee, run away, run off, run for it, retreat, turn tail, take to heel, beat retreat, bolt, scarper, "
        "take flight, escape, get away, make run, on run, scatter, withdraw, ~run, walk away, slip away, get out, "
        "break free, break loose, break out, ~give up, leg it, do runner, do bunk, make off, high tail it, "
        "hightail it, head for hill, show clean pair of heel, cut and run, skedaddle, vamoose, make break for it, "
        "make dash for it, run for life, run for hill, fly coop, take powder",
        nouns="retreat, flight, escape, getaway",
        implies="leave 1",
    ),
    "demand": Deed("demand, extort, shake _ down", "demand, ultimatum, shakedown"),
    "surgery": Deed(
        verbs="operate, perform surgery, perform operation, do surgery, take scalpel, wield scalpel, pick up scalpel, "
        "open _ up, put _ under knife, have _ on table, scrub in, <under _ knife, <under _ scalpel, <on _ table, "
        "<on operating table, ~work on, ~treat, ~see to, ~attend to, ~tend, <had surgery, <had operation, "
        "have _ in surgery, have _ under knife, patch _ up, stitch _ up, sew _ up, fix _ up, "
        "have _ on operating table",
        nouns="=surgery, =operation, =procedure",
        doers="surgeon, doctor, medic, sawbones",
        sufferers="patient",
        props="table knife scalpel surgical medical theatre theater hospital infirmary clinic ward operating care",
    ),
    "ill": Deed(
        verbs="ill, sick, fall ill, take ill, come down with, sicken, contract, diagnose, afflict, ail, "
        "under weather, unwell, poorly, laid up, lay _ low, show sign, show symptom, <strike, <hit, ~catch, ~suffer, "
        "~develop, ~pick up, <strike _ down, ~<catch up, be sick, fall sick, get sick, go down with, on sick list, "
        "onto sick list, send _ onto sick list, put _ on sick list, off colour, off color, green around gill, "
        "green about gill, take to bed, take sick, struck low, laid low, bedridden, in sickbay, in sick bay, "
        "feel rough, catch bug, pick up bug",
        nouns="illness, sickness, disease, ailment, malady, affliction, diagnosis, symptom, ~case, ~bout, ~condition, "
        "~outbreak, ~epidemic, ~bug, lurgy",
        doers="patient, sufferer, invalid",
        props="health medical sickbay sickbed infirmary sign bug complaint victim",
    ),
    "heal": Deed(
        verbs="heal, cure, recover, mend, on mend, back on foot, get well, get better, patch _ up, "
        "clean bill of health, healed, all better, in pink, up and about, bounce back, pull through, right again, "
        "whole again, hale, shake off, on foot again, up again, get over, be fine, do well, safe and sound, "
        "be all right, be okay, get clean bill of health, turn corner, out of wood, back in saddle, back in action, "
        "back in business, back to health, back to full strength, back in shape, in fine fettle, in rude health, "
        "get all clear, given all clear, make recovery, lick wound, rally",
        nouns="=recovery, =healing, =cure",
        doers="healer",
        props="health well fit fully clean",
    ),
    "mutate": Deed("mutate", "=mutation"),
    "vomit": Deed(
        verbs="vomit, throw up, puke, retch, be sick, heave, lose lunch, lose breakfast, lose dinner, upchuck, spew, "
        "toss cookie, chuck up, bring up lunch, bring up dinner, bring up breakfast, be sick as dog, hurl, barf, "
        "chunder",
        nouns="vomiting",
        props="stomach queasy",
    ),
    "exhaust": Deed(
        "exhaust, pass out, wear out, drop off, fall asleep, conk out", "exhaustion, fatigue", props="sleep tired"
    ),
    "cryptosleep": Deed("enter cryptosleep, on ice", "cryptosleep, long sleep", "sleeper", props="casket sleep frozen"),
    "put_to_sleep": Deed("put _ into cryptosleep, put _ in cryptosleep, put _ on ice, put _ to sleep, tuck _ into"),
    "crime": Deed(
        verbs="murder, poison, steal, rob, cheat, betray, strangle, torture, sabotage, assassinate, massacre, "
        "slaughter, drown, starve, lie to, blackmail, kiss, seduce, throw _ out, kick _ out, turn _ in, stand _ up, "
        "fall out, make up, give up, give in, take _ away, carry _ away, be caught, let _ out, go wrong, go awry, "
        "take own life, blow to bit, blow to piece, blow _ up, shake hand, have affair",
        nouns="murder, theft, robbery, arson, treachery, massacre, explosion, secret affair, illicit affair, "
        "adultery, infidelity, secret lover, cover up",
        doers="murderer, thief, traitor, arsonist",
    ),
    "resist": Deed(
        verbs="stand ground, hold ground, stand firm, hold firm, hold line, fight back, hit back, strike back, "
        "fight on, put up fight, dig in, hold own, survive, live, stay on foot, keep foot, stay up, stay standing, "
        "still standing, come through, in one piece, hold field, hold on, hang on, intact, unscathed, unharmed",
    ),
}
