package burin.domain;

import org.jspecify.annotations.Nullable;

/**
 * The counts that decide a verdict.
 *
 * @param open findings that are unjudged or unsure
 * @param expectedDefects those judged not OK, plus the probabilities of the open findings
 */
public record Tally(boolean inspected, int openDoubts, int findings, int open, int notOk, double expectedDefects) {
    public static Tally withoutFindings(boolean inspected, int openDoubts) {
        return new Tally(inspected, openDoubts, 0, 0, 0, 0);
    }

    static boolean isOpen(@Nullable Decision decision) {
        return decision == null || decision == Decision.UNSURE;
    }

    /** Adds findings that share a decision. */
    public Tally plus(@Nullable Decision decision, int count, double probabilitySum) {
        int defects = decision == Decision.NOT_OK ? count : 0;
        boolean waiting = isOpen(decision);
        return new Tally(
                inspected,
                openDoubts,
                findings + count,
                open + (waiting ? count : 0),
                notOk + defects,
                expectedDefects + (waiting ? probabilitySum : defects));
    }

    public Verdict verdict() {
        if (!inspected) {
            return Verdict.NOT_INSPECTED;
        }
        if (notOk > 0) {
            return Verdict.NOT_OK;
        }
        return open > 0 || openDoubts > 0 ? Verdict.REVIEW : Verdict.OK;
    }
}
