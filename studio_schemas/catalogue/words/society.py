"""Talk, love, family and leisure."""

from studio_schemas.catalogue.words.deed import Deed

SOCIETY: dict[str, Deed] = {
    "talk": Deed(
        verbs="speak, converse, have word, exchange word, trade word, swap word, share word, bend _ ear, "
        "on speaking terms, in conversation, ~address, ~sit down, ~check in, ~get together, ~spend time, have natter, "
        "confer, commune, compare note, strike up conversation, keep _ talking, get talking, ~buttonhole, ~corner, "
        "~collar, ~seek _ out, ~catch, ~find word, ~catch up, say something, talk, have pow wow, get chatting, "
        "chew over, share thought, share moment, talk shop, have chinwag, have yarn",
        nouns="=talk, =conversation, =discussion, =dialogue, ~=exchange, ~=word",
        doers="talker, speaker, conversationalist",
        sufferers="listener",
        props="ear tongue voice company sociable social lip chin",
    ),
    "chat": Deed(
        verbs="chat, chitchat, chit chat, chatter, natter, gab, gossip, banter, schmooze, make small talk, "
        "shoot breeze, chew fat, pass time of day, exchange pleasantry, swap pleasantry, trade pleasantry, yak, jaw, "
        "hobnob, mingle, chew rag, have gossip, have catch up, swap gossip, swap story, swap yarn, trade gossip, "
        "rabbit on, prattle, witter, blather",
        nouns="=chat, =chitchat, =chit chat, =small talk, =chatter, =natter, =chinwag, =pleasantry, =banter, "
        "~=gossip, =idle talk, =light talk, =gab, =gabfest, =confab, =chin wag, =small stuff",
        doers="chatterbox",
        props="idle chatty casual friendly civil cordial light",
        implies="talk 1>2",
    ),
    "deep_talk": Deed(
        verbs="deep in conversation, deep in talk, deep in discussion, talk deep, talk deeply, go deep, get deep, "
        "talk in earnest, talk at length, bare soul, pour heart out, pour out heart, put world to right, "
        "set world to right, get philosophical, unburden, confide in, open up to",
        nouns="=deep talk, =deep conversation, =deep discussion, =deep chat, =heart to heart, =serious talk, "
        "=deep one, =serious conversation, =long talk, =earnest talk, =tete a tete, =meaningful conversation, "
        "=deep stuff, =soul searching, =deep exchange, =deeper talk, =deeper conversation, =proper talk",
        props="deep earnest meaningful heartfelt serious soul weighty profound depth searching",
        implies="talk 1>2",
    ),
    "kind_words": Deed(
        verbs="compliment, praise, flatter, say kind word, say something kind, say something nice, speak kindly, "
        "pay compliment, sing _ praise, say nice thing, heap praise",
        nouns="kind word, compliment, praise, kindness, nice word, warm word, sweet word",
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
        "get barb in, have pop, at dagger drawn, give _ rough side of tongue, hit back with, ~hit back, ~fire back",
        nouns="dig, jab, barb, sharp word, harsh word, cross word, unkind word, rude word, hard word, choice word, "
        "sharp tongue, put down, rudeness, bad manners, remark, zinger, potshot, earful, unpleasantness, ~swipe, "
        "broadside, jibe, gibe, taunt, sneer, brickbat, sideswipe",
        doers="offender",
        sufferers="target",
        props="rude unkind sharp tongue sour prickly impolite uncivil manners cutting tart barbed frosty unfriendly "
        "mouth sting nasty friction",
    ),
    "slight": Deed(
        verbs="slight, snub, belittle, cold shoulder, give _ cold shoulder, freeze _ out, <get cold shoulder",
        nouns="slight, snub, cold shoulder",
        implies="rude 1>2",
    ),
    "insult": Deed(
        verbs="insult, trade insult, swap insult, call _ name, abuse, tongue lash, hurl abuse, turn air blue, "
        "throw shade, sling mud, give _ mouthful",
        nouns="insult, name calling, abuse, tongue lashing, affront",
        doers="insulter",
        props="feud",
        implies="rude 1>2",
    ),
    "provoke": Deed("provoke, goad, set _ off, rile", "provocation", "provoker", implies="cause"),
    "unsettle": Deed(
        verbs="ramble, mutter, babble, say something",
        nouns="rambling",
        props="creepy eerie strange disturbing unsettling weird",
    ),
    "woo": Deed(
        verbs="woo, flirt, court, make pass, make move, make advance, make eye, hit on, chat up, ask _ out, "
        "come on to, try luck with, romance, make play for, sweet talk, make overture, attract, ~ask, try it on, "
        "chance arm, chance luck, turn on charm, make sheep eye, bat eyelash, whisper sweet nothing, put move on, "
        "set cap at, pay court, shoot shot, proposition, come courting, go courting, make pitch for, pitch woo",
        nouns="romantic advance, flirtation, overture, courtship, ~advance, ~pass",
        doers="suitor, admirer, charmer, romeo, lothario, casanova, wooer, swain, lover boy",
        props="romantic heart cupid charm amorous",
    ),
    "lover": Deed(
        verbs="become lover, become couple, become item, be item, be couple, fall in love, fall for, in love, "
        "pair up, pair off, find love, start dating, go steady, hook up, win _ heart, get together, be dating, "
        "win _ over, get back together, be back together, be together, be seeing, move in with, spend night, "
        "take _ back, go out with, become sweetheart, get it together, couple up, loved up, lose heart to, "
        "steal _ heart, sweep _ off foot, head over heel, step out together, walk out together, spark fly",
        nouns="=romance, =love, =love affair, =courtship, =relationship",
        doers="lover, sweetheart, girlfriend, boyfriend, beau, lovebird, partner",
        props="heart cupid romantic couple official item affair",
    ),
    "propose": Deed(
        verbs="propose, pop question, ask _ to marry, ask for _ hand, go down on one knee, get down on one knee, "
        "propose marriage, offer marriage, ~ask, ask big question, drop to one knee, on bended knee, put ring on it",
        nouns="proposal, marriage proposal, offer of marriage, big question, proposal of marriage",
        doers="suitor",
        props="heart romantic answer question couple",
    ),
    "engaged": Deed(
        verbs="engaged, betroth, agree to marry, to be married, to wed, set to wed, spoken for, plight troth, "
        "name day, set date, promised to, off market, head for altar, bound for altar",
        nouns="=engagement, =betrothal",
        doers="fiance, fiancee, betrothed, bride to be, groom to be, intended",
        props="heart couple",
    ),
    "marry": Deed(
        verbs="marry, wed, tie knot, get hitched, say i do, exchange vow, swap vow, take vow, say vow, "
        "walk down aisle, make it official, become husband and wife, become man and wife, get spliced, jump broom, "
        "lead _ to altar, make honest woman of, make honest man of, say yes at altar",
        nouns="=wedding, =marriage, =nuptials, =vow, =wedding bell, =matrimony, =wedlock, =big day",
        doers="bride, groom, bridegroom, newlywed",
        props="altar aisle couple heart ceremony bell union",
    ),
    "spouse": Deed("be married", "=marriage", "spouse, husband, wife, other half, better half, widow, widower"),
    "ex_spouse": Deed("divorce", "=divorce", "ex husband, ex wife, ex spouse, former husband, former wife"),
    "ex": Deed(doers="ex, ex lover, ex girlfriend, ex boyfriend, former lover, old flame, former flame"),
    "dump": Deed(
        verbs="dump, jilt, ditch, break up with, end it, end thing, walk out on, finish with, split up with, "
        "give _ boot, show _ door, send _ packing, end romance, end relationship, call _ off, break _ off, "
        "end _ with, leave _, call it quits with, give _ marching order, give _ elbow, give _ push, give _ heave ho, "
        "kick _ to curb, kick _ to kerb, chuck _, throw _ over, cast _ aside, call time on, pull plug on, <get boot, "
        "<get elbow, <get push",
        implies="split 1=2",
    ),
    "split": Deed(
        verbs="break up, split, split up, part ways, call it quits, separate, go separate way, hit rocks, on rocks, "
        "go kaput, be finished, be history, be toast",
        nouns="=breakup, =break up, =split, =parting",
        props="heart heartbreak romance relationship couple single affair",
        implies="end",
    ),
    "accept": Deed(
        verbs="accept, say yes, agree, consent, take on, sign up for, <get yes, <hear yes, ~take up",
        nouns="yes, acceptance",
    ),
    "reject": Deed(
        verbs="reject, rebuff, refuse, decline, spurn, turn _ down, say no, shoot _ down, brush _ off, knock _ back, "
        "have none of it, not have it, not interested, not budge, not buy, hold out, resist, <get no, <strike out, "
        "<get brush off, unmoved, unconvinced, unimpressed, send _ packing, show _ door, turn _ away, not having it, "
        "give _ cold shoulder, <get cold shoulder, give _ brush off, give _ short shrift, <get short shrift, "
        "<get knocked back, <crash and burn, <go down in flame, send _ on way, give _ thumbs down, <get thumbs down, "
        "not want to know, not bite, not fall for it, slam door on, pour cold water on, give _ elbow, <get elbow, "
        "<get flea in ear, not swayed, stay unmoved, knock _ down flat, ~send _ away",
        nouns="=rejection, refusal, =rebuff, brush off, no thanks, no thank you, knockback, knock back, "
        "cold shoulder, thumbs down",
    ),
    "resent": Deed("resent, take offence, take offense, take it badly, bristle, take umbrage", "resentment"),
    "parent": Deed(
        doers="parent, mother, father, mum, mom, dad, mama, papa", sufferers="child, son, daughter, offspring"
    ),
    "birth_mother": Deed(doers="birth mother"),
    "sibling": Deed(doers="sibling, brother, sister"),
    "half_sibling": Deed(doers="half sibling, half brother, half sister"),
    "grandparent": Deed(
        doers="grandparent, grandmother, grandfather, grandma, grandpa, granny",
        sufferers="grandchild, grandson, granddaughter",
    ),
    "aunt": Deed(doers="aunt, uncle", sufferers="niece, nephew"),
    "cousin": Deed(doers="cousin"),
    "step_parent": Deed(doers="stepparent, stepmother, stepfather", sufferers="stepchild, stepson, stepdaughter"),
    "parent_in_law": Deed(
        doers="parent in law, mother in law, father in law", sufferers="child in law, son in law, daughter in law"
    ),
    "oversee": Deed("oversee, control", doers="overseer"),
    "birth": Deed(
        verbs="give birth, bear, calve, foal, whelp, have baby, have litter, become mother, bring _ into world, "
        "~deliver, ~welcome, ~drop, ~produce, have kid, have calf, have foal, have pup, have puppy, have kitten, "
        "drop calf, drop litter, have new arrival",
        nouns="=birth, =childbirth, happy event, blessed event, patter of tiny, ~delivery, ~=arrival",
        doers="mother, mum, mom, dam",
        sufferers="newborn, baby, kid, calf, foal, pup, puppy, kitten, piglet, lamb, cub, little one, youngster, "
        "new arrival, addition, offspring",
        props="nursery maternity family young stork cradle litter barnyard barn herd mouth",
    ),
    "born": Deed(
        verbs="born, come into world, enter world, arrive",
    ),
    "pregnant": Deed("pregnant, expecting, in family way, with child, conceive", "pregnancy", props="maternity stork"),
    "bond": Deed(
        verbs="bond, form bond, befriend, ~win _ over",
        nouns="=bond",
        doers="bonded animal, companion, pet",
        props="attached friend",
    ),
    "host": Deed(
        verbs="host, throw party, throw bash, throw do, throw shindig, throw one, throw another, give party, "
        "hold party, have party, play host, play hostess, put on party, organise, organize, entertain, ~throw, "
        "~put on, ~lay on, lay on party, lay on do, lay on spread, throw open door, throw knees up, put on do, "
        "get party started",
        nouns="party, bash, shindig, soiree, get together, gathering, festivity, celebration, knees up, revel, "
        "revelry, merrymaking, ~do",
        doers="host, hostess, organiser, organizer",
        sufferers="guest, partygoer, reveller, reveler, attendee",
        props="guest list crowd social calendar invitation festive hospitality company turnout affair",
        implies="party 1",
    ),
    "party": Deed(
        verbs="party, celebrate, make merry, let hair down, paint town red, whoop it up, live it up, kick up heel, "
        "raise roof, have knees up, cut loose, boogie",
    ),
    "attend": Deed(
        verbs="attend, show face, on guest list, ~turn up, ~show up, ~come, ~go to, ~drop by, ~drop in, ~stop by, "
        "~turn out, ~come along, ~join in, ~look in, ~join, ~<draw, ~<bring out, ~<pull, ~<attract, ~make it, "
        "~roll up",
        nouns="attendance",
        props="alongside",
    ),
    "concert": Deed(nouns="=concert, =recital, =gig", props="music musical audience"),
    "perform": Deed("~perform, ~play, ~conduct", "performance", "performer, musician"),
    "play": Deed(
        verbs="play, ~toss, ~pitch, ~throw, ~shoot, ~rack up, ~sit down to, ~try hand, ~lob, ~fling, ~deal, ~have go",
        nouns="game, ~match, ~round, ~pastime, ~play",
        doers="player, gamer",
        props="recreation leisure fun sport hobby board table pin pit cue card hoop downtime amusement relax unwind "
        "game",
    ),
    "meditate": Deed("meditate", "meditation", props="contemplation calm inner peace mind"),
    "pray": Deed("pray, say prayer, worship", "prayer, devotion", props="faith pious devout spiritual"),
    "read": Deed("~read, leaf through, pore over, nose in book", "~reading", "bookworm", props="book page"),
    "drink": Deed(
        verbs="drink, booze, tipple, hit bottle, wet whistle, knock back drink, prop up bar, quaff, swig, guzzle",
        nouns="drink",
        doers="drinker",
        props="bottle alcohol",
    ),
    "drunk": Deed(
        verbs="drunk, tipsy, sozzled, plastered, intoxicated, in cups, have one too many, sloshed, legless, blotto, "
        "hammered, tanked up, three sheet to wind, worse for wear, tired and emotional, half cut, pickled, on tiles",
        nouns="drunkenness",
    ),
    "eat": Deed(
        verbs="eat, dine, devour, consume, feast, snack, tuck into, scoff, wolf down, gobble, munch, tuck in, "
        "chow down, stuff face",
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
        "buck naked, naked as jaybird, as nature intended, leave nothing to imagination",
        nouns="nudity, nakedness, nude",
        doers="nudist, streaker",
        props="clothes clothing wardrobe trousers pants bare skin dress walk stroll wander parade roam strut buff "
        "nude altogether raw",
    ),
    "tame": Deed(
        "tame, domesticate, win _ over, gentle _ into, break in, bring _ to heel, ~coax, ~charm",
        "taming",
        "tamer, whisperer",
        props="wild menagerie herd livestock handler barnyard pen stable wildlife",
    ),
    "train": Deed(
        verbs="train, drill, school, coach, tutor, teach, put _ through pace, ~work with, ~work on, ~handle, "
        "put _ through drill, show _ rope, lick _ into shape, knock _ into shape, whip _ into shape, have _ in class, "
        "have _ back in class, give lesson",
        nouns="=training, =lesson, =training session, =schooling, =drill, ~=class, =practice, ~=session, "
        "=instruction, =tuition, =coaching",
        doers="trainer, handler, teacher",
        sufferers="pupil, student, trainee",
        props="obedience trick school classroom education barnyard practice pace paces command",
    ),
    "teach": Deed("teach, tutor, instruct, school", "=lesson", "teacher, tutor", "pupil, student", "class school"),
    "nuzzle": Deed("nuzzle, snuggle, cuddle, nose", "nuzzle, cuddle, snuggle", props="affection affectionate muzzle"),
    "release": Deed("release, set _ free, let _ go, turn _ loose, free", "<release", props="wild freedom"),
    "recruit": Deed(
        verbs="recruit, sign _ up, sign _ on, win _ over, bring _ aboard, bring _ on board, bring _ into fold, "
        "enlist, persuade, talk _ round, bring _ round, welcome _ into fold, <switch side, talk _ into joining, "
        "coax _ into colony, coax _ into fold, coax _ to join, coax _ into joining, talk _ into fold, "
        "talk _ into colony, reel _ in, rope _ in, land _, bring _ over, bring _ onside, get _ onside, "
        "get _ on board, talk _ over, add _ to rank, add _ to roster, <come over to our side, <change side, "
        "<turn coat, talk _ into staying, persuade _ to stay, persuade _ to join, convince _ to stay, "
        "convince _ to join",
        nouns="=recruitment, recruiting, sales pitch",
        doers="recruiter",
        sufferers="recruit, newcomer, new face",
        props="rank fold roster roll member side prisoner cell invite invitation",
        implies="join 2",
    ),
    "join": Deed(
        verbs="join, sign on, sign up, throw in lot, move in, become colonist, become one of us, come aboard, "
        "~<take _ in, swell rank, join rank, join fold, come into fold, come on board, sign on dotted line, "
        "throw lot in, ~say yes",
        doers="newcomer, new face, new arrival, joiner",
        props="rank fold roster member",
        implies="arrive 1",
    ),
    "rapport": Deed(
        verbs="build rapport, soften _ up, butter _ up, befriend, ~work on, warm up to, get to know, make friend",
        nouns="=rapport, =rapport building",
        doers="warden",
        props="cell prisoner",
    ),
    "convert": Deed(
        verbs="convert, win _ over, bring _ round, bring _ around, proselytise, proselytize, evangelise, evangelize, "
        "sway, change _ mind, <see light, <change faith, <come round, <come around",
        nouns="=conversion",
        doers="missionary",
        sufferers="convert",
        props="faith belief creed religion ideoligion ideology soul doctrine gospel",
    ),
    "preach": Deed("preach, sermonise, sermonize, spread word, ~work on, ~pitch", "sermon, preaching", "preacher"),
    "counsel": Deed("counsel, reassure, comfort, console, advise", "counsel, counselling, counseling, advice"),
    "urge": Deed("urge, exhort, spur, egg _ on", "pep talk"),
    "speech": Deed("give speech, orate, hold forth, ~address", "speech, oration", "orator", props="audience"),
    "accuse": Deed("accuse, prosecute", "accusation, prosecution", "accuser"),
    "defend": Deed("defend", "defence, defense", "defender"),
    "question": Deed("interrogate, grill, quiz, ~question", "=interrogation"),
    "cast": Deed("~cast", "psycast, spell", "caster, psycaster", props="psychic"),
    "ritual": Deed(nouns="ritual, rite, ceremony", doers="invoker", props="psychic occult"),
    "breakdown": Deed(
        verbs="snap, crack, crack up, break down, lose it, lose grip, come unglued, come undone, go to pieces, "
        "unravel, have mental break, reach breaking point, hit breaking point, melt down, fall apart, blow top, "
        "blow fuse, blow gasket, lose temper, lose cool, flip, flip out, fly off handle, boil over, go off deep end, "
        "have enough, lose head, lose plot, come apart, give way, buckle, go off rails, come off rails, lose marbles, "
        "go round bend, go round twist, go off rocker, go bananas, go bonkers, go nuts, go crackers, go barmy, "
        "go loopy, go doolally, go spare, go ballistic, hit roof, hit wall, throw wobbly, have wobble, "
        "have funny turn, lose rag, flip lid, crack under strain, reach end of tether, at end of tether, freak out, "
        "come unstuck, come apart at seam, take leave of sense",
        nouns="mental break, breakdown, meltdown, breaking point, ~episode, ~spell, ~break, wobble, wobbly, "
        "funny turn, crack up",
        props="mental mind nerve strain edge brink pressure stress",
    ),
    "berserk": Deed(
        verbs="berserk, run amok, rampage, go berserk",
        nouns="rampage, berserk rage",
        implies="breakdown 1",
    ),
    "tantrum": Deed(
        verbs="throw tantrum, throw fit, throw toy out of pram, throw strop, have hissy fit, throw hissy fit",
        nouns="tantrum, fit of temper",
        props="temper",
        implies="breakdown 1",
    ),
    "daze": Deed("dazed", "daze, psychotic state, stupor", implies="breakdown 1"),
    "binge": Deed(
        verbs="binge, pig out, gorge, raid larder, raid pantry, raid fridge, stuff face, go on bender, "
        "eat _ out of house and home, ~eat",
        nouns="binge, bender",
        implies="breakdown 1",
    ),
    "inspire": Deed(
        verbs="inspire, <strike, <hit",
        nouns="=inspiration, =brainwave, =muse",
        props="spirit spark flash burst step",
    ),
    "absent": Deed(
        verbs="stay away, stay home, stay at home, stay behind, keep away, skip, miss, absent, sit out, give _ miss, "
        "boycott, be elsewhere, be away",
        nouns="absence, no show",
    ),
}
