"""How readily the words for a deed may be a figure of speech, where no receipt holds the deed. All are deed names."""

# These are taken at their word, even in a clause that names nobody.
GRAVE_DEEDS = """
    fight pick_fight attack wound punch shoot stab club maul bite shell down collapse kill die dead execute destroy
    capture kidnap enslave burn bury butcher cannibal raid ambush infest flee surgery ill crime marry dump split birth
    insult engaged pregnant propose lovin maim banish miscarry revive lover drunk divorce
"""
# Beside other news, these are colour unless they are done to somebody or something in the receipts: "finished the job".
EVERYDAY_DEEDS = """
    finish make find begin end try play meet offer help study witness perform read hunt arrive travel shelter resist
    quest cook harvest wield rise drop threat lose run_out believe backstory cold heat storm darkness haze settle talk
    urge counsel demand party drink eat mine build craft oversee
"""
# An abstract object is no sign of a figure of speech for these: "mastered the art", "won the argument".
DEEDS_OF_ABSTRACT_THINGS = "research master defeat lose reject accept fail end teach train succeed"
# Each of these is a heap of unlike things, so a notice that tells of one proves none of the others.
MIXED_DEEDS = "crime resist"
# A letter's "visit", "drill" or "break" is likelier to mean something else than one of these.
NARROW_DEEDS = "grave_visit wear_down train dump lovin vomit"
# A record of one of these shows that somebody "succeeded", or that something "paid off".
ACHIEVEMENTS = """
    finish research master make build craft mine find tame train recruit convert lover engaged marry lovin kill down
    wound capture defeat destroy heal surgery trade rescue birth ally ennoble wear_down host
"""
# These say how something turned out, so they are meant even where nobody does them: "the infection cleared up".
OUTCOMES = "end fail succeed defeat resist survive leave rise drop lose reject accept run_out absent"
# What settles over the whole map, and does nothing but begin and end.
WEATHER = "cold heat storm darkness haze eclipse"
# No pawn does these.
DEEDS_OF_THINGS = "rot rise drop expire run_out"
# Where a record does not say who did one of these, or to whom one of those was done, it was not the colony.
DONE_BY_OTHERS = "raid attack ambush manhunter flee leave crash die dead breakdown demand execute"
DONE_TO_OTHERS = "destroy kill defeat capture kidnap"
