package burin.domain;

/** Whether what is dark in the engraving file is dark in the scan. */
public enum Polarity {
    BRIGHT_FIELD,
    DARK_FIELD
}
