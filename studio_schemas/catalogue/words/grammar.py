"""The closed classes of English, which a dictionary leaves out, and the few verbs that shape a sentence."""

DETERMINERS = "a an the this that these those another some any each every our your my its their such what no"
# These open a noun phrase, or stand for one.
QUANTIFIERS = "this that these those another some any each both all either neither what more other many much several"
PRONOUNS = """
    it itself they them themselves theirs we us ours ourselves you yours yourself i me one ones there others something
    someone somebody anything anyone anybody everything everyone everybody nobody nothing none whatever whoever
    eachother
"""
PLURAL_PRONOUNS = "they we you i these those both all others"
PREPOSITIONS = """
    of in on at to for from with by into onto over under about around across among amid amidst against along between
    beside besides behind beyond near off out past through throughout toward towards up down upon via within inside
    outside during as like per round without despite including regarding concerning except than morethan lessthan
    alongside above below beneath aboard opposite unlike
"""
PARTICLES = "up out off down away"
COORDINATORS = "and but or nor then yet so"
SUBORDINATORS = "when while before after because though until till since if unless whether"
RELATIVES = "who whom whose which where why how"
MODALS = "will would could may might shall should must can ought"
NEGATORS = "not no never neither nor without none nobody nothing hardly barely scarcely unable nowhere"
ADVERBS = """
    also too even just still again already now ago else very quite rather somewhat indeed almost nearly apiece together
    apart aside away forth ahead here elsewhere somewhere anywhere meanwhile instead anyway likewise however thus soon
    later earlier ever always often only alone not never hardly barely scarcely nowhere nolonger atleast onrecord
    oneday repeatedly most least less fewer oh ah alas lo please hello hey ahem oops ouch hooray bravo eureka voila etc
    himself herself ahoy aha huzzah hurrah yippee whee wow
"""
# Each of these has its place above, and is an ordinary noun, verb or adjective too.
ALSO_OPEN = "round down past will can might like near opposite inside outside while"

# WordNet gives an irregular form's verb, and not which of its forms it is.
UNCHANGED_IN_THE_PAST = "beat bet burst cast cost cut hit hurt let put quit read set shed shut split spread upset wed"
PAST_ONLY = """
    was were did ate became began bit blew bore broke came chose drank drew drove fell flew forgave forgot froze gave
    grew hid knew overcame ran rang rode rose sang sank saw shook slew spoke sprang stole swore threw took tore
    underwent went withdrew woke wore wrote
"""
PARTICIPLE_ONLY = """
    been done gone eaten begun bitten blown borne broken chosen drawn driven fallen flown forgiven forgotten frozen
    given grown hidden known ridden risen rung sung sunk seen shaken shown slain spoken sprung stolen sworn taken thrown
    torn undergone withdrawn woken worn written beaten stricken
"""
PARTICIPLE_AS_THE_BASE = "come become overcome run"

COPULAS = "be become remain stay seem prove"
# Before a participle, these make it passive.
PASSIVE_VERBS = "be get become lie remain"
# With these, a clause tells of what may come, not of what happened.
PROSPECTS = """
    will would could may might should must can if unless whether threaten warn promise expect ready prepare plan
    intend due bound poised risk offer ask request want hope likely imminent chance prospect liable vow forecast
    predict willing
"""
# What follows one of these and "to" did happen: "proceeded to accept it".
FULFILLING_VERBS = "proceed manage begin start come get happen continue go stop pause live see find make help"
# A light verb passes its subject on to the noun that follows: "dealt a blow", "suffered an insult".
GIVING_VERBS = """
    do exchange swap give land deal hurl deliver pay perform make offer hand throw lob fling toss aim dish serve fire
    launch mount stage conduct score inflict administer direct lead carry sling issue extend add start begin open send
    initiate unleash spring bestow rain trade
"""
TAKING_VERBS = """
    face soak take receive suffer get endure undergo sustain absorb collect catch earn weather survive need cop draw
    bear swallow attract stomach field
"""
TWO_OBJECT_VERBS = "name rename christen dub call earn cost win give send bring hand net leave make"
OPENING_VERBS = "start begin open initiate"
SAYING_VERBS = "say tell announce declare state report add remark call describe put write shout cry whisper mutter quip"

# After a deed, these say where or when it took place: "in the raid".
SETTINGS = "in during amid amidst at"
# The paper, and those whom it talks to.
THE_PAPER = "we i you paper desk column columnist reporter correspondent editor reader tattler gazette critic staff"
