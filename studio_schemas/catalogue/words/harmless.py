"""Words that assert nothing that a record could contradict. Any inflection counts.

A word belongs here only if no sentence can use it to report a deed, an outcome, a thing, a feeling or a tie.
"""

VERBS = """
    be have do go come get give take make put keep let bring see look seem appear turn find show prove become remain
    follow happen occur unfold begin start open continue carry hold set run move change shift nudge stand sit stay
    spend use need add include involve feature mark note notice record log list report tell say state announce confirm
    reveal describe mention name call dub title label bill know recall remember remind hear gather understand suppose
    reckon count tally total reach manage handle work serve provide supply deliver contribute yield offer present draw
    attract pull push pile stack rack notch chalk clock mount rank post earn boast enjoy share swap exchange receive
    collect pick choose opt fit squeeze slip sneak tuck fill occupy busy wait pause return resume repeat round cap top
    close wind lead head step walk stroll amble wander drift roll sweep swing pop pass cross land try attempt seek spot
    catch observe witness watch sight glimpse check consult print publish write read file enter rate qualify deserve
    merit warrant suit belong concern matter mean signal herald greet face indulge partake engage figure star emerge
    surface crop loom grace favour favor oblige bother trouble undertake pursue proceed progress advance press plug
    toil labour labor apply devote dedicate dabble tinker ply sport equip hand dish dole mete lob hurl fling toss sling
    throw deal score perform conduct suffer endure undergo sustain absorb weather inflict administer direct issue
    extend stage attain achieve span stretch range last space sandwich bookend punctuate accompany pair match echo
    rhyme rest lay place shape form hum buzz tick bustle flow pour stir liven brighten enliven hail salute credit cite
    quote schedule book arrange linger hover straggle trickle troop trot saunter mosey trundle breeze waltz experience
    affect send ask answer reply respond declare proclaim bear settle launch tip feel think consider believe imagine
    assume guess suggest indicate imply hint specify detail explain inform notify alert remark comment insist assure
    acknowledge recognise recognize realise realize identify register document chronicle recount relate refer
    accumulate amass heap load net rake reap wrap link combine mix blend pepper sprinkle dot alternate switch vary
    differ resemble contain comprise consist constitute represent regard allow permit afford enable await arise exist
    persist glide sail cruise float whisk zip dash hurry rush race hasten scurry scamper bound bounce hop stride pace
    plod trudge shuffle tramp traipse toddle pad prowl lug tote cart ferry fetch snag scoop dip delve dive wade venture
    ease steer guide usher marshal muster rally line queue flock throng converge focus concentrate specialise
    specialize practise practice exercise hone refine polish sharpen flex savour savor adopt shoulder field cover tend
    mind establish unveil display exhibit demonstrate showcase parade flaunt model rattle reel spin churn crank grind
    plough plow beaver slog chip whittle peg sweat strive persevere maintain preserve retain renew revisit reprise
    redouble swell expand broaden widen deepen lengthen prolong inch edge creep nose tiptoe burst blossom bloom
    flourish dawn befall descend blanket cloak shroud envelop drape bathe colour color light illuminate adorn decorate
    festoon bracket frame divide distinguish single target select designate term deem judge pronounce brand class grade
    require beckon summon wave nod beam chime pipe weigh sound ring toll resound buttonhole corner regale amuse divert
    distract reserve allot allocate invest lavish furnish incline fare cope contend juggle balance straddle reappear
    resurface recur ensue transpire materialise materialize coincide overlap elapse wear drag culminate peak amount
    equal average sum stick cling lean perch park plop plonk soak aim overhear overlook lick
"""

