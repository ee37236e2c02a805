package burin.domain;

/** An area of one design that is inspected differently. */
public record Zone(Region region, Kind kind) {
    /** What happens inside a zone. */
    public enum Kind {
        /** A difference that lies wholly inside is no candidate. */
        IGNORE,
        /** Tolerances are tighter, and no difference is too small. */
        STRICT
    }
}
