"""Which words for things may stand in for which."""

# Any word of a group is backed by any other.
SAME_THING = """
    trader merchant dealer vendor peddler pedlar supplier seller salesman
    raider attacker invader marauder
    bloodlust bloodthirsty
    tribe tribal clan tribespeople tribesman tribesfolk
    mechanoid mech
    android robot synthetic droid
    group band party bunch gang crew squad contingent troupe
    herd flock
    large big huge hefty sizeable sizable giant massive enormous whopping
    small little tiny modest
    high good fine
    poor low bad foul sour
    lump chunk deposit hunk
    mood spirits morale temper
    relations goodwill standing relationship ties diplomacy diplomatic
    food rations provisions supplies grub victuals
    ship spaceship spacecraft starship vessel craft
    comms radio communication hailing
    fast quick speedy swift brisk faster quicker speed pace
    beautiful lovely pretty gorgeous splendid
    electrical electric electronic electricity power
    device gadget machine appliance equipment
    settlement base outpost camp stronghold
    enemy hostile foe
    medicine medical
    cooking cook chef culinary cookery
    shooting marksmanship
    intellectual intellect researcher
    construction building builder
    plants gardening growing farming gardener grower
    artistic art artist
    crafting crafter
    mining miner
    animals handling handler
    social talker
    melee fighter
    billiards pool
    hoopstone hoop
    television tv telly
    tv telly
    certainty conviction confidence
    ideoligion faith creed belief religion ideology
    cargo goods freight contents delivery shipment parcel package
    traveler traveller wayfarer passerby
    underground buried below beneath subterranean
    scan scanner scanning
    armor armour
    color colour
    gray grey
    defense defence
    immediately once straight instantly outright
    bill order job
    alert alarm warning
    psychotic dazed
    plant crop
    berry berries
    storage store stockpile larder pantry storeroom
    trait nature character disposition personality temperament
    old aged age
    solar sun
    blood bleeding
    hare rabbit
    wanderer drifter
    sprout shoot
    unsightly ugly
    environment surroundings
    price bargain discount
    bonus boost edge perk
    passion passionate
    fog mist haze murk
    lack deprived starved shortage want
    gift present
    cause culprit reason
    fetch collect
    sick sickness ill illness
    wander roam stray
    siege besiege
    refugee fugitive
    success successful successfully complete
    chunk piece fragment scrap debris wreckage
    foreboding dread unease creeps fright chill shiver feeling
    detect spot sight
    control run own hold operate
    site camp
    change alter remake transform shift
    shut shutdown disable knock
    protect guard safe mind
    reward payment pay prize
    nearby near close
    hide hiding hole shut
    thank grateful gratitude
    psychic mental
    decide resolve choose elect opt
    price cost fee sum
    cause culprit
    health healthy condition
    gift present
    kidnap grab snatch seize
    fertilized fertilised
    fire burn flame blaze
    pursue follow chase hunt
    cause blame
    advice advise
    refusal rejection reject refuse rebuff
    say claim
    fix fixate
"""

