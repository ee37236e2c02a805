/** Simulated jobs with known truth. "Surface" coordinates are square pixels of a perfect, upright scan whose origin is the
 * engraving file's. "Darkness" is 0 on bare metal and 1 in a solid. Pixel i covers i to i + 1. */
@NullMarked
package burin.sample;

import org.jspecify.annotations.NullMarked;
