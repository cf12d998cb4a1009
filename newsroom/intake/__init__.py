"""Brings saves and NDJSON files into the archives, on request or as the game writes them."""
