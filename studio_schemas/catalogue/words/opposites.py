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