NOUNS = """
    colony town community settlement home place area region vicinity neighbourhood neighborhood parts corner spot scene
    locale outskirts world rim land ground front side end edge way path course direction day time moment occasion hour
    week while spell stretch period span run round bout session turn go instance case episode chapter matter business
    event incident happening development occurrence activity action doing proceedings goings on routine custom pattern
    theme trend order sequence succession row stint shift schedule agenda calendar diary itinerary programme program
    news story tale saga item report account word bulletin dispatch message letter note memo entry record log ledger
    file archive page paper gazette tattler column headline edition press print desk reader correspondent reporter
    editor source update announcement post mail paperwork evidence detail fact truth line wording phrase list roll
    roster tally count total sum score figure number amount lot share part portion bit piece dose helping batch set
    collection handful addition rest remainder balance kind sort type variety form manner style fashion nature version
    example specimen point subject topic question answer issue department beat circle circuit society company people
    person folk soul local name face hand character regular fixture star stalwart work job task duty chore effort
    labour labor service contribution feat achievement accomplishment milestone result outcome upshot consequence
    sequel encore repeat return comeback follow start beginning opening opener finale highlight attraction feature
    spectacle sight show display performance drama excitement commotion fuss stir bustle surprise twist change
    difference contrast comparison measure pace rate rhythm momentum progress step move attention interest credit
    distinction title claim role capacity position status luck fate chance opportunity timing coincidence treat
    pleasure comfort respite lull thing stuff something means method tool instrument choice menu notch trouble bother
    mishap misfortune woe ordeal adventure experience outing appearance presence dear darling goodness heaven gracious
    congratulation kudos cheer tip thanks recipient object receiving middle midst meantime interim aftermath future
    past history memory pair duo twosome trio team household hearth air quarter watch mr mrs ms miss mister sir madam
    man woman lady gentleman gent guy lad lass fellow chap gal ability access act agent alternative angle anecdote
    appetite approach arena arrangement aspect assessment attitude backdrop background basis beeline behalf bottom
    brand breath breather brink bulk bumper burden burst campaign candidate catalogue catalog category centre center
    challenge channel chart circumstance class climax clock close cluster comment commentary conclusion conduct
    confirmation connection content context continuation contributor convention core counterpart country countryside
    courtesy coverage curiosity cycle deadline deal decision deed degree delay delivery description design destination
    dimension discipline distance district domain doorstep drawback duration earth effect element emphasis endeavour
    endeavor energy enterprise environment era errand essence exception exercise exploit expression extent eyebrow
    factor fame fare favour favor field finish flavour flavor flourish flow focus footing footnote format fray frontier
    gap gesture glance glimpse glory goal grapevine grind groove handiwork haste height hint hitch hobby honesty
    horizon hurry hubbub hullabaloo impression industry influence information innings installment instalment
    intelligence interlude interval introduction journal knack knowledge landmark landscape lap latecomer league length
    level limelight limit lineup link location look lookout margin mark marvel mention mind mix mixture mode motion
    movement mystery narrative nation nook nod notebook notion novelty nutshell occupation odds office onset opinion
    option outlook outset output overture package panel participant passage patch peak personnel phase picture pile
    pitch platform policy population practice preference prelude premises preparation principle priority problem
    procession process product profession profile project proof prospect province pursuit puzzle quality quantity quota
    range rank reaction reality realm receipt reception reference regard reminder remark repertoire repetition reply
    reputation respect response resume revelation review rota rotation route rule rush scale scoop scope scorecard
    scoreboard scoresheet season seat section sense sentence setting shape sheet sign signal situation size slate slice
    slot sound space specialty speciality speed sphere spirit spotlight spread stack stage stamina standard state
    statement station statistic stay stock stop stream stride stroll summary supply system tab taste tempo term terrain
    territory test text theatre thought thread tide tidings timetable token tone top touch tour track trail trait trick
    trickle unit upside downside use value venture venue verdict view voice volume walk wave whirl wonder workload
    wrinkle zone rein cue spurt splash dash pinch blessing cheek patience persistence diligence dedication ours instant
    blink heartbeat twinkling jiffy nick wake footstep bang whimper bandwagon swing strength colleague comrade aim
    heading says reads notice asking telling counting going coming showing queue member reckoning recollection tragedy
    woes mess muddle pickle predicament plight palaver rigmarole kerfuffle shenanigans antics caper escapade hijinks
    capers carnival circus pantomime farce comedy soap opera epic yarn fable legend ballad rumour rumor whisper buzz
    scandal sensation shocker bombshell stunner corker belter humdinger doozy whopper bonus boon godsend consolation
    irony paradox riddle moral motto maxim cliche punchline kicker clincher postscript epilogue prologue preamble
    swansong centrepiece centerpiece showpiece pinnacle summit zenith nadir heyday vintage pedigree calibre caliber
    mettle grit gumption pluck gall chutzpah bravado swagger panache flair verve gusto zeal vim vigour vigor pep zip
    oomph aplomb poise finesse prowess wizardry talent forte trademark hallmark signature calling vocation career cv
    credentials stripes laurels plaudits applause ovation accolade haul bonanza glut surfeit abundance plethora slew
    raft litany parade cavalcade carousel treadmill conveyor marathon sprint slog graft toil exertion hustle surge
    blitz whiff smidgen smattering sprinkling dollop lashings serving starter appetiser appetizer aperitif afters
    leftovers seconds couple life lifetime existence fortune destiny providence karma omen portent harbinger augury
    signs writing brains wits ranks fold grasp grip reach docket offing pipeline sidelines fortnight year doubt faction
    month rating darlings dears attempt site date lack wearer user words gripe grumble charms herald minx crier
    messenger oracle annals chronicle casebook logbook roundup digest miscellany
"""

