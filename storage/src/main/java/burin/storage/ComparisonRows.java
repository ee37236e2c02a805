package burin.storage;

import burin.domain.Alignment;
import burin.domain.Comparison;
import burin.domain.Coverage;
import burin.domain.ModelStamp;
import burin.domain.Orientation;
import burin.domain.Polarity;
import burin.domain.Resolution;
import burin.domain.Shape;
import burin.domain.Surface;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** A {@link Comparison} as rows. */
final class ComparisonRows {
    private ComparisonRows() {}

    static void insert(Sql sql, long inspection, Comparison comparison) throws SQLException {
        var surface = comparison.surface();
        var resolution = surface.resolution();
        var model = comparison.model();
        sql.insert(
                """
                comparison (inspection, width, height, x_per_mm, y_per_mm, coverage, flooded, rejected_scans,
                    model, model_simulated, model_types, hide_below, confirm_above, audit_share)""",
                inspection,
                surface.width(),
                surface.height(),
                resolution == null ? null : resolution.xPerMm(),
                resolution == null ? null : resolution.yPerMm(),
                comparison.coverage().share(),
                comparison.flooded(),
                comparison.rejectedScans(),
                model.id(),
                model.simulated(),
                model.types(),
                Sql.thresholds(model.thresholds()));
        for (var area : comparison.coverage().unverified()) {
            sql.insert("unverified_area (inspection, x, y, width, height)", inspection, area);
        }
        for (var alignment : comparison.alignments()) {
            var stretch = alignment.stretch();
            sql.insert(
                    """
                    alignment (inspection, scan, orientation, polarity, scale_x, scale_y, start_degrees,
                        residual_pixels, verified_share, ambiguous, stretch_low, stretch_high,
                        histogram_before, histogram_after)""",
                    inspection,
                    alignment.scan(),
                    alignment.orientation(),
                    alignment.polarity(),
                    alignment.scaleX(),
                    alignment.scaleY(),
                    alignment.startDegrees(),
                    alignment.residualPixels(),
                    alignment.verifiedShare(),
                    alignment.ambiguous(),
                    stretch.low(),
                    stretch.high(),
                    stretch.before(),
                    stretch.after());
        }
    }

    static Optional<Comparison> find(Sql sql, long inspection, Shape shape) throws SQLException {
        var alignments = sql.list(
                "SELECT * FROM alignment WHERE inspection = ? ORDER BY rowid", ComparisonRows::alignment, inspection);
        var unverified =
                sql.list("SELECT * FROM unverified_area WHERE inspection = ? ORDER BY rowid", Row::region, inspection);
        return sql.first(
                "SELECT * FROM comparison WHERE inspection = ?",
                row -> new Comparison(
                        surface(row, shape),
                        alignments,
                        new Coverage(row.real("coverage"), unverified),
                        row.flag("flooded"),
                        row.lines("rejected_scans"),
                        new ModelStamp(
                                row.text("model"),
                                row.flag("model_simulated"),
                                row.lines("model_types"),
                                row.thresholds())),
                inspection);
    }

    private static Surface surface(Row row, Shape shape) throws SQLException {
        var resolution = row.has("x_per_mm") ? new Resolution(row.real("x_per_mm"), row.real("y_per_mm")) : null;
        return new Surface(shape, row.integer("width"), row.integer("height"), resolution);
    }

    private static Alignment alignment(Row row) throws SQLException {
        return new Alignment(
                row.integer("scan"),
                row.code("orientation", Orientation.class),
                row.code("polarity", Polarity.class),
                row.real("scale_x"),
                row.real("scale_y"),
                row.real("start_degrees"),
                row.real("residual_pixels"),
                row.real("verified_share"),
                row.flag("ambiguous"),
                new Alignment.Stretch(
                        row.real("stretch_low"),
                        row.real("stretch_high"),
                        counts(row, "histogram_before"),
                        counts(row, "histogram_after")));
    }

    private static List<Integer> counts(Row row, String column) throws SQLException {
        return row.lines(column).stream().map(Integer::valueOf).toList();
    }
}
