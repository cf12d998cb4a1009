"""Decides what a story says and in what order. Nothing here holds a word of English."""
