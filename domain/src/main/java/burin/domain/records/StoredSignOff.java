package burin.domain.records;

import burin.domain.SignOff;

/** A sign-off, which a later one may have replaced. */
public record StoredSignOff(long id, long inspection, SignOff signOff) {}
