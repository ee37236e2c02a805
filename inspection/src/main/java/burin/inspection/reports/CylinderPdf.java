package burin.inspection.reports;

import burin.domain.Region;
import burin.domain.Shape;
import burin.domain.StoredFinding;
import burin.domain.plots.Pen;
import burin.domain.plots.Ramp;
import burin.domain.plots.Table;
import burin.domain.records.PackedCrops;
import burin.inspection.pdf.Pages;
import java.util.List;
import java.util.function.IntFunction;

/** The pages of a cylinder's full report, or of its customer's. */
final class CylinderPdf {
    private static final double PICTURE = 128;
    private static final double CARD = PICTURE + 30;
    private static final double GAP = 6;

    /** Keeps the report of a flooded cylinder within what memory and a mail server take. */
    private static final long MOST_PICTURE_BYTES = 48_000_000;

    private final Subject subject;
    private final Terms terms;
    private final IntFunction<PackedCrops> crops;
    private final Pages pages;
    private long pictureBytes;

    private CylinderPdf(Subject subject, IntFunction<PackedCrops> crops, Pages pages) {
        this.subject = subject;
        this.crops = crops;
        this.pages = pages;
        terms = subject.terms();
    }

    static byte[] of(Subject subject, IntFunction<PackedCrops> crops) {
        var terms = subject.terms();
        return Pages.write(
                terms.get("report.title", subject.review().cylinder()),
                terms.locale(),
                pages -> new CylinderPdf(subject, crops, pages).write());
    }

    private void write() {
        boolean inspected = subject.review().tally().inspected();
        pages.banner(subject.standing(), subject.colour());
        subject.summary().forEach(pages::fact);
        if (inspected) {
            pages.heading(terms.get("report.map"), 290);
            new SurfaceMap(subject).draw(pages, 270);
            pages.table(alignments());
        }
        pages.heading(terms.get("report.method"), 100);
        subject.method().forEach(pages::fact);
        if (inspected) {
            cards("report.defects", subject.defects());
            cards("report.suspects", subject.suspects());
            if (!subject.review().findings().isEmpty()) {
                pages.table(findings());
            }
        }
    }

    private Table alignments() {
        var comparison = subject.review().inspection().compared();
        var rejected = comparison.rejectedScans().stream().map(terms::translate).toList();
        return Table.of(
                        terms.get("report.alignment"),
                        terms.list("report.alignmentHeader"),
                        comparison.alignments().stream()
                                .map(alignment -> List.of(
                                        terms.get("job.scan", alignment.scan() + 1),
                                        terms.presentation(alignment.presentation()),
                                        terms.number(alignment.residualPixels(), 2) + " px",
                                        terms.percent(alignment.verifiedShare())))
                                .toList())
                .noting(subject.namesStaff() ? String.join(" ", rejected) : "");
    }

    private void cards(String title, List<StoredFinding> findings) {
        if (!findings.isEmpty()) {
            pages.heading(terms.get(title) + " (" + terms.number(findings.size(), 0) + ")", CARD);
        }
        for (int index = 0; index < findings.size(); index++) {
            if (pictureBytes > MOST_PICTURE_BYTES) {
                pages.paragraph(terms.get("report.morePictures", findings.size() - index), Pages.STRONG);
                return;
            }
            card(findings.get(index));
        }
    }

    private void card(StoredFinding finding) {
        var box = pages.take(CARD);
        var packed = crops.apply(finding.number());
        pictureBytes += packed.bytes();
        var pictures = List.of(packed.scan(), packed.engraving(), packed.heatmap());
        var captions = terms.list("report.pictures");
        for (int place = 0; place < pictures.size(); place++) {
            var frame = new Pen.Box(box.right() - (3 - place) * (PICTURE + GAP) + GAP, box.y() + 2, PICTURE, PICTURE);
            pages.pen().packed(pictures.get(place), packed.side(), place == 2 ? Ramp.HEAT : null, frame);
            outline(finding.region(), packed.area(), frame);
            pages.pen().text(captions.get(place), frame.x(), frame.bottom() + 12, Pages.SMALL);
        }
        var surface = subject.surface();
        var lines = List.of(
                terms.get("report.card", finding.number(), terms.type(finding.type())),
                terms.get("report.size") + ": " + terms.size(finding.region(), surface),
                terms.get("report.along") + ": " + terms.along(finding.region(), surface),
                SurfaceMap.around(subject) + ": " + terms.around(finding.region(), surface),
                finding.marked()
                        ? terms.get("report.marked")
                        : terms.get("report.probability") + ": " + terms.percent(finding.probability()),
                terms.get("report.judgement") + ": " + terms.standing(finding, terms.get("report.open")),
                judged(finding));
        for (int line = 0; line < lines.size(); line++) {
            pages.text(
                    lines.get(line),
                    new Pen.Box(box.x(), box.y() + 18 * line, box.width() - 3 * (PICTURE + GAP), 18),
                    line == 0 ? Pages.STRONG : Pages.BODY);
        }
    }

    /** Wide of the finding, so that it hides none of it. */
    private void outline(Region finding, Region area, Pen.Box frame) {
        int turn = subject.surface().height();
        int turns = subject.surface().shape() == Shape.CYLINDER
                ? (int) Math.round((area.centreY() - finding.centreY()) / turn)
                : 0;
        finding.movedBy(0, turns * turn)
                .grownBy(area.width() / 16 + 1)
                .overlap(area)
                .ifPresent(part -> {
                    double left = frame.x() + PICTURE * (part.x() - area.x()) / area.width();
                    double right = frame.x() + PICTURE * (part.right() - area.x()) / area.width();
                    double top = frame.y() + PICTURE * (part.y() - area.y()) / area.height();
                    double bottom = frame.y() + PICTURE * (part.bottom() - area.y()) / area.height();
                    pages.pen()
                            .line(
                                    new double[] {left, right, right, left, left},
                                    new double[] {top, top, bottom, bottom, top},
                                    0xff00b7ff,
                                    0.9,
                                    false);
                });
    }

    private String judged(StoredFinding finding) {
        var judgement = finding.judgement();
        return judgement == null || judgement.decision() == null ? "" : subject.signed(judgement.signature());
    }

    private Table findings() {
        var surface = subject.surface();
        return Table.of(
                terms.get("report.allFindings"),
                List.of(
                        terms.get("report.number"),
                        terms.get("report.type"),
                        terms.get("report.size"),
                        terms.get("report.along"),
                        SurfaceMap.around(subject),
                        terms.get("report.probabilityShort"),
                        terms.get("report.judgement"),
                        terms.get("report.judged")),
                subject.review().findings().stream()
                        .map(finding -> List.of(
                                Integer.toString(finding.number()),
                                terms.type(finding.type()),
                                terms.size(finding.region(), surface),
                                terms.along(finding.region(), surface),
                                terms.around(finding.region(), surface),
                                finding.marked() ? "–" : terms.percent(finding.probability()),
                                terms.standing(finding, terms.get("report.open")),
                                judged(finding)))
                        .toList());
    }
}
