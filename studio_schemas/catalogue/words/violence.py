"""Fights, death and captivity."""

from studio_schemas.catalogue.words.deed import Deed

VIOLENCE: dict[str, Deed] = {
    "fight": Deed(
        verbs="fight, brawl, scrap, scuffle, tussle, clash, battle, come to blow, trade blow, exchange blow, "
        "trade punch, go at it, square off, square up, lock horn, tangle, duke it out, slug it out, mix it up, "
        "throw down, spar, go toe to toe, throw hand, trade leather, have set to, have ding dong, have barney, "
        "knock lump out of, let fist fly, fist fly, put up duke, get physical, go round, have it out, "
        "settle it with fist, go hammer and tongs, at _ throat, come to fisticuffs, put up _ duke, trade fist, "
        "swap blow, swap punch, throw fist, throw punch at eachother, go few round, go at eachother, "
        "go at it hammer and tongs, knock seven bell out of eachother, beat tar out of eachother, have scrap, "
        "have rumble, have dust up, ~step outside, take it outside, take glove off, glove come off, drop glove, "
        "butt head, cross sword, roll in dirt, fur fly, let _ fist do talking, let fist do talking, wrestle, grapple, "
        "~box, settle difference old fashioned way, settle difference with fist",
        nouns="=fight, =brawl, =scrap, =scuffle, =tussle, =punch up, =dust up, =fistfight, =fist fight, =fisticuffs, "
        "=altercation, =fracas, =clash, =bout, =ruckus, =rumble, =melee, =hostilities, =row, =skirmish, =set to, "
        "=ding dong, =barney, =ruck, =bust up, =slugfest, =bout of fisticuffs, =bare knuckle bout, =boxing match, "
        "=prizefight, =prize fight, =title fight, =rematch, =grudge match, =rough and tumble, =free for all, "
        "=donnybrook, =brouhaha, ~=kerfuffle, =rumpus, =shindy, =argy bargy, =handbags, =aggro, =showdown, "
        "=flying fist, =main event, =bad blood, =falling out",
        doers="brawler, fighter, combatant, opponent, sparring partner, pugilist, boxer, scrapper, slugger, bruiser, "
        "contender, challenger",
        props="fist knuckle ring ringside temper social trouble peace blow feud quarrel bell round corner glove "
        "canvas referee card bare fisted undercard purse heavyweight lightweight simmer odds",
    ),
    "pick_fight": Deed(
        verbs="start fight, pick fight, start brawl, start scrap, start scuffle, start punch up, start dust up, "
        "start it, start fistfight, start trouble, begin fight, throw first punch, swing first, take swing, lash out, "
        "square up to, start swinging, come out swinging, kick off fight, instigate, start one, pick one, fly at, "
        "start social fight, go for _, ~snap, ~see red, ~have enough, spark brawl, spark fight, spark scrap, "
        "spark punch up, trigger fight, provoke fight, light fuse, spoil for fight, throw down gauntlet, "
        "throw opening punch, start swinging at, put up fist, raise fist, answer with fist, reply with fist, "
        "come up swinging, ~wade in, call _ out, start ruck, start rumble, start punchup, start barney, kick it off, "
        "pick one with, pick it with, start one with",
        doers="instigator, aggressor",
        implies="fight 1=2, attack 1>2",
    ),
    "attack": Deed(
        verbs="attack, assault, set upon, set on, go after, lay into, tear into, turn on, fall on, fall upon, charge, "
        "storm, lash out, pounce, take swing, come at, come for, strike, hit, descend on, descend upon, light into, "
        "wade into, ~take on, ~tangle with, take swipe, go for _, have go at _, ~fight, ~have at, pile into, "
        "pitch into, rip into, sail into, steam into, lunge at, rush _, jump _, round on, bear down on, swoop, "
        "swoop on, swoop down on, fly at, pick on, have pop at _, ~mix it with, ~get to _, ~get at _, go on attack, "
        "go on offensive, take pop at _, have bash at _, give _ going over, get stuck into, weigh into, set about _, "
        "~fight back, ~catch _ in",
        nouns="attack, assault, onslaught, offensive, =violence, =combat, =fighting, =battle, =fray, =skirmish, "
        "=clash, =fight, =bloodshed, =mayhem, ~=action, ~=encounter, ~=run in, =gunfight, =firefight, =shootout, "
        "=shoot out, =gun battle, =crossfire, =hostilities, =dust up, =scrap, =ruckus, =showdown, =shooting match, "
        "~=engagement, ~=affair",
        doers="attacker, assailant",
        sufferers="victim, target",
        props="trouble danger hostile enemy foe battlefield front war arms unwelcome uninvited opponent adversary "
        "fire battle fray thick heat smoke fiend defender",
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
        "take bite out of, put hole in, put dent in, graze, get lick in, get lick in on, get blow in, get hit in, "
        "get one in, get shot in, land lick, land shot, lay glove on, lay finger on, ~leave mark, leave _ mark on, "
        "take piece out of, take slice out of, take swipe out of, knock seven bell out of, knock lump off, "
        "knock stuffing out of, beat tar out of, beat daylight out of, knock spot off, give _ what for, "
        "give _ drubbing, give _ walloping, give _ clobbering, give _ seeing to, give _ taste of, make pincushion of, "
        "turn _ into pincushion, use _ as pincushion, use _ as punchbag, use _ for target practice, <take drubbing, "
        "<take battering, <take pummelling, <take lump, <take _ lump, <take lick, ~<take one, <cop packet, <cop blow, "
        "<cop hit, <stop arrow, <stop blow, ~<catch it, ~<catch one, <catch packet, <get in way of, "
        "<feel business end of, <in wars, <come off second best, <bear brunt, ~<soak up, mangle, maul _, pound, "
        "hammer _, lay one on, whale on, ~slog, swat, cuff, wallop _ one, thwack, whomp, sock it to, bang _ up, "
        "mess _ up, dent, ding, scratch, nip, crack _ over head, fetch _ blow, catch _ one, <on wrong end of, ~find, "
        "~sting, ~rake, ~gore, <stop shot, give _ taste of own medicine, pay _ back in same coin, pay _ back in kind, "
        "pay _ back in own coin, ~make mess of, ~catch _ in",
        nouns="hit, blow, strike, <wound, <injury, <beating, <damage, <bruise, <battering, <pounding, <scar, ~lick, "
        "wallop, whack, thump, clout, smack, swipe, haymaker, <drubbing, <hiding, <pasting, <thrashing, <walloping, "
        "<flesh wound, <war wound, <battle scar, <scratch, <graze, <nick, <gash, ~<lump, ~<knock",
        sufferers="victim, pincushion, punchbag, punching bag, casualty, walking wounded",
        props="blood bloody weapon pain painful rough opponent foe adversary damage business sore bandage ouch target "
        "mark",
        implies="attack 1>2",
    ),
    "punch": Deed(verbs="punch, sock, slug, throw punch, kick, slap", nouns="punch, fist, kick", implies="wound 1>2"),
    "shoot": Deed(
        verbs="shoot, open fire, pick _ off, snipe, put bullet in, put arrow in, <take bullet, fire at _, fire on _, "
        "plug _, blast _, wing _, pepper _, fill _ with lead, pump _ full of lead, drill _, riddle _, pot _, "
        "take potshot at, let _ have it, <stop bullet, <catch bullet, <eat lead, squeeze off, open up with, "
        "open up on, let fly at, loose arrow at, loose off, put round in, put round into, put slug in, put lead in, "
        "put shot in, put hole through, draw bead on, take shot at _, empty _ into, turn gun on, pull trigger on, "
        "pull trigger, fill _ full of hole, fill _ full of lead, perforate, ventilate, feather _, pincushion, "
        "blaze away, gun, <stop slug, <take slug, <catch slug, ~<take round, <stop round, <catch round, <take arrow, "
        "<catch arrow, <stop arrow, ~open up, ~fire, <stop shot, put bullet through, put arrow through, "
        "put round through, put shot through, ~drill, ~go through",
        nouns="shot, gunshot, gunfire, shooting, volley, potshot, pot shot, gunplay, hail of bullet, hail of lead, "
        "~round, ~slug, ~lead, blast",
        doers="shooter, marksman, sniper, sharpshooter, gunslinger, gunman, gunner, crack shot, deadeye, dead eye, "
        "markswoman, bowman",
        props="trigger aim barrel sight muzzle lead bullseye range",
        implies="wound 1>2",
    ),
    "stab": Deed(
        verbs="stab, knife, slash, cut, slice, spear, skewer, hack, gash, stick _ with, run _ through, impale, "
        "spike _, gore, puncture, pierce, carve _ up, stick knife in, shiv, ~stick, stick blade in, put blade in, "
        "put knife in, sink blade into, sink knife into, plunge knife into, take knife to, take blade to, slice _ up, "
        "slice and dice, fillet, spit _, prick, jab, poke hole in, open _ up, carve, ~stick _, "
        "get knife into, get blade into",
        nouns="stab, stabbing",
        doers="stabber, knifeman, swordsman, spearman",
        props="point edge",
        implies="wound 1>2",
    ),
    "club": Deed(
        verbs="bash, club, bludgeon, cudgel, brain _, cosh, crown _, bash _ over head, take club to",
        doers="clubman",
        implies="wound 1>2",
    ),
    "maul": Deed(
        verbs="maul, savage, get claw into, claw _, clawed",
        nouns="mauling",
        props="tooth teeth claw",
        implies="wound 1>2",
    ),
    "bite": Deed(verbs="bite, sink teeth", nouns="bite", implies="wound 1>2"),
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
        "<eat dirt, <down for count, <out for count, <out cold, put paid to, knock _ senseless, knock _ silly, "
        "knock _ sideways, knock _ into next week, knock _ over, put _ out cold, put _ on canvas, put _ out of fight, "
        "put _ in dust, take _ out of fight, send _ to canvas, send _ to floor, send _ to dirt, send _ tumbling, "
        "send _ crashing, send _ down, stretch _ out, lay _ flat, sweep _ off foot, cut leg from under, "
        "drop _ like stone, drop _ like sack, kayo, fell, <bite dust, <hit canvas, <kiss canvas, <measure length, "
        "<go down like sack, <go down for count, <flat on back, <flat on _ back, <flat on ground, <see star, stop _, "
        "halt _, ~stop, ~halt, ~foil, ~thwart",
        nouns="=downing, =knockdown, takedown, =knockout, =ko",
        props="ground floor dirt foot canvas deck count flat sack",
        implies="collapse 2, defeat 1>2",
    ),
    "collapse": Deed(
        verbs="collapse, keel over, crumple, go down, drop, off foot, go down with, fall, hit floor, hit ground, "
        "hit deck, hit dirt, drop like stone, drop like sack, fold up, fall flat, fall over, flat on ground, "
        "flat on floor, flat on back, flat on _ back, ~flat out, out cold, out for count, conk out, pass out, ~faint, "
        "give out, topple, topple over, buckle, run out of steam, go out like light, <be too much for, "
        "<prove too much for, <get too much for, <overcome, ~<catch up, leg give way, leg give out, leg go, "
        "knee buckle, knee give way",
        nouns="collapse",
        props="floor ground flat",
    ),
    "kill": Deed(
        verbs="kill, slay, finish _ off, do _ in, dispatch, take _ life, claim _ life, end _ life, cut _ down, "
        "take _ out, put end to, put paid to, make short work of, strike _ down, bring _ down, take _ down, felled, "
        "fells, bag, do away with, see off, account for, deal fatal blow, deal killing blow, land killing blow, "
        "<fall to, <die at _ hand, <meet end at _ hand, put _ down, see _ off, send _ to grave, cut _ short, "
        "be end of, settle _ hash, snuff out, gun _ down, drop _, ~do for, <fall victim to, bump _ off, rub _ out, "
        "polish _ off, wipe _ out, send _ to maker, send _ to kingdom come, send _ to early grave, "
        "put _ six feet under, put _ out of misery, punch _ ticket, cook _ goose, seal _ fate, deliver coup de grace, "
        "be death of, have _ dead, make corpse of, make mincemeat of, turn out _ light, put _ light out, <meet match, "
        "send _ to meet maker, send _ to meet _ maker, send _ to great beyond, send _ to next world, "
        "send _ to hereafter, send _ west, send _ to happy hunting ground, put _ in ground, put _ in grave, "
        "put _ to sword, put _ down for good, put _ away for good, drop _ for good, stop _ dead, stop _ for good, "
        "shoot _ dead, strike _ dead, leave _ dead, lay _ out for good, knock _ off, blow _ away, mow _ down, "
        "pick _ off, waste _, ice _, whack _, zap, despatch, terminate, eliminate, liquidate, exterminate, "
        "~finish job, settle _ account, close _ account, write _ obituary, sign _ death warrant, snuff _ out, "
        "call time on _, claim scalp, claim _ scalp, take _ scalp, ~add notch, <meet _ match, <meet _ end at hand of, "
        "~claim, ~nail, stop _, end _, pull plug, pull plug on, put _ on slab, put _ out of business, "
        "put _ out of action for good, put _ out for good, switch _ off, switch _ off for good, shut _ down for good, "
        "turn _ off for good, write _ off, send _ to scrapheap, draw curtain on, bring curtain down on, "
        "ring down curtain on, close _ book, retire _ for good, lay _ low for good, get _ in end, see to _ for good, "
        "make end of, make away with, deal last blow, strike last blow, deliver final blow, deliver last blow, "
        "~finish _",
        nouns="kill, killing, slaying, fatal blow, killing blow, coup de grace, death blow, deathblow, final blow, "
        "scalp, body count, kill count, notch",
        doers="killer, slayer, attacker, assailant",
        sufferers="victim",
        props="fatal deadly lethal mortal notch belt tally grave maker attacker assailant killer carnage bloodbath",
        implies="die 2, defeat 1>2",
    ),
    "die": Deed(
        verbs="die, perish, pass away, pass on, lose life, meet end, meet maker, breathe last, succumb, bite dust, "
        "not survive, not make it, be no more, no longer with us, give up ghost, to death, be gone, be lost, fall, "
        "bleed out, <lose, bleed to death, expire, cash in chip, come to end, meet fate, not pull through, "
        "taken from us, <carry _ off, <take _ life, pass from, at rest, be history, not see out, not live, not last, "
        "not see another, not get up, <claim _, <finish _, <claim life, <kill, kick bucket, buy farm, pop clog, "
        "snuff it, croak, peg out, turn up toe, push up daisy, six feet under, shuffle off, shuffle off mortal coil, "
        "go way of all flesh, draw last breath, take last breath, meet sticky end, come to sticky end, "
        "meet grisly end, meet untimely end, pay ultimate price, go to grave, go to early grave, depart this life, "
        "drop dead, keel over dead, be goner, be done for, be curtain for, blow to kingdom come, go to great beyond, "
        "give life, lay down life, join choir invisible, check out for good, breathe no more, meet _ maker, "
        "meet _ end, meet _ fate, breathe _ last, draw _ last breath, cash in _ chip, cash in, pop _ clog, "
        "turn up _ toe, go west, go to meet maker, go to _ reward, go to better place, go to happy hunting ground, "
        "go to glory, go belly up, go toe up, cross rainbow bridge, ~cross over, slip away, fade away, ~pass over, "
        "pass into history, fall off perch, drop off perch, hand in dinner pail, hop twig, cark it, kick it, "
        "pack it in for good, call it day for good, give up fight, lose fight, lose battle, lose _ battle, "
        "lose fight for life, take _ last bow, take final bow, make final exit, bow out for good, ring down curtain, "
        "sleep with fish, feed worm, be worm food, be toast, be dead meat, be brown bread, be stone dead, "
        "dead as doornail, dead as dodo, leave this world, leave this life, depart this world, shuffle off coil, "
        "be called home, go silent, go dark for good, power down for good, run out of time, run out of luck, "
        "pay with life, pay with _ life, <cost _ life, <cost _ _ life, <do for _, <see _ off, <finish _ off, "
        "<do _ in, <prove fatal, <be end of, <be death of, ~leave us, buy it, bow out, reach death, go to death, "
        "<be end of road for, <be end of line for, on slab, end up on slab, go to scrapheap, end up on scrapheap, "
        "join departed, join fallen, join _ ancestor, go to _ grave, follow _ to grave, follow _ into grave, "
        "go to _ rest, go to _ maker, lose _ life, give _ life, not see morning, not see out day, not last day, "
        "not last night, fail to last, run out of road, reach end of road, reach end of line, come to end of road, "
        "sign off for good, clock off for good, log off for good, go offline for good, <put _ on slab, ~<take, "
        "<end come for, run out of blood, <reaper come for, <grim reaper come for, <cost us _, <cost colony _",
        nouns="death, demise, passing, fatality, loss of life, ~loss, ~end, ~toll, last breath, final curtain, "
        "sticky end, untimely end, grisly end, bitter end, last gasp, death toll, swan song, rip, deathbed",
        doers="casualty, goner",
        props="fatal fatally deadly mortal tragedy tragic sad grim obituary cause body sorrow farewell goodbye mourn "
        "mourning lament rest curtain reaper maker daisy wreath black bell toll late dearly coil permanently disaster",
        implies="dead 1",
    ),
    "dead": Deed(
        verbs="dead, deceased, lifeless, ~late, ~departed, ~fallen, remembering, stone dead, dead and gone, "
        "dearly departed, no longer with us, in grave, in _ grave, six feet under, push up daisy, rest in peace, "
        "~remembered, mourned",
        props="body corpse remains memory",
    ),
    "execute": Deed(
        verbs="execute, put _ to death, <get chop, <get axe",
        nouns="=execution",
        doers="executioner",
        sufferers="prisoner",
        implies="kill 1>2",
    ),
    "slaughter": Deed(verbs="slaughter, cull, put _ down", nouns="slaughter, cull", props="livestock knife"),
    "defeat": Deed(
        verbs="defeat, beat, beat off, beat back, fight off, drive off, repel, rout, vanquish, overcome, see off, "
        "fend off, win, triumph, prevail, carry day, come out on top, get better of, send _ packing, "
        "give _ bloody nose, wipe floor with, make mincemeat of, trounce, put _ to flight, put _ to rout, crush, "
        "whip, win day, send _ running, send _ home, run _ off, chase _ off, drive _ back, turn _ back, hold _ off, "
        "throw _ back, hurl _ back, give _ hiding, thrash, drub, rout _, best _, lick _, have last laugh, "
        "~have last word, take honour, emerge victorious, come out ahead, come off best, turn table on",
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
        "put _ out of action, obliterate, pulverise, pulverize, <go for burton, ~crush, ~squash, "
        "blow _ to kingdom come, blow _ sky high, smash _ to bit, smash _ to piece, smash _ to smithereen, "
        "knock _ flat, send _ to scrapheap, consign _ to scrapheap, make scrap of, make short work of, "
        "put _ out of misery, pull plug on, see off, write _ off, squash flat, mangle, ~ruin, <be flattened, "
        "<be matchwood, <be kindling, <meet end, <meet _ end, <lie in ruin, <be in ruin, leave _ in ruin, "
        "<get comeuppance, <get _ comeuppance",
        nouns="=destruction, ~=loss",
        props="rubble ruin wreckage scrap scrapheap junk matchwood kindling smithereens",
    ),
    "hunt": Deed(
        verbs="hunt, stalk, go hunting, bag, ~bring home, go after, ~track, run _ down",
        nouns="hunt, hunting",
        doers="hunter",
        sufferers="prey, quarry",
        props="game pot",
    ),
    "capture": Deed(
        verbs="capture, take _ prisoner, take _ captive, imprison, lock _ up, jail, take _ into custody, haul _ in, "
        "nab, collar, seize, put _ behind bar, detain, apprehend, <in custody, <behind bar, have _ in custody, bag, "
        "haul _ off, throw _ in cell, put _ in cell, clap _ in irons, throw _ in clink, put _ in clink, "
        "sling _ in cell, bang _ up, throw _ in slammer, put _ under lock and key, <under lock and key, "
        "cart _ off to cell, march _ to cell, drag _ to cell, truss _ up, round _ up, run _ in, slap _ in irons, "
        "arrest, clap _ in cell, clap _ in jail, clap _ in chain, clap _ in prison, put _ in irons, put _ in chain, "
        "put _ away, put _ in jail, put _ in prison, put _ in cooler, throw _ in jail, throw _ in prison, "
        "throw _ in cooler, throw _ in brig, throw _ behind bar, toss _ in cell, toss _ in clink, toss _ in jail, "
        "sling _ in clink, sling _ in jail, pop _ in cell, bundle _ into cell, bundle _ off to cell, "
        "march _ off to cell, haul _ off to cell, haul _ to cell, drag _ off to cell, lug _ to cell, carry _ to cell, "
        "show _ to cell, slam door on, turn key on, lock _ away, cage, nick _, pinch _, bust _, cuff _, "
        "feel _ collar, slap cuff on, take _ in, take _ alive, scoop _ up, <land in cell, <land in jail, "
        "<land in clink, <land behind bar, <cool heel, <cool _ heel, <do time, <do porridge, <in clink, <in irons, "
        "<in chain, <in slammer, <in cooler, ~net, ~snare, ~stop, ~foil, ~thwart, clap _ in clink, clap _ in slammer, "
        "<end up prisoner, <end up captive, <end up in cell, <end up behind bar, <wind up prisoner, <wind up in cell, "
        "~bring in _",
        nouns="=capture, <captivity",
        doers="captor, jailer, gaoler, turnkey",
        sufferers="prisoner, captive, jailbird, inmate, detainee, lag, con, guest of colony, former captive, "
        "former prisoner",
        props="cell prison custody bar bars jail gaol clink slammer cooler lockup key lock iron chain brig liberty "
        "freedom",
    ),
    "kidnap": Deed(
        verbs="kidnap, abduct, carry _ off, snatch, make off with, drag _ off, spirit _ away, ~<be gone, "
        "carry _ away, haul _ away, drag _ away, ~taken, ~<be missing, ~<be still missing, ~take _",
        nouns="=kidnapping, =abduction",
        doers="kidnapper, abductor",
        sufferers="captive",
        props="raider missing gone",
    ),
    "enslave": Deed(verbs="enslave", nouns="=enslavement, <slavery", sufferers="slave"),
    "suppress": Deed(verbs="suppress, intimidate, keep _ in line, cow", nouns="suppression"),
    "wear_down": Deed(
        verbs="wear _ down, break _ will, break _ resistance, break down _ resistance, "
        "~work on, <give in, <cave, <crack, <break",
    ),
    "incite": Deed(
        verbs="incite, urge, spark, egg _ on, urge _ to break out, ~stir up",
        nouns="jailbreak, prison break, rebellion, revolt",
        props="break breakout escape prison",
    ),
    "strip": Deed(
        verbs="strip, relieve _ of, undress, loot, take _ gear, take _ clothes, strip _ off, strip _ down, "
        "strip _ bare, take _ belongings, help himself to, help herself to, empty _ pocket, part _ from, "
        "remove _ gear, remove _ clothes, remove _ equipment, take _ equipment, relieve _ of gear, relieve _, divest, "
        "fleece, pick _ clean, strip _ to skin, take shirt off _ back, go through _ pocket, frisk, peel, "
        "unburden _ of, lighten _ of, help _ out of gear, help _ out of clothes, help _ out of kit, get _ kit off, "
        "part _ from gear, take gear off, take kit off",
        nouns="=stripping",
        props="gear clothes clothing belongings kit possessions equipment wardrobe",
    ),
    "burn": Deed(
        verbs="burn, on fire, catch fire, ablaze, alight, aflame, in flame, go up in flame, scorch, singe, ignite, "
        "get roasting, get toasting, get scorching, get singeing, roast, ~toast, fry, ~cook, sizzle, char, frazzle, "
        "grill, barbecue, go up like torch, go up in smoke, feel heat, break out, ~<lick",
        nouns="fire, blaze, flame, inferno, conflagration, roasting, scorching, singeing, toasting",
        props="smoke heat hot crisp toast cinder ash",
    ),
    "bury": Deed(
        verbs="bury, lay _ to rest, inter, entomb, put _ in ground, put _ in grave, lower _ into grave, "
        "commit _ to earth, do spadework, dig grave, dig _ grave, lay _ in earth, put _ to rest, consign _ to earth, "
        "give _ send off, give _ burial, put _ six feet under, put _ under sod, put _ under ground, plant _, "
        "tuck _ into grave, see _ into ground, see _ to grave, lay _ in grave, lay _ in ground, give _ decent burial, "
        "do _ last honour, wield spade, wield shovel, shovel dirt, have _ six feet under",
        nouns="<burial, <interment, <grave, spadework, =last rites, =send off",
        doers="gravedigger, undertaker, sexton",
        props="graveyard cemetery earth ground body corpse remains rest spade shovel sod plot graveside grave",
    ),
    "grave_visit": Deed(
        verbs="visit, pay respect, pay visit, pay call, call at, call on, stand by, stand over, ~stop by, ~stop at, "
        "~drop by, ~go to, ~return to, ~remember, ~spend time, ~linger, ~pause, ~come to, ~stand at, ~be to, "
        "~turn up, ~show up, pay _ respect, pay last respect, pay tribute, pay homage, keep vigil, stand vigil, "
        "bow head, bow _ head, make pilgrimage, drop in on, look in on, call in on, beat path to, doff cap, "
        "doff _ cap, doff hat, doff _ hat",
        nouns="visit, grave visit, pilgrimage, <grave, <graveside, <resting place, <tomb, <gravesite, ~call, ~trip, "
        "vigil",
        doers="visitor, mourner, caller",
        props="graveyard cemetery respect memory remembrance solemn headstone dead departed stone plot pay",
    ),
    "butcher": Deed(verbs="butcher, carve up, cut up", nouns="butchery", props="body corpse"),
    "cannibal": Deed(nouns="cannibalism", doers="cannibal", props="flesh meat"),
    "raid": Deed(
        verbs="raid",
        nouns="raid, raiding party, war party, incursion, invasion, raiding band, warband, war band, smash and grab, "
        "foray, sortie, sappers",
        props="raider invader intruder marauder band gate door doorstep visitor caller guest company alarm uninvited "
        "unwelcome gatecrasher gatecrash bandit brigand ruffian cutthroat rogue villain baddie thug hoodlum mob horde "
        "knock horror terror disaster menace",
        implies="attack 1>2, threat, arrive",
    ),
    "threat": Deed(
        verbs="descend on, descend upon, threaten, menace, ~hit, ~strike, ~loom, ~go up, ~sound",
        nouns="threat, danger, menace, peril, alarm, emergency, scare, ~crisis, ~trouble",
        props="major big serious trouble warn warning horror terror disaster doom",
    ),
    "ambush": Deed(verbs="ambush, waylay, jump", nouns="=ambush", implies="attack 1>2"),
    "manhunter": Deed(
        verbs="go mad, mad, madden, manhunting, run mad, turn manhunter, go manhunter, lose mind, go berserk, "
        "rampage, go wild, crazed, rabid, man eating, snap, turn nasty, turn vicious, on warpath, lose marbles, "
        "go haywire, lose head, ~descend, go round bend, send _ round bend, drive _ mad, drive _ wild, send _ mad, "
        "go bananas, go bonkers, go nuts, go rogue, go feral, see red, run amok, run riot, go off rails, "
        "go on rampage, out for blood, bay for blood, man hunting, go round twist, send _ round twist, go loopy, "
        "go barmy, go crackers, go doolally, go potty, go crazy, go insane, go spare, go ballistic, go postal, "
        "go off rocker, go off _ rocker, go off deep end, go on warpath, take to warpath, lose _ mind, "
        "lose _ marbles, lose plot, lose it, flip, flip lid, flip _ lid, turn killer, turn savage, turn mean, "
        "turn ugly, turn feral, turn rogue, run wild, foam at mouth, have murder in eye, have taste for blood, "
        "drive _ insane, drive _ crazy, drive _ round bend, send _ crazy, send _ loopy, send _ wild, blood crazed, "
        "bloodthirsty, murderous, homicidal, berserk, deranged, demented, unhinged, maniac, psycho, hopping mad, "
        "killer, ~attack",
        nouns="manhunter, manhunter pack, madness, rampage, man eater",
        props="pack animal beast wildlife fang claw tooth feather fur menace",
        implies="threat, arrive",
    ),
    "infest": Deed(
        verbs="infest, break out, come out of woodwork",
        nouns="infestation",
        props="insect bug hive",
        implies="threat",
    ),
    "flee": Deed(
        verbs="flee, run away, run off, run for it, retreat, turn tail, take to heel, beat retreat, bolt, scarper, "
        "take flight, escape, get away, make run, on run, scatter, withdraw, ~run, walk away, slip away, get out, "
        "break free, break loose, break out, ~give up, leg it, do runner, do bunk, make off, high tail it, "
        "hightail it, head for hill, show clean pair of heel, cut and run, skedaddle, vamoose, make break for it, "
        "make dash for it, run for life, run for hill, fly coop, take powder, take to _ heel, turn and run, "
        "run like rabbit, run for cover, run for _ life, head for exit, make for hill, make for exit, make tracks, "
        "make himself scarce, make themselves scarce, beat hasty retreat, ~beat it, hoof it, hotfoot it, hot foot it, "
        "scram, scoot, scuttle off, scurry off, slink off, slink away, limp off, limp home, clear off, break and run, "
        "break rank, lose nerve, lose _ nerve, lose stomach, throw in towel, show _ heel, show heel, "
        "do moonlight flit, abscond, tail between leg, <put _ to flight, <put to flight, <send _ running, "
        "show clean heel",
        nouns="retreat, flight, escape, getaway, rout, stampede",
        props="tail heel hill leg",
        implies="leave 1",
    ),
    "demand": Deed(
        verbs="demand, extort, shake _ down",
        nouns="demand, ultimatum, shakedown",
        props="price return captor",
    ),
    "crime": Deed(
        verbs="murder, poison, steal, rob, cheat, betray, strangle, torture, sabotage, assassinate, massacre, "
        "slaughter, drown, starve, lie to, blackmail, kiss, seduce, throw _ out, kick _ out, turn _ in, stand _ up, "
        "fall out, make up, give up, give in, take _ away, carry _ away, be caught, let _ out, go wrong, go awry, "
        "take own life, blow to bit, blow to piece, blow _ up, shake hand, have affair, start fire, set fire, "
        "start blaze",
        nouns="murder, theft, robbery, arson, treachery, massacre, explosion, secret affair, illicit affair, "
        "adultery, infidelity, secret lover, cover up",
        doers="murderer, thief, traitor, arsonist",
    ),
    "resist": Deed(
        verbs="stand ground, hold ground, stand firm, hold firm, hold line, fight back, hit back, strike back, "
        "fight on, put up fight, dig in, hold own, live, stay on foot, keep foot, stay up, stay standing, "
        "still standing, in one piece, hold field, hold on, hang on, intact, unscathed, unharmed, turn other cheek, "
        "let it go, let it slide, let it pass, let it lie, hold _ tongue, bite _ tongue, keep quiet, spare _, "
        "spare life, spare _ life, let _ live, show mercy",
    ),
    "sally": Deed(
        verbs="go raiding, go on attack, go on offensive, go on raid, take fight to, go on warpath, take to warpath",
        nouns="sortie",
    ),
    "hold_fort": Deed(
        verbs="fight for colony, fight for us, fight on our side, defend colony, defend us, hold fort, man barricade",
        nouns="defence of colony, defense of colony",
        doers="defender",
    ),
    "invade": Deed(
        verbs="~raid",
        doers="attacker, assailant",
    ),
}
