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
