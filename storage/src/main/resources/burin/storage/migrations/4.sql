-- Files of several pages, and files that have moved since their inspection.

-- The first page was used.
ALTER TABLE input_file ADD COLUMN pages INTEGER NOT NULL DEFAULT 1;

-- No records: the files that a search for moved scans has read, so that it need not read them again.
CREATE TABLE found_file (
    path TEXT PRIMARY KEY,
    bytes INTEGER NOT NULL,
    modified INTEGER NOT NULL,
    sha256 TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX found_file_by_hash ON found_file (sha256);
CREATE INDEX input_file_by_hash ON input_file (sha256);
