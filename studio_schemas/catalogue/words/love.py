"""Courtship, marriage and family."""

from studio_schemas.catalogue.words.deed import Deed

LOVE: dict[str, Deed] = {
    "woo": Deed(
        verbs="woo, flirt, court, make pass, make move, make advance, make eye, hit on, chat up, ask _ out, "
        "come on to, try luck with, romance, make play for, sweet talk, make overture, attract, ~ask, try it on, "
        "chance arm, chance luck, turn on charm, make sheep eye, bat eyelash, whisper sweet nothing, put move on, "
        "set cap at, pay court, shoot shot, proposition, come courting, go courting, make pitch for, pitch woo, "
        "make sheep eye at, make goo goo eye, give _ glad eye, give _ eye, try charm on, turn charm on, "
        "work charm on, ~turn attention to, ~set sight on, have crack at _, take shine to, throw hat in ring, "
        "chance _ arm, try _ luck, ~try chance, take chance with, lay heart at _ foot, lay heart on line, "
        "offer heart, offer _ heart, wear heart on sleeve, come calling on, press suit, press _ suit, plead case, "
        "go fishing, play field, play romeo, make bid for _ heart, make play, put move, make romantic move, "
        "crack on to, crack onto, sidle up to, serenade, ~approach, ~pursue, ~chase, ~try, luck in love, "
        "unlucky in love, flutter eyelash, flutter _ eyelash, bat _ eyelash",
        nouns="romantic advance, flirtation, overture, courtship, ~advance, ~pass, chat up line, pick up line, "
        "~come on, wooing, courting, flirting, sweet talk, sweet nothing, charm offensive, ~move, ~approach, ~suit, "
        "~line, ~patter, ~attention, ~romance",
        doers="suitor, admirer, charmer, romeo, lothario, casanova, wooer, swain, lover boy, flirt, don juan, "
        "heartthrob, ladies man, smoothie, lovelorn, hopeful",
        props="romantic heart cupid charm amorous love lovelorn lovesick arrow unlucky flame torch smooth patter eye "
        "lady luck",
    ),
    "lover": Deed(
        verbs="become lover, become couple, become item, be item, be couple, fall in love, fall for, in love, "
        "pair up, pair off, find love, start dating, go steady, hook up, win _ heart, get together, be dating, "
        "win _ over, get back together, be back together, be together, be seeing, move in with, spend night, "
        "take _ back, go out with, become sweetheart, get it together, couple up, loved up, lose heart to, "
        "steal _ heart, sweep _ off foot, head over heel, step out together, walk out together, spark fly, "
        "become an item, ~click, hit it off, get cosy, get cozy, find romance, be courting, be going steady, "
        "make couple, couple off, shack up, catch _ heart, capture _ heart, get girl, get _ man, ~find, "
        "start courting, take up with, ~win _, ~land _, love _",
        nouns="=romance, =love, =love affair, =courtship, =relationship",
        doers="lover, sweetheart, girlfriend, boyfriend, beau, lovebird, partner, squeeze, main squeeze, paramour, "
        "other half, true love, lady love, honey, sweetie, significant other, new flame",
        props="heart cupid romantic couple official item affair arrow spark bloom blossom air affection",
    ),
    "propose": Deed(
        verbs="propose, pop question, ask _ to marry, ask for _ hand, go down on one knee, get down on one knee, "
        "propose marriage, offer marriage, ~ask, ask big question, drop to one knee, on bended knee, put ring on it, "
        "~ask question, bend knee, go down on bended knee, get down on bended knee, offer _ hand, ~offer hand, "
        "ask _ to be wife, ask _ to be husband",
        nouns="proposal, marriage proposal, offer of marriage, big question, proposal of marriage",
        doers="suitor",
        props="heart romantic answer question couple altar",
    ),
    "engaged": Deed(
        verbs="engaged, betroth, agree to marry, to be married, to wed, set to wed, spoken for, plight troth, "
        "name day, set date, promised to, off market, head for altar, bound for altar, get engaged, "
        "put ring on _ finger, be to wed, be to marry, head for aisle, altar bound, be spoken for, "
        "promised in marriage",
        nouns="=engagement, =betrothal, =wedding bell, =wedding on way, =wedding on card, =wedding in offing, "
        "=wedding ahead, =wedding plan",
        doers="fiance, fiancee, betrothed, bride to be, groom to be, intended, husband to be, wife to be, "
        "future husband, future wife",
        props="heart couple bell altar aisle surname name bride groom",
    ),
    "marry": Deed(
        verbs="marry, wed, tie knot, get hitched, say i do, exchange vow, swap vow, take vow, say vow, "
        "walk down aisle, make it official, become husband and wife, become man and wife, get spliced, jump broom, "
        "lead _ to altar, make honest woman of, make honest man of, say yes at altar, get wed, take plunge, "
        "say _ vow, make vow, seal knot, walk up aisle, go down aisle, take _ as wife, take _ as husband, "
        "become mr and mrs, trip down aisle, plight _ troth, ~hitch, ~splice, walk _ down aisle, lead _ down aisle, "
        "lead _ up aisle, take _ down aisle, walk _ up aisle",
        nouns="=wedding, =marriage, =nuptials, =vow, =wedding bell, =matrimony, =wedlock, =big day, =wedding day, "
        "=wedded bliss, =i do",
        doers="bride, groom, bridegroom, newlywed",
        props="altar aisle couple heart ceremony bell union confetti knot surname",
        implies="spouse 1=2",
    ),
    "spouse": Deed(
        verbs="be married",
        nouns="=marriage",
        doers="spouse, husband, wife, other half, better half, widow, widower, missus, hubby, wifey, "
        "trouble and strife",
    ),
    "ex_spouse": Deed(
        verbs="divorce",
        nouns="=divorce",
        doers="ex husband, ex wife, ex spouse, former husband, former wife",
    ),
    "ex": Deed(doers="ex, ex lover, ex girlfriend, ex boyfriend, former lover, old flame, former flame"),
    "dump": Deed(
        verbs="dump, jilt, ditch, break up with, end it, end thing, walk out on, finish with, split up with, "
        "give _ boot, show _ door, send _ packing, end romance, end relationship, call _ off, break _ off, "
        "end _ with, leave _, call it quits with, give _ marching order, give _ elbow, give _ push, give _ heave ho, "
        "kick _ to curb, kick _ to kerb, chuck _, throw _ over, cast _ aside, call time on, pull plug on, <get boot, "
        "<get elbow, <get push, break _ heart, give _ old heave ho, give _ flick, give _ sack, give _ chop, "
        "hand _ marching order, drop _ like hot potato, drop _ like hot brick, call it day with, wash hand of, "
        "cut _ loose, bin _, <get heave ho, <get marching order, <get chop, <be shown door, walk away from _",
        props="ex",
        implies="split 1=2",
    ),
    "split": Deed(
        verbs="break up, split, split up, part ways, call it quits, separate, go separate way, hit rocks, on rocks, "
        "go kaput, be finished, be history, be toast, hit skid, hit buffer, be kaput, be through, be over, "
        "go splitsville, come unstuck, uncouple, be nolonger in relationship, be nolonger couple",
        nouns="=breakup, =break up, =split, =parting, =splitsville, =bust up, =parting of way",
        props="heart heartbreak romance relationship couple single affair",
        implies="end",
    ),
    "accept": Deed(
        verbs="accept, say yes, agree, consent, take on, sign up for, <get yes, <hear yes, ~take up, give nod, "
        "give _ nod, give thumbs up, give green light, say i will, jump at chance, snap _ up, ~take on job, "
        "~take job, sign on for, sign up to, sign on to",
        nouns="yes, acceptance",
    ),
    "reject": Deed(
        verbs="reject, rebuff, refuse, decline, spurn, turn _ down, say no, shoot _ down, brush _ off, knock _ back, "
        "have none of it, not have it, not interested, not budge, not buy, hold out, resist, <get no, <strike out, "
        "<get brush off, unmoved, unconvinced, unimpressed, send _ packing, show _ door, turn _ away, not having it, "
        "give _ cold shoulder, <get cold shoulder, give _ brush off, give _ short shrift, <get short shrift, "
        "<get knocked back, <crash and burn, <go down in flame, send _ on way, give _ thumbs down, <get thumbs down, "
        "not want to know, not bite, not fall for it, slam door on, pour cold water on, give _ elbow, <get elbow, "
        "<get flea in ear, not swayed, stay unmoved, knock _ down flat, ~send _ away, send _ away with flea in ear, "
        "send _ off with flea in ear, send _ off, turn _ down flat, give _ big no, give _ flat no, say neigh, "
        "say nay, say no dice, say nothing doing, say thank but no thank, shut door on, shut _ down, swat _ away, "
        "swat _ down, swat _ aside, slap _ down, wave _ away, wave _ off, shrug _ off, bat _ away, freeze _ out, "
        "leave _ hanging, leave _ cold, put _ in friend zone, friend zone, friendzone, give _ bum rush, "
        "give _ heave ho, give _ push, tell _ to get lost, tell _ where to go, want none of it, want no part of, "
        "be having none of it, not play ball, not take bait, not rise to bait, not biting, not for turning, not keen, "
        "not to be had, not be tempted, not be won, not won over, dig in heel, dig heel in, stick to gun, "
        "~stand firm, ~hold firm, turn deaf ear, turn nose up, turn up nose, play hard to get, ~have other idea, "
        "~have other plan, beg to differ, ~keep distance, stay wild, <get short shrift from, <get nowhere with, "
        "<be shot down in flame, <go home alone, <get push, <get heave ho, <be sent packing, <be shown door, snub, "
        "<no luck in love, <out of luck in love, <unlucky in love, <come away empty handed",
        nouns="=rejection, refusal, =rebuff, brush off, no thanks, no thank you, knockback, knock back, "
        "cold shoulder, thumbs down, flat no, firm no, big no, big fat no, nay, neigh, short shrift, turndown, "
        "put down, snub, no sale, red light",
        props="stubborn ear flea door bruised heart",
    ),
    "resent": Deed(
        verbs="resent, take offence, take offense, take it badly, bristle, take umbrage",
        nouns="resentment",
    ),
    "parent": Deed(
        doers="parent, mother, father, mum, mom, dad, mama, papa",
        sufferers="child, son, daughter, offspring",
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
        doers="parent in law, mother in law, father in law",
        sufferers="child in law, son in law, daughter in law",
    ),
    "birth": Deed(
        verbs="give birth, bear, calve, foal, whelp, have baby, have litter, become mother, bring _ into world, "
        "~deliver, ~welcome, ~drop, ~produce, have kid, have calf, have foal, have pup, have puppy, have kitten, "
        "drop calf, drop litter, have new arrival, give birth to, ~bring forth, bring _ forth, become mum, "
        "become mom, become parent, drop foal, drop kid, drop lamb, pop _ out, ~pop out, add to herd, add to family, "
        "add to flock, kid, ~lamb, farrow, ~do it again, be mum, be mother, ~present, <stork call on, <stork visit, "
        "<stork pay _ visit, <stork come for, <stork come to, <stork drop in on, herd grow, herd swell, herd expand, "
        "flock grow, family grow, multiply",
        nouns="=birth, =childbirth, happy event, blessed event, patter of tiny, ~delivery, ~=arrival, bundle of joy, "
        "patter of tiny hoof, patter of tiny foot, patter of tiny paw, visit from stork, baby boom",
        doers="mother, mum, mom, dam",
        sufferers="newborn, baby, kid, calf, foal, pup, puppy, kitten, piglet, lamb, cub, little one, youngster, "
        "new arrival, addition, offspring, bundle, bundle of joy, nipper, tot, sprog, colt, filly, kidling, chick, "
        "firstborn",
        props="nursery maternity family young stork cradle litter barnyard herd mouth hoof paw tiny bouncing bundle "
        "joy proud ward boom motherhood barn",
    ),
    "born": Deed(verbs="born, come into world, enter world, arrive, make debut, make _ debut"),
    "pregnant": Deed(
        verbs="pregnant, expecting, in family way, with child, conceive, have bun in oven, eat for two, in club, "
        "in pudding club, up duff, in foal, in calf, in pup, in kid, have one on way, have baby on way, "
        "in interesting condition, in delicate condition",
        nouns="pregnancy, bun in oven, baby bump",
        doers="mum to be, mother to be, mom to be",
        props="maternity stork",
    ),
    "rename": Deed(
        verbs="change name, change surname, take name, take surname, take _ name, take _ surname, swap _ surname, "
        "swap _ name, swap surname",
    ),
}
