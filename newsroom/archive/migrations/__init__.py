"""One file for each change to the stored format. A released one never changes."""
