/** Learns from a pair how the scanner renders the engraving, so that the two can be subtracted. */
@NullMarked
package burin.imaging.tone;

import org.jspecify.annotations.NullMarked;
