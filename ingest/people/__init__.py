"""Reads what a pawn's own entry tells: who they are, what they remember, and what has been done to them."""
