"""Talk, leisure, animals, recruiting and moods."""

from studio_schemas.catalogue.words.deed import Deed

SOCIETY: dict[str, Deed] = {
    "talk": Deed(
        verbs="speak, converse, have word, exchange word, trade word, swap word, share word, bend _ ear, "
        "on speaking terms, in conversation, ~address, ~sit down, ~check in, ~get together, ~spend time, have natter, "
        "confer, commune, compare note, strike up conversation, keep _ talking, get talking, ~buttonhole, ~corner, "
        "~collar, ~seek _ out, ~find word, ~catch up, say something, talk, have pow wow, get chatting, "
        "chew over, share thought, share moment, talk shop, have chinwag, have yarn, have word with, "
        "have word in _ ear, get _ ear, lend ear, lend _ ear, talk _ ear off, ~swap note, have powwow, have confab, "
        "~touch base, ~pass time with, put head together, wag chin, share table, ~huddle",
        nouns="=talk, =conversation, =discussion, =dialogue, ~=exchange, ~=word",
        doers="talker, speaker, conversationalist",
        sufferers="listener",
        props="ear tongue voice company sociable social lip chin word friendly",
    ),
    "chat": Deed(
        verbs="chat, chitchat, chit chat, chatter, natter, gab, gossip, banter, schmooze, make small talk, "
        "shoot breeze, chew fat, pass time of day, exchange pleasantry, swap pleasantry, trade pleasantry, yak, jaw, "
        "hobnob, mingle, chew rag, have gossip, have catch up, swap gossip, swap story, swap yarn, trade gossip, "
        "rabbit on, prattle, witter, blather, shoot bull, have jaw, have gab, gas, yammer, natter away, swap news, "
        "talk about weather, make conversation, chin wag, chinwag, yap",
        nouns="=chat, =chitchat, =chit chat, =small talk, =chatter, =natter, =chinwag, =pleasantry, =banter, "
        "~=gossip, =idle talk, =light talk, =gab, =gabfest, =confab, =chin wag, =small stuff, =tittle tattle, "
        "=jaw jaw, ~=yarn, =catch up",
        doers="chatterbox",
        props="idle chatty casual friendly civil cordial light",
        implies="talk 1>2",
    ),
    "deep_talk": Deed(
        verbs="deep in conversation, deep in talk, deep in discussion, talk deep, talk deeply, go deep, get deep, "
        "talk in earnest, talk at length, bare soul, pour heart out, pour out heart, put world to right, "
        "set world to right, get philosophical, unburden, confide in, open up to, open heart, open _ heart, "
        "share secret, have heart to heart, bare _ soul, pour _ heart out, pour out _ heart, plumb depth, "
        "get deep and meaningful, talk heart to heart, set world to rights, put world to rights, ponder life",
        nouns="=deep talk, =deep conversation, =deep discussion, =deep chat, =heart to heart, =serious talk, "
        "=deep one, =serious conversation, =long talk, =earnest talk, =tete a tete, =meaningful conversation, "
        "=deep stuff, =soul searching, =deep exchange, =deeper talk, =deeper conversation, =proper talk, "
        "=deep and meaningful, =heart to hearts, =soul baring",
        doers="confidant, confidante",
        props="deep earnest meaningful heartfelt serious soul weighty profound depth searching friendly friendlier "
        "ear shoulder confidence heart sympathetic",
        implies="talk 1>2",
    ),
    "kind_words": Deed(
        verbs="compliment, praise, flatter, say kind word, say something kind, say something nice, speak kindly, "
        "pay compliment, sing _ praise, say nice thing, heap praise, butter _ up, have kind word, ~put in good word, "
        "lay it on thick, lavish praise, have good word for, have kind word for, have nice word for, "
        "have warm word for",
        nouns="kind word, compliment, praise, kindness, nice word, warm word, sweet word, bouquet, flattery, "
        "pat on back",
        props="kind kindly sweet warm friendly pay",
    ),
    "rude": Deed(
        verbs="take dig, take swipe, take jab, take shot at, needle, snipe, badmouth, bad mouth, offend, dis, "
        "be rude, put _ down, talk down, get personal, mouth off, <get earful, <on receiving end, have go at _, "
        "trade barb, trade dig, trade slight, look down nose at, turn nose up at, turn up nose at, "
        "give _ piece of mind, give _ earful, give _ what for, give _ lip, have pop at, take pop at, sneer, jeer, "
        "mock, taunt, scoff at, slag _ off, slate, run _ down, cut _ down to size, tear strip off, put boot in, "
        "stick boot in, sound off at, let _ have it, give _ both barrel, get under _ skin, ruffle _ feather, "
        "get claw out, sharpen tongue, snap at, bite _ head off, ~rib, ~diss, ~pick on, get dig in, get jab in, "
        "get barb in, have pop, at dagger drawn, give _ rough side of tongue, hit back with, ~hit back, ~fire back, "
        "give _ both barrel of tongue, <get both barrel, <get both barrel of _ tongue, <get rough edge of _ tongue, "
        "<catch rough side of _ tongue, <catch rough edge of _ tongue, <feel rough side of _ tongue, "
        "<get rough side of _ tongue, <get sharp end of _ tongue, <feel rough edge of _ tongue, "
        "<feel lash of _ tongue, <feel sharp end of _ tongue, <get piece of _ mind, give _ rough edge of tongue, "
        "give _ sharp end of tongue, give _ sharp edge of tongue, give _ sharp side of tongue, give _ lash of tongue, "
        "give _ dressing down, <get dressing down, give _ flea in ear, give _ stick, <get stick, <cop earful, "
        "<cop mouthful, <get mouthful, <get it in neck, <come in for stick, tear _ off strip, read _ riot act, "
        "haul _ over coal, take _ down peg, bring _ down peg, put _ in place, rub _ up wrong way, wind _ up, "
        "have dig, have swipe, have knife out for, get knife into, twist knife, turn tongue on, sharpen _ tongue on, "
        "loose tongue on, ~take aim at, take pot shot, pour scorn on, heap scorn on, cock snook at, thumb nose at, "
        "bare claw, show claw, unsheathe claw, sink claw into, spit venom, ~dish it out, dish out abuse, run mouth, "
        "shoot mouth off, have sharp word, cast aspersion, jibe, gibe, chide, scold, berate, deride, disparage, "
        "ridicule, heckle, roast _, skewer _ with word, zing, sniff at, bitch at, carp at, rag on, give _ grief, "
        "give _ hard time, give _ hell, take mickey, poke fun at, make fun of, ~round on, ~lay into, ~tear into, "
        "~go after, ~turn on, ~start on, ~let rip at, ~lash out at, at daggers drawn, <cop one, <cop it, lash out, "
        "~have word for, bite back, snap back, answer back, give _ back of tongue, get lippy with, "
        "have few choice word for, not mince word with, give _ taste of own medicine, pay _ back in same coin, "
        "pay _ back in kind, pay _ back in own coin, go after _, ~trade words",
        nouns="dig, jab, barb, sharp word, harsh word, cross word, unkind word, rude word, hard word, choice word, "
        "sharp tongue, put down, rudeness, bad manners, remark, zinger, potshot, earful, unpleasantness, ~swipe, "
        "broadside, jibe, gibe, taunt, sneer, brickbat, sideswipe, sniping, needling, carping, backbiting, "
        "bitchiness, cattiness, verbal volley, verbal jab, verbal abuse, war of words, pot shot, cheap shot, "
        "low blow, cutting remark, snide remark, dressing down, mouthful, bad mouthing, mudslinging, mud slinging, "
        "sledging, venom, vitriol, acid tongue, poison tongue, verbals, handbags, slanging match, ~crack, ~pop, "
        "~salvo, ~shot, tit for tat, =bad blood, =falling out",
        doers="offender, sniper, heckler, loudmouth, motormouth, potty mouth, sourpuss, tormentor",
        sufferers="target, victim, punchbag, punching bag, butt, whipping boy",
        props="rude unkind sharp tongue sour prickly impolite uncivil manners cutting tart barbed frosty unfriendly "
        "mouth sting nasty friction acid catty snide claw barrel venom verbal crossfire firing line feud spat needle "
        "charm ear cheek lip bark wound wounding withering salty waspish peppery caustic snippy snarky sniffy simmer "
        "odds brew target stream",
    ),
    "slight": Deed(
        verbs="slight, snub, belittle, cold shoulder, give _ cold shoulder, freeze _ out, <get cold shoulder, "
        "cut _ dead, give _ brush off, blank _, give _ frosty reception, look down on, give _ side eye",
        nouns="slight, snub, cold shoulder, slighting, brush off",
        implies="rude 1>2",
    ),
    "insult": Deed(
        verbs="insult, trade insult, swap insult, call _ name, abuse, tongue lash, hurl abuse, turn air blue, "
        "throw shade, sling mud, give _ mouthful, call _ every name, call _ every name under sun, swear at, curse at, "
        "cuss _ out, give _ tongue lashing, <get tongue lashing, let fly at, rain insult",
        nouns="insult, name calling, abuse, tongue lashing, affront",
        doers="insulter",
        props="feud",
        implies="rude 1>2",
    ),
    "provoke": Deed(verbs="provoke, goad, set _ off, rile", nouns="provocation", doers="provoker", implies="cause"),
    "unsettle": Deed(
        verbs="ramble, mutter, babble, say something",
        nouns="rambling",
        props="creepy eerie strange disturbing unsettling weird",
    ),
    "oversee": Deed(verbs="oversee, control", doers="overseer"),
    "bond": Deed(
        verbs="bond, form bond, befriend, ~win _ over, take shine to, take to _, become inseparable, "
        "become fast friend, find soulmate, share bond, have bond",
        nouns="=bond",
        doers="bonded animal, companion, pet, best friend, sidekick, shadow",
        sufferers="master, mistress, owner",
        props="attached friend inseparable devoted faithful heart",
    ),
    "host": Deed(
        verbs="host, throw party, throw bash, throw do, throw shindig, throw one, throw another, give party, "
        "hold party, have party, play host, play hostess, put on party, organise, organize, entertain, ~throw, "
        "~put on, ~lay on, lay on party, lay on do, lay on spread, throw open door, throw knees up, put on do, "
        "get party started, put on spread, put on bash, put on shindig, stage party, lay on bash, hold bash, "
        "hold court, open door, roll out barrel, play mine host, do honour",
        nouns="party, bash, shindig, soiree, get together, gathering, festivity, celebration, knees up, revel, "
        "revelry, merrymaking, ~do, hoedown, hootenanny, jamboree, blowout, wingding, beano, ~jolly, shindy, "
        "booze up, ~social, fiesta, rave, hooley, house party, gala",
        doers="host, hostess, organiser, organizer, party animal, party thrower, master of ceremonies",
        sufferers="guest, partygoer, reveller, reveler, attendee, party goer, merrymaker",
        props="guest list crowd social calendar invitation festive hospitality company turnout affair dance floor fun "
        "mingle roof hair rug",
        implies="party 1",
    ),
    "party": Deed(
        verbs="party, celebrate, make merry, let hair down, paint town red, whoop it up, live it up, kick up heel, "
        "raise roof, have knees up, cut loose, boogie, let _ hair down, cut rug, trip light fantastic, make whoopee, "
        "make night of it, have ball, have blast, revel, carouse, ~get down",
    ),
    "attend": Deed(
        verbs="attend, show face, on guest list, ~turn up, ~show up, ~come, ~go to, ~drop by, ~drop in, ~stop by, "
        "~turn out, ~come along, ~join in, ~look in, ~join, ~<draw, ~<bring out, ~<pull, ~<attract, ~make it, "
        "~roll up, ~put in appearance, ~grace, ~be there, ~be present, ~be on hand, be among guest, ~make up number, "
        "~answer call, rock up, pitch up, ~pile in, ~troop in, ~flock, ~mingle, ~<pull in, ~<pack in, ~be to, ~gather",
        nouns="attendance, turnout",
        props="alongside",
    ),
    "concert": Deed(nouns="=concert, =recital, =gig", props="music musical audience"),
    "perform": Deed(verbs="~perform, ~play, ~conduct", nouns="performance", doers="performer, musician"),
    "play": Deed(
        verbs="play, ~toss, ~pitch, ~throw, ~shoot, ~rack up, ~sit down to, ~try hand, ~lob, ~fling, ~deal, ~have go, "
        "~while away, have game, ~have round, have flutter, try _ luck at, push pawn, push wood, chalk cue, "
        "rack ball, pot ball, deal card, shuffle card, toss horseshoe, ~dabble, ~indulge, ~unwind, ~relax, "
        "chance arm at, chance _ arm at, kick back with, let off steam with, blow off steam with",
        nouns="game, ~match, ~round, ~pastime, ~play",
        doers="player, gamer",
        props="recreation leisure fun sport hobby board table pin pit cue card hoop downtime amusement relax unwind "
        "game pawn king queen knight checkmate gambit move deck chip hand felt baize ringer stake",
    ),
    "meditate": Deed(verbs="meditate", nouns="meditation", props="contemplation calm inner peace mind"),
    "pray": Deed(verbs="pray, say prayer, worship", nouns="prayer, devotion", props="faith pious devout spiritual"),
    "read": Deed(
        verbs="~read, leaf through, pore over, nose in book",
        nouns="~reading",
        doers="bookworm",
        props="book page",
    ),
    "drink": Deed(
        verbs="drink, booze, tipple, hit bottle, wet whistle, knock back drink, prop up bar, quaff, swig, guzzle",
        nouns="drink",
        doers="drinker",
        props="bottle alcohol",
    ),
    "drunk": Deed(
        verbs="drunk, tipsy, sozzled, plastered, intoxicated, in cups, have one too many, sloshed, legless, blotto, "
        "hammered, tanked up, three sheet to wind, worse for wear, tired and emotional, half cut, pickled, on tiles, "
        "get merry, get tipsy, drown sorrow, drown _ sorrow, tie one on, have skinful, under influence, under table, "
        "pie eyed, squiffy, soused, smashed, wasted, trolleyed, bladdered, well oiled, roaring drunk, drunk as lord, "
        "drunk as skunk, one over eight, off _ face, in _ cup, on sauce, on razzle, hit sauce, drunken",
        nouns="drunkenness, skinful, bender",
        doers="drunkard, boozer, lush",
        props="bottle booze drink",
    ),
    "eat": Deed(
        verbs="eat, dine, devour, consume, feast, snack, tuck into, scoff, wolf down, gobble, munch, tuck in, "
        "chow down, stuff face, polish off, ~put away, shovel down, guzzle, nosh, chomp, help himself to, "
        "help herself to, fill belly, fill _ belly, make meal of, sup, lunch on, dine on, feed face",
        nouns="~meal",
        props="menu diet food meat dinner",
    ),
    "naked": Deed(
        verbs="naked, nude, in nude, in buff, in altogether, without stitch, not stitch, without clothes, "
        "with no clothes, with nothing on, wear nothing, birthday suit, au naturel, starkers, unclothed, undressed, "
        "bare all, without any clothes, minus clothes, stark naked, go bare, strip off, strip down, bare it all, "
        "in raw, in birthday suit, sans clothes, out of clothes, clothing optional, let it all hang out, "
        "without trousers, in state of undress, bare, be caught naked, be caught in birthday suit, be caught in buff, "
        "be caught without stitch, flash flesh, show all, streak, disrobe, shed clothes, get kit off, bare naked, "
        "buck naked, naked as jaybird, as nature intended, leave nothing to imagination, in nuddy, in nip, "
        "in _ birthday suit, without thread, not wear stitch, wear nothing but smile, wear smile, wear only smile, "
        "bare as day, naked as day, go commando, go without clothes, air _ asset, bare _ all, show _ all, "
        "give eyeful, give _ eyeful, leave clothes behind, leave clothes at home, forget _ clothes, forget trousers, "
        "drop trousers, unclad, undraped, disrobed, bare bottomed, bare skinned, in state of nature, feel breeze, "
        "leave little to imagination",
        nouns="nudity, nakedness, nude, full monty, eyeful, birthday suit",
        doers="nudist, streaker",
        props="clothes clothing wardrobe trousers pants bare skin dress walk stroll wander parade roam strut buff "
        "nude altogether raw breeze blush eyeful cheek cheeky bottom stitch modesty fig leaf view",
    ),
    "tame": Deed(
        verbs="talk _ into fold, tame, domesticate, win _ over, gentle _ into, break in, bring _ to heel, ~coax, "
        "~charm, win _ round, win _ trust, talk _ round, bring _ round, sweet talk, bring _ into fold, "
        "bring _ to hand, have _ eat out of hand, make friend with, make pet of, befriend, ~gentle, "
        "add _ to menagerie, add _ to herd, <fall for _ charm, <fall for _ patter, <come to heel, <eat out of _ hand, "
        "~woo, ~court, ~land, ~bag, ~whisper, <fall under _ spell, ~<fall for",
        nouns="taming, whispering",
        doers="tamer, whisperer, horse whisperer, animal whisperer, wrangler, dolittle",
        sufferers="pet",
        props="wild menagerie herd livestock handler barnyard pen stable wildlife pet charm patter trust saddle rein "
        "leash farm zoo",
    ),
    "train": Deed(
        verbs="train, drill, school, coach, tutor, teach, put _ through pace, ~work with, ~work on, ~handle, "
        "put _ through drill, show _ rope, lick _ into shape, knock _ into shape, whip _ into shape, have _ in class, "
        "have _ back in class, give lesson, put _ through _ pace, take _ to school, take _ in hand, teach _ trick, "
        "teach _ new trick, give _ lesson, put _ to school, send _ to school, bring _ to heel, <go to school, "
        "<go back to school, <learn, <study, <take lesson, <hit book, put _ through boot camp, put _ through school, "
        "put _ through lesson, run _ through lesson",
        nouns="=training, =lesson, =training session, =schooling, =drill, ~=class, =practice, ~=session, "
        "=instruction, =tuition, =coaching",
        doers="trainer, handler, teacher",
        sufferers="pupil, student, trainee",
        props="obedience trick school classroom education barnyard practice pace paces command learn learning "
        "timetable curriculum syllabus teacher homework term pet menagerie",
    ),
    "teach": Deed(
        verbs="teach, tutor, instruct, school, give lesson, give _ lesson, teach _ lesson",
        nouns="=lesson",
        doers="teacher, tutor",
        sufferers="pupil, student",
        props="class school",
    ),
    "nuzzle": Deed(
        verbs="nuzzle, snuggle, cuddle, nose, nuzzle up, snuggle up, cuddle up, cosy up, cozy up, rub up against, "
        "give _ nudge, ~nudge, nestle up, cozy up to, cosy up to",
        nouns="nuzzle, cuddle, snuggle, nuzzling, nose rub, ~nudge",
        props="affection affectionate muzzle nose snout whisker fur trunk wet",
    ),
    "release": Deed(verbs="release, set _ free, let _ go, turn _ loose, free", nouns="<release", props="wild freedom"),
    "recruit": Deed(
        verbs="~close deal, ~seal deal, recruit, sign _ up, sign _ on, win _ over, bring _ aboard, bring _ on board, "
        "bring _ into fold, sign _, enlist, persuade, talk _ round, bring _ round, welcome _ into fold, <switch side, "
        "talk _ into joining, coax _ into colony, coax _ into fold, coax _ to join, coax _ into joining, "
        "talk _ into fold, talk _ into colony, reel _ in, rope _ in, land _, bring _ over, bring _ onside, "
        "get _ onside, get _ on board, talk _ over, add _ to rank, add _ to roster, <come over to our side, "
        "<change side, <turn coat, talk _ into staying, persuade _ to stay, persuade _ to join, convince _ to stay, "
        "convince _ to join, sweet talk _ into joining, win _ round, get _ signature, get _ to sign, snap _ up, "
        "bring _ in from cold, bring _ into colony, bring _ into rank, talk _ out of cell, put _ on payroll, "
        "put _ on book, make colonist of, <swap side, <swap cell for bunk, <see sense, <take shilling, "
        "<sign on dotted line, ~bag, ~net, ~hook, ~charm, ~coax, ~woo, bring _ back, bring _ back into fold, "
        "talk _ back, hire, <give in, ~bring in _, win _ back",
        nouns="=recruitment, recruiting, sales pitch, =signing, hard sell, recruitment drive, recruiting drive",
        doers="recruiter, recruiting sergeant, headhunter",
        sufferers="recruit, newcomer, new face, signing, new boy, new girl, convert",
        props="rank fold roster roll member side prisoner cell invite invitation payroll signature dotted line team "
        "silver tongue persuasion captive imprisoned jailed prison",
        implies="join 2",
    ),
    "join": Deed(
        verbs="join, sign on, sign up, throw in lot, move in, become colonist, become one of us, come aboard, "
        "~<take _ in, swell rank, join rank, join fold, come into fold, come on board, sign on dotted line, "
        "throw lot in, ~say yes, throw in _ lot, cast in lot, cast lot, ~join up, join team, join club, join family, "
        "join payroll, ~come over, move in with us, make _ home here, put down root, hang hat, hang up hat, enlist, "
        "become member, be one of us, one of ours, ~adopt, ~<adopt, ~<gain, ~<welcome, ~<acquire, rejoin, "
        "come back into fold, return to fold, settle in, colony grow, colony swell, rank swell, population grow, "
        "~stay on",
        doers="newcomer, new face, new arrival, joiner, new boy, new girl, newbie, rookie, new recruit, new hand, "
        "new blood, new addition, latest addition",
        props="rank fold roster member pet volunteer uninvited",
        implies="arrive 1",
    ),
    "rapport": Deed(
        verbs="build rapport, soften _ up, butter _ up, befriend, ~work on, warm up to, get to know, make friend, "
        "sweet talk, turn on charm",
        nouns="=rapport, =rapport building, ~=chat, ~=talk, ~=visit, ~=session, =charm offensive",
        doers="warden",
        props="cell prisoner imprisoned jailed captive bar bars friendly chat",
    ),
    "convert": Deed(
        verbs="convert, win _ over, bring _ round, bring _ around, proselytise, proselytize, evangelise, evangelize, "
        "sway, change _ mind, <see light, <change faith, <come round, <come around, make convert of, "
        "make believer of, save _ soul, <find religion, <find faith, <get religion, <switch faith, <swap faith, "
        "talk _ into, ~talk _ out of",
        nouns="=conversion",
        doers="missionary",
        sufferers="convert",
        props="faith belief creed religion ideoligion ideology soul doctrine gospel flock pulpit sermon preach",
    ),
    "preach": Deed(
        verbs="preach, sermonise, sermonize, spread word, ~work on, ~pitch",
        nouns="sermon, preaching",
        doers="preacher",
    ),
    "counsel": Deed(
        verbs="counsel, reassure, comfort, console, advise",
        nouns="counsel, counselling, counseling, advice",
    ),
    "urge": Deed(verbs="urge, exhort, spur, egg _ on", nouns="pep talk"),
    "speech": Deed(
        verbs="give speech, orate, hold forth, ~address",
        nouns="speech, oration",
        doers="orator",
        props="audience",
    ),
    "accuse": Deed(verbs="accuse, prosecute", nouns="accusation, prosecution", doers="accuser"),
    "defend": Deed(verbs="defend", nouns="defence, defense", doers="defender"),
    "question": Deed(verbs="interrogate, grill, quiz, ~question", nouns="=interrogation"),
    "cast": Deed(verbs="~cast", nouns="psycast, spell", doers="caster, psycaster", props="psychic"),
    "ritual": Deed(nouns="ritual, rite, ceremony", doers="invoker", props="psychic occult"),
    "breakdown": Deed(
        verbs="snap, crack, crack up, break down, lose it, lose grip, come unglued, come undone, go to pieces, "
        "unravel, have mental break, reach breaking point, hit breaking point, melt down, fall apart, blow top, "
        "blow fuse, blow gasket, lose temper, lose cool, flip, flip out, fly off handle, boil over, go off deep end, "
        "have enough, lose head, lose plot, come apart, give way, buckle, go off rails, come off rails, lose marbles, "
        "go round bend, go round twist, go off rocker, go bananas, go bonkers, go nuts, go crackers, go barmy, "
        "go loopy, go doolally, go spare, go ballistic, hit roof, hit wall, throw wobbly, have wobble, "
        "have funny turn, lose rag, flip lid, crack under strain, reach end of tether, at end of tether, freak out, "
        "come unstuck, come apart at seam, take leave of sense, lose control, flip _ lid, blow _ top, blow stack, "
        "blow _ stack, lose _ marbles, lose _ rag, lose _ mind, lose mind, lose bottle, go off trolley, "
        "go off _ head, go off head, go out of mind, go over edge, go over top, tip over edge, <tip _ over edge, "
        "<push _ over edge, <send _ over edge, <drive _ over edge, <drive _ round bend, <send _ round bend, "
        "<drive _ up wall, go up wall, go haywire, go potty, go batty, go gaga, go cuckoo, go mental, go postal, "
        "go to pot, go off on one, ~have turn, ~have moment, have meltdown, ~have fit, have kittens, throw wobbler, "
        "pop cork, blow cork, slip cog, slip gear, have screw loose, come off hinge, come unhinged, unhinged, "
        "hit rock bottom, reach limit, reach _ limit, hit _ limit, at wit end, at _ wit end, can take no more, "
        "crumble, ~fold, wig out, spin out, lose _ grip, lose _ cool, lose _ head, lose _ temper, go to bits, "
        "fall to bits, fall to pieces, run wild, ~mope, ~sulk, ~brood, ~wander, ~ramble, ~stew, ~wallow, "
        "<wheel come off for, <get too much for, <be too much for, <prove too much for, nerve give out, "
        "nerve give way, nerve snap, nerve crack, nerve go, have screw come loose",
        nouns="mental break, breakdown, meltdown, breaking point, ~episode, ~spell, ~break, wobble, wobbly, "
        "funny turn, crack up, wobbler, ~crisis, nervous breakdown, brainstorm, mental collapse, blow up, blowup, "
        "outburst, ~turn, ~fit, ~moment",
        props="mental mind nerve strain edge brink pressure stress marble rope tether straw camel fuse lid sanity wit",
    ),
    "berserk": Deed(
        verbs="berserk, run amok, rampage, go berserk",
        nouns="rampage, berserk rage",
        implies="breakdown 1",
    ),
    "tantrum": Deed(
        verbs="throw tantrum, throw fit, throw toy out of pram, throw strop, have hissy fit, throw hissy fit, "
        "throw _ toy out of pram, throw paddy, have paddy, stamp foot, spit dummy",
        nouns="tantrum, fit of temper, hissy fit, strop, paddy",
        props="temper target",
        implies="breakdown 1",
    ),
    "daze": Deed(
        verbs="dazed, away with fairy, off with fairy, go away with fairy, go off with fairy, in cloud cuckoo land, "
        "in la la land, in world of own, in world of _ own, out to lunch, in fog, in trance, go walkabout, lose plot, "
        "~space out, zone out, wander in circle, go blank, ~check out, on another planet, not all there, "
        "go woolgathering, into world of _ own, go off into world of _ own, go off into daze, fall into wander, "
        "fall into daze",
        nouns="daze, psychotic state, stupor, trance, walkabout",
        implies="breakdown 1",
    ),
    "binge": Deed(
        verbs="binge, pig out, gorge, raid larder, raid pantry, raid fridge, stuff face, go on bender, "
        "eat _ out of house and home, ~eat, raid store, raid kitchen, raid cupboard, raid freezer, hit larder, "
        "hit pantry, hit fridge, eat _ feeling, eat feeling, comfort eat, eat for england, eat like horse, "
        "eat like pig, eat everything in sight, stuff himself, stuff herself, stuff _ face, gorge himself, "
        "gorge herself, make pig of himself, make pig of herself, have snout in trough, at trough, go to town on, "
        "attack larder, empty larder, ~scoff, ~gobble, ~guzzle, hit beer, hit bottle, take to drink",
        nouns="binge, bender, feeding frenzy, blowout, pig out, munchies, comfort eating, eating spree, larder raid, "
        "pantry raid",
        doers="binge eater, binger, glutton, comfort eater",
        props="trough larder pantry snack appetite belly stomach waistline fork plate helping munch",
        implies="breakdown 1",
    ),
    "inspire": Deed(
        verbs="inspire, <strike, <hit, <get bright idea, <see light, <catch fire, <catch bug, <fire up, "
        "<get bit between tooth, <get wind in sail, <have spring in step",
        nouns="=inspiration, =brainwave, =muse, =light bulb moment, =lightbulb moment, =bolt from blue, "
        "=flash of genius, =second wind, =purple patch",
        props="spirit spark flash burst step muse bulb lightning genius bolt fire",
    ),
    "absent": Deed(
        verbs="stay away, stay home, stay at home, stay behind, keep away, skip, miss, absent, sit out, give _ miss, "
        "boycott, be elsewhere, be away, steer clear, keep clear, stay clear, give _ wide berth",
        nouns="absence, no show",
    ),
}
