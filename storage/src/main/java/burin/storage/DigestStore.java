package burin.storage;

import burin.domain.quality.Agreement;
import burin.domain.quality.Digest;
import burin.domain.quality.Pass;
import burin.domain.quality.Scope;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** Keeps one row for each inspection, so that the quality view need not read a million findings. */
public final class DigestStore {
    /** Other writers wait for no more than this many inspections. */
    private static final int BATCH = 100;

    private final Database database;

    public DigestStore(Database database) {
        this.database = database;
    }

    /** The inspections in the scope, oldest first. */
    public List<Pass> passes(Scope scope, ZoneId zone) {
        refresh();
        var from = scope.from();
        var to = scope.to();
        return database
                .read(sql -> sql.list(
                        """
                SELECT d.*, cylinder, customer, engraver, at, EXISTS (
                    SELECT 1 FROM inspection e CROSS JOIN digest ed ON ed.inspection = e.id
                    WHERE e.cylinder = i.cylinder AND e.id < i.id AND ed.design = d.design AND ed.result <> 'open'
                ) AS repeated
                FROM inspection i JOIN digest d ON d.inspection = i.id WHERE at >= ? AND at < ? ORDER BY i.id""",
                        DigestStore::pass,
                        from == null
                                ? Long.MIN_VALUE
                                : from.atStartOfDay(zone).toInstant().toEpochMilli(),
                        to == null
                                ? Long.MAX_VALUE
                                : to.plusDays(1).atStartOfDay(zone).toInstant().toEpochMilli()))
                .stream()
                .filter(scope::covers)
                .toList();
    }

    public List<String> customers() {
        return names("SELECT DISTINCT customer AS name FROM inspection WHERE name <> '' ORDER BY name COLLATE NOCASE");
    }

    public List<String> engravers() {
        return names("SELECT DISTINCT engraver AS name FROM inspection WHERE name <> '' ORDER BY name COLLATE NOCASE");
    }

    private List<String> names(String query) {
        return database.read(sql -> sql.list(query, row -> row.text("name")));
    }

    private void refresh() {
        var stale = database.read(sql -> sql.list(
                "SELECT id FROM inspection LEFT JOIN digest ON inspection = id WHERE stale IS NOT 0",
                row -> row.id("id")));
        for (int start = 0; start < stale.size(); start += BATCH) {
            var batch = stale.subList(start, Math.min(stale.size(), start + BATCH));
            database.note(sql -> {
                for (long id : batch) {
                    refresh(sql, id);
                }
                return batch.size();
            });
        }
    }

    static void refresh(Sql sql, long inspection) throws SQLException {
        var decided = sql.list("""
                SELECT at FROM (
                    SELECT at FROM judgement WHERE inspection = ?1
                    UNION SELECT at FROM acknowledgement WHERE inspection = ?1
                    UNION SELECT at FROM sign_off WHERE inspection = ?1)
                WHERE at <= coalesce((SELECT min(at) FROM sign_off WHERE inspection = ?1), at) ORDER BY at""", Row::at, inspection);
        var digest = Digest.of(InspectionStore.load(sql, inspection), decided);
        var agreement = digest.agreement();
        sql.update(
                "INSERT OR REPLACE INTO digest VALUES (?, 0, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                inspection,
                digest.result(),
                digest.design(),
                digest.squareMetres(),
                digest.reviewSeconds(),
                agreement.found(),
                agreement.missed(),
                agreement.falseAlarms(),
                agreement.cleared(),
                agreement.unseenMissed(),
                agreement.unseenCleared(),
                digest.defects().stream()
                        .map(defect -> defect.cell() + " "
                                + defect.type().replace('\n', ' ').replace('\r', ' '))
                        .toList());
    }

    private static Pass pass(Row row) throws SQLException {
        var defects = new ArrayList<Digest.Defect>();
        for (var line : row.lines("defects")) {
            int space = line.indexOf(' ');
            defects.add(new Digest.Defect(Integer.parseInt(line, 0, space, 10), line.substring(space + 1)));
        }
        var agreement = new Agreement(
                row.id("found"),
                row.id("missed"),
                row.id("false_alarms"),
                row.id("cleared"),
                row.real("unseen_missed"),
                row.real("unseen_cleared"));
        return new Pass(
                row.id("inspection"),
                row.text("cylinder"),
                row.text("customer"),
                row.text("engraver"),
                row.at(),
                row.flag("repeated"),
                new Digest(
                        row.code("result", Digest.Result.class),
                        row.text("design"),
                        row.real("square_metres"),
                        row.real("review_seconds"),
                        agreement,
                        defects));
    }
}
