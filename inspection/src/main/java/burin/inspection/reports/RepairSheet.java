package burin.inspection.reports;

import burin.domain.Doubt;
import burin.domain.Shape;
import burin.domain.plots.Table;
import burin.inspection.pdf.Pages;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One page for the bench: where the defects are, from the left end on. */
final class RepairSheet {
    private RepairSheet() {}

    static byte[] of(Subject subject) {
        var terms = subject.terms();
        var review = subject.review();
        return Pages.write(terms.get("repair.title", review.cylinder()), terms.locale(), pages -> {
            var details = review.inspection().job().details();
            var signOff = review.signOff();
            pages.banner(subject.standing(), subject.colour());
            pages.line(
                    Stream.of(
                                    terms.get("report.inspected") + " "
                                            + terms.time(review.inspection().at()),
                                    details.order(),
                                    details.customer(),
                                    details.colour())
                            .filter(text -> !text.isEmpty())
                            .collect(Collectors.joining(" · ")),
                    Pages.BODY);
            if (signOff != null) {
                pages.line(
                        subject.signed(signOff.signature()) + (signOff.note().isEmpty() ? "" : ": " + signOff.note()),
                        Pages.BODY);
            }
            if (review.tally().inspected()) {
                defects(subject, pages);
            }
        });
    }

    private static void defects(Subject subject, Pages pages) {
        var terms = subject.terms();
        var tally = subject.review().tally();
        var surface = subject.surface();
        pages.line(terms.get("report.counts", tally.findings(), tally.notOk(), tally.open()), Pages.BODY);
        subject.review().doubts().stream()
                .filter(doubt -> doubt == Doubt.AMBIGUOUS_POSITION || doubt == Doubt.FLOOD)
                .forEach(doubt -> pages.line(terms.of(doubt), Pages.STRONG.coloured(Pages.RED)));
        new SurfaceMap(subject).draw(pages, 270);
        var defects = subject.defects().stream()
                .sorted(Comparator.comparingDouble(finding -> finding.region().centreX()))
                .toList();
        if (defects.isEmpty()) {
            return;
        }
        pages.skip(12);
        int shown = pages.squeeze(Table.of(
                "",
                List.of(
                        terms.get("report.number"),
                        terms.get("report.type"),
                        terms.get("repair.along"),
                        terms.get(surface.shape() == Shape.CYLINDER ? "repair.around" : "repair.down"),
                        terms.get("report.size")),
                defects.stream()
                        .map(finding -> List.of(
                                Integer.toString(finding.number()),
                                terms.type(finding.type()),
                                terms.along(finding.region(), surface),
                                terms.aroundBriefly(finding.region(), surface),
                                terms.size(finding.region(), surface)))
                        .toList()));
        if (shown < defects.size()) {
            pages.skip(8);
            pages.line(terms.get("repair.more", defects.size() - shown), Pages.STRONG.coloured(Pages.RED));
        }
    }
}
