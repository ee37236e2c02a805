package burin.storage;

import burin.domain.Doubt;
import burin.domain.Finding;
import burin.domain.Inspection;
import burin.domain.Job;
import burin.domain.MatchingPoint;
import burin.domain.Review;
import burin.domain.Route;
import burin.domain.Shape;
import burin.domain.Signature;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** Saves inspections whole, and reads them back with what people have decided since. */
public final class InspectionStore {
    private final Database database;

    public InspectionStore(Database database) {
        this.database = database;
    }

    /** Adds to the cylinder's history. The findings are numbered from the most probable down, and routed. */
    public Review save(Inspection inspection, List<Finding> findings) {
        var rows = findings.parallelStream()
                .sorted(Comparator.comparingDouble(Finding::probability).reversed())
                .map(FindingRows::new)
                .toList();
        var comparison = inspection.comparison();
        var thresholds = comparison == null ? null : comparison.model().thresholds();
        var random = new SplittableRandom();
        return load(database.write(sql -> {
            long id = insert(sql, inspection);
            for (int i = 0; i < rows.size(); i++) {
                var route = thresholds == null
                        ? Route.PERSON
                        : thresholds.route(rows.get(i).probability(), random);
                rows.get(i).insert(sql, id, i + 1, false, route);
            }
            return id;
        }));
    }

    public Review load(long id) {
        return database.read(sql -> load(sql, id));
    }

    /** A finding as it was scored, with its crops and heatmap. */
    public Finding pictures(long inspection, int finding) {
        return database.read(sql -> FindingRows.withPictures(sql, inspection, finding));
    }

    static Review load(Sql sql, long id) throws SQLException {
        var inspection = sql.first("SELECT * FROM inspection WHERE id = ?", row -> inspection(sql, row), id)
                .orElseThrow();
        Map<Doubt, Signature> acknowledged = sql
                .list(
                        "SELECT * FROM acknowledgement WHERE inspection = ?",
                        row -> Map.entry(row.code("kind", Doubt.class), row.signature()),
                        id)
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        var signOff =
                sql.first("SELECT * FROM sign_off WHERE inspection = ? ORDER BY id DESC LIMIT 1", Row::signOff, id);
        return new Review(id, inspection, FindingRows.list(sql, id), acknowledged, signOff.orElse(null));
    }

    private static long insert(Sql sql, Inspection inspection) throws SQLException {
        var job = inspection.job();
        var details = job.details();
        long id = sql.nextId("inspection", inspection.at());
        sql.insert(
                "inspection (id, cylinder, at, shape, order_number, customer, colour, engraver, search_text, recipe, failure)",
                id,
                job.cylinder(),
                inspection.at().toEpochMilli(),
                job.shape(),
                details.order(),
                details.customer(),
                details.colour(),
                details.engraver(),
                SummaryStore.searchText(job),
                RecipeStore.idOf(sql, inspection.recipe()),
                inspection.failure());

        for (int i = 0; i < job.files().size(); i++) {
            var hash =
                    inspection.hashes().isEmpty() ? null : inspection.hashes().get(i);
            sql.insert(
                    "input_file (inspection, position, path, sha256, pages)",
                    id,
                    i,
                    job.files().get(i).toString(),
                    hash,
                    inspection.pagesOf(i));
        }
        for (var point : job.hints()) {
            sql.insert(
                    "matching_point (inspection, scan, engraving_x, engraving_y, scan_x, scan_y)",
                    id,
                    point.scan(),
                    point.engravingX(),
                    point.engravingY(),
                    point.scanX(),
                    point.scanY());
        }
        for (var doubt : inspection.doubts()) {
            sql.insert("doubt (inspection, kind)", id, doubt);
        }
        var comparison = inspection.comparison();
        if (comparison != null) {
            ComparisonRows.insert(sql, id, comparison);
        }
        return id;
    }

    private static Inspection inspection(Sql sql, Row head) throws SQLException {
        long id = head.id("id");
        var shape = head.code("shape", Shape.class);
        var files = sql.list(
                "SELECT path FROM input_file WHERE inspection = ? ORDER BY position", row -> row.path("path"), id);
        var hashes = sql.list(
                "SELECT sha256 FROM input_file WHERE inspection = ? AND sha256 NOT NULL ORDER BY position",
                row -> row.text("sha256"),
                id);
        var pages = sql.list(
                "SELECT pages FROM input_file WHERE inspection = ? AND sha256 NOT NULL ORDER BY position",
                row -> row.integer("pages"),
                id);
        var hints = sql.list(
                "SELECT * FROM matching_point WHERE inspection = ? ORDER BY rowid",
                row -> new MatchingPoint(
                        row.integer("scan"),
                        row.real("engraving_x"),
                        row.real("engraving_y"),
                        row.real("scan_x"),
                        row.real("scan_y")),
                id);
        var doubts = sql.list("SELECT kind FROM doubt WHERE inspection = ?", row -> row.code("kind", Doubt.class), id);
        var recipe = RecipeStore.byId(sql, head.id("recipe"), hashes.isEmpty() ? "" : hashes.get(0));
        return new Inspection(
                new Job(head.text("cylinder"), files, shape, head.details(), recipe.name(), hints),
                head.at(),
                hashes,
                pages,
                recipe,
                ComparisonRows.find(sql, id, shape).orElse(null),
                head.textOrNull("failure"),
                Set.copyOf(doubts));
    }
}
