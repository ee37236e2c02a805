package burin.domain;

import java.util.List;

/**
 * The part of a recipe that decides what becomes a candidate.
 *
 * @param sensitivity divides the tolerances learned from the pair; 0.5 to 2
 * @param smallestDefectMm candidates with a shorter longer side are dropped; has no effect without a resolution
 */
public record Tolerances(double sensitivity, double smallestDefectMm, List<Zone> zones) {
    public static final Tolerances DEFAULT = new Tolerances(1, 0, List.of());

    public Tolerances {
        if (!(sensitivity >= 0.5 && sensitivity <= 2)) {
            throw new InputException("A sensitivity of " + sensitivity + " is out of range. Choose 0.5 to 2.");
        }
        if (!(smallestDefectMm >= 0 && smallestDefectMm <= 10)) {
            throw new InputException(
                    "A smallest defect of " + smallestDefectMm + " mm is out of range. Choose 0 to 10.");
        }
        zones = List.copyOf(zones);
    }
}
