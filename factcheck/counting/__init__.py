"""Counts over the whole archive: for "three times", "her third", "the most", "the first" and "never"."""
