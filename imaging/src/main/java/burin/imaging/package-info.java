/** Compares scans with their engraving file, tile by tile. */
@NullMarked
package burin.imaging;

import org.jspecify.annotations.NullMarked;
