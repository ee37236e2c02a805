package burin.inspection.reports;

import burin.domain.Decision;
import burin.domain.Doubt;
import burin.domain.Shape;
import burin.domain.StoredFinding;
import burin.domain.Surface;
import burin.domain.plots.Axis;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.domain.records.Edition;
import burin.inspection.pdf.Pages;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The unrolled cylinder with its findings, as a plot. */
final class SurfaceMap {
    private static final int MOST_NUMBERS = 80;

    private final Subject subject;
    private final Terms terms;
    private final Surface surface;
    private final double alongScale;
    private final double aroundScale;

    SurfaceMap(Subject subject) {
        this.subject = subject;
        terms = subject.terms();
        surface = subject.surface();
        var resolution = surface.resolution();
        alongScale = resolution == null ? 1 : 1 / resolution.xPerMm();
        aroundScale = wraps() ? 360.0 / surface.height() : resolution == null ? 1 : 1 / resolution.yPerMm();
    }

    private boolean wraps() {
        return surface.shape() == Shape.CYLINDER;
    }

    void draw(Pages pages, double height) {
        var defects = subject.defects();
        var findings = subject.edition() == Edition.REPAIR
                ? List.<StoredFinding>of()
                : subject.review().findings();
        var series = Stream.of(
                        unverified(),
                        points(
                                "report.cleared",
                                findings.stream()
                                        .filter(finding -> !finding.open() && finding.standing() != Decision.NOT_OK)
                                        .toList(),
                                Series.GREY),
                        points(
                                "report.openFindings",
                                subject.review().findings().stream()
                                        .filter(StoredFinding::open)
                                        .toList(),
                                Series.ORANGE),
                        points("Decision.not-ok", defects, Series.RED))
                .filter(one -> !one.x().isEmpty())
                .toList();
        var unit = surface.resolution() == null ? "px" : "mm";
        var plot = Plot.of(
                "",
                Axis.linear(terms.get("report.along") + ", " + unit).between(0, surface.width() * alongScale),
                Axis.linear(around(subject) + ", " + (wraps() ? "°" : unit))
                        .between(0, surface.height() * aroundScale)
                        .flipped(),
                series);
        var spots = pages.plot(plot, height);
        if (!defects.isEmpty() && defects.size() <= MOST_NUMBERS) {
            spots.stream()
                    .filter(spot -> spot.row() == series.size() - 1)
                    .forEach(spot -> pages.pen()
                            .text(
                                    Integer.toString(defects.get(spot.column()).number()),
                                    spot.box().right() + 1,
                                    spot.box().y() + 4,
                                    Pages.SMALL.coloured(Pages.RED)));
        }
        pages.paragraph(terms.get(wraps() ? "report.origin" : "report.originFlat"), Pages.SMALL);
    }

    /** What the second coordinate is measured from. */
    static String around(Subject subject) {
        return subject.terms().get(subject.surface().shape() == Shape.CYLINDER ? "report.around" : "report.down");
    }

    private Series points(String name, List<StoredFinding> findings, int colour) {
        return Series.points(
                        terms.get(name),
                        findings.stream()
                                .mapToDouble(finding -> alongScale
                                        * Math.max(
                                                0,
                                                Math.min(
                                                        surface.width(),
                                                        finding.region().centreX())))
                                .toArray(),
                        findings.stream()
                                .mapToDouble(finding ->
                                        aroundScale * row(finding.region().centreY()))
                                .toArray())
                .coloured(colour);
    }

    private double row(double y) {
        return wraps() ? y - Math.floor(y / surface.height()) * surface.height() : y;
    }

    /** One outline for each area, with gaps between them. */
    private Series unverified() {
        var areas = subject.review().inspection().compared().coverage().unverified();
        return Series.line(
                        terms.of(Doubt.UNVERIFIED_AREA),
                        areas.stream()
                                .flatMapToDouble(area -> DoubleStream.of(
                                        area.x(), area.right(), area.right(), area.x(), area.x(), Double.NaN))
                                .map(x -> Math.min(x, surface.width()) * alongScale)
                                .toArray(),
                        areas.stream()
                                .flatMapToDouble(area -> DoubleStream.of(
                                        area.y(), area.y(), area.bottom(), area.bottom(), area.y(), Double.NaN))
                                .map(y -> y * aroundScale)
                                .toArray())
                .coloured(Series.BLUE)
                .dashed();
    }
}