# The words before the colon are backed by any word after it, and not the other way round.
KINDS_OF_THING = """
    gun firearm: rifle revolver pistol autopistol shotgun smg lmg minigun musket carbine blaster gun
    bow arrow archer archery: bow greatbow
    bullet: rifle revolver pistol autopistol shotgun smg lmg minigun musket carbine gun
    blade: knife sword longsword gladius ikwa axe spear dagger machete monosword plasmasword
    sword: longsword gladius monosword plasmasword
    weapon weaponry arms hardware: rifle revolver pistol shotgun gun bow knife sword minigun munitions turret shell
    animal beast creature critter wildlife: herd pack animal wolf bear rat hare boar fox squirrel thrumbo muffalo
    animal beast creature critter wildlife: caribou elk deer ibex horse goat dog cat alpaca manhunter raccoon warg
    dog pooch hound: terrier retriever husky labrador
    puss kitty moggy feline: cat
    machine robot: mechanoid centipede scyther lancer pikeman
    insect bug: megaspider megascarab spelopede
    metal: gold silver steel plasteel uranium
    ore mineral: gold silver steel plasteel uranium jade
    treasure riches precious shiny: gold silver jade
    food fruit: berries
    food crop harvest: rice corn potato potatoes berries
    food dinner supper: meal meat pemmican
    garment clothing clothes apparel attire outfit wardrobe fashion: robe shirt parka duster jacket pants hat cape vest
    part: component
    raider enemy hostile bandit: pirate
    sky overhead orbit heavens space: ship flare aurora eclipse meteorite orbital pod spacecraft planet
    weather forecast: flare aurora eclipse storm fog rain snow heat cold fallout weather
    snow snowy winter wintry: snowman
    disease illness sickness infection: plague flu malaria virus worms mechanites parasites
    trade trading business commerce goods wares shop market: trader merchant supplier
    trader merchant: trade
    visitor guest company caller stranger outsider: visitor traveler trader caravan merchant
    faction neighbour neighbor: relations
    blackout outage: flare
    psychic: psycast
    book volume tome: book novel textbook
    caravan: caravan
    warning warn word: alert threat danger
    hungry hunger starving: malnutrition starvation food
    machine robot android: mechanoid cybernetic droid
    helper help backup reinforcement ally: friendly friendlies
    chessboard board: chess
    cards: poker
    castaway survivor: crash
    foot feet: toe
    prisoner inmate: prison
    direction side: angle
    starve starved: malnutrition starvation
    houseguest: visitor guest lodger
    hand: finger thumb
    face: nose jaw eye
    limb: leg arm
    dog pooch hound mutt canine pup doggy: dog k
    eat ate eating: poisoning
    poultry fowl bird feather feathered: goose chicken duck turkey hen rooster emu ostrich cassowary
    dino dinosaur: brachiosaurus triceratops stegosaurus tyrannosaurus velociraptor
    steed nag: horse
    jumbo pachyderm: elephant
    bruin: bear
    crushed flattened flatten squash squashed: crush
    present gift goodies bounty reward: reward gift repayment
    kid calf foal lamb pup puppy kitten piglet cub chick youngster: baby
    fog haze muddle muddled befuddled addled bewildered: confusion confused
    thank thanks gratitude: reward repay repayment
    party expedition convoy: caravan
    bull buck stallion tom: male
    doe ewe mare: female
    metal mechanical robotic tin clockwork: android mechanoid cybernetic droid
    property: belong
    fertilised fertilized: fert
    tribe tribal: kinship tribespeople
    outfit crew mob: faction pirate
    parting: gift
    force forces troop troops soldier fighter: friendly friendlies
    unaffiliated independent: affiliate
    firebug: pyromaniac
    blast: explosion bomb
    teach teaching: teacher
    steal stealing thief: kleptomaniac
    gun: shooting
    hope: aspire aspiring
    dinner supper: food
    livestock: alpaca muffalo cow goat sheep pig horse donkey yak chicken
    nanny: goat
    teetotal: teetotaler
    accommodation lodging: bedroom barracks room
"""

# The deed that a blow with such a weapon also proves.
WEAPON_DEEDS = {
    "shoot": "rifle revolver pistol autopistol shotgun smg lmg minigun musket carbine blaster gun bow greatbow "
    "lance gunshot mg",
    "shell": "mortar",
    "stab": "knife sword longsword gladius ikwa axe spear dagger machete monosword plasmasword",
    "club": "club mace hammer warhammer zeushammer log",
}

