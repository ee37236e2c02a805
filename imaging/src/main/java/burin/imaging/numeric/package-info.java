/** Small numeric tools that registration, tone and detection share. */
@NullMarked
package burin.imaging.numeric;

import org.jspecify.annotations.NullMarked;
