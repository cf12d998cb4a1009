"""Understands a topic that the player typed as people, kinds of event and a time, and finds the records on it."""
