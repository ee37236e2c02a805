/** Maps the engraving file's frame onto an image and reads the image through that map. */
@NullMarked
package burin.imaging.geometry;

import org.jspecify.annotations.NullMarked;
