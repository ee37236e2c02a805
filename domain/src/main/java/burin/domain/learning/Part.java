package burin.domain.learning;

/** What an example is used for, from the use that shows a model most to the one that shows it nothing. */
public enum Part {
    TRAINING,
    VALIDATION,
    TEST;

    public static Part moreSeen(Part first, Part second) {
        return first.compareTo(second) <= 0 ? first : second;
    }
}
