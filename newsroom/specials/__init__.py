"""Special editions: the year in review, a memorial, and the final edition of a colony that has died or left."""