ADJECTIVES = """
    own very same other new fresh recent latest current usual regular familiar ordinary everyday routine common typical
    separate distinct different various assorted sundry individual single further additional extra spare straight
    consecutive successive whole entire full total outright plain simple mere sheer pure proper real true actual
    genuine certain sure clear obvious evident official formal personal particular special notable noteworthy
    remarkable memorable curious odd peculiar unusual interesting eventful uneventful busy hectic lively brisk active
    quiet steady constant reliable dependable trusty tireless industrious hardworking diligent productive prolific
    persistent dogged patient handy useful practical tidy neat nice fine good decent respectable handsome grand
    splendid impressive considerable solid sound hearty modest humble dear poor old young esteemed honest worthy
    intrepid plucky doughty resident local nearby near close far distant afield early late timely prompt quick swift
    sudden brief slow gradual ready available next previous subsequent eventual final original key major minor
    important serious unlucky unfortunate lucky fortunate welcome unwelcome awkward rough tough hard difficult easy bad
    sorry sad grim bleak dark bright cheerful pleasant unpleasant gentle mild mixed right exact precise able apparent
    known so called aforementioned such like alike similar fair open domestic civic wide worth due short big little
    small large great high low heavy light deep absolute abrupt acceptable accurate adequate admirable agreeable
    alarming amazing ambitious ample apt arduous assiduous astonishing attentive average awful basic blunt bold brave
    breezy bumper bumpy bustling capable careful casual central cheeky cheery cherished classic clean clever colourful
    colorful comfortable commendable complex concrete considerate consistent conspicuous continuous convenient cosy
    cozy crowded crucial customary dainty dapper dauntless decisive dedicated definite delicate delightful demanding
    dire direct dismal distinguished dramatic dreadful dreary dubious dull dusty dutiful effective efficient elaborate
    elegant eminent energetic enterprising enviable epic essential eternal everlasting exceptional exciting experienced
    explicit extensive extraordinary faint fancy fantastic fateful fellow fierce firm fitting flat fleeting formidable
    forthcoming frank fruitful gallant general generous glorious gloomy gracious gruelling grueling hardy hapless harsh
    hasty heady helpful homely honourable honorable horrible horrid illustrious immediate indefatigable inevitable
    infamous informal inner instant intense intriguing invaluable jolly keen lasting leisurely lengthy literal lofty
    lovely luckless magnificent marvellous marvelous merry mighty miserable moderate momentous mundane mysterious
    natural necessary nifty nimble noble noisy normal notorious novel occasional ominous ongoing orderly outer
    outstanding painstaking palpable perfect persevering pesky petty pointed polite positive powerful precious
    predictable prime pristine professional prominent promising puzzling quaint random rapid reasonable relentless
    relevant renowned resolute resourceful respective restless rocky rosy rousing rugged scant seasoned sensible serene
    shiny significant smart smooth snug soft sombre somber spectacular speedy spirited sporting sprightly spry stalwart
    standard startling stately staunch steadfast stern stiff stout strange strenuous strict striking strong stubborn
    sturdy subtle substantial sufficient suitable superb surprising tasty terrible terrific thick thin thorough
    thoughtful thrilling tight tremendous tricky trying turbulent ultimate unassuming uncanny uncommon understandable
    unexpected unflagging unmistakable unremarkable unsung untiring upbeat upright urgent utter valiant valuable valued
    varied vast venerable versatile vigorous vital vivid wee wholesome wise woeful wonderful wretched zealous lighter
    heavier gentler happier brighter quieter calmer softer darker sadder closer nearer newer friendlier sweeter
    livelier kinder grimmer sterner wider deeper sooner quickfire unbroken uninterrupted brand minted weightier meatier
    charming cruel dodgy iffy dicey ropey rum shady fishy murky grisly gruesome ghastly grievous nasty beastly rotten
    wicked vile foul sticky messy sordid shabby shoddy tatty scruffy grubby unsavoury unsavory unseemly unedifying
    undignified unceremonious untimely ungodly unholy unenviable unwanted uninvited unasked unbidden unannounced
    unheralded unlikely unsuspecting unwitting unbelievable incredible improbable implausible absurd ridiculous
    ludicrous farcical comic comical hilarious daft silly barmy madcap zany wacky bizarre weird freak freakish
    outlandish extravagant lavish sumptuous princely regal stellar sterling smashing cracking corking rollicking
    roaring thumping whopping stonking stunning staggering shocking scandalous sensational juicy spicy saucy racy
    steamy frosty icy chilly fiery stormy torrid sizzling blistering bruising punishing withering crushing stinging
    biting searing scathing savage brutal merciless ruthless fearsome fearless gutsy feisty spunky scrappy dashing
    debonair suave swaggering strapping burly brawny hulking lumbering towering mammoth jumbo hefty weighty lusty
    robust perky peppy chirpy chipper jaunty blithe carefree airy glib slick deft adroit canny crafty wily cunning
    shrewd sly sneaky artful ingenious inventive brainy brilliant dazzling glittering gleaming shining sparkling
    shimmering radiant beloved darling adorable cute sweet cuddly fluffy furry fuzzy woolly shaggy hairy feathered
    lowly meek forlorn hopeless helpless pitiful pitiable pathetic tragic doomed fated cursed jinxed blessed charmed
    beleaguered embattled weary jaded harried hardened confirmed incorrigible inveterate irrepressible unstoppable
    unflappable unsinkable indomitable inimitable incomparable redoubtable estimable celebrated famed famous fabled
    storied vaunted aspiring budding fledgling rising wannabe responsible wrong stark downright veritable virtual bona
    fide fledged certified dyed crack vintage textbook trademark signature standout banner landmark historic breakneck
    headlong whirlwind snappy nippy pacy unhurried sedate measured businesslike workmanlike curt terse brusque crisp
    tart pithy wry dry droll arch coy demure prim tender touching poignant bittersweet sobering chilling harrowing
    heartwarming heartening cheering gratifying satisfying rewarding lucrative profitable costly pricey cheap thankless
    tiresome tedious wearisome humdrum drab bland lame feeble flimsy paltry measly meagre meager puny piddling trifling
    trivial tiny teeny titchy dinky almighty unmitigated unqualified undisputed undoubted unquestioned resounding
    emphatic comprehensive clinical unfussy fuss fleet starred long former erstwhile onetime sometime unable
"""

