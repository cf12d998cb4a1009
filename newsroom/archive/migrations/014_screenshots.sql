-- The player's screenshot for a story: a JPEG with no metadata, and its size and caption.
CREATE TABLE screenshots (
    story INTEGER PRIMARY KEY REFERENCES stories (id),
    digest TEXT NOT NULL,
    document TEXT NOT NULL,
    image BLOB NOT NULL
);
