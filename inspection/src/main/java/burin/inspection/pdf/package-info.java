/** Sets text, tables, plots and pictures on A4 pages. */
@NullMarked
package burin.inspection.pdf;

import org.jspecify.annotations.NullMarked;
