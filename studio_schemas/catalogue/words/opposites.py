"""Mild words that are no longer mild where a letter says the opposite. Any inflection counts.

Each line is two groups, parted by a slash.
"""

OPPOSITES = """
    deliver unload drop / collect fetch
    one single / multiple several separate
    immediately instantly straightaway promptly / prepare
    quick swift fast brief short speedy brisk quicker faster / slow long lengthy slower
    large big huge great vast massive / small little tiny minor slight
    high good fine excellent splendid superb wonderful lovely impressive / poor bad awful terrible dreadful botch
    moving rousing inspiring uplifting stirring memorable satisfying lively / boring lackluster dull dreary
    clever smart cunning shrewd / clumsy stupid foolish
    nearby near close / distant far faraway
    friendly peaceful / hostile enemy
    usual ordinary normal common typical routine / unusual rare strange
    deliberate purpose intentional / accidentally accident
    safe harmless mild gentle / dangerous deadly danger
    early / late
    stay remain / leave depart
    clean / dirty
    open / close shut
    full whole complete fully / partial partly
    permanent permanently lasting / temporary temporarily
    perfectly smoothly flawlessly / haywire
"""

# With no deed beside them, these are the opposite of a story of harm.
ALL_IS_WELL = "quiet calm peaceful uneventful serene smiles harmony perfect pleasant lovely cheerful merry control"

# Before the colon are traits. After it are mild words that cannot be said of somebody who has one.
AGAINST_A_TRAIT = """
    lazy slothful: diligent industrious hardworking tireless energetic assiduous indefatigable untiring zealous
    abrasive: polite gentle gracious charming sweet considerate agreeable pleasant
    bloodlust psychopath: gentle tender meek mild considerate
    kind: cruel nasty wicked vile ruthless merciless brutal
    wimp: tough hardy brave fearless
    slowpoke: quick swift speedy nimble sprightly
    depressive pessimist: cheerful cheery jolly chirpy chipper merry upbeat
    sanguine optimist: gloomy miserable
    nervous volatile: unflappable serene steady
    ugly: handsome lovely
"""
