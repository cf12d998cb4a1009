"""Work, trade, travel, the weather, and how things turn out."""

from studio_schemas.catalogue.words.deed import Deed

AFFAIRS: dict[str, Deed] = {
    "finish": Deed(
        verbs="finish, complete, wrap up, polish off, see off, sew up, knock off, knock out, round off, finish off, "
        "put finishing touch, put final touch, tick off, cross off, check off, sign off, close book, put _ to bed, "
        "bring _ home, see _ through, get over line, in bag, in books, conclude, finalise, finalize, nail down, "
        "be done, get done, button up, close out, be complete, have _ licked, have _ sewn up, have _ cracked, lick, "
        "put _ in bag, put lid on, wind up, draw line under, get _ done, done and dusted, home and dry",
        nouns="completion, finishing touch",
        props="complete",
    ),
    "research": Deed(
        verbs="research, crack, unlock, work out, figure out, puzzle out, solve, discover, invent, get to bottom, "
        "master, unravel, pioneer, ~develop, ~nail, ~deliver, ~learn, ~study, ~add, ~contribute, ~give us, ~bring us, "
        "~chalk up, ~notch, ~knock out, ~turn in, ~hand in, ~sort out, decode, decipher, suss, perfect, devise, "
        "dream up, <fall to _, have _ licked, have _ cracked, crack code, crack secret of, unlock secret of, "
        "get measure of, get to grip with, get head round, get head around, fathom, cook up, hatch, think up",
        nouns="research, breakthrough, discovery, research project, invention, ~finding, ~study, ~advance, brainwave, "
        "brainchild, eureka moment",
        doers="researcher, scientist, boffin, scholar, egghead, inventor, thinker, brainbox, whizz kid, whiz kid, "
        "whizz, brain box",
        props="science scientific lab laboratory bench technology tech knowledge project secret mystery theory brain "
        "brainy progress know how blueprint field subject topic textbook innovation art notebook books study desk "
        "mind head genius brainpower paperwork",
    ),
    "master": Deed(
        verbs="master, attain mastery, reach mastery, achieve mastery, become master, reach master level, "
        "make master, earn master, gain mastery, hit master, make master level, hit master level",
        nouns="mastery, master level, master, expertise, master status, master rank",
        doers="expert, virtuoso, maestro",
        props="skill level rank craft trade talent art skilled accomplished",
    ),
    "make": Deed(
        verbs="produce, turn out, churn out, crank out, put together, assemble, create, fashion, knock together, "
        "whip up, come off _ bench, come off _ workbench, roll off, ~make, ~deliver, ~add, leave _ bench, "
        "leave _ workbench",
        nouns="creation, handiwork, output, production",
        doers="maker",
        props="project job piece item work hand",
    ),
    "build": Deed(
        "build, construct, erect, put up, install, raise, set up, sculpt snowman, <go up",
        "construction, building work, building project, construction project",
        "builder",
        props="building structure site",
        implies="make 1",
    ),
    "craft": Deed(
        verbs="craft, forge, manufacture, fabricate, tailor, sew, stitch, machine, ~build, knock up, run up, "
        "rustle up, cobble together, hammer out, bash out, piece together",
        nouns="crafting, crafting project, craftsmanship, craftwork",
        doers="crafter, craftsman, craftswoman, artisan",
        props="workbench bench workshop shop tool goods ware order batch hot",
        implies="make 1",
    ),
    "art": Deed(
        verbs="sculpt, carve",
        nouns="artwork, work of art, art",
        doers="artist, sculptor",
        props="artistic studio commemorate immortalise immortalize depict honour honor",
    ),
    "mine": Deed(
        verbs="mine, dig, dig out, dig up, excavate, extract, quarry, chip out, hack out, hew, swing pick, ~pull, "
        "~haul, ~work",
        nouns="mining, dig, digging",
        doers="miner, digger",
        props="ore rock vein seam pick pickaxe lode deposit mineral metal valuable treasure riches stone ground haul",
    ),
    "find": Deed(
        verbs="discover, detect, locate, uncover, unearth, strike, come across, stumble on, stumble upon, sniff out, "
        "hit, pinpoint, hit upon, ~find, ~spot, ~turn up, ~pick up, ~reveal",
        nouns="discovery, strike, ~find",
        doers="finder, prospector",
        props="vein seam lode deposit rock stone ground dig mine haul",
    ),
    "study": Deed("study, examine, investigate, observe", "study, examination"),
    "close_void": Deed("close void, seal void, shut void"),
    "embrace_void": Deed("embrace void"),
    "cave_in": Deed(
        verbs="cave in, roof collapse, roof come down, roof fall, ceiling collapse, ceiling come down, dodge, "
        "roof collapsed, roof give way, roof gave way, give way",
        nouns="cave in, roof collapse, collapse, close call, near miss, close shave, falling roof, collapsing roof",
        props="roof ceiling rubble",
    ),
    "trade": Deed(
        verbs="trade, haggle, barter, bargain, do business, talk business, deal with, do deal, negotiate, dicker, "
        "talk shop, talk price, wheel and deal, talk trade, strike deal, strike bargain, cut deal, make deal, "
        "talk turkey, drive bargain, drive hard bargain, swap goods",
        nouns="=trade, =trading, =haggling, =bargaining, =negotiation, =transaction, =commerce, =dealings, ~=deal, "
        "~=business",
        doers="trader, merchant, negotiator, dealer",
        props="counter market goods ware price shop shopping stall customer commercial table sale hawk peddle pay",
    ),
    "sell": Deed("sell, sell _ off, flog", "=sale", "seller"),
    "travel": Deed(
        verbs="travel, journey, trek, set out, set off, hit road, take to road, on road, head out, embark, "
        "form caravan, ride out, strike out, venture, ~be off, ~march, hit trail",
        nouns="journey, trip, trek, expedition, travel, voyage, excursion, outing",
        doers="traveller, traveler, wayfarer",
        props="caravan road trail route map abroad afield bag pack boot alongside",
    ),
    "arrive": Deed(
        verbs="arrive, approach, come calling, come knocking, come to town, touch down, pass by, pass through, "
        "pass nearby, visit, call, come into range, pay visit, pay call, ~show up, ~turn up, ~reach, ~come, ~appear, "
        "~drop in, ~drop by, ~stop by, ~get to, ~make it to, ~get back, ~return, ~come home, ~enter, ~land, ~roll in, "
        "~roll up, ~pull up, ~blow in, ~wander in, ~drift in, ~amble in, ~swing by, ~come up, ~come by, "
        "~come through, ~make it, ~fetch up, ~pitch up, ~check in, ~hit town, come for, ~ride in, ride into town, "
        "roll into town, blow into town, breeze in, rock up, darken door, come to call, turn up on doorstep, "
        "land on doorstep, show face, ~stroll in, ~troop in, ~sweep in, ~rain down",
        nouns="arrival, visit, approach, ~appearance",
        doers="visitor, caller, guest, arrival, newcomer",
        props="road door doorstep gate horizon company wander amble stroll drift roam lumber town wagon knock pay",
    ),
    "leave": Deed(
        verbs="depart, head off, pack up, move on, clear off, clear out, take leave, ship out, head home, go home, "
        "hit road, say goodbye, bid farewell, pull out, push off, be gone, go on way, on way, set off, take off, "
        "leave, move out, exit, quit, drift out, out of range, up stake, decamp, slip away, sail off, fly off, "
        "take _ leave, on way again, move along, roll out, roll on, fly away, gone, make tracks, say farewell, "
        "make exit, bow out, push on, ~wander off, ~be off, sling hook, up stick, hit trail, pack bag, take hike, "
        "skip town, leave town, ride off, ride into sunset, say adieu, bid adieu, wave goodbye, head for door, "
        "be on way, vamoose",
        nouns="departure, exit, farewell, goodbye",
        props="road bag farewell",
    ),
    "land": Deed(
        verbs="touch down, drop from sky, fall from sky, drop out of sky, fall out of sky, make landfall, "
        "make planetfall, crash land, ~land, ~drop in, ~drop, ~descend, ~step out, ~climb out, ~come down, ~rain down",
        nouns="landing, touchdown, planetfall, descent",
        doers="passenger",
        props="sky pod drop transport ground planet",
        implies="arrive 1",
    ),
    "crash": Deed(
        verbs="crash, impact, plummet, slam, smash, plunge, thump down, fall, strike, hit, rain down, thud, tumble, "
        "plough, plow, hurtle, smack, ~come down, come down with bump, come down with bang, come down with thud, "
        "come down hard, come crashing down, come to earth, fall to earth, plunge to earth, drop like stone, fall in",
        nouns="crash, impact",
        props="sky ground wreckage debris victim survivor escape",
        implies="land 1",
    ),
    "launch": Deed("launch, lift off, blast off, take off, leave planet", "launch, liftoff", props="star space orbit"),
    "settle": Deed("settle, founded colony, put down root, set up camp, break ground", "founding", props="site home"),
    "meet": Deed("meet, encounter, run into, cross path, bump into", "=meeting, =encounter"),
    "offer": Deed(
        verbs="~offer, become available, on offer, on table, up for grab, ~come up, ~land on desk",
        nouns="~offer, ~opportunity, ~invitation",
        props="job proposal proposition request table desk",
    ),
    "quest": Deed(nouns="quest, mission, errand, ~job, ~contract, ~task, ~assignment"),
    "ally": Deed("ally, become ally, become friend", "=alliance, =ally, =friend, =friendship", props="diplomatic"),
    "help": Deed(
        verbs="help, aid, assist, lend hand, come to aid, back _ up",
        nouns="help, aid, assistance, reinforcement, backup",
        doers="helper",
    ),
    "rot": Deed(
        verbs="rot, spoil, go bad, go off, decay, deteriorate, molder, moulder, perish, go to waste, <lose, <claim",
        nouns="rot, spoilage",
    ),
    "lose": Deed("lose, go missing, vanish, disappear", "loss"),
    "run_out": Deed("run out, run dry, exhaust, use up, out of, deplete, give out, play out, run short, empty, dry up"),
    "rise": Deed(
        verbs="rise, climb, improve, lift, raise, increase, go up, warm, thaw, boost, jump, gain, grow, tick up, "
        "edge up, nudge up, bump up, inch up, creep up, soar, sweeten, perk up, push up, strengthen, shoot up, "
        "surge, leap, hike, swell, pick up, look up, rebound, bolster, move up, get better, be up, hoist, haul up, "
        "pump up, jack up, elevate, buoy",
        nouns="rise, increase, improvement, gain, boost, uptick, thaw, bump",
        props="friendship",
    ),
    "drop": Deed(
        verbs="fall, drop, sink, slip, slide, decline, worsen, sour, cool, dip, lower, decrease, go down, tumble, "
        "plunge, slump, dent, shake, chip away, knock, shrink, erode, deteriorate, sag, plummet, weaken, wobble, "
        "cut, dwindle, wane, ebb, chill, nosedive, slip down, bottom out, fray, take hit, take knock, take dive, "
        "get worse, shave, whittle, rattle, waver, fall to, be down",
        nouns="fall, drop, decline, dip, slide, slump, dent",
    ),
    "begin": Deed(
        verbs="~begin, ~start, ~set in, ~kick off, ~commence, ~get going, ~break out, ~erupt",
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
        "<put out, <extinguish",
        nouns="ending, conclusion, ~end",
        props="peace calm quiet normal",
    ),
    "expire": Deed("expire, lapse, run out", "expiry, deadline"),
    # No word reports it: it is what lets a sentence say "because".
    "cause": Deed(),
    "try": Deed(
        verbs="~try, ~attempt, ~have go, ~have crack, ~take crack, ~take stab, ~give it go, ~try luck, ~try hand, "
        "~seek, ~have go at _",
        nouns="~attempt, ~try, ~effort, ~bid, ~go, ~crack at, ~stab at, ~shot at, ~pitch",
    ),
    "fail": Deed(
        verbs="fail, flop, fall flat, come to nothing, get nowhere, go nowhere, in vain, to no avail, no luck, "
        "no better luck, without luck, without success, no success, no joy, no dice, not work, not take, not stick, "
        "come up empty, come up short, fall short, empty handed, draw blank, strike out, unsuccessful, fruitless, "
        "fizzle, fall on deaf ear, backfire, botch, out of luck, no sale, no more luck, nothing doing, "
        "fare no better, do no better, go no better, nothing to show, not go well, go badly, not pan out, "
        "come to grief, come unstuck, come cropper, go pear shaped, go belly up, go down like lead balloon, "
        "hit brick wall, cut no ice, miss mark, bomb, misfire, flunk, fluff, muff, blow it, all for nothing, "
        "for naught, come to naught, waste breath, to no effect, without result",
        nouns="failure, flop, miss, setback",
    ),
    "succeed": Deed(
        verbs="succeed, pull off, pull it off, pay off, do trick, bear fruit, successful, successfully, "
        "have better luck, have more luck, go well, it work, get lucky, get _ way, have _ way, get own way, "
        "get _ wish, carry day, hit jackpot, come off, work charm, work treat, work wonder, hit mark, "
        "hit spot, win out, turn up trump, pay dividend, seal deal",
        nouns="success",
    ),
    "aurora": Deed(
        nouns="aurora, northern lights, light show", props="sky light lit glow shimmer colour color night heaven dance"
    ),
    "eclipse": Deed("eclipse", "eclipse", props="sun sky dark darken darkness shadow light blot dim daylight gloom"),
    "darkness": Deed(nouns="darkness", props="dark sky light gloom shadow"),
    "storm": Deed(nouns="storm, flashstorm, thunderstorm", props="lightning thunder sky bolt"),
    "tornado": Deed(
        verbs="set off, touch down, unleash",
        nouns="tornado, twister, whirlwind",
        props="wind",
    ),
    "meteorite": Deed(nouns="meteorite, meteor, space rock", props="sky rock heaven space"),
    "volcano": Deed(nouns="volcanic winter, volcano", props="ash sky"),
    "haze": Deed(nouns="haze, smog, pall, fog", props="air sky"),
    "toxic": Deed(
        verbs="toxic, build up",
        nouns="toxin, toxicity, fallout, toxic buildup, toxic build up",
        props="air buildup poisoning",
    ),
    "cold": Deed("freeze, frozen, chill, cold, chilly, shiver, frigid", "cold, chill, cold snap", props="temperature"),
    "heat": Deed("overheat, swelter, hot", "heat, heat wave, heatwave, scorcher", props="temperature"),
}
