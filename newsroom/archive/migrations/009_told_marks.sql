-- Each printed story's reload mark as the editor was last told of it.
CREATE TABLE told_marks (story INTEGER PRIMARY KEY REFERENCES stories (id), extent TEXT NOT NULL);
