"""How things turn out, and the weather."""

from studio_schemas.catalogue.words.deed import Deed

OUTCOMES: dict[str, Deed] = {
    "rot": Deed(
        verbs="rot, spoil, go bad, go off, decay, deteriorate, molder, moulder, perish, go to waste, <lose, <claim, "
        "turn to mush, turn to compost, turn to slime, go mouldy, go moldy, go rotten, go to pot, go to seed, "
        "go west, go south, go green, go furry, go way of all flesh, give up ghost, turn up toe, turn up _ toe, "
        "bite dust, past _ best, past it, past sell by date, ~rotten, putrefy, fester, wither, ~turn, ~waste",
        nouns="rot, spoilage, waste, wastage, compost, mush, mould, mold",
        props="stink smell pong whiff nose bin larder",
    ),
    "lose": Deed(verbs="lose, go missing, vanish, disappear", nouns="loss"),
    "run_out": Deed(
        verbs="run out, run dry, exhaust, use up, out of, deplete, give out, play out, run short, empty, dry up",
    ),
    "rise": Deed(
        verbs="rise, climb, improve, lift, raise, increase, go up, warm, thaw, boost, jump, gain, grow, tick up, "
        "edge up, nudge up, bump up, inch up, creep up, soar, sweeten, perk up, push up, strengthen, shoot up, surge, "
        "leap, hike, swell, pick up, look up, rebound, bolster, move up, get better, be up, hoist, haul up, pump up, "
        "jack up, elevate, buoy, warm up, hot up, heat up, go north, head north, ~on up, on rise, look rosier, "
        "take turn for better, get leg up, get shot in arm, rocket, skyrocket, balloon, ~spike, ~vault, bound up, "
        "~crank up, ratchet up, ~notch up, ~top up, butter up, grease wheel, ~take, ~send, ~bring, ~push, ~carry, "
        "nudge _ up, push _ up, bump _ up, drift up, rise from, climb from, warm to us",
        nouns="rise, increase, improvement, gain, boost, uptick, thaw, bump",
        props="friendship warm rosy cosy cozy friend chummy pally",
    ),
    "drop": Deed(
        verbs="fall, drop, sink, slip, slide, decline, worsen, sour, cool, dip, lower, decrease, go down, tumble, "
        "plunge, slump, dent, shake, chip away, knock, shrink, erode, deteriorate, sag, plummet, weaken, wobble, cut, "
        "dwindle, wane, ebb, chill, nosedive, slip down, bottom out, fray, take hit, take knock, take dive, "
        "get worse, shave, whittle, rattle, waver, fall to, be down, go south, head south, go downhill, hit skid, "
        "on slide, on wane, turn sour, go sour, turn frosty, take tumble, take nosedive, take turn for worse, crater, "
        "~tank, crumble, drift down, edge down, tick down, inch down, ease back, slip back, give us cold shoulder, "
        "go off us, go cold on us",
        nouns="fall, drop, decline, dip, slide, slump, dent",
        props="frosty chilly",
    ),
    "begin": Deed(
        verbs="~begin, ~start, ~set in, ~kick off, ~commence, ~get going, ~erupt, ~break out",
        nouns="outbreak, onset",
    ),
    "end": Deed(
        verbs="end, stop, cease, finish, be over, come to end, die down, wind down, peter out, fizzle out, blow over, "
        "let up, lift, clear, clear up, fade, dissipate, subside, wear off, break up, call it day, call it quits, "
        "quit, calm down, cool off, simmer down, come to senses, snap out, wrap up, run course, pack it in, "
        "knock it off, call off, abate, recede, draw to close, break off, done with, ~pass, be through, "
        "come to close, be at end, be history, burn out, die out, die away, ease, ease off, ease up, relent, "
        "settle down, lay off, leave off, give it rest, come out of, come round, come around, return to normal, "
        "back to normal, be himself again, be herself again, recover, be gone, go away, move on, <put _ out, "
        "<put out, <extinguish, come back to earth, come down to earth, come to _ sense, pull himself together, "
        "pull herself together, ~get grip, get _ grip, get hold of himself, get hold of herself, find _ marbles, "
        "regain _ sense, regain sense, recover _ wit, collect himself, collect herself, sober up, snap back, "
        "be back to _ old self, run out of steam, run _ course, blow itself out, burn itself out, grind to halt, "
        "come to halt, ~halt, call halt, call truce, bury hatchet, lower fist, put _ fist down, ring down curtain, "
        "wind up, tail off, taper off, melt away, thing of past, throw in towel, give up ghost, ~break, "
        "peace be restored, order be restored, peace return, calm return, on way out, on _ way out, be finished",
        nouns="ending, conclusion, ~end",
        props="peace calm quiet normal",
    ),
    "expire": Deed(verbs="expire, lapse, run out", nouns="expiry, deadline"),
    # No word reports it: it is what lets a sentence say "because".
    "cause": Deed(),
    "try": Deed(
        verbs="~try, ~attempt, ~have go, ~have crack, ~take crack, ~take stab, ~give it go, ~try luck, ~try hand, "
        "~seek, ~have go at _, ~have bash, ~have stab, ~have shot, ~have another go, ~take run at, ~take shot, "
        "~take another crack, ~give it shot, ~give it whirl, ~give it try, ~give it bash, ~chance it, ~make bid, "
        "~make stab, ~do _ best, ~do _ level best, ~plug away, ~keep trying, ~endeavour, ~endeavor, ~strive, "
        "~look for, ~go looking for, ~search for",
        nouns="~attempt, ~try, ~effort, ~bid, ~go, ~crack at, ~stab at, ~shot at, ~pitch, ~bash, ~stab, ~crack, "
        "~shot, ~tilt, ~run at",
    ),
    "fail": Deed(
        verbs="fail, flop, fall flat, come to nothing, get nowhere, go nowhere, in vain, to no avail, no luck, "
        "no better luck, without luck, without success, no success, no joy, no dice, not work, not take, not stick, "
        "come up empty, come up short, fall short, empty handed, draw blank, strike out, unsuccessful, fruitless, "
        "fizzle, fall on deaf ear, backfire, botch, out of luck, no sale, no more luck, nothing doing, "
        "fare no better, do no better, go no better, nothing to show, not go well, go badly, not pan out, "
        "come to grief, come unstuck, come cropper, go pear shaped, go belly up, go down like lead balloon, "
        "hit brick wall, cut no ice, miss mark, bomb, misfire, flunk, fluff, muff, blow it, all for nothing, "
        "for naught, come to naught, waste breath, to no effect, without result, fall at first hurdle, "
        "fall at hurdle, fall at last hurdle, fall at fence, fall at every fence, fall at every hurdle, "
        "fall flat on face, fall flat on _ face, fall on stony ground, fall through, fall apart, fall down, "
        "come up dry, come up blank, come away empty handed, go home empty handed, come away with nothing, "
        "have nothing to show, have no joy, get no joy, get no change out of, get nowhere fast, make no headway, "
        "make no dent, make no impression, cut no mustard, not cut mustard, not cut it, not wash, not fly, "
        "not come off, not do trick, not pay off, not work out, not go to plan, not go according to plan, "
        "go down drain, go down pan, go down tube, go up in smoke, go to pot, go west, go south, go awry, go wrong, "
        "go sour, go begging, go phut, go nowhere fast, end in tear, end in failure, hit wall, hit buffer, hit rock, "
        "hit skid, run aground, run into sand, run into brick wall, bang head against wall, bang _ head against wall, "
        "bang head against brick wall, flog dead horse, bark up wrong tree, whistle in wind, waste _ breath, "
        "waste _ time, waste time, miss boat, bite dust, crash and burn, sink like stone, sink without trace, "
        "die death, lay egg, score duck, fire blank, shoot blank, make hash of, make mess of, make pig ear of, "
        "make dog breakfast of, mess up, muck up, foul up, screw up, cock up, bungle, fumble, bodge, drop ball, "
        "flounder, no cigar, no go, no soap, no takers, ~no good, ~no use, back to drawing board, "
        "back to square one, egg on _ face, egg on face, with nothing to show, ~for nothing, nought for, "
        "come off worse, luckless, give up, give up on, abandon, throw in towel, make no progress, make little headway",
        nouns="failure, flop, miss, setback, dud, washout, wash out, fiasco, debacle, shambles, damp squib, "
        "non starter, dead loss, dead end, lost cause, blank, duck, strikeout, botch, bungle, cock up, "
        "wild goose chase, white elephant, fool errand",
        props="hurdle fence wall untamed unmoved search look butterfingers ham fisted",
    ),
    "succeed": Deed(
        verbs="succeed, pull off, pull it off, pay off, do trick, bear fruit, successful, successfully, "
        "have better luck, have more luck, go well, it work, get lucky, get _ way, have _ way, get own way, "
        "get _ wish, carry day, hit jackpot, come off, work charm, work treat, work wonder, hit mark, hit spot, "
        "win out, turn up trump, pay dividend, seal deal, come up trump, strike lucky, hit bullseye, hit bull eye, "
        "hit nail on head, bring home bacon, deliver goods, come up with goods, come up rose, go like dream, "
        "go like clockwork, go swimmingly, go to plan, go according to plan, go off without hitch, work like charm, "
        "work _ magic, work magic, do business, make grade, cut mustard, pass muster, clinch it, nail it, crack it, "
        "~get there, ~get result, third time lucky, second time lucky, end well, end happily, end in triumph, "
        "manage it, go smoothly, go fine, go perfectly",
        nouns="success, happy ending, job well done, mission accomplished",
    ),
    "aurora": Deed(
        nouns="aurora, northern lights, light show",
        props="sky light lit glow shimmer colour color night heaven dance",
    ),
    "eclipse": Deed(
        verbs="eclipse, sun go out, sun vanish, sun disappear, light go out, go dark, blot out sun, swallow sun, "
        "plunge _ into darkness",
        nouns="eclipse, blackout",
        props="sun sky dark darken darkness shadow light blot dim daylight gloom",
    ),
    "darkness": Deed(nouns="darkness", props="dark sky light gloom shadow"),
    "storm": Deed(nouns="storm, flashstorm, thunderstorm", props="lightning thunder sky bolt"),
    "tornado": Deed(verbs="set off, touch down, unleash", nouns="tornado, twister, whirlwind", props="wind"),
    "meteorite": Deed(
        verbs="~fall, ~land, ~crash, ~come down",
        nouns="meteorite, meteor, space rock",
        props="sky rock heaven space",
    ),
    "volcano": Deed(nouns="volcanic winter, volcano", props="ash sky"),
    "haze": Deed(nouns="haze, smog, pall, fog", props="air sky"),
    "toxic": Deed(
        verbs="toxic, build up",
        nouns="toxin, toxicity, fallout, toxic buildup, toxic build up",
        props="air buildup poisoning poison",
    ),
    "cold": Deed(
        verbs="freeze, frozen, chill, cold, chilly, shiver, frigid, mercury plunge, mercury drop, mercury fall, "
        "mercury plummet, mercury dip, mercury tumble, temperature plunge, temperature drop, temperature fall, "
        "temperature plummet, turn nippy, turn arctic, ~nippy, parky, arctic, ~icy, freezing, perishing, "
        "brass monkey",
        nouns="cold, chill, cold snap, big freeze, deep freeze, big chill, freeze, frost, jack frost",
        props="temperature mercury thermometer woolly woollies blanket teeth bone",
    ),
    "heat": Deed(
        verbs="overheat, swelter, hot, temperature soar, temperature climb, sizzle, ~bake, roast, ~boil, scorching, "
        "sweltering, baking, ~sweat, mercury soar, mercury climb, mercury rise, wilt, ~melt, swoon, have vapours, "
        "come over faint, feel heat",
        nouns="heat, heat wave, heatwave, scorcher, sizzler, hot spell, furnace, oven",
        props="temperature mercury thermometer sweat sun",
    ),
    "suffer": Deed(
        verbs="come off badly",
        props="horror terror disaster doom indignity ordeal hell",
    ),
}
