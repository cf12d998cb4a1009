"""Words that speak of all that ever happened. `exceptions.py` has the places where they do not."""

# A count over the archive can prove these.
MOST = "most top busiest leads tops champion keenest leading"
FEWEST = "fewest least"
THAN = "than morethan lessthan"
FIRST = "first earliest oldest"
LAST = "last latest newest final"
ONLY = "only sole lone alone every"
NONE = "never no not nobody none nothing"

# Without such a count, each of these fails.
OF_ABSENCE = """
    never only sole solely lone alone first last ever always unprecedented unique everyone everybody everything anyone
    anybody every final debut maiden inaugural earliest exclusively unanimous unanimously
"""
# Before a comparative, these set one event against another: "an even harder labour".
MORE_SO = "even far much"
OF_COMPARISON = """
    most least best worst better worse than morethan lessthan less fewer fewest top unrivalled unrivaled unmatched
    champion favourite favorite outdo outpace outnumber outshine outscore outlast surpass
"""
