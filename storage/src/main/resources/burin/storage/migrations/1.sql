-- Times are milliseconds since 1970 in UTC. Boxes are in engraving-file pixels.

CREATE TABLE recipe (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    version INTEGER NOT NULL,
    sensitivity REAL NOT NULL,
    smallest_defect_mm REAL NOT NULL,
    mirrored INTEGER,
    polarity TEXT,
    -- Set where this version replaces the zones of one design. Other designs keep theirs.
    zoned_design TEXT,
    person TEXT NOT NULL,
    at INTEGER NOT NULL,
    UNIQUE (name, version)
) STRICT;

INSERT INTO recipe (name, version, sensitivity, smallest_defect_mm, person, at)
VALUES ('default', 1, 1, 0, 'Burin', unixepoch() * 1000);

CREATE TABLE zone (
    recipe INTEGER NOT NULL REFERENCES recipe,
    kind TEXT NOT NULL,
    x INTEGER NOT NULL, y INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL
) STRICT;
CREATE INDEX zone_by_recipe ON zone (recipe);

CREATE TABLE inspection (
    id INTEGER PRIMARY KEY,
    cylinder TEXT NOT NULL,
    at INTEGER NOT NULL,
    shape TEXT NOT NULL,
    order_number TEXT NOT NULL,
    customer TEXT NOT NULL,
    colour TEXT NOT NULL,
    engraver TEXT NOT NULL,
    -- The five texts above in lower case, because SQLite folds only ASCII letters.
    search_text TEXT NOT NULL,
    recipe INTEGER NOT NULL REFERENCES recipe,
    failure TEXT
) STRICT;
CREATE INDEX inspection_by_cylinder ON inspection (cylinder, id);

-- Position 0 is the engraving file.
CREATE TABLE input_file (
    inspection INTEGER NOT NULL REFERENCES inspection,
    position INTEGER NOT NULL,
    path TEXT NOT NULL,
    sha256 TEXT,
    PRIMARY KEY (inspection, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE matching_point (
    inspection INTEGER NOT NULL REFERENCES inspection,
    scan INTEGER NOT NULL,
    engraving_x REAL NOT NULL, engraving_y REAL NOT NULL, scan_x REAL NOT NULL, scan_y REAL NOT NULL
) STRICT;
CREATE INDEX matching_point_by_inspection ON matching_point (inspection);

CREATE TABLE comparison (
    inspection INTEGER PRIMARY KEY REFERENCES inspection,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    x_per_mm REAL,
    y_per_mm REAL,
    coverage REAL NOT NULL,
    flooded INTEGER NOT NULL,
    -- One message a line.
    rejected_scans TEXT NOT NULL,
    model TEXT NOT NULL,
    model_simulated INTEGER NOT NULL,
    -- One type a line.
    model_types TEXT NOT NULL
) STRICT;

CREATE TABLE alignment (
    inspection INTEGER NOT NULL REFERENCES inspection,
    scan INTEGER NOT NULL,
    orientation TEXT NOT NULL,
    polarity TEXT NOT NULL,
    scale_x REAL NOT NULL,
    scale_y REAL NOT NULL,
    start_degrees REAL NOT NULL,
    residual_pixels REAL NOT NULL,
    verified_share REAL NOT NULL,
    ambiguous INTEGER NOT NULL,
    stretch_low REAL NOT NULL,
    stretch_high REAL NOT NULL,
    -- One count a line.
    histogram_before TEXT NOT NULL,
    histogram_after TEXT NOT NULL
) STRICT;
CREATE INDEX alignment_by_inspection ON alignment (inspection);

CREATE TABLE unverified_area (
    inspection INTEGER NOT NULL REFERENCES inspection,
    x INTEGER NOT NULL, y INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL
) STRICT;
CREATE INDEX unverified_area_by_inspection ON unverified_area (inspection);

CREATE TABLE doubt (
    inspection INTEGER NOT NULL REFERENCES inspection,
    kind TEXT NOT NULL,
    PRIMARY KEY (inspection, kind)
) STRICT, WITHOUT ROWID;

CREATE TABLE finding (
    inspection INTEGER NOT NULL REFERENCES inspection,
    number INTEGER NOT NULL,
    x INTEGER NOT NULL, y INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL,
    probability REAL NOT NULL,
    type TEXT NOT NULL,
    strength REAL NOT NULL,
    dust INTEGER NOT NULL,
    marked INTEGER NOT NULL,
    PRIMARY KEY (inspection, number)
) STRICT, WITHOUT ROWID;

-- Each picture is side by side bytes of grey, row by row, as one zlib stream. The box is what they show.
CREATE TABLE crop (
    inspection INTEGER NOT NULL,
    finding INTEGER NOT NULL,
    x INTEGER NOT NULL, y INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL,
    side INTEGER NOT NULL,
    extent INTEGER NOT NULL,
    engraving BLOB NOT NULL,
    scan BLOB NOT NULL,
    other_scan BLOB,
    heatmap BLOB NOT NULL,
    PRIMARY KEY (inspection, finding),
    FOREIGN KEY (inspection, finding) REFERENCES finding
) STRICT;

CREATE TABLE judgement (
    id INTEGER PRIMARY KEY,
    inspection INTEGER NOT NULL,
    finding INTEGER NOT NULL,
    decision TEXT,
    type TEXT,
    person TEXT NOT NULL,
    at INTEGER NOT NULL,
    FOREIGN KEY (inspection, finding) REFERENCES finding
) STRICT;
CREATE INDEX judgement_by_finding ON judgement (inspection, finding, id);

-- Every finding with its newest judgement.
CREATE VIEW judged_finding AS
SELECT f.*, j.decision, j.type AS judged_type, j.person, j.at
FROM finding f LEFT JOIN judgement j
ON j.id = (SELECT max(id) FROM judgement WHERE inspection = f.inspection AND finding = f.number);

CREATE TABLE acknowledgement (
    inspection INTEGER NOT NULL,
    kind TEXT NOT NULL,
    person TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (inspection, kind),
    FOREIGN KEY (inspection, kind) REFERENCES doubt
) STRICT, WITHOUT ROWID;

CREATE VIEW open_doubt AS
SELECT * FROM doubt d
WHERE NOT EXISTS (SELECT 1 FROM acknowledgement WHERE inspection = d.inspection AND kind = d.kind);

CREATE TABLE sign_off (
    id INTEGER PRIMARY KEY,
    inspection INTEGER NOT NULL REFERENCES inspection,
    outcome TEXT NOT NULL,
    note TEXT NOT NULL,
    person TEXT NOT NULL,
    at INTEGER NOT NULL
) STRICT;
CREATE INDEX sign_off_by_inspection ON sign_off (inspection, id);

-- The only table whose rows change. It holds no records, only what the window remembers.
CREATE TABLE setting (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TRIGGER judgement_no_update BEFORE UPDATE ON judgement BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER judgement_no_delete BEFORE DELETE ON judgement BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER acknowledgement_no_update BEFORE UPDATE ON acknowledgement BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER acknowledgement_no_delete BEFORE DELETE ON acknowledgement BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER sign_off_no_update BEFORE UPDATE ON sign_off BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER sign_off_no_delete BEFORE DELETE ON sign_off BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER recipe_no_update BEFORE UPDATE ON recipe BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER recipe_no_delete BEFORE DELETE ON recipe BEGIN SELECT RAISE(ABORT, 'append-only'); END;
