-- Reports, the quality view, the lock and the exchange between stations.

-- Set on the copy of another station's recipe that came with one of its inspections.
ALTER TABLE recipe ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;

-- The files that were made at a sign-off.
CREATE TABLE signed_report (
    sign_off INTEGER NOT NULL REFERENCES sign_off,
    edition TEXT NOT NULL,
    format TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (sign_off, edition, format)
) STRICT;

-- Each time that a report was saved to a file.
CREATE TABLE issued_report (
    id INTEGER PRIMARY KEY,
    inspection INTEGER NOT NULL REFERENCES inspection,
    edition TEXT NOT NULL,
    format TEXT NOT NULL,
    signed INTEGER NOT NULL,
    sha256 TEXT NOT NULL,
    person TEXT NOT NULL,
    at INTEGER NOT NULL
) STRICT;
CREATE INDEX issued_report_by_inspection ON issued_report (inspection);

CREATE TABLE upkeep (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    detail TEXT NOT NULL,
    person TEXT NOT NULL,
    at INTEGER NOT NULL
) STRICT;

-- One row while the workspace is locked.
CREATE TABLE password (hash TEXT NOT NULL) STRICT;

-- No records: each inspection as the quality view counts it. A stale or missing row is computed again.
CREATE TABLE digest (
    inspection INTEGER PRIMARY KEY REFERENCES inspection,
    stale INTEGER NOT NULL,
    result TEXT NOT NULL,
    design TEXT NOT NULL,
    square_metres REAL NOT NULL,
    review_seconds REAL NOT NULL,
    found INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    false_alarms INTEGER NOT NULL,
    cleared INTEGER NOT NULL,
    unseen_missed REAL NOT NULL,
    unseen_cleared REAL NOT NULL,
    -- One defect a line: its cell of the map, a space, and its type.
    defects TEXT NOT NULL
) STRICT;

CREATE TRIGGER judgement_stales AFTER INSERT ON judgement
BEGIN UPDATE digest SET stale = 1 WHERE inspection = NEW.inspection AND NOT stale; END;
CREATE TRIGGER acknowledgement_stales AFTER INSERT ON acknowledgement
BEGIN UPDATE digest SET stale = 1 WHERE inspection = NEW.inspection AND NOT stale; END;
CREATE TRIGGER sign_off_stales AFTER INSERT ON sign_off
BEGIN UPDATE digest SET stale = 1 WHERE inspection = NEW.inspection AND NOT stale; END;

CREATE TRIGGER signed_report_no_update BEFORE UPDATE ON signed_report BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER signed_report_no_delete BEFORE DELETE ON signed_report BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER issued_report_no_update BEFORE UPDATE ON issued_report BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER issued_report_no_delete BEFORE DELETE ON issued_report BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER upkeep_no_update BEFORE UPDATE ON upkeep BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER upkeep_no_delete BEFORE DELETE ON upkeep BEGIN SELECT RAISE(ABORT, 'append-only'); END;
