/** Turns the difference between an aligned scan and its engraving into candidates. */
@NullMarked
package burin.imaging.detection;

import org.jspecify.annotations.NullMarked;
