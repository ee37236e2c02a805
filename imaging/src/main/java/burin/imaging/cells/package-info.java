/** Predicts the cells and saw-tooth edges that a scan has and its engraving file lacks. */
@NullMarked
package burin.imaging.cells;

import org.jspecify.annotations.NullMarked;
