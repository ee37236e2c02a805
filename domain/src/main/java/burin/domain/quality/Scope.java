package burin.domain.quality;

import burin.domain.InputException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Which inspections the quality view covers. An empty text or a missing day does not restrict.
 *
 * @param to the last day, which is included
 * @param design the start of an engraving file's hash
 */
public record Scope(@Nullable LocalDate from, @Nullable LocalDate to, String customer, String engraver, String design) {
    public static final Scope ALL = new Scope(null, null, "", "", "");

    public Scope {
        if (from != null && to != null && to.isBefore(from)) {
            throw new InputException("The period ends on " + to + ", before it starts on " + from + ". Swap the days.");
        }
        customer = customer.strip();
        engraver = engraver.strip();
        design = design.strip();
    }

    /** Leaves the period aside. */
    public boolean covers(Pass pass) {
        return (customer.isEmpty() || customer.equalsIgnoreCase(pass.customer()))
                && (engraver.isEmpty() || engraver.equalsIgnoreCase(pass.engraver()))
                && pass.digest().design().startsWith(design);
    }

    public Scope ofDesign(String hash) {
        return new Scope(from, to, customer, engraver, hash);
    }
}
