"""Puts a planned story into English."""
