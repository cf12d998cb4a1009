CREATE TABLE specials (
    id TEXT PRIMARY KEY,
    document TEXT NOT NULL
);
