"""The home folder and the files in it that the player sets: settings and the API key."""
