package burin.storage;

import burin.domain.InputException;
import burin.domain.Judgement;
import burin.domain.records.Edition;
import burin.domain.records.Format;
import burin.domain.records.Issue;
import burin.domain.records.PackedCrops;
import burin.domain.records.ReportFile;
import burin.domain.records.StoredSignOff;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** The reports of each sign-off, and all else that a cylinder's trace lists. Every list is oldest first. */
public final class ReportStore {
    private final Database database;

    public ReportStore(Database database) {
        this.database = database;
    }

    public Optional<ReportFile> signed(long signOff, Edition edition, Format format) {
        return database.read(sql -> sql.first(
                "SELECT * FROM signed_report WHERE sign_off = ? AND edition = ? AND format = ?",
                ReportStore::verified,
                signOff,
                edition,
                format));
    }

    static ReportFile verified(Row row) throws SQLException {
        var file = new ReportFile(
                row.code("edition", Edition.class), row.code("format", Format.class), row.bytes("content"));
        if (!file.sha256().equals(row.text("sha256"))) {
            throw new InputException(
                    "A signed report is damaged in the database. Restore the workspace from a backup.");
        }
        return file;
    }

    public void add(long inspection, Issue issue) {
        database.write(sql -> sql.insert(
                "issued_report (id, inspection, edition, format, signed, sha256, person, at)",
                sql.nextId("issued_report", issue.signature().at()),
                inspection,
                issue.edition(),
                issue.format(),
                issue.signed(),
                issue.sha256(),
                issue.signature()));
    }

    public List<Issue> issues(long inspection) {
        return database.read(sql -> sql.list(
                "SELECT * FROM issued_report WHERE inspection = ? ORDER BY id",
                row -> new Issue(
                        row.code("edition", Edition.class),
                        row.code("format", Format.class),
                        row.flag("signed"),
                        row.text("sha256"),
                        row.signature()),
                inspection));
    }

    public List<StoredSignOff> signOffs(String cylinder) {
        return database.read(sql -> sql.list(
                "SELECT * FROM sign_off WHERE inspection IN (SELECT id FROM inspection WHERE cylinder = ?) ORDER BY id",
                row -> new StoredSignOff(row.id("id"), row.id("inspection"), row.signOff()),
                cylinder));
    }

    public List<Judgement> judgements(long inspection) {
        return database.read(sql -> sql.list(
                "SELECT finding AS number, decision, type AS judged_type, person, at FROM judgement WHERE inspection = ? ORDER BY id",
                FindingRows::judgement,
                inspection));
    }

    public PackedCrops crops(long inspection, int finding) {
        return database.read(sql -> sql.first(
                        "SELECT * FROM crop WHERE inspection = ? AND finding = ?",
                        row -> new PackedCrops(
                                row.region(),
                                row.integer("side"),
                                row.bytes("scan"),
                                row.bytes("engraving"),
                                row.bytes("heatmap")),
                        inspection,
                        finding)
                .orElseThrow());
    }
}