ADVERBS = """
    really truly fairly pretty well respectively back nevertheless nonetheless moreover furthermore similarly otherwise
    namely according dear behold enough further latter next following once anew afresh eventually finally lately
    recently presently shortly promptly duly immediately suddenly briefly meantime x clock mid non self apparently
    evidently reportedly officially naturally clearly plainly obviously certainly surely actually simply merely hardly
    largely mostly mainly chiefly fully wholly entirely completely thoroughly properly squarely firmly neatly tidily
    nicely handily smartly steadily quietly busily briskly quickly swiftly slowly gradually dutifully faithfully
    diligently tirelessly patiently personally directly exactly precisely roughly approximately notably especially
    particularly specifically remarkably curiously oddly strangely interestingly fittingly unfortunately fortunately
    luckily sadly regrettably mercifully thankfully frankly honestly admittedly incidentally coincidentally
    conveniently separately equally jointly newly freshly closely locally altogether overall outright straightaway
    right forthwith onward onwards hereabouts somehow perhaps maybe possibly presumably seemingly unexpectedly
    predictably inevitably ultimately initially originally undeterred undaunted unbowed regardless absolutely abruptly
    accordingly actively admirably amply aptly arguably boldly bravely broadly calmly carefully casually cheerfully
    cleanly comfortably consistently decidedly decisively definitely deftly distinctly doggedly dramatically easily
    effectively efficiently emphatically energetically essentially explicitly extremely faintly famously fiercely
    flatly formally freely gamely generally gently genuinely gracefully greatly handsomely hastily heartily heavily
    helpfully highly hugely impressively increasingly instantly lightly literally mildly mightily modestly noticeably
    perfectly pleasantly pointedly politely positively punctually rapidly readily reasonably relatively relentlessly
    reliably respectfully resolutely roundly significantly slightly smoothly softly solemnly solidly soundly speedily
    stubbornly suitably surprisingly sweetly technically terribly totally typically undoubtedly unmistakably utterly
    valiantly vigorously warmly widely wonderfully hard fast loud aloud afoot aboard abroad adrift downright uphill
    upward upwards downward downwards forward forwards backward backwards homeward outward inward sideways underfoot
    anyhow henceforth hereby thereby therein hitherto nowadays sometime somewhere someplace thereabouts yonder awhile
    doubtless albeit notwithstanding merrily tragically grimly formerly awkwardly gloriously unceremoniously smack bang
    plumb clean flat square sharpish pronto headlong aplenty galore alike thereupon whereby thence yesteryear
    evermore strictly purely
    bizarrely
"""

