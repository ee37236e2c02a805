/** Reads image files of any size into tiled pyramids of 8-bit grey. */
@NullMarked
package burin.imaging.io;

import org.jspecify.annotations.NullMarked;
