/** Finds how a scan lies on the engraving file: first roughly, from thumbnails, then to a fraction of a pixel. */
@NullMarked
package burin.imaging.registration;

import org.jspecify.annotations.NullMarked;
