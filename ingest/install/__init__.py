"""The player's installed game and mods: their labels, their translations, and the templates behind each notice."""
