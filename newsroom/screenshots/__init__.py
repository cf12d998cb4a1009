"""The player's own screenshots: finding them, making them fit to publish, and attaching them to stories."""
