package burin.domain.records;

import burin.domain.Signature;

/** Something that was done to the workspace as a whole. */
public record Upkeep(Kind kind, String detail, Signature signature) {
    /** What was done. */
    public enum Kind {
        LOCK,
        UNLOCK,
        BACKUP,
        MERGE
    }
}
