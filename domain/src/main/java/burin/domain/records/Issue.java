package burin.domain.records;

import burin.domain.Signature;

/**
 * The saving of a report to a file.
 *
 * @param signed whether it was the one stored at a sign-off
 */
public record Issue(Edition edition, Format format, boolean signed, String sha256, Signature signature) {}
