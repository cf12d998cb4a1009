"""Work, trade and travel."""

from studio_schemas.catalogue.words.deed import Deed

AFFAIRS: dict[str, Deed] = {
    "finish": Deed(
        verbs="finish, complete, wrap up, polish off, see off, sew up, knock off, knock out, round off, finish off, "
        "put finishing touch, put final touch, tick off, cross off, check off, sign off, close book, put _ to bed, "
        "bring _ home, see _ through, get over line, in bag, in books, conclude, finalise, finalize, nail down, "
        "be done, get done, button up, close out, be complete, have _ licked, have _ sewn up, have _ cracked, lick, "
        "put _ in bag, put lid on, wind up, draw line under, get _ done, done and dusted, home and dry, "
        "put _ to rest, bring _ to close, bring _ over line, get _ over line, cross line with, cross finish line, "
        "tie bow on, tie _ up, ~top out, dot last i, put last touch, put last nail in, drive last nail, down tool on, "
        "dust off, ~rattle off, ~bang out, bash out, tick _ off, cross _ off, knock _ on head, ~see back of, "
        "chalk off, have _ in bag, have _ wrapped up, be in can, in can, be wrap, ~fill, ~fulfil, ~fulfill, ~clear, "
        "~deliver, ~<go to, put last bolt in, be finished",
        nouns="completion, finishing touch",
        props="complete",
    ),
    "research": Deed(
        verbs="research, crack, unlock, work out, figure out, puzzle out, solve, discover, invent, get to bottom, "
        "master, unravel, pioneer, ~develop, ~nail, ~deliver, ~learn, ~study, ~add, ~contribute, ~give us, ~bring us, "
        "~chalk up, ~notch, ~knock out, ~turn in, ~hand in, ~sort out, decode, decipher, suss, perfect, devise, "
        "dream up, <fall to _, have _ licked, have _ cracked, crack code, crack secret of, unlock secret of, "
        "get measure of, get to grip with, get head round, get head around, fathom, cook up, hatch, think up, "
        "crack mystery of, crack riddle of, get hang of, suss out, dope out, tease out, hammer out, thrash out, "
        "unpick, untangle, unriddle, demystify, get _ head round, get _ head around, wrap head around, "
        "wrap _ head around, bring _ to light, give us secret of, unlock mystery of, add _ to repertoire, dream _ up, "
        "think _ up, brainstorm, conquer, ~tackle, ~bag, ~produce, ~serve up, ~churn out, ~turn out, ~roll out, "
        "~unveil, ~present, ~bring, ~arrive, ~land, unlock secret, crack secret, learn secret, swot up, ~sort",
        nouns="research, breakthrough, discovery, research project, invention, ~finding, ~study, ~advance, brainwave, "
        "brainchild, eureka moment, brain wave, bright idea, light bulb moment, ~innovation, ~triumph, ~wheeze, ~idea",
        doers="researcher, scientist, boffin, scholar, egghead, inventor, thinker, brainbox, whizz kid, whiz kid, "
        "whizz, brain box, brainiac, genius, mastermind, prodigy, wunderkind, professor, prof, einstein, swot, "
        "bright spark, clever clogs, smarty pants, big brain, boy wonder, wonder boy, lab rat, white coat",
        props="science scientific lab laboratory bench technology tech knowledge project mystery theory brain brainy "
        "progress know how blueprint field subject topic textbook innovation art notebook books study desk mind head "
        "genius brainpower paperwork eureka bulb coat beaker test tube grey gray cell matter chalk blackboard drawing "
        "board midnight oil design homework",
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
        props="project job piece item work hand bench workbench",
    ),
    "build": Deed(
        verbs="build, construct, erect, put up, install, raise, set up, sculpt snowman, <go up, throw up, knock up, "
        "knock together, bolt together, rig up, run up, ~top out, ~finish off",
        nouns="construction, building work, building project, construction project",
        doers="builder",
        props="building structure site nail scaffold hard hat shipyard yard",
        implies="make 1",
    ),
    "craft": Deed(
        verbs="craft, forge, manufacture, fabricate, tailor, sew, stitch, machine, ~build, knock up, run up, "
        "rustle up, cobble together, hammer out, bash out, piece together, whip up, ~turn out, churn out, crank out, "
        "~bang out, stitch up, sew up, fashion, ~produce",
        nouns="crafting, crafting project, craftsmanship, craftwork",
        doers="crafter, craftsman, craftswoman, artisan",
        props="workbench bench workshop shop tool goods ware order batch hot needle thread anvil hand",
        implies="make 1",
    ),
    "art": Deed(
        verbs="sculpt, carve, chisel, ~chip away at, immortalise, immortalize, commemorate, depict, portray, "
        "capture _ in stone, set _ in stone, ~celebrate, ~honour, ~honor, ~record",
        nouns="artwork, work of art, art, ~piece, ~work, objet",
        doers="artist, sculptor, author",
        props="artistic studio commemorate immortalise immortalize depict honour honor chisel muse gallery statue "
        "pedestal posterity oeuvre legacy",
    ),
    "mine": Deed(
        verbs="mine, dig, dig out, dig up, excavate, extract, quarry, chip out, hack out, hew, swing pick, ~pull, "
        "~haul, ~work, hack away at, ~chip away at, hew out, prise out, pry out, winkle out, claw out, gouge out, "
        "haul out, hack at, dig into, wield pick, swing _ pick, swing pickaxe, at rock face, at coalface, "
        "at coal face, ~strike, ~tap, ~win, ~bring up, ~bring out, ~take, ~bring in",
        nouns="mining, dig, digging",
        doers="miner, digger",
        props="ore rock vein seam pick pickaxe lode deposit mineral metal valuable treasure riches stone ground haul "
        "face coalface pit shaft tunnel helping nugget paydirt motherlode rich rush",
    ),
    "find": Deed(
        verbs="discover, detect, locate, uncover, unearth, strike, come across, stumble on, stumble upon, sniff out, "
        "hit, pinpoint, hit upon, ~find, ~spot, ~turn up, ~pick up, ~reveal, strike lucky, strike it lucky, "
        "hit paydirt, hit pay dirt, hit mother lode, hit motherlode, strike paydirt, happen upon, happen on, "
        "chance upon, chance on, light upon, light on, lay bare, root out, dig up, run across, blunder into, "
        "blunder on",
        nouns="discovery, strike, ~find, lucky strike, ~bonanza, paydirt, mother lode, motherlode, windfall",
        doers="finder, prospector",
        props="vein seam lode deposit rock stone ground dig mine haul rich riches treasure eureka luck",
    ),
    "study": Deed(verbs="study, examine, investigate, observe", nouns="study, examination"),
    "close_void": Deed(verbs="close void, seal void, shut void"),
    "embrace_void": Deed(verbs="embrace void"),
    "cave_in": Deed(
        verbs="cave in, roof collapse, roof come down, roof fall, ceiling collapse, ceiling come down, dodge, "
        "roof collapsed, roof give way, roof gave way, give way, come down, come crashing down, come tumbling down, "
        "fall in, tumble down, crash down, bring house down, bring roof down, sky fall, have close shave, "
        "have close call, have narrow escape, give up ghost, ~give, ~flatten",
        nouns="cave in, roof collapse, collapse, close call, near miss, close shave, falling roof, collapsing roof, "
        "rockfall, rock fall, roof fall, narrow escape, narrow squeak, lucky escape, close thing",
        props="roof ceiling rubble rafter sky head overhead house dust crush whisker hair inch",
    ),
    "trade": Deed(
        verbs="trade, haggle, barter, bargain, do business, talk business, deal with, do deal, negotiate, dicker, "
        "talk shop, talk price, wheel and deal, talk trade, strike deal, strike bargain, cut deal, make deal, "
        "talk turkey, drive bargain, drive hard bargain, swap goods, talk money, talk terms, talk figure, do trade, "
        "do spot of business, do spot of shopping, go shopping, ~shop, hit shop, hit market, horse trade, "
        "drive _ bargain, thrash out deal, hammer out deal, close deal, clinch deal, swap ware, open purse, "
        "open _ purse, loosen purse string, get down to brass tack, dicker with, chaffer, parley, peddle, hawk, "
        "~peddle",
        nouns="=trade, =trading, =haggling, =bargaining, =negotiation, =transaction, =commerce, =dealings, ~=deal, "
        "~=business, =horse trading, =wheeling and dealing, =retail therapy, =shopping, =shopping spree, =haggle, "
        "=barter",
        doers="trader, merchant, negotiator, dealer, wheeler dealer, haggler, shopper",
        props="counter market goods ware price shop shopping stall customer commercial table sale hawk peddle pay "
        "purse till wallet coin tack wares",
    ),
    "sell": Deed(
        verbs="sell, sell _ off, flog, peddle",
        nouns="=sale",
        doers="seller",
    ),
    "travel": Deed(
        verbs="travel, journey, trek, set out, set off, hit road, take to road, on road, head out, embark, "
        "form caravan, ride out, strike out, venture, ~be off, ~march, hit trail, take to trail, take road, "
        "hit _ road, strike camp, saddle up, ~load up, sally forth, set forth, set sail, move out, roll out, "
        "march out, march off, trundle off, head off, head for horizon, head for open road, pack _ bag, pack bag, "
        "go walkabout, go on road, go on tour, go travelling, go traveling, ~on move, ~leave, ~depart, "
        "~go on warpath, take caravan out, lead caravan, lead caravan out, take out caravan",
        nouns="journey, trip, trek, expedition, travel, voyage, excursion, outing, road trip, jaunt, wanderlust, "
        "odyssey",
        doers="traveller, traveler, wayfarer",
        props="caravan road trail route map abroad afield bag pack boot alongside open horizon wagon mile itchy foot "
        "wheel",
    ),
    "arrive": Deed(
        verbs="descend on, descend upon, stride in, pile in, arrive, approach, come calling, come knocking, "
        "come to town, touch down, pass by, pass through, come back, pass nearby, visit, call, come into range, "
        "pay visit, pay call, ~show up, ~turn up, ~reach, ~come, ~appear, ~drop in, ~drop by, ~stop by, ~get to, "
        "~make it to, ~get back, ~return, ~come home, ~enter, ~roll in, ~roll up, ~pull up, ~blow in, wander in, "
        "~drift in, ~amble in, ~swing by, ~come up, ~come by, ~come through, ~make it, ~fetch up, ~pitch up, "
        "~check in, ~hit town, come for, ~ride in, ride into town, roll into town, blow into town, breeze in, "
        "rock up, darken door, come to call, turn up on doorstep, land on doorstep, show face, ~stroll in, ~troop in, "
        "~sweep in, ~rain down, rode in, swan in, waltz in, saunter in, trundle in, trundle up, lumber in, wander by, "
        "amble by, roll by, roll into view, heave into sight, hove into sight, loom into view, come over hill, "
        "come over horizon, appear on horizon, ~appear on scene, arrive on scene, ~come on scene, ~come our way, "
        "come to door, knock on door, knock at door, knock on _ door, knock at gate, at gate, at door, at _ gate, "
        "at _ door, darken _ door, grace us, grace _ with presence, pay us visit, pay _ visit, pay us call, "
        "drop anchor, pull into town, pull into orbit, swing into orbit, sail in, sail into range, pop in, pop by, "
        "~pop up, barge in, gatecrash, ~be sighted, ~be spotted, crash party, muscle in, descend on us, "
        "make entrance, make _ entrance, enter stage left, ~put in, ~touch base, set up shop, set out stall, "
        "pitch tent, come to stay, come among us, ~enter stage, on way, be on way, ~<welcome, ~<greet, ~<receive, "
        "~show, come out of woodwork, ~pad in, ~pad onto",
        nouns="arrival, visit, approach, ~appearance",
        doers="visitor, caller, guest, arrival, newcomer",
        props="road door doorstep gate horizon company wander amble stroll drift roam lumber town wagon knock pay "
        "welcome mat neighbourhood stranger",
    ),
    "leave": Deed(
        verbs="depart, head off, pack up, move on, clear off, clear out, take leave, ship out, head home, go home, "
        "hit road, say goodbye, bid farewell, pull out, push off, be gone, go on way, on way, set off, take off, "
        "leave, move out, exit, quit, drift out, out of range, up stake, decamp, slip away, sail off, fly off, "
        "take _ leave, on way again, move along, roll out, roll on, fly away, gone, make tracks, say farewell, "
        "make exit, bow out, push on, ~wander off, ~be off, sling hook, up stick, hit trail, pack bag, take hike, "
        "skip town, leave town, ride off, ride into sunset, say adieu, bid adieu, wave goodbye, head for door, "
        "be on way, vamoose, upped stick, pull up stake, pack _ bag, pack _ trunk, take _ bow, say _ goodbye, "
        "say _ farewell, say cheerio, say toodle oo, say ta ta, bid us farewell, bid _ farewell, bid _ adieu, "
        "go _ way, go on _ way, be on _ way, go separate way, make _ exit, head for exit, head for hill, "
        "head for horizon, weigh anchor, set sail, shove off, buzz off, toddle off, trundle off, amble off, mosey on, "
        "shut up shop, fold tent, fold _ tent, strike camp, ~check out, hit _ road, vanish over horizon, "
        "disappear over horizon, ~see back of, run wild, walk out, storm out, on way out, on _ way out",
        nouns="departure, exit, farewell, goodbye",
        props="road bag farewell",
    ),
    "land": Deed(
        verbs="touch down, drop from sky, fall from sky, drop out of sky, fall out of sky, make landfall, "
        "make planetfall, crash land, ~land, ~drop in, ~drop, ~descend, ~step out, ~climb out, ~come down, "
        "~rain down, <bring _ down, <set _ down, <put _ down, <drop _ off, ~set down, plonk down, plop down, ~park, "
        "~<bring, come down to earth, come to earth, fall to earth, pod in, drop to earth, tumble from sky, ~tumble",
        nouns="landing, touchdown, planetfall, descent",
        doers="passenger",
        props="sky pod drop transport ground planet",
        implies="arrive 1",
    ),
    "crash": Deed(
        verbs="crash, impact, plummet, slam, smash, plunge, thump down, fall, strike, hit, rain down, thud, tumble, "
        "plough, plow, hurtle, smack, ~come down, come down with bump, come down with bang, come down with thud, "
        "come down hard, come crashing down, come to earth, fall to earth, plunge to earth, drop like stone, "
        "drop out of blue, fall out of blue, come down to earth, come to earth with bump, hit dirt, hit ground, "
        "hit deck, crash down, smash down, slam down, thunder down, hurtle down, plonk down, drop in, belly flop, "
        "pancake, nosedive, make crater, bite dirt, fall in",
        nouns="crash, impact, crash landing, hard landing, bumpy landing, prang",
        props="sky ground wreckage debris victim survivor escape crater bump thud heaven blue",
        implies="land 1",
    ),
    "launch": Deed(
        verbs="launch, lift off, blast off, take off, leave planet",
        nouns="launch, liftoff",
        props="star space orbit",
    ),
    "settle": Deed(
        verbs="settle, founded colony, put down root, set up camp, break ground",
        nouns="founding",
        props="site home",
    ),
    "meet": Deed(verbs="meet, encounter, run into, cross path, bump into", nouns="=meeting, =encounter"),
    "offer": Deed(
        verbs="~offer, become available, on offer, on table, up for grab, ~come up, ~land on desk, ~arrive, ~land",
        nouns="~offer, ~opportunity, ~invitation",
        props="job proposal proposition request table desk",
    ),
    "quest": Deed(nouns="quest, mission, errand, ~job, ~contract, ~task, ~assignment"),
    "ally": Deed(
        verbs="ally, become ally, become friend, become firm friend, make friend, join force, shake on it, be friend, "
        "be best friend",
        nouns="=alliance, =ally, ~=friend, =friendship",
        props="diplomatic seal sealed cement clinch",
    ),
    "help": Deed(
        verbs="help, aid, assist, lend hand, come to aid, back _ up, come to rescue, ride to rescue, "
        "come to _ rescue, ride to _ rescue, to rescue",
        nouns="help, aid, assistance, reinforcement, backup",
        doers="helper, rescuer, saviour, savior, white knight, knight, hero",
        props="cavalry",
    ),
}
