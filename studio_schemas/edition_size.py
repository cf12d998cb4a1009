"""The default number of stories. It has its own module so that `--help` need not load pydantic."""

STORIES_IN_AN_EDITION = 6
