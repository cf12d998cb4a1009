"""Reads the home map of a save into the plan of the colony."""
