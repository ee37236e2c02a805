package burin.inspection.reports;

import burin.domain.Codes;
import burin.domain.Measures;
import burin.domain.StoredFinding;
import burin.domain.plots.Table;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A cylinder's findings for other programs: columns and codes are those of the result, in either language. */
final class FindingTable {
    private static final List<String> HEADER = List.of(
            "cylinder",
            "verdict",
            "inspected_at",
            "finding",
            "x",
            "y",
            "width",
            "height",
            "axial_mm",
            "angle_deg",
            "around_mm",
            "width_um",
            "height_um",
            "probability",
            "type",
            "marked",
            "route",
            "judgement",
            "judged_at",
            "judged_by");

    private FindingTable() {}

    /** A cylinder that was not inspected has one row that says so, since none would look like a clean one. */
    static Table of(Subject subject) {
        var review = subject.review();
        int columns = HEADER.size() - (subject.namesStaff() ? 0 : 1);
        var start = List.<Object>of(
                review.cylinder(),
                Codes.of(review.verdict()),
                subject.terms().local(review.inspection().at()));
        var ends = review.tally().inspected()
                ? review.findings().stream().map(finding -> cells(subject, finding))
                : Stream.of(Collections.<Object>nCopies(columns, ""));
        return Table.of(
                subject.terms().get("report.findings"),
                HEADER.subList(0, columns),
                ends.map(end -> Stream.concat(start.stream(), end.stream())
                                .limit(columns)
                                .toList())
                        .toList());
    }

    private static List<Object> cells(Subject subject, StoredFinding finding) {
        var region = finding.region();
        var measures = Measures.of(region, subject.surface());
        var decision = finding.decision();
        var judgement = decision == null ? null : finding.judgement();
        return List.of(
                finding.number(),
                region.x(),
                region.y(),
                region.width(),
                region.height(),
                rounded(measures.axialMm(), 3),
                rounded(measures.angleDegrees(), 3),
                rounded(measures.aroundMm(), 3),
                rounded(measures.widthMicrons(), 0),
                rounded(measures.heightMicrons(), 0),
                rounded(finding.probability(), 6),
                finding.type(),
                finding.marked() ? "yes" : "no",
                Codes.of(finding.route()),
                decision == null ? "" : Codes.of(decision),
                judgement == null
                        ? ""
                        : subject.terms().local(judgement.signature().at()),
                judgement == null ? "" : judgement.signature().by());
    }

    static double rounded(@Nullable Double value, int decimals) {
        return value == null || !Double.isFinite(value)
                ? Double.NaN
                : BigDecimal.valueOf(value)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .doubleValue();
    }

    /** What the report's first page says. */
    static Table facts(Subject subject) {
        var terms = subject.terms();
        return Table.of(
                terms.get("report.cylinder"),
                List.of(subject.review().cylinder(), subject.standing()),
                Stream.concat(subject.summary().entrySet().stream(), subject.method().entrySet().stream())
                        .filter(fact -> !fact.getValue().isEmpty())
                        .map(fact -> List.of(fact.getKey(), fact.getValue()))
                        .toList());
    }
}
