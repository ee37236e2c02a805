-- Learning from judgements: data sets, models, and the thresholds beyond which a model decides alone.

ALTER TABLE finding ADD COLUMN route TEXT NOT NULL DEFAULT 'person';
ALTER TABLE comparison ADD COLUMN hide_below REAL;
ALTER TABLE comparison ADD COLUMN confirm_above REAL;
ALTER TABLE comparison ADD COLUMN audit_share REAL;

CREATE TABLE data_set (
    id INTEGER PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    source TEXT NOT NULL,
    person TEXT NOT NULL,
    at INTEGER NOT NULL
) STRICT;

-- An example shows the crop of a finding, or pictures of its own that are stored as a crop's are.
CREATE TABLE example (
    data_set INTEGER NOT NULL REFERENCES data_set,
    position INTEGER NOT NULL,
    label TEXT NOT NULL,
    part TEXT NOT NULL,
    design TEXT NOT NULL,
    cylinder TEXT NOT NULL,
    inspection INTEGER,
    finding INTEGER,
    side INTEGER,
    extent INTEGER,
    engraving BLOB,
    scan BLOB,
    PRIMARY KEY (data_set, position),
    FOREIGN KEY (inspection, finding) REFERENCES finding
) STRICT;

-- Its file is models/<id>.model in the workspace.
CREATE TABLE model (
    id TEXT PRIMARY KEY,
    training_seconds REAL,
    at INTEGER NOT NULL
) STRICT;

CREATE TABLE activation (
    id INTEGER PRIMARY KEY,
    step TEXT NOT NULL,
    model TEXT NOT NULL,
    hide_below REAL,
    confirm_above REAL,
    audit_share REAL,
    note TEXT NOT NULL,
    person TEXT NOT NULL,
    at INTEGER NOT NULL
) STRICT;

-- The next two tables hold no records, only what can be computed again.

CREATE TABLE second_opinion (
    inspection INTEGER NOT NULL,
    finding INTEGER NOT NULL,
    probability REAL NOT NULL,
    type TEXT NOT NULL,
    type_probability REAL NOT NULL,
    -- When the labels were taken.
    at INTEGER NOT NULL,
    PRIMARY KEY (inspection, finding),
    FOREIGN KEY (inspection, finding) REFERENCES finding
) STRICT, WITHOUT ROWID;

-- Big-endian 32-bit floats, scaled to a length of 1.
CREATE TABLE features (
    inspection INTEGER NOT NULL,
    finding INTEGER NOT NULL,
    model TEXT NOT NULL,
    vector BLOB NOT NULL,
    PRIMARY KEY (inspection, finding),
    FOREIGN KEY (inspection, finding) REFERENCES finding
) STRICT, WITHOUT ROWID;

CREATE TRIGGER example_no_update BEFORE UPDATE ON example BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER example_no_delete BEFORE DELETE ON example BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER activation_no_update BEFORE UPDATE ON activation BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER activation_no_delete BEFORE DELETE ON activation BEGIN SELECT RAISE(ABORT, 'append-only'); END;
