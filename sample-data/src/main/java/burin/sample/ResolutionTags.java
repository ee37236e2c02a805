package burin.sample;

/** How a TIFF file states its resolution. */
public enum ResolutionTags {
    PER_INCH,
    PER_CENTIMETRE,
    ABSENT
}
