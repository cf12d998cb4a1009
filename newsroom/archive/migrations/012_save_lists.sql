-- The long lists of a save's document, as compressed JSON. They are most of what an ordinary autosave adds.
-- Where this is null, the document itself holds them.
ALTER TABLE saves ADD COLUMN lists BLOB;
