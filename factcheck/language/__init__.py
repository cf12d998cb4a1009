"""Reads a sentence once, into a parse that everything else only reads. `parse.py` lists the stages in order."""
