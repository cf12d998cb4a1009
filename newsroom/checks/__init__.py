"""Runs the fact-checker over a colony's archive, and finds receipts for a sentence."""
