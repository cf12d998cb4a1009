-- The colony's plan as some of the saves showed it: the newest, and one every few days before that.
CREATE TABLE plans (
    save TEXT PRIMARY KEY,
    tick INTEGER NOT NULL,
    day INTEGER NOT NULL,
    -- False if the player has reloaded past its save, or may have.
    is_current INTEGER NOT NULL DEFAULT 1,
    document TEXT NOT NULL
);
