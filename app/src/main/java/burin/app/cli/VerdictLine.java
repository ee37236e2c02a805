package burin.app.cli;

import burin.domain.Codes;
import burin.domain.Review;
import java.util.stream.Collectors;

/** One line that says where a cylinder stands and what is still open. */
final class VerdictLine {
    private VerdictLine() {}

    static String of(Review review) {
        var tally = review.tally();
        var line = review.cylinder() + ": " + Codes.of(tally.verdict());
        if (!tally.inspected()) {
            return line + ": " + review.inspection().failure();
        }
        var doubts = review.openDoubts().stream()
                .map(doubt -> "; " + Codes.of(doubt))
                .collect(Collectors.joining());
        return line + " (findings " + tally.findings() + ", open " + tally.open() + ", not OK " + tally.notOk() + doubts
                + ")";
    }
}