# Each stands for any animal or machine in the receipts.
CREATURES = "animal beast creature critter brute furball fluffball fuzzball beastie varmint quadruped"
MACHINES = "android robot mechanoid mech machine droid bot automaton"
# By what a pawn's entry says that it is: the words that fit any such.
BEINGS = {"machine": "machine robot bot", "undead": "shambler zombie undead", "entity": "entity", "ghoul": "ghoul"}
COLONISTS = "colonist resident settler citizen townsfolk neighbour neighbor"
# An animal may be an enemy, but never one of these.
BANDITS = "raider marauder"
ENEMIES = f"{BANDITS} enemy foe intruder invader"
OUTSIDERS = f"{ENEMIES} outsider stranger"
# What a raid's letter calls the people of a faction.
SIDES = "pirate outlander waster"
# Each stands for any person, and says nothing of them but perhaps their gender.
ANYBODY = """
    people person folk soul man woman lady gentleman gent guy lad lass fellow chap bloke gal individual character
    customer specimen worthy stalwart champ devil culprit perpetrator protagonist darling fella feller geezer dude dame
    damsel missy madam mister sir rascal scamp rogue scallywag wretch unfortunate sap mug trouper trooper dynamo
    powerhouse workhorse whirlwind legend ace whiz smoothie firebrand firecracker spitfire personage personality cookie
    gel dear maestro terror tearaway rapscallion imp moppet poppet joker jester blighter bounder cad codger duffer
    chump twit nitwit numpty plonker wally muppet oaf lummox galoot palooka toughie hardcase hothead grump grouch
    curmudgeon crosspatch killjoy diva grafter plodder striver overachiever hotshot bigwig grandee luminary supremo
    kingpin linchpin mainstay wizard smartypants upstart underdog
"""
# The colony as a whole.
HOME = "colony base settlement town camp home outpost compound homestead community we us you"
# The least and the greatest age at which a person can be called so.
AGES = {
    **dict.fromkeys(("young", "youthful", "youth", "youngster"), (0, 35)),
    **dict.fromkeys(("old", "ageing", "aging", "greying", "grizzled"), (45, 10_000)),
    **dict.fromkeys(("elderly", "aged", "ancient", "senior", "pensioner", "elder"), (58, 10_000)),
    **dict.fromkeys(("teenage", "teenaged", "teen", "teenager", "adolescent", "stripling"), (13, 19)),
    **dict.fromkeys(("child", "kid"), (0, 17)),
    **dict.fromkeys(("boy", "girl"), (0, 25)),
    **dict.fromkeys(("baby", "infant", "toddler"), (0, 3)),
}

MALE = """
    he him his himself man men gentleman gent guy lad boy fellow chap bloke mr mister sir king lord husband widower
    father dad papa son brother grandfather grandpa grandson uncle nephew stepfather stepson boyfriend beau groom
    bridegroom craftsman marksman male fella feller geezer dude hubby romeo casanova lothario
"""
FEMALE = """
    she her hers herself woman women lady gal lass girl dame madam mrs ms queen wife widow mother mum mom mama dam
    daughter sister grandmother grandma granny granddaughter aunt niece stepmother stepdaughter girlfriend bride
    fiancee hostess craftswoman heroine mistress female damsel missy missus wifey markswoman
"""

# The lexicon has these under men or women, and they are said of both.
EITHER_GENDER = "ex witness eyewitness flirt stunner bruiser stiff"
# Measures of something other than events, which no count of records can back.
UNITS = """
    percent point silver gold steel degree year day hour minute week quadrum season month mile cell tile metre meter
    foot kilo kg pound ton unit level goodwill
"""

# "Seven lots of medicine" is seven medicine.
PORTIONS = "lot unit portion dose piece helping serving bar lump chunk bolt round batch head"

# Words that give a feeling or a motive, besides those that the general lexicon knows as such.
FEELINGS = """
    dare wager prank whim lark spiteful grudge revenge avenge vengeance vengeful bored lonely heartbroken weep tearful
    tears sob cry guilty proud eager desperate determined long fond secretly deliberately intentionally accidentally
    purpose impress bitter smug reluctant panic smitten besotted lovesick secret
"""

# The game's traits that are everyday words too. Said of a pawn, each is a claim.
TRAITS = """
    kind pretty beautiful handsome tough nimble greedy lazy slow fast quick smart careful steadfast nervous steady
    industrious
"""

# Said of a pawn's skill, each needs it to be at least this high.
PRAISE_OF_A_SKILL = "good skilled skilful skillful fine able capable accomplished gifted talented expert adept handy"
LEAST_HIGH_SKILL = 10