# Harmless alone, but before a thing they say which one it was: a short bow, a small herd, a serious wound.
SORTING = """
    long short big little small large great high low heavy light deep old young major minor fine good bad poor serious
    severe mild left right awful normal excellent masterwork legendary red orange yellow green blue purple pink black
    white grey gray brown
"""
NEVER_SORTING = "local day time lady gentleman fellow news own same"

# The only verbs that may have a pawn as their object, or stand alone with one as their subject, and report nothing.
# These may stand for the deed of a cited record, as they name no other: "Bo followed", "Cy added a third".
PRO_VERBS = """
    be have do go come get give take make put bring see become follow begin start continue add contribute manage record
    catch repeat return join chalk notch rack score pick answer respond reply oblige turn chip throw let suffer land
    file receive serve deal try use
"""
# A sentence with nothing else to check may say by one of these that there was more of the same, or when.
SEQUELS = "follow add join answer reply respond contribute repeat oblige do manage continue"
DATED_SEQUELS = "be come go begin start happen occur take have bring see return"
EMPTY_VERBS = """
    be have do go come get give take make put keep let bring see seem appear turn find show prove become remain follow
    begin start open continue carry hold include involve feature name call list add draw attract send hand deal serve
    offer meet leave reach contribute work spend try manage close round cap mark note record count log catch credit
    repeat return figure stay join use need receive chalk notch rack score pick choose answer respond reply oblige
    occupy greet face busy set sit stand rest move head step recall remember know mention concern belong spot hear
    report behold
"""
# Only these may have a thing of the receipts as their object, and say no more than that it was there: "used a knife".
LINKING = """
    be have do get bring add use choose pick wield go come see give include involve feature name call list mention
    contain carry hold put turn show make provide supply produce yield mark record note report describe count boast
    sport need cover concern follow become remain prove draw attract total reach enjoy prefer favour favor opt let know
    think try affect
"""
# These too may have one of its events as their object: "shared a chat". Any other says what became of the event.
CARRYING = """
    take contribute manage share swap exchange trade notch chalk rack log clock score land deal hurl lob fling toss
    sling throw aim deliver pay offer hand dish serve fire launch mount stage conduct perform inflict administer direct
    issue extend send start begin open suffer receive endure undergo sustain absorb collect catch earn face soak bear
    fit squeeze slip sneak develop post pile stack keep continue repeat resume find try attempt lead spend join host
    run work experience indulge save reserve unleash uncork cop field pull set herald signal spell recall remember cap
    round close lay accumulate amass rake pack spring drop handle seek nudge move shift let bump weather
    hear
"""
# With no deed beside them, these say only what a pawn is like.
DESCRIBING = """
    boast rate rank qualify count describe label bill dub title term deem class grade enjoy deserve merit look judge
    list record cite
"""
# After a preposition, any other noun adds a circumstance: "under orders", "to applause".
EMPTY_SETTINGS = """
    area region vicinity neighbourhood neighborhood parts place spot scene locale world rim land ground planet site
    corner country countryside district premises territory doorstep horizon distance range midst middle air time day
    moment occasion hour week fortnight month year while spell stretch period span season date age interval meantime
    interim past future present history memory life lifetime career end start beginning opening finale close outset
    onset point stage phase turn round bout session go run row sequence succession instance case episode chapter matter
    business event incident development occurrence activity action proceedings news story tale saga item report account
    word bulletin message letter note notice entry record log ledger file archive page headline edition press print
    source update announcement detail fact truth line wording phrase list roll roster tally count total sum score
    figure number amount lot share part portion bit piece batch set collection addition rest remainder reckoning scale
    rate rating level rank quality size standard measure degree kind sort type variety form manner style fashion nature
    version example way shape subject topic question answer department field front side edge people person folk name
    face hand work job task project effort attempt trouble luck fate fortune coincidence result outcome effect thing
    stuff something means method progress step move change difference contrast comparison pace speed role capacity
    position status title credit repertoire menu agenda calendar diary timetable routine sign verdict view attention
    company society faction pair duo trio team member surprise twist practice experience situation state mind
    speciality specialty talent knack energy taste term respect sense fray ranks fold books cheek tip ordeal highlight
    population helping comfort star heap circle mess muddle tangle whirl flurry rush background appetite
    odds flair footnote couple
    understatement reply
"""
# A mild word before one of these is the paper's view, and contradicts no letter: "a cruel twist".
STRETCHES = "day week fortnight year spell career tale saga story chapter episode business twist footnote note"
# Between a figure and its unit, these only stress the figure: "one whole point".
STRESSING = "whole full single solitary measly paltry meagre meager precious hard modest lousy entire"
# An illness has these only in a manner of speaking.
GRIPS = "hook claw talon tooth teeth fang paw mitt hand finger tentacle jaw clutch head"
# Before "from 2 to 5", these do not say which way a figure went.
SHIFTING = "creep crawl edge inch nudge tick move shift swing drift go travel budge lurch shuffle"
# Said of the weather, each of these only means that it began.
SETTING_IN = "settle descend grip bite appear blanket cloak shroud envelop engulf visit strike hit loom"
REPORTING = "report note log record announce confirm register notice observe"
EARNING = "earn win net gain"
# These say that something has not ended.
LASTING = "stand stay remain continue hold last linger persist endure keep exist hum loom"
HANDING_OVER = "send give hand deliver pay offer ship present furnish supply provide"
# These say nothing even of a pawn: "Ada was busy".
EMPTY_OF_A_PAWN = """
    latest busy next early late present active prompt quick ready due local same other own undeterred undaunted unbowed
"""

