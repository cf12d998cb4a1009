"""One module for each rule that a verdict can name. Each has its line of the house rules, and a `check`.

A rule reads the parse and the evidence of a line, and changes neither.
"""
