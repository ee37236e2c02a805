package burin.storage;

import burin.domain.Candidate;
import burin.domain.Crops;
import burin.domain.Decision;
import burin.domain.Finding;
import burin.domain.Judgement;
import burin.domain.Patch;
import burin.domain.Route;
import burin.domain.StoredFinding;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** A finding with its pictures compressed, which is done before a transaction so that other writers wait less. */
final class FindingRows {
    private static final int MOST_PIXELS = 1 << 22;

    private final Finding finding;
    private final byte[] engraving;
    private final byte[] scan;
    private final byte @Nullable [] otherScan;
    private final byte[] heatmap;

    FindingRows(Finding finding) {
        var crops = finding.candidate().crops();
        var other = crops.otherScan();
        this.finding = finding;
        engraving = packed(crops.engraving());
        scan = packed(crops.scan());
        otherScan = other == null ? null : packed(other);
        heatmap = packed(finding.heatmap());
    }

    double probability() {
        return finding.probability();
    }

    void insert(Sql sql, long inspection, int number, boolean marked, Route route) throws SQLException {
        var candidate = finding.candidate();
        var crops = candidate.crops();
        sql.insert(
                "finding (inspection, number, x, y, width, height, probability, type, strength, dust, marked, route)",
                inspection,
                number,
                finding.region(),
                finding.probability(),
                finding.type(),
                candidate.strength(),
                candidate.dust(),
                marked,
                route);
        sql.insert(
                "crop (inspection, finding, x, y, width, height, side, extent, engraving, scan, other_scan, heatmap)",
                inspection,
                number,
                crops.area(),
                crops.side(),
                crops.extent(),
                engraving,
                scan,
                otherScan,
                heatmap);
    }

    static List<StoredFinding> list(Sql sql, long inspection) throws SQLException {
        return sql.list(
                "SELECT * FROM judged_finding WHERE inspection = ? ORDER BY number", FindingRows::stored, inspection);
    }

    static Candidate candidate(Sql sql, long inspection, int number) throws SQLException {
        var crops = sql.first(
                        "SELECT * FROM crop WHERE inspection = ? AND finding = ?",
                        FindingRows::crops,
                        inspection,
                        number)
                .orElseThrow();
        return sql.first(
                        "SELECT * FROM finding WHERE inspection = ? AND number = ?",
                        row -> new Candidate(row.region(), crops, row.real("strength"), row.flag("dust")),
                        inspection,
                        number)
                .orElseThrow();
    }

    static Finding withPictures(Sql sql, long inspection, int number) throws SQLException {
        var candidate = candidate(sql, inspection, number);
        return sql.first(
                        """
                        SELECT probability, type, side, heatmap FROM finding f
                        JOIN crop c ON c.inspection = f.inspection AND c.finding = f.number
                        WHERE f.inspection = ? AND number = ?""",
                        row -> new Finding(
                                candidate, row.real("probability"), row.text("type"), picture(row, "heatmap")),
                        inspection,
                        number)
                .orElseThrow();
    }

    static StoredFinding stored(Row row) throws SQLException {
        return new StoredFinding(
                row.integer("number"),
                row.region(),
                row.real("probability"),
                row.text("type"),
                row.flag("dust"),
                row.flag("marked"),
                row.code("route", Route.class),
                row.has("person") ? judgement(row) : null);
    }

    static Judgement judgement(Row row) throws SQLException {
        return new Judgement(
                row.integer("number"),
                row.codeOrNull("decision", Decision.class),
                row.textOrNull("judged_type"),
                row.signature());
    }

    private static Crops crops(Row row) throws SQLException {
        var other = row.has("other_scan") ? picture(row, "other_scan") : null;
        return new Crops(row.region(), picture(row, "engraving"), picture(row, "scan"), other, row.integer("extent"));
    }

    static byte[] packed(Patch patch) {
        var bytes = new ByteArrayOutputStream();
        var deflater = new Deflater(Deflater.BEST_SPEED);
        try (var out = new DeflaterOutputStream(bytes, deflater)) {
            out.write(patch.pixels());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return bytes.toByteArray();
    }

    static Patch picture(Row row, String column) throws SQLException {
        int side = row.integer("side");
        try (var in = new InflaterInputStream(new ByteArrayInputStream(row.bytes(column)))) {
            // One byte more reaches the checksum.
            return new Patch(side, side, in.readNBytes(Math.min(side * side, MOST_PIXELS) + 1));
        } catch (IOException | IllegalArgumentException e) {
            throw Row.damaged(column);
        }
    }
}