# The past tenses that an aside may use: they give the paper's view, and report nothing.
STATES_OF_MIND = """
    be have do deserve seem think know hope wish wonder suppose expect imagine mean like love need want say tell ask
    hear promise warn notice guess assume believe feel use intend prefer doubt suspect forget remember concern interest
    surprise impress please tire bore excite worry frighten amuse bless last matter count lack bound see sound
"""
# A saying may make one of these do anything, and no record could hold it: "Tact was left at the door".
PERSONIFIED = """
    fate destiny luck fortune providence karma irony tact subtlety manners etiquette modesty dignity decorum charm
    chivalry diplomacy discretion wisdom patience sense history progress cupid gossip
"""
# An aside may name these, which no reader takes for anybody or anywhere in the colony.
HOUSEHOLD_NAMES = "god amen hallelujah christmas easter halloween rome hollywood"

# One event may be told by any of these.
PLURAL_FOR_ONE = """
    words nuptials vows fisticuffs hostilities dealings pleasantries prayers symptoms festivities negotiations
    devotions injuries wounds flames advances respects blows celebrations revels
"""
# An aside may say these of somebody, as they give only the paper's opinion.
OPINIONS = "deserve earn need merit rate suit"
# "The" before one of these points at nobody in the colony.
PROVERBIAL = "devil god lord stork cobbler customer cupid reaper piper jury fool beholder storyteller management child"
# What follows one of these is not said to be so.
SUPPOSING = "wish suppose imagine hope let wonder"
# These say how bad a wound or an illness was, which no record does.
SEVERITIES = (
    "badly seriously severely gravely critically mortally slightly lightly grievously serious severe grave minor"
)
# Of a failure, a clause with one of these tells of more of the same.
AS_BEFORE = "same again another more other back too also nothing shoulder short"
# Whatever is the subject of one of these in an aside is a person: "the stable hand plans".
ONLY_PEOPLE_DO = "plan plot scheme intend want know hate love fancy envy resent regret drink steal cheat sneak lie"
# What one of these has as its object did not happen, or was somebody else's doing. So it is with any kind of them.
UNDOING = """
    avoid dodge escape evade skip miss prevent stop halt end cancel postpone delay refuse reject deny ignore forgive
    regret fake feign pretend invent imagine dream consider contemplate fear dread want seek order cause provoke
    interrupt ruin spoil win lose survive cure treat spread witness watch overhear allege suspect retract withdraw
"""
