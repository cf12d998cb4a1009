-- What reloads have done to a printed story, if anything: 'undone', 'partly' or 'doubtful'.
ALTER TABLE prints ADD COLUMN reload_extent TEXT;
ALTER TABLE prints ADD COLUMN undone INTEGER AS (reload_extent IS 'undone');

-- False for a file that was dated in the future when it was read.
ALTER TABLE saves ADD COLUMN is_dated INTEGER NOT NULL DEFAULT 1;
UPDATE saves SET is_dated = written_at <= json_extract(document, '$.seenAt') + 600;

-- The files in the save folders that `run` need not open again for this colony: read, or found to be another's.
CREATE TABLE seen_files (
    name TEXT NOT NULL,
    size INTEGER NOT NULL,
    written_at REAL NOT NULL,
    PRIMARY KEY (name, size, written_at)
) WITHOUT ROWID;

-- A pawn's latest records are found by their time, since their numbers follow the order in which saves were read.
ALTER TABLE record_pawns ADD COLUMN record_tick INTEGER NOT NULL DEFAULT 0;
UPDATE record_pawns SET record_tick = coalesce((SELECT tick FROM records WHERE number = record), 0);
CREATE INDEX record_pawns_by_tick ON record_pawns (pawn, record_tick);
