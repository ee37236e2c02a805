package burin.domain;

/** Where a cylinder stands. It is never stored: {@link Tally#verdict()} derives it each time. */
public enum Verdict {
    NOT_INSPECTED,
    NOT_OK,
    REVIEW,
    OK
}
