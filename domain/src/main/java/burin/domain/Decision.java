package burin.domain;

/** What a person makes of a finding. */
public enum Decision {
    OK,
    NOT_OK,
    DUST,
    UNSURE
}
