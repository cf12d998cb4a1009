"""The kinds of word that matter to the checker, each as meanings in the general lexicon and all that falls under them.

"plant.2" is the second meaning of the noun "plant". A bare word is its first. Each "^" goes one meaning broader.
"""

# The game has many of each, so that to name one is to say which it was.
PARTICULARS = """
    weapon ammunition explosive animal illness^^ injury symptom disorder food food.2 drug clothing game.3
    vehicle room building dwelling machine plant.2 metal mineral gem money debt.2 fabric leather beverage
"""
# Of those, the ones that are news even in a clause about nothing else.
DANGERS = "weapon explosive animal illness^^ injury"
# Something that befell somebody. No figure of speech excuses one that the receipts lack.
GRAVE_EVENTS = """
    crime crime.2 wrongdoing.2 violence conflict death killing accident damage.3 destruction ceremony ceremony.3
    affair.2 treatment operation.4 punishment victory defeat success.2 sex quarrel gambling expulsion escape rescue
    surrender.3 surrender.4 promise threat.2 lie apology retaliation disaster explosion.2 fire arrest.1 forgiveness.2
    betrayal theft gift payment
"""
ILLNESSES = "illness^^"
CONDITIONS = "illness^^ injury symptom disorder unconsciousness consciousness.1 disability pregnancy hunger"
RELATIVES = "relative lover friend enemy.2 enemy.4 rival"
WOMEN = "female.2 woman"
MEN = "male.2 man"

# The lexicon's broad fields. A noun of these can be touched.
SOLID_FIELDS = "animal artifact body food plant substance object phenomenon possession"
ABSTRACT_FIELDS = "time attribute communication cognition quantity relation shape"
# A verb of these changes something. The rest are of moving, saying, seeing, thinking and being.
ACTIVE_FIELDS = "body competition consumption contact creation possession social change"
