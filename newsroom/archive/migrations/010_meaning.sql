-- Copies of what the catalogue makes of each record. `meaning.py` fills them in when the archive is next opened.
ALTER TABLE records ADD COLUMN event TEXT;
ALTER TABLE records ADD COLUMN topic TEXT;
ALTER TABLE records ADD COLUMN news_value INTEGER NOT NULL DEFAULT 0;
ALTER TABLE records ADD COLUMN occasion TEXT;
CREATE INDEX records_by_topic ON records (topic, tick);
CREATE INDEX records_by_event ON records (event, standing, day, first_pawn, second_pawn);

-- Fingerprints of the catalogue and of the game's install from which the records were last derived.
CREATE TABLE derived_from (catalogue TEXT NOT NULL, install TEXT NOT NULL);
INSERT INTO derived_from VALUES ('', '');
