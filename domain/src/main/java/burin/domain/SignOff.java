package burin.domain;

/** A person's decision on a cylinder. Sign-offs are only ever added, and the newest one stands. */
public record SignOff(Outcome outcome, String note, Signature signature) {
    /** Where the cylinder goes. */
    public enum Outcome {
        RELEASE,
        REWORK,
        REMAKE;

        /** A release lapses when a later judgement takes the verdict away from ok. */
        public boolean lapsesAt(Verdict verdict) {
            return this == RELEASE && verdict != Verdict.OK;
        }
    }
}
