ALTER TABLE prints ADD COLUMN retracted INTEGER NOT NULL DEFAULT 0;
UPDATE prints SET retracted = EXISTS (
    SELECT 1 FROM json_each(document, '$.notices') WHERE json_extract(value, '$.kind') = 'retraction'
);

CREATE INDEX receipts_by_record ON receipts (record);
